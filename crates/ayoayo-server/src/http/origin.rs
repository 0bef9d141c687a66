//! The guard against cross-site request forgery: another site's page acting here through its
//! visitor's browser.
//!
//! Only a POST or a DELETE changes anything. A live socket just shows a game to whoever
//! knows its id.

use axum::http::header::{CONTENT_TYPE, HOST, ORIGIN};
use axum::http::{HeaderMap, HeaderValue, Uri};
use ayoayo::Quoted;

use super::error::ApiError;

/// Checks the headers of a request that changes something.
pub fn require_own(headers: &HeaderMap, public_url: Option<&str>) -> Result<(), ApiError> {
    // The browser knows best, but it says so only over HTTPS and to localhost.
    match headers.get("sec-fetch-site").map(HeaderValue::as_bytes) {
        Some(b"same-origin" | b"none") => return Ok(()),
        Some(b"cross-site") => return Err(ApiError::OtherSite),
        _ => {}
    }
    // Browsers always send this with a POST, and other programs need not.
    let Some(origin) = headers.get(ORIGIN) else { return Ok(()) };
    let origin = String::from_utf8_lossy(origin.as_bytes());

    let forwarded_host = first_value(headers, "x-forwarded-host");
    let own_addresses = [first_value(headers, HOST.as_str()), forwarded_host, public_url];
    if own_addresses.into_iter().flatten().any(|address| is_same_host(address, &origin)) {
        return Ok(());
    }

    // A proxy may hide the address that visitors use. The content type then decides: another site's
    // page can call its body JSON only after a CORS preflight, which this server never grants.
    let is_proxied = headers.contains_key("x-forwarded-for");
    let is_address_hidden = is_proxied && forwarded_host.is_none() && public_url.is_none();
    if is_address_hidden && is_json(headers) {
        return Ok(());
    }
    Err(ApiError::UnknownOrigin(Quoted::new(&origin)))
}

/// In a chain of proxies, the first value is the one that the visitor used.
fn first_value<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    let values = headers.get(name)?.to_str().ok()?;
    values.split(',').next().map(str::trim)
}

fn is_json(headers: &HeaderMap) -> bool {
    // Exactly as the app sends it. A browser may read a longer value as a type with no preflight.
    headers.get(CONTENT_TYPE).is_some_and(|content_type| content_type == "application/json")
}

/// Compares hosts and ports. Schemes may differ, since a proxy may have taken off HTTPS.
fn is_same_host(address: &str, origin: &str) -> bool {
    let Ok(address) = address.parse::<Uri>() else { return false };
    let Ok(origin) = origin.parse::<Uri>() else { return false };
    // The origin `null`, of a sandboxed frame or a file, has no scheme.
    origin.scheme().is_some() && host_and_port(&address) == host_and_port(&origin)
}

/// Browsers leave out the usual ports, and proxies may not.
fn host_and_port(url: &Uri) -> (Option<String>, Option<u16>) {
    let port = url.port_u16().filter(|port| ![80, 443].contains(port));
    (url.host().map(str::to_ascii_lowercase), port)
}
