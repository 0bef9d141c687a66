//! Sees to games when nobody is looking: it lets flags fall, and passes on results that are owed.
//!
//! The database says which games are due, so nothing needs rebuilding after a restart.

use std::collections::{HashMap, HashSet};
use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::task::JoinSet;
use tokio::time::sleep;

use super::{CompetitionRegistry, GameRegistry};
use crate::ids::GameId;

const INTERVAL: Duration = Duration::from_millis(100);
/// A damaged game or a full disk would otherwise fill the log.
const RETRY_DELAY: Duration = Duration::from_secs(5);

pub async fn watch_forever(
    games: &Arc<GameRegistry>,
    competitions: &Arc<CompetitionRegistry>,
) -> Infallible {
    let mut last_tried: HashMap<GameId, Instant> = HashMap::new();
    let mut attempts = JoinSet::new();
    loop {
        competitions.forget_idle();
        while attempts.try_join_next().is_some() {}
        let Ok(due) = games.read(|storage| storage.due_games()).await else {
            sleep(RETRY_DELAY).await;
            continue;
        };
        let due: HashSet<GameId> = due.into_iter().collect();
        last_tried.retain(|id, tried| tried.elapsed() < RETRY_DELAY && due.contains(id));
        for id in due {
            if !last_tried.contains_key(&id) {
                last_tried.insert(id.clone(), Instant::now());
                attempts.spawn(see_to(id, games.clone(), competitions.clone()));
            }
        }
        sleep(INTERVAL).await;
    }
}

/// If this fails, storage has logged why, and the game stays due.
async fn see_to(id: GameId, games: Arc<GameRegistry>, competitions: Arc<CompetitionRegistry>) {
    if let Ok(game) = games.handle(id).current().await {
        _ = competitions.report(&game).await;
    }
}
