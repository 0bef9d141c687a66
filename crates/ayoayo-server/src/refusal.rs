use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

/// Why a request was not carried out. The message is for people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(pub StatusCode, pub String);

pub type Answer<T> = Result<T, Refusal>;

impl Refusal {
    pub fn bad(why: impl ToString) -> Refusal {
        Refusal(StatusCode::BAD_REQUEST, why.to_string())
    }

    /// The request does not fit the game as it now stands.
    pub fn conflict(why: &str) -> Refusal {
        Refusal(StatusCode::CONFLICT, why.into())
    }

    pub fn missing(what: &str) -> Refusal {
        Refusal(StatusCode::NOT_FOUND, what.into())
    }

    pub fn too_many(why: String) -> Refusal {
        Refusal(StatusCode::TOO_MANY_REQUESTS, why)
    }

    pub fn unavailable(why: impl ToString) -> Refusal {
        Refusal(StatusCode::SERVICE_UNAVAILABLE, why.to_string())
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, Json(json!({ "error": self.1 }))).into_response()
    }
}
