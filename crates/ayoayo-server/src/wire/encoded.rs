//! A large response that many ask for, encoded once.

use std::io::Write;

use axum::body::Bytes;
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;

pub struct Encoded {
    pub json: Bytes,
    pub gzipped: Bytes,
    /// For an ETag.
    pub checksum: u32,
}

impl Encoded {
    pub fn new(view: &impl Serialize) -> Encoded {
        let json = serde_json::to_vec(view).expect("a view's JSON has only text for keys");
        let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
        let gzipped = encoder.write_all(&json).and_then(|()| encoder.finish());
        Encoded {
            checksum: crc32fast::hash(&json),
            json: json.into(),
            gzipped: gzipped.expect("writing to memory cannot fail").into(),
        }
    }
}
