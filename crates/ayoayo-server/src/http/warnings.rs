//! Tells a client which fields of its request were ignored, since they may be misspelt.

use axum::Json;
use axum::response::{IntoResponse, Response};
use ayoayo::Quoted;
use serde::Serialize;
use serde_ignored::Path;

use crate::refusal::Refusal;

const MOST_FIELDS_NAMED: usize = 10;

#[derive(Default)]
pub struct Warnings(Vec<String>);

#[derive(Serialize)]
struct WithWarnings<T> {
    #[serde(flatten)]
    answer: T,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
}

impl Warnings {
    pub fn note_unknown_field(&mut self, path: &Path<'_>) {
        if self.0.len() < MOST_FIELDS_NAMED {
            let field = Quoted::new(&dotted_name(path));
            self.0.push(format!("the unknown field {field} was ignored"));
        } else if self.0.len() == MOST_FIELDS_NAMED {
            self.0.push("more unknown fields were ignored".into());
        }
    }

    /// The answer, which must be a JSON object, with `warnings` if there are any.
    pub fn add_to_answer(self, answer: impl Serialize) -> Response {
        Json(WithWarnings { answer, warnings: self.0 }).into_response()
    }

    /// For a refusal that a misspelt field may have caused.
    pub fn add_to_refusal(&self, Refusal(status, why): Refusal) -> Refusal {
        let parts = [&[why], self.0.as_slice()].concat();
        Refusal(status, parts.join("; "))
    }
}

/// As in `clock.total`. The library's own form would be `clock.?.total`.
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
