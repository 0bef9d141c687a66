//! Serves the web app.
//!
//! tower-http's [`ServeDir`] chooses each file's type and encoding. It would make an ETag from the
//! file's date, which a built-in file lacks, so caching is dealt with here.

mod assets;
mod tables;

use axum::body::Body;
use axum::extract::Request;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY, VARY,
};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use headers::HeaderMapExt;
use tower_http::services::ServeDir;
use tower_service::Service;

use super::error::ApiError;
use crate::transfer::client_has;
use assets::Asset;
pub use assets::write_app;
pub use tables::{TableFiles, serve_table};

/// The page carries the same policy for static hosts, where framing cannot be forbidden.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self'; font-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// A file is copied out in pieces of this size, which a client that does not read can leave in memory.
const CHUNK_BYTES: usize = 16 << 10;

pub async fn serve_file(mut request: Request) -> Result<Response, ApiError> {
    if !matches!(*request.method(), Method::GET | Method::HEAD) {
        return Err(ApiError::NoSuchAddress);
    }
    if request.uri().path().trim_start_matches('/').is_empty() {
        *request.uri_mut() = Uri::from_static("/index.html");
    }
    let path = request.uri().path().trim_start_matches('/');
    let asset = Asset::find(path).ok_or(ApiError::NoSuchAddress)?;

    let mut response = if client_has(&asset.etag, request.headers()) {
        StatusCode::NOT_MODIFIED.into_response()
    } else {
        send(asset, request).await
    };
    // An error, such as a range beyond the file's end, must not be cached as the file would be.
    if !response.status().is_client_error() {
        add_headers(asset, response.headers_mut());
    }
    Ok(response)
}

async fn send(asset: &'static Asset, request: Request) -> Response {
    let mut files =
        ServeDir::with_backend("", asset).precompressed_gzip().with_buf_chunk_size(CHUNK_BYTES);
    let Ok(mut response) = files.call(request).await;
    declare_utf_8(response.headers_mut());
    response.map(Body::new)
}

/// A browser would otherwise guess the encoding of plain text.
fn declare_utf_8(headers: &mut HeaderMap) {
    if let Some(Ok(content_type)) = headers.get(CONTENT_TYPE).map(HeaderValue::to_str)
        && content_type.starts_with("text/")
        && let Ok(with_charset) = format!("{content_type}; charset=utf-8").parse()
    {
        headers.insert(CONTENT_TYPE, with_charset);
    }
}

