//! Axum extractors for the parts of a request. Each fails with an [`ApiError`], as a handler does.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Path, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use ayoayo::{Rules, RulesError};
use headers::authorization::Bearer;
use headers::{Authorization, ContentLength, HeaderMapExt};
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::ServerState;
use super::error::ApiError;
use super::warnings::Warnings;
use crate::ids::{GameId, Salt, Token};
use crate::referee::TimeControl;
use crate::registry::GameHandle;
use crate::wire::ClockSettings;

const BODY_TIMEOUT: Duration = Duration::from_secs(15);

/// A JSON object, whatever its content type says. No body at all counts as `{}`.
pub struct JsonBody<T> {
    pub body: T,
    pub warnings: Warnings,
}

impl<T: DeserializeOwned> FromRequest<Arc<ServerState>> for JsonBody<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &Arc<ServerState>) -> Result<Self, ApiError> {
        JsonBody::read(request, state.config.max_message_bytes).await
    }
}

impl<T: DeserializeOwned> JsonBody<T> {
    pub async fn read(request: Request, limit: usize) -> Result<JsonBody<T>, ApiError> {
        let bytes = read_body(request, limit).await?;
        let text = if bytes.is_empty() { b"{}" } else { bytes.trim_ascii() };
        // Serde would read a struct from an array too.
        if !text.starts_with(b"{") {
            return Err(ApiError::BodyNotAnObject);
        }
        let mut warnings = Warnings::default();
        match parse(text, &mut warnings) {
            Ok(body) => Ok(JsonBody { body, warnings }),
            Err(cause) => {
                Err(warnings.add_to_error(ApiError::BadBody { cause: cause.to_string() }))
            }
        }
    }
}

async fn read_body(mut request: Request, limit: usize) -> Result<Bytes, ApiError> {
    if let Some(ContentLength(length)) = request.headers().typed_get()
        && length > limit as u64
    {
        return Err(ApiError::BodyTooLarge { limit });
    }
    // A chunked body declares no length, so it is measured as it comes.
    DefaultBodyLimit::max(limit).apply(&mut request);
    let Ok(body) = timeout(BODY_TIMEOUT, Bytes::from_request(request, &())).await else {
        return Err(ApiError::BodyTooSlow);
    };
    body.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => ApiError::BodyTooLarge { limit },
        _ => ApiError::BodyBroken,
    })
}

/// The rule set that a request names, or the usual one if it names none.
pub fn rules_or_default(name: Option<&str>) -> Result<Rules, RulesError> {
    name.map_or(Ok(Rules::default()), str::parse)
}

pub fn time_control_of(
    settings: Option<ClockSettings>,
    warnings: &Warnings,
) -> Result<Option<TimeControl>, ApiError> {
    let Some(settings) = settings else { return Ok(None) };
    let error = || warnings.add_to_error(ApiError::BadTimeControl);
    settings.time_control().map(Some).ok_or_else(error)
}

/// The token for a new seat: always the same for one retry key, and otherwise random.
pub fn token_for(retry_key: Option<&str>, salt: &Salt) -> Result<Token, ApiError> {
    match retry_key {
        Some("") => Err(ApiError::EmptyRetryKey),
        Some(key) => Ok(Token::for_retry_key(salt, key)),
        None => Ok(Token::random()?),
    }
}

fn parse<T: DeserializeOwned>(text: &[u8], warnings: &mut Warnings) -> serde_json::Result<T> {
    let mut json = serde_json::Deserializer::from_slice(text);
    let body = serde_ignored::deserialize(&mut json, |path| warnings.note_unknown_field(&path))?;
    json.end()?;
    Ok(body)
}

/// From the header `Authorization: Bearer TOKEN`.
impl<S: Sync> FromRequestParts<S> for Token {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _state: &S) -> Result<Token, ApiError> {
        let header: Authorization<Bearer> = parts.headers.typed_get().ok_or(ApiError::NoToken)?;
        Ok(Token(header.token().into()))
    }
}

/// The game whose id is in the path.
pub struct PathGame(pub Arc<GameHandle>);

impl FromRequestParts<Arc<ServerState>> for PathGame {
    type Rejection = ApiError;

    async fn from_request_parts(
        parts: &mut Parts,
        state: &Arc<ServerState>,
    ) -> Result<PathGame, ApiError> {
        let Ok(Path(id)) = Path::from_request_parts(parts, state).await else {
            return Err(ApiError::NoSuchGame);
        };
        Ok(PathGame(state.registry.handle(GameId(id))))
    }
}
