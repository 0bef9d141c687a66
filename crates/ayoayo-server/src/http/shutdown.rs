//! Graceful shutdown, in two steps: connections are asked to finish, and later they are cut off.

use std::time::Duration;

use tokio::time::timeout;
use tokio_util::sync::{CancellationToken, DropGuard};
use tokio_util::task::TaskTracker;

const GRACE_PERIOD: Duration = Duration::from_secs(3);

/// Keeps track of the connections, so that none outlives the server on its caller's runtime.
#[derive(Clone, Default)]
pub struct Shutdown {
    requested: CancellationToken,
    cut_off: CancellationToken,
    connections: TaskTracker,
}

impl Shutdown {
    /// Wraps a connection's work, which counts as unfinished from this call on.
    pub fn track<F: Future<Output = ()>>(&self, work: F) -> impl Future<Output = ()> + use<F> {
        let unfinished = self.connections.token();
        let cut_off = self.cut_off.clone();
        // Unboxed, it would take its room twice over in the future below.
        let work = Box::pin(work);
        async move {
            cut_off.run_until_cancelled(work).await;
            drop(unfinished);
        }
    }

    /// Completes when connections should finish what they are doing, and close.
    pub async fn requested(&self) {
        self.requested.cancelled().await;
    }

    /// Asks the connections to finish, and waits for them, though not beyond the grace period.
    pub async fn drain(&self) {
        self.requested.cancel();
        self.connections.close();
        if timeout(GRACE_PERIOD, self.connections.wait()).await.is_err() {
            tracing::warn!("some connections were cut off");
        }
    }

    /// Dropping this cuts off whatever connections are left.
    pub fn cut_off_on_drop(&self) -> DropGuard {
        self.cut_off.clone().drop_guard()
    }
}
