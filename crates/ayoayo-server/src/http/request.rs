//! The parts of a request, each refused in the interface's own form.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::StatusCode;
use axum::http::header::{AUTHORIZATION, CONTENT_LENGTH};
use axum::http::request::Parts;
use serde::de::DeserializeOwned;

use super::Site;
use super::warnings::Warnings;
use crate::lobby::Room;
use crate::referee::no_such_game;
use crate::refusal::{Answer, Refusal};

const TO_SEND_A_BODY: Duration = Duration::from_secs(15);

/// JSON, whatever its content type says. No body at all counts as `{}`.
pub struct Body<T>(pub T, pub Warnings);

impl<T: DeserializeOwned> FromRequest<Arc<Site>> for Body<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, site: &Arc<Site>) -> Answer<Body<T>> {
        let most = site.config.max_message_bytes;
        let too_large = || Refusal(StatusCode::PAYLOAD_TOO_LARGE, too_long("body", most));
        let declared =
            request.headers().get(CONTENT_LENGTH).and_then(|it| it.to_str().ok()?.parse().ok());
        if declared.is_some_and(|length: u64| length > most as u64) {
            return Err(too_large());
        }
        let read =
            tokio::time::timeout(TO_SEND_A_BODY, axum::body::to_bytes(request.into_body(), most))
                .await;
        let read = read
            .map_err(|_| Refusal(StatusCode::REQUEST_TIMEOUT, "the body came too slowly".into()))?;
        let bytes = read.map_err(|_| too_large())?;
        let text = if bytes.is_empty() { b"{}" } else { bytes.trim_ascii() };
        if !text.starts_with(b"{") {
            return Err(Refusal::bad("the body is not a JSON object"));
        }
        let mut warnings = Warnings::default();
        match parse(text, &mut warnings) {
            Ok(body) => Ok(Body(body, warnings)),
            Err(why) => {
                Err(warnings.add_to_refusal(Refusal::bad(format!("the body is wrong: {why}"))))
            }
        }
    }
}

fn parse<T: DeserializeOwned>(text: &[u8], warnings: &mut Warnings) -> serde_json::Result<T> {
    let mut json = serde_json::Deserializer::from_slice(text);
    let body = serde_ignored::deserialize(&mut json, |path| warnings.note_unknown_field(&path))?;
    json.end()?;
    Ok(body)
}

pub fn too_long(what: &str, most: usize) -> String {
    match most % 1024 {
        0 => format!("the {what} is over the limit of {} KiB ({most} bytes)", most / 1024),
        _ => format!("the {what} is over the limit of {most} bytes"),
    }
}

pub struct Token(pub String);

impl<S: Sync> FromRequestParts<S> for Token {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Answer<Token> {
        let header =
            parts.headers.get(AUTHORIZATION).and_then(|it| it.to_str().ok()?.split_once(' '));
        match header {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                Ok(Token(token.trim().into()))
            }
            _ => Err(Refusal(
                StatusCode::UNAUTHORIZED,
                "this needs the header Authorization: Bearer TOKEN".into(),
            )),
        }
    }
}

/// The game that the path names.
pub struct Named(pub Arc<Room>);

impl FromRequestParts<Arc<Site>> for Named {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Answer<Named> {
        let Path(id) =
            Path::<String>::from_request_parts(parts, site).await.map_err(|_| no_such_game())?;
        Ok(Named(site.lobby.room(&id)))
    }
}
