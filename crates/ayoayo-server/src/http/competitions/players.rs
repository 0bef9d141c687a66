//! The routes by which a player enters a competition, takes their seat and learns what is next.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::State;
use axum::{Extension, Json};

use super::extract::PathCompetition;
use crate::competition::{Competition, RosterEntry};
use crate::http::ServerState;
use crate::http::caller::Caller;
use crate::http::error::ApiError;
use crate::http::extract::{JsonBody, token_for};
use crate::http::warnings::WithWarnings;
use crate::ids::{Code, Token};
use crate::registry::OnGames;
use crate::wire::{ClaimRequest, EnterRequest, Entered, NextView, Role};

pub async fn enter(
    PathCompetition(handle): PathCompetition,
    JsonBody { body, warnings }: JsonBody<EnterRequest>,
) -> Result<WithWarnings<Entered>, ApiError> {
    let token = token_for(body.key.as_deref(), &handle.current().await?.competition.salt)?;
    let entry = RosterEntry { name: body.name, team: body.team };
    let join = move |competition: &mut Competition| -> Result<Entered, ApiError> {
        let player = competition.join(&entry, &token)?;
        if let Some(sharer) = body.shares_with {
            competition.share_phone(player, &Token(sharer))?;
        }
        Ok(Entered { player, token: token.0 })
    };
    Ok(warnings.add_to_response(handle.change(OnGames::StopsNone, join).await?))
}

pub async fn claim(
    State(state): State<Arc<ServerState>>,
    Extension(caller): Extension<Caller>,
    PathCompetition(handle): PathCompetition,
    JsonBody { body, warnings }: JsonBody<ClaimRequest>,
) -> Result<WithWarnings<Entered>, ApiError> {
    let token = token_for(body.key.as_deref(), &handle.current().await?.competition.salt)?;
    let pass = Code::as_typed(&body.pass);
    let claim = move |competition: &mut Competition| -> Result<Entered, ApiError> {
        state.limits.guesses.spend(caller.client, Instant::now())?;
        let player = competition.claim(&pass, &token)?;
        state.limits.guesses.refund(caller.client);
        if let Some(sharer) = body.shares_with {
            competition.share_phone(player, &Token(sharer))?;
        }
        Ok(Entered { player, token: token.0 })
    };
    Ok(warnings.add_to_response(handle.change(OnGames::StopsNone, claim).await?))
}

pub async fn role(
    PathCompetition(handle): PathCompetition,
    token: Token,
) -> Result<Json<Role>, ApiError> {
    let competition = &handle.current().await?.competition;
    if competition.is_organiser(&token) {
        return Ok(Json(Role { player: None }));
    }
    let player = competition.holder_of(&token).ok_or(ApiError::NotAPlayer)?;
    Ok(Json(Role { player: Some(player.id) }))
}

pub async fn next(
    PathCompetition(handle): PathCompetition,
    token: Token,
) -> Result<Json<NextView>, ApiError> {
    let snapshot = handle.current().await?;
    let player = snapshot.competition.holder_of(&token).ok_or(ApiError::NotAPlayer)?;
    Ok(Json(NextView::new(&snapshot.competition, &snapshot.summary, player)))
}
