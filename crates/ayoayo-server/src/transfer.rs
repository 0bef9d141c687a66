//! What spares the network a response, or most of its bytes: ETags and gzip.

use std::io::Write;

use axum::http::HeaderMap;
use flate2::Compression;
use flate2::write::GzEncoder;
use headers::{ETag, HeaderMapExt, IfNoneMatch};

/// Weak, since the bytes and their gzipped form share it.
pub fn etag_of(bytes: &[u8]) -> ETag {
    let etag = format!("W/\"{:08x}\"", crc32fast::hash(bytes));
    etag.parse().expect("quoted hexadecimal is an ETag")
}

pub fn client_has(etag: &ETag, request_headers: &HeaderMap) -> bool {
    let condition = request_headers.typed_get::<IfNoneMatch>();
    condition.is_some_and(|condition| !condition.precondition_passes(etag))
}

pub fn gzip(bytes: &[u8], level: Compression) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), level);
    let gzipped = encoder.write_all(bytes).and_then(|()| encoder.finish());
    gzipped.expect("writing to memory cannot fail")
}
