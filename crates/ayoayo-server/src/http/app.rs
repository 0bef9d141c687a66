//! The web app's files, which are built into the program.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::Path;
use std::sync::{LazyLock, OnceLock};

use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY,
};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;
use include_dir::{Dir, File, include_dir};

use crate::refusal::{Answer, Refusal};

/// The page carries the same policy for static hosts, where framing cannot be forbidden.
pub const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self'; font-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

static APP: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/app");

struct Asset {
    bytes: &'static [u8],
    tag: String,
    gzipped: OnceLock<Option<Vec<u8>>>,
}

static ASSETS: LazyLock<HashMap<String, Asset>> = LazyLock::new(|| {
    let entry = |file: &'static File<'_>| {
        let (bytes, path) = (file.contents(), file.path().to_string_lossy().replace('\\', "/"));
        let tag = format!("W/\"{:08x}\"", crc32fast::hash(bytes));
        (path, Asset { bytes, tag, gzipped: OnceLock::new() })
    };
    APP.files().chain(APP.dirs().flat_map(Dir::files)).map(entry).collect()
});

/// Writes the app into a folder, for any static host. Files of the same names are replaced.
pub fn write_app(folder: &Path) -> io::Result<()> {
    std::fs::create_dir_all(folder)?;
    APP.extract(folder)
}

pub(super) async fn file(method: Method, uri: Uri, headers: HeaderMap) -> Answer<Response> {
    let path = Some(uri.path().trim_start_matches('/'))
        .filter(|it| !it.is_empty())
        .unwrap_or("index.html");
    let asset = ASSETS.get(path).filter(|_| matches!(method, Method::GET | Method::HEAD));
    let asset = asset.ok_or_else(|| Refusal::missing("there is nothing at this address"))?;
    // An asset's name has its hash in it.
    let caching =
        if path.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" };
    let usual = [
        (CONTENT_TYPE, content_type(path)),
        (CACHE_CONTROL, caching),
        (ETAG, &asset.tag),
        (VARY, "accept-encoding"),
    ];
    let has = |name, part: &str| {
        headers.get(name).is_some_and(|it| it.to_str().is_ok_and(|it| it.contains(part)))
    };
    if has(IF_NONE_MATCH, &asset.tag) {
        return Ok((StatusCode::NOT_MODIFIED, usual).into_response());
    }
    let gzipped = match has(ACCEPT_ENCODING, "gzip") {
        true => tokio::task::spawn_blocking(|| asset.gzipped.get_or_init(|| gzip(asset.bytes)))
            .await
            .ok(),
        false => None,
    };
    Ok(match gzipped.and_then(Option::as_deref) {
        Some(bytes) => (usual, [(CONTENT_ENCODING, "gzip")], bytes).into_response(),
        None => (usual, asset.bytes).into_response(),
    })
}

/// Nothing, if it would be no smaller.
fn gzip(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes).ok()?;
    encoder.finish().ok().filter(|gzipped| gzipped.len() < bytes.len())
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "json" => "application/json",
        "webmanifest" => "application/manifest+json",
        "wasm" => "application/wasm",
        "ayon" => "application/octet-stream",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "woff2" => "font/woff2",
        _ => "text/plain; charset=utf-8",
    }
}
