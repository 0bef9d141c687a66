//! A scripted onlooker, who uses the server as the projector's page does.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use serde_json::Value;
use tokio::task::JoinSet;
use tokio::time::sleep;
use tokio_util::task::AbortOnDropHandle;

use super::audit::list;
use super::hall::{Hall, wait_out};
use crate::harness::GameSocket;

const BETWEEN_ASKING: Duration = Duration::from_secs(1);
const LIVE_BOARDS: usize = 6;

/// Returns how many times the event was sent to them in full.
pub async fn watch_all(hall: Arc<Hall>, count: usize) -> Result<usize> {
    let mut onlookers = JoinSet::new();
    for index in 0..count {
        let head_start = BETWEEN_ASKING.mul_f64(index as f64 / count as f64);
        onlookers.spawn(watch(hall.clone(), head_start));
    }
    onlookers.join_all().await.into_iter().sum()
}

async fn watch(hall: Arc<Hall>, head_start: Duration) -> Result<usize> {
    sleep(head_start).await;
    let mut views = 0;
    while let Err(error) = watch_until_over(&hall, &mut views).await {
        wait_out(error).await?;
    }
    Ok(views)
}

async fn watch_until_over(hall: &Hall, views: &mut usize) -> Result<()> {
    let mut connection = hall.connect("").await?;
    let mut tag = String::new();
    let mut boards: HashMap<String, AbortOnDropHandle<Result<()>>> = HashMap::new();
    loop {
        if let Some(event) = connection.get_if_changed(&hall.path, &mut tag).await? {
            *views += 1;
            if event["over"] == true {
                return Ok(());
            }
            let shown = first_live_games(&event);
            boards.retain(|id, _| shown.contains(&id.as_str()));
            for id in shown {
                let follow =
                    || tokio::spawn(follow_game(hall.address(), format!("/api/games/{id}")));
                boards.entry(id.to_owned()).or_insert_with(|| AbortOnDropHandle::new(follow()));
            }
        }
        sleep(BETWEEN_ASKING).await;
    }
}

fn first_live_games(event: &Value) -> Vec<&str> {
    let latest_round = list(&event["rounds"]).last().map_or(&[][..], list);
    let playing = latest_round.iter().filter(|pairing| pairing["playing"] == true);
    let games = playing.filter_map(|pairing| list(&pairing["games"]).last()?.as_str());
    games.take(LIVE_BOARDS).collect()
}

async fn follow_game(address: String, path: String) -> Result<()> {
    let mut socket = GameSocket::open(&address, &path).await?;
    loop {
        socket.next_game().await?;
    }
}
