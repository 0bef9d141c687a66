//! The routes that show and play games. Each gives the referee what it cannot get for itself: the
//! time, and new ids and secrets.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::State;
use axum::{Extension, Json};
use ayoayo::{Hole, Side};

use super::ServerState;
use super::caller::Caller;
use super::error::ApiError;
use super::extract::{JsonBody, PathGame};
use super::warnings::WithWarnings;
use crate::ids::{GameId, Salt, Token};
use crate::referee::{Move, NewGame, OnlineGame, Revision};
use crate::registry::{GameHandle, Saving};
use crate::time::{UnixTime, Uptime};
use crate::wire::{ActionRequest, GreetingRequest, MoveRequest, OnlineGameView, Seated};

pub async fn show(
    State(state): State<Arc<ServerState>>,
    PathGame(handle): PathGame,
) -> Result<Json<OnlineGameView>, ApiError> {
    let game = handle.current().await?;
    Ok(Json(view_of(&game, &handle, &state)))
}

pub async fn seat(PathGame(handle): PathGame, token: Token) -> Result<Json<Seated>, ApiError> {
    Ok(Json(Seated { side: take_seat(&handle, token).await? }))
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
    report_any_result(&game, &state).await;
    Ok(warnings.add_to_response(view_of(&game, &handle, &state)))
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
            state.limits.new_games.spend(caller.client, Instant::now())?;
            Ok(Saving::WithRematch(Box::new(rematch)))
        }
    };
    let game = handle.change(change).await?;
    report_any_result(&game, &state).await;
    Ok(warnings.add_to_response(view_of(&game, &handle, &state)))
}

pub async fn greet(
    State(state): State<Arc<ServerState>>,
    PathGame(handle): PathGame,
    token: Token,
    JsonBody { body, warnings }: JsonBody<GreetingRequest>,
) -> Result<WithWarnings<OnlineGameView>, ApiError> {
    let game = handle.current().await?;
    if !handle.room.greet(game.side_of(&token)?, body.greeting, state.storage().uptime()) {
        return Err(ApiError::GreetedTooSoon);
    }
    Ok(warnings.add_to_response(view_of(&game, &handle, &state)))
}

/// The side that a token holds. In a competition, its player has now turned up.
pub async fn take_seat(handle: &Arc<GameHandle>, token: Token) -> Result<Side, ApiError> {
    let game = handle.current().await?;
    let side = game.side_of(&token)?;
    if game.awaits_arrival_of(side) {
        let arrive = move |game: &mut OnlineGame, _now: Uptime| -> Result<Saving, ApiError> {
            game.note_arrival(side);
            Ok(Saving::ThisGame)
        };
        handle.change(arrive).await?;
    }
    Ok(side)
}

/// So that whoever ends a game finds its result in the competition straight away.
async fn report_any_result(game: &OnlineGame, state: &ServerState) {
    // The game's ending is on disk, so the request has succeeded. If this fails, the
    // watchdog retries.
    _ = state.competitions.report(game).await;
}

pub fn view_of(game: &OnlineGame, handle: &GameHandle, state: &ServerState) -> OnlineGameView {
    OnlineGameView::new(game, handle.room.presence(), state.storage().uptime())
}

/// A game that starts now, and expires after `life` unless it is used.
pub fn new_game(life: Duration) -> Result<NewGame, getrandom::Error> {
    let created = UnixTime::now();
    let expires = Some(created + life);
    Ok(NewGame { id: GameId::random()?, salt: Salt::random()?, created, expires })
}

fn parse_hole(text: &str) -> Result<Hole, ApiError> {
    let letter: char = text.parse().map_err(|_| ApiError::NotAHole)?;
    Hole::from_letter(letter).ok_or(ApiError::NotAHole)
}
