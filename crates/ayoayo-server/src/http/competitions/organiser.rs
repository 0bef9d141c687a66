//! The routes that create a competition, and those that only its organiser may use.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{Request, State};
use axum::{Extension, Json};
use serde_json::{Value, json};

use super::extract::{Organiser, PathNumber};
use crate::competition::{
    Competition, CompetitionError, MatchAddress, NewCompetition, PlayerChange, PlayerId, Terms,
};
use crate::http::ServerState;
use crate::http::caller::Caller;
use crate::http::error::ApiError;
use crate::http::extract::{JsonBody, rules_or_default, time_control_of};
use crate::http::warnings::{Warnings, WithWarnings};
use crate::ids::{Code, CompetitionId, Salt, Token};
use crate::registry::{CompetitionHandle, OnGames};
use crate::time::UnixTime;
use crate::wire::{
    BoardsRequest, CompetitionChange, CompetitionCreated, CompetitionView, Pass, Passes,
    ResultRequest, RosterRequest, RoundRequest, TermsRequest,
};

/// Room for the largest roster, which the usual limit on a body lacks.
const MAX_ROSTER_BYTES: usize = 512 << 10;

type Changed = Result<WithWarnings<CompetitionView>, ApiError>;

pub async fn create(
    State(state): State<Arc<ServerState>>,
    Extension(caller): Extension<Caller>,
    JsonBody { body, warnings }: JsonBody<TermsRequest>,
) -> Result<WithWarnings<CompetitionCreated>, ApiError> {
    let id = CompetitionId::random()?;
    let token = Token::random()?;
    let new = NewCompetition {
        id: id.clone(),
        code: Code::random()?,
        salt: Salt::random()?,
        organiser: token.hash(),
        created: UnixTime::now(),
    };
    let competition = Competition::new(new, terms_of(body, &warnings)?)?;

    state.limits.new_competitions.spend(caller.client, Instant::now())?;
    let code = state.competitions.create(competition, state.config.max_events).await?;
    tracing::info!(competition = %id, "competition created");
    Ok(warnings.add_to_response(CompetitionCreated { id: id.0, code: code.0, token: token.0 }))
}

pub async fn change(
    Organiser(handle): Organiser,
    JsonBody { body, warnings }: JsonBody<CompetitionChange>,
) -> Changed {
    let terms = body.terms.map(|terms| terms_of(terms, &warnings)).transpose()?;
    let change = move |competition: &mut Competition| -> Result<(), CompetitionError> {
        if let Some(terms) = terms {
            competition.set_terms(terms)?;
        }
        if let Some(order) = body.order {
            competition.reorder(&order)?;
        }
        if let Some(is_open) = body.open {
            competition.set_open(is_open);
        }
        if let Some(was_ended_early) = body.ended {
            competition.set_ended(was_ended_early);
        }
        Ok(())
    };
    apply(handle, change, warnings).await
}

pub async fn delete(Organiser(handle): Organiser) -> Result<Json<Value>, ApiError> {
    handle.delete().await?;
    tracing::info!("competition deleted");
    Ok(Json(json!({})))
}

pub async fn add_roster(Organiser(handle): Organiser, request: Request) -> Changed {
    let JsonBody { body, warnings } =
        JsonBody::<RosterRequest>::read(request, MAX_ROSTER_BYTES).await?;
    apply(handle, move |competition| competition.add_roster(&body.players), warnings).await
}

pub async fn change_player(
    State(state): State<Arc<ServerState>>,
    Organiser(handle): Organiser,
    PathNumber(number): PathNumber,
    JsonBody { body, warnings }: JsonBody<PlayerChange>,
) -> Changed {
    let player = PlayerId(number);
    let seeds_stored =
        seeds_stored_by(player, &handle.current().await?.competition, &state).await?;
    let change =
        move |competition: &mut Competition| competition.change_player(player, &body, seeds_stored);
    apply(handle, change, warnings).await
}

/// In the game that they are playing, if there is one.
async fn seeds_stored_by(
    player: PlayerId,
    competition: &Competition,
    state: &ServerState,
) -> Result<u8, ApiError> {
    let seat = competition.match_of(player).and_then(|pairing| pairing.live_seat_of(player));
    let Some((id, side)) = seat else { return Ok(0) };
    let online = state.registry.handle(id.clone()).current().await?;
    Ok(if online.is_over() { 0 } else { online.game.position().stores()[side] })
}

