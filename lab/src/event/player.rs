//! A scripted player, who uses the server as a player's page does, and moves at random.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use ayoayo::Hole;
use fastrand::Rng;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, sleep_until};

use super::audit::list;
use super::hall::{Hall, wait_out};
use crate::harness::{Connection, GameSocket, text_field};

const BETWEEN_ASKING: Duration = Duration::from_secs(2);
/// A player thinks for up to this long, which is many times faster than people play.
const LONGEST_THOUGHT: Duration = Duration::from_millis(500);

pub async fn play_event(hall: Arc<Hall>, token: String, mut rng: Rng) -> Result<()> {
    sleep(BETWEEN_ASKING.mul_f64(rng.f64())).await;
    while let Err(error) = play_until_over(&hall, &token, &mut rng).await {
        wait_out(error).await?;
    }
    Ok(())
}

async fn play_until_over(hall: &Hall, token: &str, rng: &mut Rng) -> Result<()> {
    let mut connection = hall.connect(token).await?;
    loop {
        let next = connection.get(&format!("{}/next", hall.path)).await?;
        if next["over"] == true {
            return Ok(());
        }
        if !next["game"].is_null() {
            play_game(hall, &mut connection, &next["game"], rng).await?;
        }
        sleep(BETWEEN_ASKING).await;
    }
}

async fn play_game(
    hall: &Hall,
    connection: &mut Connection,
    seat: &Value,
    rng: &mut Rng,
) -> Result<()> {
    let id = text_field(seat, "id")?;
    let path = format!("/api/games/{id}");
    let mut socket = GameSocket::open(&hall.address(), &path).await?;
    socket.send_token(&connection.token).await?;

    // A move in a socket's first message was made before anyone was listening, and is not timed.
    let mut game = socket.next_game().await?;
    while game["state"]["over"] != true {
        let ply = list(&game["moves"]).len();
        let legal = rng.choice(list(&game["state"]["legal"])).and_then(Value::as_str);
        let hole: Hole = legal.context("no move is legal")?.parse()?;
        let is_own_turn = seat["side"] == hole.side().name();
        if is_own_turn {
            let due = Instant::now() + LONGEST_THOUGHT.mul_f64(rng.f64());
            sleep_until(due).await;
            let letter = hole.letter();
            hall.log().due.insert((id.clone(), ply), due);
            connection
                .post(&format!("{path}/moves"), json!({ "ply": ply, "move": letter }))
                .await?;
            hall.log().moves.insert((id.clone(), ply), letter);
        }
        while list(&game["moves"]).len() == ply && game["state"]["over"] != true {
            game = socket.next_game().await?;
        }
        if !is_own_turn {
            let mut log = hall.log();
            let due = log.due.remove(&(id.clone(), ply));
            log.latencies.extend(due.map(|due| due.elapsed()));
        }
    }
    hall.game_ended.notify_waiters();
    Ok(())
}
