//! The signals with which people and service managers stop a server.

use std::io;

/// Takes over Ctrl-C, and on Unix SIGTERM too, and returns a future that completes at the first.
///
/// From this call on, neither signal ends the process by itself.
///
/// # Panics
///
/// Outside a tokio runtime.
pub fn stop_signal() -> io::Result<impl Future<Output = ()> + Send + Sync + 'static> {
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};

        let mut interrupt = signal(SignalKind::interrupt())?;
        let mut terminate = signal(SignalKind::terminate())?;
        Ok(async move {
            tokio::select! {
                _ = interrupt.recv() => {}
                _ = terminate.recv() => {}
            }
        })
    }
    #[cfg(windows)]
    {
        let mut ctrl_c = tokio::signal::windows::ctrl_c()?;
        Ok(async move {
            ctrl_c.recv().await;
        })
    }
}
