//! `GET /api/solve`: the proved value of each move, earlier positions respected.
//!
//! One request is worked on at a time, and a few wait their turn. Any more are refused at once.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::{Extension, Json};
use ayoayo::{Game, Position};
use ayoayo_engine::Host;
use ayoayo_engine::tables::TableError;
use hashlink::LruCache;
use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;

use super::ServerState;
use super::caller::Caller;
use super::error::ApiError;
use super::extract::rules_or_default;
use crate::shared_engine::SharedEngine;
use crate::wire::{ProvedValues, SolveQuery};
use crate::{background, lock};

/// The request in hand, and those that wait for it.
const MOST_REQUESTS: usize = 8;
const LONGEST_WORK: Duration = Duration::from_secs(3);
/// A request that has waited long gets less time, so that it is answered within this.
const LONGEST_REQUEST: Duration = Duration::from_secs(6);
/// Each takes under a kilobyte.
const CACHED_ANSWERS: usize = 20_000;

/// The SHA-256 of a query, which may itself be long.
type CacheKey = [u8; 32];

pub struct SolveQueue {
    places: Semaphore,
    engine: Arc<tokio::sync::Mutex<SharedEngine>>,
    /// Only those in which every move is proved. Any other may get further next time.
    answers: Mutex<LruCache<CacheKey, ProvedValues>>,
}

impl Default for SolveQueue {
    fn default() -> SolveQueue {
        SolveQueue {
            places: Semaphore::new(MOST_REQUESTS),
            engine: Arc::default(),
            answers: Mutex::new(LruCache::new(CACHED_ANSWERS)),
        }
    }
}

pub async fn solve(
    State(state): State<Arc<ServerState>>,
    Extension(caller): Extension<Caller>,
    query: Result<Query<SolveQuery>, QueryRejection>,
) -> Result<Json<ProvedValues>, ApiError> {
    let arrived = Instant::now();
    let root = state.config.tables_for_solving().ok_or(ApiError::NoSolving)?.to_owned();
    let Query(query) = query.map_err(|cause| ApiError::BadQuery { cause: cause.to_string() })?;
    let queue = &state.solve_queue;
    let key = cache_key(&query);
    if let Some(answer) = lock(&queue.answers).get(&key) {
        return Ok(Json(answer.clone()));
    }

    let _client_permit = state.limits.admit_solving(caller.client, arrived)?;
    let _place = queue.places.try_acquire().map_err(|_| ApiError::SolverBusy)?;
    let mut engine = queue.engine.clone().lock_owned().await;
    let time = LONGEST_WORK.min(LONGEST_REQUEST.saturating_sub(arrived.elapsed()));
    let shared = state.clone();
    let work = background::run(move |host| {
        let answer = prove(&mut engine, &root, &query, time, host);
        // It is charged here, so that a client that hangs up pays too.
        shared.limits.charge_solving(caller.client, host.elapsed());
        answer
    });
    let answer = work.await.map_err(ApiError::internal)??;
    if answer.is_complete() {
        lock(&queue.answers).insert(key, answer.clone());
    }
    Ok(Json(answer))
}

/// Even to replay a long game takes a while, so that too is done in turn.
fn prove(
    engine: &mut SharedEngine,
    root: &Path,
    query: &SolveQuery,
    time: Duration,
    host: &dyn Host,
) -> Result<ProvedValues, ApiError> {
    let game = game_of(query)?;
    let no_tables = || ApiError::NoTablesFor(game.rules());
    match engine.analyse(root, &game, time, host) {
        Ok(Some(analysis)) => Ok(ProvedValues::from(&analysis)),
        Ok(None) | Err(TableError::Unsupported(..)) => Err(no_tables()),
        Err(TableError::Memory(error)) => Err(ApiError::internal(error)),
        Err(error) => Err(ApiError::damaged_tables(&error)),
    }
}

fn game_of(query: &SolveQuery) -> Result<Game, ApiError> {
    let rules = rules_or_default(query.rules.as_deref())?;
    let mut game = match &query.start {
        Some(start) => Game::from(Position::parse(rules, start)?),
        None => Game::new(rules),
    };
    game.play_list(&query.moves)?;
    Ok(game)
}

fn cache_key(query: &SolveQuery) -> CacheKey {
    // JSON keeps the fields apart, whatever they hold.
    let fields = serde_json::json!([query.rules, query.start, query.moves]);
    Sha256::digest(fields.to_string()).into()
}
