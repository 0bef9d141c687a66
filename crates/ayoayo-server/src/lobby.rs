//! The games in memory. A change is written to disk before anyone can see it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use tokio::sync::{OnceCell, watch};

use crate::lock;
use crate::referee::Match;
use crate::refusal::{Answer, Refusal};
use crate::storage::Storage;

pub struct Lobby {
    pub storage: Storage,
    /// A game stays here only while a request or an onlooker holds it.
    rooms: Mutex<HashMap<String, Weak<Room>>>,
}

pub struct Room {
    id: String,
    lobby: Arc<Lobby>,
    /// It is read from disk after the room is listed, so that no two copies of a game can differ.
    latest: OnceCell<watch::Sender<Arc<Match>>>,
    one_change_at_a_time: tokio::sync::Mutex<()>,
}

impl Lobby {
    pub fn new(storage: Storage) -> Arc<Lobby> {
        Arc::new(Lobby { storage, rooms: Mutex::default() })
    }

    pub fn room(self: &Arc<Lobby>, id: &str) -> Arc<Room> {
        let mut rooms = lock(&self.rooms);
        rooms.get(id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let (latest, one_change_at_a_time) = Default::default();
            let room =
                Arc::new(Room { id: id.into(), lobby: self.clone(), latest, one_change_at_a_time });
            rooms.insert(id.into(), Arc::downgrade(&room));
            room
        })
    }
}

impl Room {
    pub async fn watch(&self) -> Answer<watch::Receiver<Arc<Match>>> {
        Ok(self.sender().await?.subscribe())
    }

    /// The game as it stands, which may be that a player's time has run out.
    pub async fn current(self: &Arc<Room>) -> Answer<Arc<Match>> {
        let latest = self.sender().await?.borrow().clone();
        if !latest.is_out_of_time(self.lobby.storage.now()) {
            return Ok(latest);
        }
        // If the ending cannot be written, the clocks stand still and the game goes on.
        Ok(self.change(|_, _| Ok(None)).await.unwrap_or(latest))
    }

    /// Changes the game, given the time. The change may start another game, which is saved with it.
    pub async fn change(
        self: &Arc<Room>,
        change: impl FnOnce(&mut Match, u64) -> Answer<Option<Match>> + Send + 'static,
    ) -> Answer<Arc<Match>> {
        let room = self.clone();
        // A task of its own, so that a client who hangs up cannot leave the disk ahead of the memory.
        let task = tokio::spawn(async move {
            let _alone = room.one_change_at_a_time.lock().await;
            let now = room.lobby.storage.now();
            if room.sender().await?.borrow().is_out_of_time(now) {
                room.commit(|game| game.end_on_time(now).map(|()| None)).await?;
            }
            room.commit(|game| change(game, now)).await
        });
        task.await.map_err(|_| Refusal::unavailable("the server is stopping"))?
    }

    async fn commit(
        &self,
        change: impl FnOnce(&mut Match) -> Answer<Option<Match>>,
    ) -> Answer<Arc<Match>> {
        let sender = self.sender().await?;
        let before = sender.borrow().clone();
        let mut after = Match::clone(&before);
        let sequel = change(&mut after)?;
        if after.revision() == before.revision() {
            return Ok(before);
        }
        let mut games = vec![&after];
        games.extend(&sequel);
        self.lobby.storage.save(&games).await?;
        if let Some(outcome) = after.game.outcome().filter(|_| before.game.outcome().is_none()) {
            tracing::info!(game = self.id, reason = outcome.reason.name(), "game over");
        }
        let after = Arc::new(after);
        sender.send_replace(after.clone());
        Ok(after)
    }

    async fn sender(&self) -> Answer<&watch::Sender<Arc<Match>>> {
        let load = async || {
            let (lobby, id) = (self.lobby.clone(), self.id.clone());
            let loaded = tokio::task::spawn_blocking(move || lobby.storage.load(&id)).await;
            Ok(watch::Sender::new(Arc::new(loaded.map_err(Refusal::unavailable)??)))
        };
        let sender = self.latest.get_or_try_init(load).await?;
        sender.borrow().require_unexpired()?;
        Ok(sender)
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        let mut rooms = lock(&self.lobby.rooms);
        // Another room for this game may have been listed since the last holder let go.
        if rooms.get(&self.id).is_some_and(|listed| listed.strong_count() == 0) {
            rooms.remove(&self.id);
        }
    }
}
