//! What the scripted people share: where the server is, and a log of what they saw.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use anyhow::Result;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep};

use crate::harness::{Connection, Refused};

/// As a page waits before it first tries again.
const RETRY_DELAY: Duration = Duration::from_millis(200);

pub struct Hall {
    /// The event's, as in `/api/events/ID`.
    pub path: String,
    pub game_ended: Notify,
    /// The server has a new port each time that it starts.
    address: Mutex<String>,
    log: Mutex<Log>,
}

/// A game's id, and a ply of it.
pub type MovePlace = (String, usize);

#[derive(Default)]
pub struct Log {
    /// When each move that is on its way was due.
    pub due: HashMap<MovePlace, Instant>,
    /// Every move that the server has acknowledged.
    pub moves: HashMap<MovePlace, char>,
    pub latencies: Vec<Duration>,
}

impl Hall {
    pub fn new(address: &str, path: String) -> Hall {
        let address = Mutex::new(address.to_owned());
        Hall { path, game_ended: Notify::new(), address, log: Mutex::default() }
    }

    pub fn address(&self) -> String {
        self.address.lock().expect("no holder panics").clone()
    }

    pub fn move_to(&self, address: &str) {
        *self.address.lock().expect("no holder panics") = address.to_owned();
    }

    pub async fn connect(&self, token: &str) -> Result<Connection> {
        let mut connection = Connection::open(&self.address()).await?;
        connection.token = token.to_owned();
        Ok(connection)
    }

    pub fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().expect("no holder panics")
    }

    pub fn take_log(&self) -> Log {
        std::mem::take(&mut self.log())
    }
}

/// Pauses after a lost connection, as a kill causes. A refusal is a real failure, and is passed on.
pub async fn wait_out(error: anyhow::Error) -> Result<()> {
    if error.is::<Refused>() {
        return Err(error);
    }
    sleep(RETRY_DELAY).await;
    Ok(())
}
