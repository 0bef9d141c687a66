//! Accepts connections, holds them to the limits, and passes their requests to the router.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::header::{CACHE_CONTROL, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderValue, Method, Request};
use axum::response::{IntoResponse, Response};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tower_service::Service;

use super::caller::Peer;
use super::error::ApiError;
use super::limits::SPARE_FILES;
use super::{ServerState, origin, router, socket};
use crate::registry::watch_forever;

/// How long a connection may take to start its next request.
const IDLE_TIMEOUT: Duration = Duration::from_secs(45);
const MAX_HEADER_BYTES: usize = 32 << 10;
/// Telling a connection that it is over a limit takes an open file too, so few are told at once,
/// and none for long.
const MAX_REJECTIONS: usize = SPARE_FILES / 2;
const REJECTION_TIMEOUT: Duration = Duration::from_secs(2);
/// Accepting fails when the process is out of files, and trying again at once would only spin.
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(100);

/// Serves until `stop` completes, and then shuts down gracefully.
pub async fn serve(listener: TcpListener, state: ServerState, stop: impl Future<Output = ()>) {
    let state = Arc::new(state);
    let _cut_off = state.shutdown.cut_off_on_drop();
    tokio::select! {
        never = accept_forever(listener, &state) => match never {},
        never = watch_forever(&state.registry, &state.competitions) => match never {},
        () = stop => {}
    }
    state.shutdown.drain().await;
}

async fn accept_forever(listener: TcpListener, state: &Arc<ServerState>) -> Infallible {
    let router = router(state.clone());
    let rejections = Arc::new(Semaphore::new(MAX_REJECTIONS));
    loop {
        let (stream, address) = accept(&listener).await;
        match Peer::admit(state, address.ip()) {
            Ok(peer) => {
                let connection = Connection { state: state.clone(), router: router.clone(), peer };
                tokio::spawn(state.shutdown.track(connection.serve(stream)));
            }
            Err(error) => {
                // In a flood, there is no room even to say no.
                let Ok(permit) = rejections.clone().try_acquire_owned() else { continue };
                tokio::spawn(state.shutdown.track(async move {
                    reject(stream, error.into()).await;
                    drop(permit);
                }));
            }
        }
    }
}

async fn accept(listener: &TcpListener) -> (TcpStream, SocketAddr) {
    loop {
        match listener.accept().await {
            Ok(accepted) => return accepted,
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                sleep(ACCEPT_RETRY_DELAY).await;
            }
        }
    }
}

/// Answers a connection's first request with an error, and closes it.
async fn reject(stream: TcpStream, error: ApiError) {
    let service = service_fn(|_| async { Ok::<_, Infallible>(error.clone().into_response()) });
    let connection =
        http1::Builder::new().keep_alive(false).serve_connection(TokioIo::new(stream), service);
    _ = timeout(REJECTION_TIMEOUT, connection).await;
}

/// A connection that is within the limits.
struct Connection {
    state: Arc<ServerState>,
    router: Router,
    peer: Arc<Peer>,
}

impl Connection {
    async fn serve(self, stream: TcpStream) {
        let stream = match socket::prepare(stream) {
            Ok(stream) => stream,
            Err(error) => {
                tracing::warn!(%error, "cannot set up a connection");
                return;
            }
        };
        // Boxed, so that a connection takes the memory for a request only while it has one.
        let service = service_fn(|request| {
            Box::pin(async {
                let response = self.respond(request).await.into_response();
                Ok::<_, Infallible>(with_default_headers(response))
            })
        });
        let http = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(IDLE_TIMEOUT)
            .max_buf_size(MAX_HEADER_BYTES)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades();
        let mut http = pin!(http);
        // Errors are ignored: a connection that breaks is the client's to make again.
        tokio::select! {
            _ = http.as_mut() => return,
            () = self.state.shutdown.requested() => {}
        }
        http.as_mut().graceful_shutdown();
        _ = http.await;
    }

    async fn respond(&self, mut request: Request<Incoming>) -> Result<Response, ApiError> {
        if [Method::POST, Method::DELETE].contains(request.method()) {
            origin::require_own(request.headers(), self.state.urls.configured.as_deref())?;
        }
        let caller = self.peer.caller(&self.state, request.headers())?;
        // A handler may drop the request early, so this copy holds the permits until it responds.
        request.extensions_mut().insert(caller.clone());
        let Ok(response) = self.router.clone().call(request).await;
        drop(caller);
        Ok(response)
    }
}

fn with_default_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}
