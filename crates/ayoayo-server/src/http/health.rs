//! Whether games can be read and written. However often it is asked, the disk is tried once a second.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::State;
use serde_json::{Value, json};
use tokio::sync::Mutex;
use tokio::time::timeout;

use super::{Shared, Site};
use crate::refusal::{Answer, Refusal};

const VERDICT_LIFE: Duration = Duration::from_secs(1);
const PATIENCE: Duration = Duration::from_secs(3);

/// The latest verdict. Its lock is held during a check, so that all who ask meanwhile share it.
#[derive(Default)]
pub struct Health(Arc<Mutex<Option<Verdict>>>);

struct Verdict {
    result: Answer<()>,
    reached: Instant,
    /// The storage's count of failures as the check began.
    failures: u64,
}

impl Verdict {
    /// A failure overturns a good verdict at once.
    fn still_holds(&self, failures: u64) -> bool {
        let is_overturned = self.result.is_ok() && failures != self.failures;
        self.reached.elapsed() < VERDICT_LIFE && !is_overturned
    }
}

pub async fn report(State(site): Shared) -> Answer<Json<Value>> {
    let too_slow = |_| Refusal::unavailable("the server's storage is not answering");
    timeout(PATIENCE, check(site)).await.map_err(too_slow)??;
    Ok(Json(json!({ "status": "ok" })))
}

async fn check(site: Arc<Site>) -> Answer<()> {
    let mut latest = site.health.0.clone().lock_owned().await;
    let failures = site.lobby.storage.failures();
    if let Some(verdict) = latest.as_ref()
        && verdict.still_holds(failures)
    {
        return verdict.result.clone();
    }
    // The thread keeps the lock even if the client gives up, so a stuck disk holds only one thread.
    let thread = tokio::task::spawn_blocking(move || {
        let result = site.lobby.storage.check_health();
        *latest = Some(Verdict { result: result.clone(), reached: Instant::now(), failures });
        result
    });
    thread.await.map_err(Refusal::unavailable)?
}
