//! The routes that create, join and play games. Each gives the referee what it cannot get for
//! itself: the time, and new ids and secrets.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::State;
use axum::{Extension, Json};
use ayoayo::{Hole, Side};

use super::ServerState;
use super::caller::Caller;
use super::error::ApiError;
use super::extract::{JsonBody, PathGame, rules_or_default};
use super::warnings::WithWarnings;
use crate::ids::{GameId, Salt, Token};
use crate::referee::{Move, NewGame, OnlineGame, Revision, Seat};
use crate::registry::Saving;
use crate::time::{UnixTime, Uptime};
use crate::wire::{
    ActionRequest, CreateRequest, Created, JoinRequest, Joined, MoveRequest, OnlineGameView,
    Seated, SideChoice,
};

pub async fn create(
    State(state): State<Arc<ServerState>>,
    Extension(caller): Extension<Caller>,
    JsonBody { body, warnings }: JsonBody<CreateRequest>,
) -> Result<WithWarnings<Created>, ApiError> {
    let rules = rules_or_default(body.rules.as_deref())?;
    let time_control = match body.clock {
        Some(settings) => {
            let error = || warnings.add_to_error(ApiError::BadTimeControl);
            Some(settings.time_control().ok_or_else(error)?)
        }
        None => None,
    };
    let side = choose_side(body.side.unwrap_or_default())?;
    let token = Token::random()?;
    let seat = Seat::new(&token, body.name.as_deref())?;
    let new = new_game(state.config.invitation_life)?;
    let game = OnlineGame::new(new, rules, time_control).with_creator(side, seat);

    state.limits.count_new_game(caller.client, Instant::now())?;
    state.storage().save(&[&game]).await?;
    tracing::info!(game = %game.id, %rules, "game created");
    Ok(warnings.add_to_response(Created { id: game.id.0, token: token.0, side }))
}

pub async fn show(
    State(state): State<Arc<ServerState>>,
    PathGame(handle): PathGame,
) -> Result<Json<OnlineGameView>, ApiError> {
    let game = handle.current().await?;
    Ok(Json(OnlineGameView::new(&game, state.storage().uptime())))
}

pub async fn join(
    State(state): State<Arc<ServerState>>,
    PathGame(handle): PathGame,
    JsonBody { body, warnings }: JsonBody<JoinRequest>,
) -> Result<WithWarnings<Joined>, ApiError> {
    let token = match body.key.as_deref() {
        Some("") => return Err(ApiError::EmptyRetryKey),
        Some(key) => Token::for_retry_key(&handle.current().await?.salt, key),
        None => Token::random()?,
    };
    let expires = UnixTime::now() + state.config.unplayed_life;
    let change = {
        let token = token.clone();
        move |game: &mut OnlineGame, _now: Uptime| -> Result<Saving, ApiError> {
            game.join(&token, body.name.as_deref(), expires)?;
            Ok(Saving::ThisGame)
        }
    };
    let side = handle.change(change).await?.side_of(&token)?;
    Ok(warnings.add_to_response(Joined { token: token.0, side }))
}

pub async fn seat(PathGame(handle): PathGame, token: Token) -> Result<Json<Seated>, ApiError> {
    let side = handle.current().await?.side_of(&token)?;
    Ok(Json(Seated { side }))
}

pub async fn play(
    State(state): State<Arc<ServerState>>,
    PathGame(handle): PathGame,
    token: Token,
    JsonBody { body, warnings }: JsonBody<MoveRequest>,
) -> Result<WithWarnings<OnlineGameView>, ApiError> {
    let change = move |game: &mut OnlineGame, now: Uptime| -> Result<Saving, ApiError> {
        let side = game.side_of(&token)?;
        let hole = parse_hole(&body.letter)?;
        game.play(side, Move { hole, ply: body.ply, seen: body.revision.map(Revision) }, now)?;
        Ok(Saving::ThisGame)
    };
    let game = handle.change(change).await?;
    Ok(warnings.add_to_response(OnlineGameView::new(&game, state.storage().uptime())))
}

pub async fn act(
    State(state): State<Arc<ServerState>>,
    Extension(caller): Extension<Caller>,
    PathGame(handle): PathGame,
    token: Token,
    JsonBody { body, warnings }: JsonBody<ActionRequest>,
) -> Result<WithWarnings<OnlineGameView>, ApiError> {
    let next = new_game(state.config.unplayed_life)?;
    let change = {
        let state = state.clone();
        move |game: &mut OnlineGame, now: Uptime| -> Result<Saving, ApiError> {
            let side = game.side_of(&token)?;
            let seen = body.revision.map(Revision);
            let Some(rematch) = game.act(side, body.action.into(), seen, now, next)? else {
                return Ok(Saving::ThisGame);
            };
            state.limits.count_new_game(caller.client, Instant::now())?;
            Ok(Saving::WithRematch(Box::new(rematch)))
        }
    };
    let game = handle.change(change).await?;
    Ok(warnings.add_to_response(OnlineGameView::new(&game, state.storage().uptime())))
}

/// A game that starts now, and expires after `life` unless it is used.
fn new_game(life: Duration) -> Result<NewGame, getrandom::Error> {
    let created = UnixTime::now();
    Ok(NewGame { id: GameId::random()?, salt: Salt::random()?, created, expires: created + life })
}

fn choose_side(choice: SideChoice) -> Result<Side, getrandom::Error> {
    match choice {
        SideChoice::South => Ok(Side::South),
        SideChoice::North => Ok(Side::North),
        SideChoice::Random => Ok(Side::ALL[getrandom::u32()? as usize % Side::ALL.len()]),
    }
}

fn parse_hole(text: &str) -> Result<Hole, ApiError> {
    let letter: char = text.parse().map_err(|_| ApiError::NotAHole)?;
    Hole::from_letter(letter).ok_or(ApiError::NotAHole)
}
