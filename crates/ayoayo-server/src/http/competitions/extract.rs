//! Axum extractors for the parts of a request about a competition.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;

use crate::http::ServerState;
use crate::http::error::ApiError;
use crate::ids::{CompetitionId, Token};
use crate::registry::CompetitionHandle;

/// The competition whose id is in the path.
pub struct PathCompetition(pub Arc<CompetitionHandle>);

/// The same, for a request that has its organiser's token.
pub struct Organiser(pub Arc<CompetitionHandle>);

/// The number of a player or a round in the path.
pub struct PathNumber(pub u32);

impl FromRequestParts<Arc<ServerState>> for PathCompetition {
    type Rejection = ApiError;

    async fn from_request_parts(
        parts: &mut Parts,
        state: &Arc<ServerState>,
    ) -> Result<Self, ApiError> {
        let id = path_parameter(parts, "id").await.ok_or(ApiError::NoSuchCompetition)?;
        Ok(PathCompetition(state.competitions.handle(CompetitionId(id))))
    }
}

impl FromRequestParts<Arc<ServerState>> for Organiser {
    type Rejection = ApiError;

    async fn from_request_parts(
        parts: &mut Parts,
        state: &Arc<ServerState>,
    ) -> Result<Self, ApiError> {
        let PathCompetition(handle) = PathCompetition::from_request_parts(parts, state).await?;
        let token = Token::from_request_parts(parts, state).await?;
        if !handle.current().await?.competition.is_organiser(&token) {
            return Err(ApiError::NotOrganiser);
        }
        Ok(Organiser(handle))
    }
}

impl<S: Sync> FromRequestParts<S> for PathNumber {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _state: &S) -> Result<Self, ApiError> {
        let number = path_parameter(parts, "number").await.and_then(|text| text.parse().ok());
        number.map(PathNumber).ok_or(ApiError::NoSuchAddress)
    }
}

/// Nothing if the path is not UTF-8.
async fn path_parameter(parts: &mut Parts, name: &str) -> Option<String> {
    let parameters = Path::<HashMap<String, String>>::from_request_parts(parts, &()).await;
    parameters.ok()?.remove(name)
}
