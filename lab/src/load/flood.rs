//! Many clients that ask the server for hard proofs, without end.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Result, ensure};
use ayoayo::Game;
use fastrand::Rng;
use tokio::task::JoinHandle;

use crate::harness::{Connection, Refused};

const CLIENTS: u8 = 100;
const BETWEEN_REQUESTS: Duration = Duration::from_millis(100);
/// Positions this far into a random game are past the book, and far from the tables.
const OPENING_MOVES: usize = 5;

pub struct Flood {
    is_over: Arc<AtomicBool>,
    clients: Vec<JoinHandle<Result<Counts>>>,
}

#[derive(Default)]
struct Counts {
    answered: u64,
    refused: u64,
}

impl Flood {
    pub fn start(address: &str) -> Flood {
        let is_over = Arc::new(AtomicBool::new(false));
        let spawn = |client| tokio::spawn(ask_until_over(address.into(), client, is_over.clone()));
        let clients = (0..CLIENTS).map(spawn).collect();
        Flood { is_over, clients }
    }

    /// Ends it, and prints what became of its requests.
    pub async fn finish(self) -> Result<()> {
        self.is_over.store(true, Relaxed);
        let mut total = Counts::default();
        for client in self.clients {
            let counts = client.await??;
            total.answered += counts.answered;
            total.refused += counts.refused;
        }
        println!("Requests for proofs: {} answered, {} refused", total.answered, total.refused);
        ensure!(total.answered > 0, "the server proved nothing; has it Ayoayo's tables?");
        Ok(())
    }
}

async fn ask_until_over(address: String, client: u8, is_over: Arc<AtomicBool>) -> Result<Counts> {
    let mut connection = Connection::open(&address).await?;
    // This range is kept for documentation, and so is nobody's.
    let header = format!("X-Forwarded-For: 192.0.2.{client}\r\n");
    let mut rng = Rng::with_seed(client.into());
    let mut counts = Counts::default();
    while !is_over.load(Relaxed) {
        let path = format!("/api/solve?moves={}", random_opening(&mut rng)?);
        match connection.get_with(&path, &header).await {
            Ok(_) => counts.answered += 1,
            Err(error) if error.is::<Refused>() => counts.refused += 1,
            Err(error) => return Err(error),
        }
        tokio::time::sleep(BETWEEN_REQUESTS).await;
    }
    Ok(counts)
}

fn random_opening(rng: &mut Rng) -> Result<String> {
    let mut game = Game::default();
    for _ in 0..OPENING_MOVES {
        let Some(hole) = rng.choice(Vec::from_iter(game.legal_moves())) else { break };
        game.play(hole)?;
    }
    Ok(game.move_list())
}
