//! What the server's benchmarks share: the server under test, and light clients of it.

mod http;
mod server;
mod socket;

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};

pub use http::{Connection, Refused};
pub use server::Server;
pub use socket::GameSocket;

/// For a database. It is beside the program, since a system's temporary folder may be in memory.
pub fn folder_beside(ayo: &Path) -> Result<TempDir> {
    Ok(tempfile::tempdir_in(ayo.parent().unwrap_or(Path::new(".")))?)
}

pub fn one_thread() -> std::io::Result<Runtime> {
    Builder::new_current_thread().enable_all().build()
}

pub fn text_field(answer: &Value, name: &str) -> Result<String> {
    let text = answer[name].as_str().with_context(|| format!("no {name} came"))?;
    Ok(text.to_owned())
}

pub fn print_percentiles(mut latencies: Vec<Duration>) -> Result<()> {
    ensure!(!latencies.is_empty(), "no move was played");
    latencies.sort();
    let percentile = |percent: usize| latencies[(latencies.len() - 1) * percent / 100];
    println!(
        "The opponent saw a move in {:.1?} (median), {:.1?} (99th percentile), {:.1?} (worst)",
        percentile(50),
        percentile(99),
        percentile(100)
    );
    Ok(())
}
