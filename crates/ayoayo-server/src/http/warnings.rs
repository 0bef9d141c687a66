//! Tells a client which fields of its request were ignored, since they may be misspelt.

use axum::Json;
use axum::response::{IntoResponse, Response};
use ayoayo::{Message, Quoted};
use serde::Serialize;
use serde_ignored::Path;

use super::error::ApiError;
use crate::catalogue as say;

const MAX_FIELDS_NAMED: usize = 10;

#[derive(Default)]
pub struct Warnings(Vec<Message>);

/// A JSON object, with the field `warnings` added if there are any.
#[derive(Serialize)]
pub struct WithWarnings<T> {
    #[serde(flatten)]
    object: T,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
}

impl Warnings {
    pub fn note_unknown_field(&mut self, path: &Path<'_>) {
        if self.0.len() < MAX_FIELDS_NAMED {
            self.0.push(say::unknown_field(Quoted::new(&dotted_name(path))));
        } else if self.0.len() == MAX_FIELDS_NAMED {
            self.0.push(say::more_unknown_fields());
        }
    }

    pub fn add_to_response<T>(&self, object: T) -> WithWarnings<T> {
        WithWarnings { object, warnings: self.0.iter().map(Message::to_string).collect() }
    }

    /// For an error that a misspelt field may have caused.
    pub fn add_to_error(&self, mut error: ApiError) -> ApiError {
        for warning in &self.0 {
            error = ApiError::WithWarning { error: Box::new(error), warning: warning.clone() };
        }
        error
    }
}

impl<T: Serialize> IntoResponse for WithWarnings<T> {
    fn into_response(self) -> Response {
        Json(self).into_response()
    }
}

/// As in `clock.total`. serde_ignored's own form would be `clock.?.total`.
fn dotted_name(path: &Path<'_>) -> String {
    match path {
        Path::Root => String::new(),
        Path::Map { parent: Path::Root, key } => key.clone(),
        Path::Map { parent, key } => format!("{}.{key}", dotted_name(parent)),
        Path::Seq { parent, index } => format!("{}.{index}", dotted_name(parent)),
        Path::Some { parent }
        | Path::NewtypeStruct { parent }
        | Path::NewtypeVariant { parent } => dotted_name(parent),
    }
}
