//! The routes by which a player enters a competition, takes their seat and learns what is next.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::State;
use axum::{Extension, Json};
use serde_json::{Value, json};

use super::extract::PathCompetition;
use crate::competition::{Competition, PlayerId, RosterEntry};
use crate::http::ServerState;
use crate::http::caller::Caller;
use crate::http::error::ApiError;
use crate::http::extract::{JsonBody, token_for};
use crate::http::warnings::WithWarnings;
use crate::ids::{Code, Token};
use crate::registry::OnGames;
use crate::wire::{ClaimRequest, EnterRequest, Entered, NextView, PhoneRequest, Role};

pub async fn enter(
    PathCompetition(handle): PathCompetition,
    JsonBody { body, warnings }: JsonBody<EnterRequest>,
) -> Result<WithWarnings<Entered>, ApiError> {
    let token = token_for(body.key.as_deref(), &handle.current().await?.competition.salt)?;
    let entry = RosterEntry { name: body.name, team: body.team };
    let join = move |competition: &mut Competition| -> Result<Entered, ApiError> {
        let player = competition.join(&entry, &token)?;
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
        Ok(Entered { player, token: token.0 })
    };
    Ok(warnings.add_to_response(handle.change(OnGames::StopsNone, claim).await?))
}

/// A token that is no longer anyone's is passed over, since a phone may not yet know that
/// it has lost a seat.
pub async fn set_phone(
    PathCompetition(handle): PathCompetition,
    JsonBody { body, warnings }: JsonBody<PhoneRequest>,
) -> Result<WithWarnings<Value>, ApiError> {
    let set_phone = move |competition: &mut Competition| -> Result<(), ApiError> {
        let holders =
            body.tokens.into_iter().filter_map(|token| competition.holder_of(&Token(token)));
        let sharers: HashSet<PlayerId> = holders.map(|player| player.id).collect();
        if sharers.is_empty() {
            return Err(ApiError::NotAPlayer);
        }
        competition.set_phone(&sharers);
        Ok(())
    };
    handle.change(OnGames::StopsNone, set_phone).await?;
    Ok(warnings.add_to_response(json!({})))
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
