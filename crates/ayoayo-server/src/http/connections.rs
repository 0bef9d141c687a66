//! Accepts connections, holds them to the limits, and winds them down.

use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::header::CACHE_CONTROL;
use axum::http::{HeaderMap, HeaderValue, Method, Request};
use axum::response::{IntoResponse, Response};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tower_service::Service;

use super::limits::{Client, Permit, SPARE_FILES};
use super::{Site, app, origin, router, socket};
use crate::refusal::{Answer, Refusal};

/// How long a connection may take to start its next request.
const IDLE: Duration = Duration::from_secs(45);
const TO_READ_A_REFUSAL: Duration = Duration::from_secs(2);
const TO_FINISH: Duration = Duration::from_secs(3);
const MOST_HEADER_BYTES: usize = 32 << 10;

/// Who a request is from. A live socket keeps this, and with it its place among the connections.
#[derive(Clone)]
pub struct Caller {
    pub client: Client,
    _permits: (Arc<[Option<Permit>; 2]>, Option<Arc<Permit>>),
}

pub async fn serve(listener: TcpListener, site: Arc<Site>, stop: impl Future<Output = ()>) {
    let (router, mut stop) = (router(site.clone()), pin!(stop));
    let refusals = Arc::new(Semaphore::new(SPARE_FILES / 2));
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        let (stream, peer) = match accepted {
            Ok(accepted) => accepted,
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        match admit(&site, peer) {
            Ok(permits) => {
                _ = tokio::spawn(converse(
                    stream,
                    peer,
                    Arc::new(permits),
                    site.clone(),
                    router.clone(),
                ))
            }
            // In a flood, there is no room even to say no.
            Err(refusal) => {
                if let Ok(room) = refusals.clone().try_acquire_owned() {
                    tokio::spawn(async move { (refuse(stream, refusal).await, room) });
                }
            }
        }
    }
    drop(listener);
    site.stopping.send_replace(true);
    if timeout(TO_FINISH, site.stopping.closed()).await.is_err() {
        tracing::warn!("some connections were cut off");
    }
}

/// Behind a proxy, a connection has no client of its own, so its requests are counted instead.
fn admit(site: &Site, peer: SocketAddr) -> Answer<[Option<Permit>; 2]> {
    let own = (site.config.proxies == 0).then(|| site.limits.admit(Some(peer.ip().into())));
    Ok([own.transpose()?, Some(site.limits.admit(None)?)])
}

async fn refuse(stream: TcpStream, refusal: Refusal) {
    let service = service_fn(|_| async { Ok::<_, Infallible>(refusal.clone().into_response()) });
    let connection =
        http1::Builder::new().keep_alive(false).serve_connection(TokioIo::new(stream), service);
    _ = timeout(TO_READ_A_REFUSAL, connection).await;
}

async fn converse(
    stream: TcpStream,
    peer: SocketAddr,
    permits: Arc<[Option<Permit>; 2]>,
    site: Arc<Site>,
    router: Router,
) {
    let stream = match socket::prepare(stream) {
        Ok(stream) => stream,
        Err(error) => {
            tracing::warn!(%error, "cannot set up a connection");
            return;
        }
    };
    let mut stopping = site.stopping.subscribe();
    let service = service_fn(|mut request: Request<Incoming>| {
        let called = identify(&site, &request, peer.ip(), &permits).map(|caller| {
            request.extensions_mut().insert(caller.clone());
            (caller, Box::pin(router.clone().call(request)))
        });
        async move {
            Ok::<_, Infallible>(with_headers(match called {
                Ok((_caller, response)) => response.await?,
                Err(refusal) => refusal.into_response(),
            }))
        }
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(IDLE).max_buf_size(MOST_HEADER_BYTES);
    let mut connection =
        pin!(builder.serve_connection(TokioIo::new(stream), service).with_upgrades());
    // A connection that breaks is the client's to make again.
    tokio::select! {
        _ = connection.as_mut() => return,
        _ = stopping.wait_for(|&is_stopping| is_stopping) => connection.as_mut().graceful_shutdown(),
    }
    _ = connection.await;
}

fn identify<B>(
    site: &Site,
    request: &Request<B>,
    peer: IpAddr,
    permits: &Arc<[Option<Permit>; 2]>,
) -> Answer<Caller> {
    if request.method() == Method::POST {
        origin::require_own(request.headers(), site.public_url.as_deref())?;
    }
    let proxies = site.config.proxies;
    let client = forwarded_for(request.headers(), proxies).unwrap_or(peer).into();
    let own = (proxies > 0).then(|| site.limits.admit(Some(client)).map(Arc::new)).transpose()?;
    Ok(Caller { client, _permits: (permits.clone(), own) })
}

/// Each proxy adds the address that it saw to the end. Whatever is before those, the client wrote.
fn forwarded_for(headers: &HeaderMap, proxies: usize) -> Option<IpAddr> {
    let lines = headers.get_all("x-forwarded-for").iter();
    let entries = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    let entry = str::from_utf8(entries.rev().nth(proxies.checked_sub(1)?)?).ok()?.trim();
    entry.parse().or_else(|_| entry.parse().map(|it: SocketAddr| it.ip())).ok()
}

fn with_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    headers.insert("x-content-type-options", HeaderValue::from_static("nosniff"));
    if headers.contains_key("etag") {
        headers.insert("content-security-policy", HeaderValue::from_static(app::POLICY));
        // Under `no-referrer`, a browser may give the page's own POST the origin `null`.
        headers.insert("referrer-policy", HeaderValue::from_static("same-origin"));
    }
    response
}
