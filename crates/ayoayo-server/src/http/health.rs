//! Whether games can be read and written. However often it is asked, the disk is tried once a second.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::State;
use tokio::sync::Mutex;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::ServerState;
use super::error::ApiError;
use crate::storage::StorageError;
use crate::wire::Health;

const MAX_AGE: Duration = Duration::from_secs(1);
const CHECK_TIMEOUT: Duration = Duration::from_secs(3);

/// The latest check. Its lock is held during a check, so that all who ask meanwhile share that one.
#[derive(Default)]
pub struct HealthCache(Arc<Mutex<Option<Check>>>);

struct Check {
    result: Result<(), StorageError>,
    finished: Instant,
    /// The storage's count of failures as the check began.
    failures: u64,
}

impl Check {
    /// A failure since a good check makes that check stale at once.
    fn is_fresh(&self, failures: u64) -> bool {
        let is_contradicted = self.result.is_ok() && failures != self.failures;
        self.finished.elapsed() < MAX_AGE && !is_contradicted
    }
}

pub async fn report(State(state): State<Arc<ServerState>>) -> Result<Json<Health>, ApiError> {
    let Ok(result) = timeout(CHECK_TIMEOUT, check(state)).await else {
        return Err(ApiError::StorageNotAnswering);
    };
    result?;
    Ok(Json(Health::OK))
}

async fn check(state: Arc<ServerState>) -> Result<(), ApiError> {
    let mut latest = state.health.0.clone().lock_owned().await;
    let failures = state.storage().failures();
    if let Some(check) = latest.as_ref()
        && check.is_fresh(failures)
    {
        return Ok(check.result?);
    }
    // The thread keeps the lock even if the client gives up, so a stuck disk holds only one thread.
    let thread = spawn_blocking(move || {
        let result = state.storage().check_health();
        *latest = Some(Check { result, finished: Instant::now(), failures });
        result
    });
    Ok(thread.await??)
}
