//! Runs long computations so that they hold up no game.

use std::io;
use std::time::Duration;

use ayoayo_engine::{Host, Stopwatch};
use tokio::sync::oneshot;
use tokio_util::sync::CancellationToken;

/// Runs `work` on a thread of its own, at the lowest priority. If this future is dropped, as when a
/// client hangs up, the host that `work` is given asks it to stop.
pub async fn run<T: Send + 'static>(
    work: impl FnOnce(&dyn Host) -> T + Send + 'static,
) -> io::Result<T> {
    let cancellation = CancellationToken::new();
    let _cancel_on_drop = cancellation.clone().drop_guard();
    let (sender, receiver) = oneshot::channel();
    // A thread of tokio's pool would keep its low priority for its next job.
    std::thread::Builder::new().name("background".into()).spawn(move || {
        lower_priority();
        let host = Cancellable { clock: Stopwatch::start(), cancellation };
        // Nobody may be waiting any more.
        let _ = sender.send(work(&host));
    })?;
    receiver.await.map_err(|_| io::Error::other("the work panicked"))
}

struct Cancellable {
    clock: Stopwatch,
    cancellation: CancellationToken,
}

impl Host for Cancellable {
    fn elapsed(&self) -> Duration {
        self.clock.elapsed()
    }

    fn stop_requested(&self) -> bool {
        self.cancellation.is_cancelled()
    }
}

#[cfg(target_os = "linux")]
fn lower_priority() {
    const LOWEST: i32 = 19;
    // It is only a hint, so a system that refuses it is no worse off.
    let _ = rustix::process::nice(LOWEST);
}

/// Elsewhere `nice` would slow the whole process, and not this thread alone.
#[cfg(not(target_os = "linux"))]
fn lower_priority() {}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[tokio::test]
    async fn work_that_nobody_waits_for_is_asked_to_stop() {
        let (report, reports) = mpsc::channel();
        let work = run(move |host| {
            while !host.stop_requested() && host.elapsed() < Duration::from_secs(30) {}
            report.send(host.stop_requested()).unwrap();
        });
        assert!(tokio::time::timeout(Duration::from_millis(1), work).await.is_err());
        assert!(reports.recv().unwrap());
    }

    #[cfg(target_os = "linux")]
    #[tokio::test]
    async fn only_the_work_has_the_lowest_priority() {
        let priority = || rustix::process::nice(0).unwrap();
        let before = priority();
        assert_eq!(run(move |_| priority()).await.unwrap(), 19);
        assert_eq!(priority(), before);
    }
}