fn add_headers(asset: &Asset, headers: &mut HeaderMap) {
    // The name of a file in this folder has its hash in it, so the file never changes.
    let is_immutable = asset.path.starts_with("assets");
    let caching = if is_immutable { "max-age=31536000, immutable" } else { "no-cache" };
    headers.insert(CACHE_CONTROL, HeaderValue::from_static(caching));
    headers.typed_insert(asset.etag.clone());
    headers.insert(VARY, HeaderValue::from_static("accept-encoding"));
    headers.insert(CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    // Under `no-referrer`, a browser may give the page's own POST the origin `null`.
    headers.insert(REFERRER_POLICY, HeaderValue::from_static("same-origin"));
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use axum::body::Bytes;
    use axum::http::header::{ACCEPT_ENCODING, CONTENT_ENCODING, ETAG, IF_NONE_MATCH, RANGE};
    use axum::http::{HeaderName, request};
    use flate2::read::GzDecoder;

    use super::*;

    async fn respond(request: request::Builder) -> Response {
        serve_file(request.body(Body::empty()).unwrap()).await.into_response()
    }

    async fn get_with(path: &str, header: HeaderName, value: &str) -> Response {
        respond(Request::get(path).header(header, value)).await
    }

    async fn body(response: Response) -> Bytes {
        axum::body::to_bytes(response.into_body(), usize::MAX).await.unwrap()
    }

    /// The names in this folder change with every build of the app.
    fn asset_ending_in(extension: &str) -> String {
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/app/assets")).unwrap();
        let mut names = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        format!("/assets/{}", names.find(|name| name.ends_with(extension)).unwrap())
    }

    #[tokio::test]
    async fn a_file_is_gzipped_only_for_a_client_that_accepts_it() {
        let plain = body(respond(Request::get("/index.html")).await).await;
        for refusal in ["gzip;q=0", "br, gzip; q=0.0", "identity", "br"] {
            let response = get_with("/", ACCEPT_ENCODING, refusal).await;
            assert_eq!(response.headers().get(CONTENT_ENCODING), None, "{refusal}");
            assert_eq!(body(response).await, plain);
        }
        for acceptance in ["gzip", "br, GZIP;q=0.5"] {
            let response = get_with("/", ACCEPT_ENCODING, acceptance).await;
            assert_eq!(response.headers()[CONTENT_ENCODING], "gzip", "{acceptance}");
            let mut unzipped = Vec::new();
            GzDecoder::new(&body(response).await[..]).read_to_end(&mut unzipped).unwrap();
            assert_eq!(unzipped, plain);
        }
    }

    #[tokio::test]
    async fn a_file_that_gzip_would_enlarge_is_sent_as_it_is() {
        let response = get_with("/server.json", ACCEPT_ENCODING, "gzip").await;
        assert_eq!(response.status(), StatusCode::OK);
        assert_eq!(response.headers().get(CONTENT_ENCODING), None);
    }

    #[tokio::test]
    async fn each_file_has_its_type_and_only_a_hashed_name_is_cached_for_good() {
        let for_good = "max-age=31536000, immutable";
        for (path, content_type, caching) in [
            ("/", "text/html; charset=utf-8", "no-cache"),
            ("/sw.js", "text/javascript; charset=utf-8", "no-cache"),
            ("/licences.txt", "text/plain; charset=utf-8", "no-cache"),
            ("/app.webmanifest", "application/manifest+json", "no-cache"),
            ("/icon.svg", "image/svg+xml", "no-cache"),
            (&asset_ending_in(".css"), "text/css; charset=utf-8", for_good),
            (&asset_ending_in(".wasm"), "application/wasm", for_good),
            (&asset_ending_in(".woff2"), "font/woff2", for_good),
            (&asset_ending_in(".ayon"), "application/octet-stream", for_good),
        ] {
            let response = respond(Request::head(path)).await;
            assert_eq!(response.headers()[CONTENT_TYPE], content_type, "{path}");
            assert_eq!(response.headers()[CACHE_CONTROL], caching, "{path}");
        }
    }

    #[tokio::test]
    async fn a_client_that_has_a_file_is_not_sent_it_again() {
        let first = respond(Request::get("/")).await;
        let etag = first.headers()[ETAG].to_str().unwrap();
        let again = get_with("/", IF_NONE_MATCH, &format!("\"other\", {etag}")).await;
        assert_eq!(again.status(), StatusCode::NOT_MODIFIED);
        assert_eq!(again.headers()[ETAG], etag);
        assert_eq!(get_with("/sw.js", IF_NONE_MATCH, etag).await.status(), StatusCode::OK);
    }

    #[tokio::test]
    async fn an_error_is_not_cached() {
        let response = get_with(&asset_ending_in(".css"), RANGE, "bytes=99999999-").await;
        assert_eq!(response.status(), StatusCode::RANGE_NOT_SATISFIABLE);
        assert_eq!(response.headers().get(CACHE_CONTROL), None);
    }

    #[tokio::test]
    async fn only_the_apps_own_files_are_there_and_only_to_be_read() {
        for path in ["/assets", "/assets/", "/index.html/", "/index.html.gz", "/../Cargo.toml"] {
            assert_eq!(respond(Request::get(path)).await.status(), StatusCode::NOT_FOUND, "{path}");
        }
        assert_eq!(respond(Request::post("/")).await.status(), StatusCode::NOT_FOUND);
    }
}