pub async fn remove_player(
    Organiser(handle): Organiser,
    PathNumber(number): PathNumber,
) -> Changed {
    let remove = move |competition: &mut Competition| competition.remove_player(PlayerId(number));
    apply(handle, remove, Warnings::default()).await
}

pub async fn issue_pass(
    Organiser(handle): Organiser,
    PathNumber(number): PathNumber,
) -> Result<Json<Pass>, ApiError> {
    let player = PlayerId(number);
    let issue =
        move |competition: &mut Competition| Ok::<_, ApiError>(competition.issue_pass(player)?);
    let pass = handle.change(OnGames::StopsNone, issue).await?;
    Ok(Json(Pass { player, pass: pass.0 }))
}

pub async fn passes(Organiser(handle): Organiser) -> Result<Json<Passes>, ApiError> {
    let mut passes = Vec::new();
    for player in &handle.current().await?.competition.players {
        if let Some(pass) = &player.pass {
            passes.push(Pass { player: player.id, pass: pass.0.clone() });
        }
    }
    Ok(Json(Passes { passes }))
}

pub async fn begin_round(
    State(state): State<Arc<ServerState>>,
    Extension(caller): Extension<Caller>,
    Organiser(handle): Organiser,
    JsonBody { body, warnings }: JsonBody<RoundRequest>,
) -> Changed {
    let begin = move |competition: &mut Competition| -> Result<(), ApiError> {
        let matches_before = competition.matches().count();
        competition.begin_round(body.round)?;
        let new_matches = (competition.matches().count() - matches_before) as u32;
        Ok(state.limits.new_matches.spend_many(caller.client, new_matches, Instant::now())?)
    };
    apply(handle, begin, warnings).await
}

pub async fn take_back_round(
    Organiser(handle): Organiser,
    PathNumber(number): PathNumber,
) -> Changed {
    let take_back =
        move |competition: &mut Competition| competition.take_back_round(number as usize);
    apply(handle, take_back, Warnings::default()).await
}

pub async fn enter_result(
    Organiser(handle): Organiser,
    JsonBody { body, warnings }: JsonBody<ResultRequest>,
) -> Changed {
    let address = MatchAddress { round: body.round, index: body.index };
    let is_absent = body.absent.unwrap_or_default();
    let enter = move |competition: &mut Competition| {
        if let Some(seen) = &body.seen {
            competition.require_scores_seen(address, seen, &body.scores)?;
        }
        competition.enter_result(address, &body.scores, is_absent)
    };
    apply(handle, enter, warnings).await
}

pub async fn set_boards(
    Organiser(handle): Organiser,
    JsonBody { body, warnings }: JsonBody<BoardsRequest>,
) -> Changed {
    let address = MatchAddress { round: body.round, index: body.index };
    apply(handle, move |competition| competition.set_boards(address, body.boards), warnings).await
}

/// Makes a change, and answers with the competition.
async fn apply<E: Into<ApiError>>(
    handle: Arc<CompetitionHandle>,
    change: impl FnOnce(&mut Competition) -> Result<(), E> + Send + 'static,
    warnings: Warnings,
) -> Changed {
    handle.change(OnGames::MayStopSome, |competition| change(competition).map_err(E::into)).await?;
    Ok(warnings.add_to_response(handle.current().await?.view()))
}

fn terms_of(request: TermsRequest, warnings: &Warnings) -> Result<Terms, ApiError> {
    Ok(Terms {
        name: request.name,
        format: request.format,
        rules: rules_or_default(request.rules.as_deref())?,
        time_control: time_control_of(request.clock, warnings)?,
        boards: request.boards.unwrap_or_default(),
        games: request.games.unwrap_or(Terms::DEFAULT_GAMES),
        late_games: request.late_games,
        has_third_place: request.third_place.unwrap_or(false),
        rounds: request.rounds,
        wait: request.wait.unwrap_or(Terms::DEFAULT_WAIT),
    })
}
