//! The HTTP interface. See docs/api.md.

pub mod app;
mod connections;
mod games;
mod health;
mod limits;
mod live;
mod lookup;
mod origin;
mod request;
mod socket;
mod warnings;

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::sync::watch;

use crate::Config;
use crate::lobby::Lobby;
use crate::refusal::Refusal;
pub use connections::serve;
use health::Health;
use limits::Limits;
use lookup::Shelves;

pub struct Site {
    pub public_url: Option<String>,
    pub lan_url: Option<String>,
    config: Config,
    lobby: Arc<Lobby>,
    limits: Arc<Limits>,
    shelves: Shelves,
    health: Health,
    /// Each connection holds a receiver, so the last to finish closes it.
    stopping: watch::Sender<bool>,
}

type Shared = State<Arc<Site>>;

impl Site {
    pub fn new(
        config: Config,
        lobby: Arc<Lobby>,
        public_url: Option<String>,
        lan_url: Option<String>,
    ) -> Site {
        let (limits, shelves) = (Arc::new(Limits::new(&config)), Shelves::default());
        Site {
            public_url,
            lan_url,
            config,
            lobby,
            limits,
            shelves,
            health: Health::default(),
            stopping: watch::Sender::new(false),
        }
    }
}

fn router(site: Arc<Site>) -> Router {
    let wrong_method = async || {
        Refusal(StatusCode::METHOD_NOT_ALLOWED, "that method is not for this address".into())
    };
    Router::new()
        .route("/api/games", post(games::create))
        .route("/api/games/{id}", get(games::show))
        .route("/api/games/{id}/join", post(games::join))
        .route("/api/games/{id}/moves", post(games::play))
        .route("/api/games/{id}/actions", post(games::act))
        .route("/api/games/{id}/seat", get(games::seat))
        .route("/api/games/{id}/live", get(live::follow))
        .route("/api/tables", get(lookup::values))
        .route("/api/health", get(health::report))
        .route("/health", get(health::report))
        .route("/server.json", get(describe))
        .method_not_allowed_fallback(wrong_method)
        .fallback(app::file)
        .with_state(site)
}

/// On a static host, the app's own file of this name says that there is no server.
async fn describe(State(site): Shared) -> Json<Value> {
    Json(
        json!({ "online": true, "public_url": site.public_url, "lan_url": site.lan_url, "version": env!("CARGO_PKG_VERSION") }),
    )
}
