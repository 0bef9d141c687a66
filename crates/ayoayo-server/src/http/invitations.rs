//! The routes that create, list and join games. Each gives the referee what it cannot get for
//! itself: the time, and new ids and secrets.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::State;
use axum::{Extension, Json};
use ayoayo::{Position, Side};

use super::ServerState;
use super::caller::Caller;
use super::error::ApiError;
use super::extract::{JsonBody, PathGame, rules_or_default, time_control_of, token_for};
use super::games::{new_game, view_of};
use super::warnings::{Warnings, WithWarnings};
use crate::competition::{Terms, require_within};
use crate::ids::Token;
use crate::referee::{GameTerms, OnlineGame, Seat};
use crate::registry::Saving;
use crate::time::{UnixTime, Uptime};
use crate::wire::{Challenges, CreateRequest, Created, JoinRequest, Joined, SideChoice};

const MOST_CHALLENGES_LISTED: u32 = 100;

pub async fn create(
    State(state): State<Arc<ServerState>>,
    Extension(caller): Extension<Caller>,
    JsonBody { body, warnings }: JsonBody<CreateRequest>,
) -> Result<WithWarnings<Created>, ApiError> {
    let terms = terms_of(&body, state.config.first_move_wait, &warnings)?;
    let is_listed = body.listed.unwrap_or(false);
    if is_listed && !state.config.lists_challenges {
        return Err(ApiError::NoChallenges);
    }
    let side = choose_side(body.side.unwrap_or_default())?;
    let token = Token::random()?;
    let seat = Seat::new(&token, body.name.as_deref())?;
    let new = new_game(state.config.invitation_life)?;
    let game = OnlineGame::new(new, terms).with_creator(side, seat).listed(is_listed);

    state.limits.new_games.spend(caller.client, Instant::now())?;
    state.storage().save(&[&game]).await?;
    tracing::info!(game = %game.id, rules = %game.game.rules(), "game created");
    Ok(warnings.add_to_response(Created { id: game.id.0, token: token.0, side }))
}

pub async fn list_challenges(
    State(state): State<Arc<ServerState>>,
) -> Result<Json<Challenges>, ApiError> {
    if !state.config.lists_challenges {
        return Err(ApiError::NoChallenges);
    }
    let ids = state.registry.read(|storage| storage.listed_games(MOST_CHALLENGES_LISTED)).await?;
    let mut games = Vec::new();
    for id in ids {
        let handle = state.registry.handle(id);
        // It may have been taken or cancelled since.
        if let Ok(game) = handle.current().await
            && game.is_listed
        {
            games.push(view_of(&game, &handle, &state));
        }
    }
    Ok(Json(Challenges { games }))
}

pub async fn join(
    State(state): State<Arc<ServerState>>,
    PathGame(handle): PathGame,
    JsonBody { body, warnings }: JsonBody<JoinRequest>,
) -> Result<WithWarnings<Joined>, ApiError> {
    let token = token_for(body.key.as_deref(), &handle.current().await?.salt)?;
    let expires = UnixTime::now() + state.config.unplayed_life;
    let change = {
        let token = token.clone();
        move |game: &mut OnlineGame, now: Uptime| -> Result<Saving, ApiError> {
            game.join(&token, body.name.as_deref(), expires, now)?;
            Ok(Saving::ThisGame)
        }
    };
    let side = handle.change(change).await?.side_of(&token)?;
    Ok(warnings.add_to_response(Joined { token: token.0, side }))
}

fn terms_of(
    request: &CreateRequest,
    first_move_wait: Duration,
    warnings: &Warnings,
) -> Result<GameTerms, ApiError> {
    let rules = rules_or_default(request.rules.as_deref())?;
    let start = match &request.start {
        Some(position) => Position::parse(rules, position)?,
        None => Position::start(rules),
    };
    if start.outcome().is_some() {
        return Err(ApiError::StartIsOver);
    }
    require_within("games", request.games, 1..=Terms::MAX_GAMES)?;
    let time_control = time_control_of(request.clock, warnings)?;
    Ok(GameTerms {
        start,
        time_control,
        wait: time_control.map(|_| first_move_wait),
        allows_takebacks: request.takebacks.unwrap_or(true),
        match_length: request.games.filter(|&games| games > 1),
    })
}

fn choose_side(choice: SideChoice) -> Result<Side, getrandom::Error> {
    match choice {
        SideChoice::South => Ok(Side::South),
        SideChoice::North => Ok(Side::North),
        SideChoice::Random => Ok(Side::ALL[getrandom::u32()? as usize % Side::ALL.len()]),
    }
}
