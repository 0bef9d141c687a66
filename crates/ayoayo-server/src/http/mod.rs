//! The HTTP interface: its routes, and what they share. See docs/api.md.

mod app;
mod caller;
mod competitions;
mod connections;
mod error;
mod extract;
mod games;
mod health;
mod invitations;
mod limits;
mod live;
mod origin;
mod shutdown;
mod socket;
mod solve;
mod tables;
mod warnings;

use std::path::Path;
use std::sync::Arc;

use axum::extract::State;
use axum::routing::{get, post};
use axum::{Json, Router};
use tokio::task::spawn_blocking;

use crate::registry::{CompetitionRegistry, GameRegistry};
use crate::storage::Storage;
use crate::wire::ServerInfo;
use crate::{Config, shared_engine};
use app::TableFiles;
pub use app::write_app;
pub use connections::serve;
use error::ApiError;
use health::HealthCache;
use limits::Limits;
use shutdown::Shutdown;
use solve::SolveQueue;
use tables::TableCache;

/// What all requests share.
pub struct ServerState {
    pub urls: PublicUrls,
    config: Config,
    registry: Arc<GameRegistry>,
    competitions: Arc<CompetitionRegistry>,
    /// Exports take turns, since each reads every game of a competition.
    export_lock: Arc<tokio::sync::Mutex<()>>,
    limits: Limits,
    tables: TableCache,
    table_files: TableFiles,
    solve_queue: SolveQueue,
    health: HealthCache,
    shutdown: Shutdown,
}

/// Where other machines reach the server.
pub struct PublicUrls {
    /// As its owner gave it.
    pub configured: Option<String>,
    /// On the local network.
    pub lan: Option<String>,
}

impl ServerState {
    pub fn new(config: Config, storage: Storage, urls: PublicUrls) -> ServerState {
        let registry = GameRegistry::new(storage);
        ServerState {
            urls,
            competitions: CompetitionRegistry::new(registry.clone()),
            registry,
            export_lock: Arc::default(),
            limits: Limits::new(&config),
            config,
            tables: TableCache::default(),
            table_files: TableFiles::default(),
            solve_queue: SolveQueue::default(),
            health: HealthCache::default(),
            shutdown: Shutdown::default(),
        }
    }

    pub fn storage(&self) -> &Storage {
        &self.registry.storage
    }
}

fn router(state: Arc<ServerState>) -> Router {
    Router::new()
        .route("/api/games", post(invitations::create))
        .route("/api/games/{id}", get(games::show))
        .route("/api/games/{id}/join", post(invitations::join))
        .route("/api/games/{id}/moves", post(games::play))
        .route("/api/games/{id}/actions", post(games::act))
        .route("/api/games/{id}/greetings", post(games::greet))
        .route("/api/games/{id}/seat", get(games::seat))
        .route("/api/games/{id}/live", get(live::follow))
        .route("/api/challenges", get(invitations::list_challenges))
        .merge(competitions::routes())
        .route("/api/solve", get(solve::solve))
        .route("/tables/{rules}/{file}", get(app::serve_table))
        .route("/api/tables", get(tables::look_up))
        .route("/api/health", get(health::report))
        // A released spelling of the route above.
        .route("/health", get(health::report))
        .route("/server.json", get(server_info))
        .method_not_allowed_fallback(async || ApiError::WrongMethod)
        .fallback(app::serve_file)
        .with_state(state)
}

/// On a static host, the app's own file of this name says that there is no server.
async fn server_info(State(state): State<Arc<ServerState>>) -> Result<Json<ServerInfo>, ApiError> {
    let solves = match state.config.tables_for_solving().map(Path::to_owned) {
        Some(root) => spawn_blocking(move || shared_engine::has_tables(&root)).await?,
        None => false,
    };
    Ok(Json(ServerInfo {
        online: true,
        public_url: state.urls.configured.clone(),
        lan_url: state.urls.lan.clone(),
        challenges: state.config.lists_challenges,
        solves,
        version: env!("CARGO_PKG_VERSION"),
    }))
}
