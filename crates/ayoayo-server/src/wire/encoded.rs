//! A large response that many ask for, encoded once.

use axum::body::Bytes;
use flate2::Compression;
use headers::ETag;
use serde::Serialize;

use crate::transfer::{etag_of, gzip};

pub struct Encoded {
    pub json: Bytes,
    pub gzipped: Bytes,
    pub etag: ETag,
}

impl Encoded {
    pub fn new(view: &impl Serialize) -> Encoded {
        let json = serde_json::to_vec(view).expect("a view's JSON has only text for keys");
        let gzipped = gzip(&json, Compression::fast());
        Encoded { etag: etag_of(&json), json: json.into(), gzipped: gzipped.into() }
    }
}
