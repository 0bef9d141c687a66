//! How long the largest field takes to pair.

use std::time::Duration;

use anyhow::Result;
use fastrand::Rng;
use serde_json::json;
use tokio::time::Instant;

use super::audit::list;
use super::create_event;

const PLAYERS: u64 = 512;
/// A field of that size usually has nine. Later rounds are harder to pair.
const ROUNDS: usize = 12;

/// Each time is of the whole request: pairing, opening the online games, the disk and the answer.
pub async fn time_largest_field(address: &str) -> Result<()> {
    let terms = json!({ "name": "Pairing", "format": "swiss", "games": 1, "rounds": ROUNDS });
    let (path, mut organiser, _) = create_event(address, terms, PLAYERS).await?;
    let mut rng = Rng::with_seed(0);
    let mut slowest = Duration::ZERO;
    for round in 1..=ROUNDS {
        let asked = Instant::now();
        let event = organiser.post(&format!("{path}/rounds"), json!({ "round": round })).await?;
        slowest = slowest.max(asked.elapsed());

        for index in 0..list(&event["rounds"][round - 1]).len() {
            let seeds = rng.u8(20..=28);
            let result = json!({ "round": round, "match": index, "scores": [[seeds, 48 - seeds]] });
            organiser.post(&format!("{path}/results"), result).await?;
        }
    }
    println!("The slowest of {ROUNDS} rounds of {PLAYERS} players was paired in {slowest:.0?}");
    Ok(())
}
