//! The server under test, as a child process.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};

/// Dropping it kills the process, with no chance to save anything.
pub struct Server {
    child: Child,
    /// The server's address, as in `127.0.0.1:8080`.
    pub address: String,
}

impl Server {
    /// Starts it on a free port, and waits until it listens.
    pub fn start(ayo: &Path, database: &Path) -> Result<Server> {
        Server::start_with(ayo, database, &[])
    }

    pub fn start_with(ayo: &Path, database: &Path, flags: &[&OsStr]) -> Result<Server> {
        let child = Command::new(ayo)
            .args(["serve", "--port", "0"])
            // All of the load comes from one address.
            .args(["--max-client-games", "1000000"])
            .args(["--max-client-connections", "1000000"])
            .arg("--db")
            .arg(database)
            .args(flags)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .with_context(|| format!("cannot start {}", ayo.display()))?;
        // Made at once, so that the process is killed even if it gives no address.
        let mut server = Server { child, address: String::new() };
        server.address = server.read_address()?;
        Ok(server)
    }

    /// Its first line is as in `Ayoayo is at http://127.0.0.1:8080/`.
    fn read_address(&mut self) -> Result<String> {
        let stdout = self.child.stdout.take().context("it has no output")?;
        let mut line = String::new();
        BufReader::new(stdout).read_line(&mut line)?;
        let address = line.split('/').nth(2).context("it printed no address")?;
        Ok(address.to_owned())
    }

    /// Its peak resident set size, which only Linux tells.
    pub fn peak_memory_bytes(&self) -> Option<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let (_, after_label) = status.split_once("VmHWM:")?;
        let kibibytes: u64 = after_label.split_whitespace().next()?.parse().ok()?;
        Some(kibibytes * 1024)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // They fail only if the process has gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
