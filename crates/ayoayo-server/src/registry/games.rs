//! The games in memory, and the ways to change them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use tokio::sync::{OnceCell, OwnedMutexGuard, watch};
use tokio::task;

use super::RegistryError;
use crate::ids::GameId;
use crate::lock;
use crate::presence::Room;
use crate::referee::OnlineGame;
use crate::storage::{Storage, StorageError};
use crate::time::{UnixTime, Uptime};

/// Gives everyone who is using a game the same [`GameHandle`].
pub struct GameRegistry {
    pub storage: Storage,
    /// A game stays in memory only while a request or a socket holds its handle.
    handles: Mutex<HashMap<GameId, Weak<GameHandle>>>,
}

/// Shared access to the game with one id, which may turn out not to exist.
pub struct GameHandle {
    id: GameId,
    registry: Arc<GameRegistry>,
    /// Loaded only after the handle is registered, so that there are never two copies that differ.
    published: OnceCell<watch::Sender<Arc<OnlineGame>>>,
    /// Held from copying the game until publishing the copy.
    change_lock: Arc<tokio::sync::Mutex<()>>,
    pub room: Room,
}

/// A copy of a game that nobody else can change meanwhile, for saving along with other things.
pub struct LockedGame {
    pub game: OnlineGame,
    published: watch::Sender<Arc<OnlineGame>>,
    _guard: OwnedMutexGuard<()>,
    _handle: Arc<GameHandle>,
}

/// What must be saved with a changed game, so that the disk has both or neither.
pub enum Saving {
    ThisGame,
    WithRematch(Box<OnlineGame>),
}

impl GameRegistry {
    pub fn new(storage: Storage) -> Arc<GameRegistry> {
        Arc::new(GameRegistry { storage, handles: Mutex::default() })
    }

    pub fn handle(self: &Arc<GameRegistry>, id: GameId) -> Arc<GameHandle> {
        let mut handles = lock(&self.handles);
        if let Some(handle) = handles.get(&id).and_then(Weak::upgrade) {
            return handle;
        }
        let handle = Arc::new(GameHandle {
            id: id.clone(),
            registry: self.clone(),
            published: OnceCell::new(),
            change_lock: Arc::default(),
            room: Room::default(),
        });
        handles.insert(id, Arc::downgrade(&handle));
        handle
    }

    /// Runs a query, which blocks, on a thread of its own.
    pub async fn read<T: Send + 'static>(
        self: &Arc<GameRegistry>,
        query: impl FnOnce(&Storage) -> Result<T, StorageError> + Send + 'static,
    ) -> Result<T, RegistryError> {
        let registry = self.clone();
        Ok(task::spawn_blocking(move || query(&registry.storage)).await??)
    }
}

impl LockedGame {
    pub fn has_changed(&self) -> bool {
        self.game.revision != self.published.borrow().revision
    }

    /// For once it is on disk.
    pub fn publish(self) {
        if self.has_changed() {
            self.published.send_replace(Arc::new(self.game));
        }
    }
}

impl GameHandle {
    /// Hears of each change.
    pub async fn subscribe(&self) -> Result<watch::Receiver<Arc<OnlineGame>>, RegistryError> {
        Ok(self.published().await?.subscribe())
    }

    /// The game as it stands. A flag that has just fallen is noticed here, even before the
    /// watchdog looks.
    pub async fn current(self: &Arc<GameHandle>) -> Result<Arc<OnlineGame>, RegistryError> {
        let latest = self.latest().await?;
        if !latest.is_out_of_time(self.storage().uptime()) {
            return Ok(latest);
        }
        // Every change checks the flag first, so an empty one ends the game.
        let ended = self.change(|_, _| Ok::<_, RegistryError>(Saving::ThisGame)).await;
        // If the ending cannot be written, the clocks stand still and the game goes on.
        Ok(ended.unwrap_or(latest))
    }

    /// Applies a change, which is given the time, and returns the game once it is on disk.
    pub async fn change<E: From<RegistryError> + Send + 'static>(
        self: &Arc<GameHandle>,
        change: impl FnOnce(&mut OnlineGame, Uptime) -> Result<Saving, E> + Send + 'static,
    ) -> Result<Arc<OnlineGame>, E> {
        let handle = self.clone();
        // A task of its own, so that a client who hangs up cannot leave the disk ahead of the memory.
        let task = task::spawn(async move {
            let _guard = handle.change_lock.lock().await;
            let mut before = handle.latest().await?;
            let now = handle.storage().uptime();
            // A fallen flag is saved by itself, since it stands even if the change is refused.
            if before.is_out_of_time(now) {
                let mut ended = OnlineGame::clone(&before);
                ended.check_flag(now);
                before = handle.commit(before, ended, Saving::ThisGame).await?;
            }
            let mut after = OnlineGame::clone(&before);
            let saving = change(&mut after, now)?;
            Ok(handle.commit(before, after, saving).await?)
        });
        task.await.map_err(RegistryError::from)?
    }

    pub(super) async fn lock(self: Arc<GameHandle>) -> Result<LockedGame, RegistryError> {
        let guard = self.change_lock.clone().lock_owned().await;
        let published = self.published().await?.clone();
        let game = OnlineGame::clone(&published.borrow());
        Ok(LockedGame { game, published, _guard: guard, _handle: self })
    }

    /// Saves a changed game, and then publishes it.
    async fn commit(
        &self,
        before: Arc<OnlineGame>,
        after: OnlineGame,
        saving: Saving,
    ) -> Result<Arc<OnlineGame>, RegistryError> {
        if after.revision == before.revision {
            debug_assert!(after == *before, "every change raises the revision");
            return Ok(before);
        }
        let published = self.published().await?;
        match saving {
            Saving::ThisGame => self.storage().save(&[&after]).await?,
            Saving::WithRematch(rematch) => self.storage().save(&[&after, &rematch]).await?,
        }
        if let Some(outcome) = after.game.outcome()
            && !before.is_over()
        {
            tracing::info!(game = %self.id, reason = outcome.reason.name(), "game over");
        }
        let after = Arc::new(after);
        published.send_replace(after.clone());
        Ok(after)
    }

    async fn latest(&self) -> Result<Arc<OnlineGame>, RegistryError> {
        Ok(self.published().await?.borrow().clone())
    }

    /// Loads the game, the first time. One that has expired is gone, though it may not yet be deleted.
    async fn published(&self) -> Result<&watch::Sender<Arc<OnlineGame>>, RegistryError> {
        let published = self.published.get_or_try_init(|| self.load()).await?;
        if published.borrow().has_expired(UnixTime::now()) {
            return Err(RegistryError::NoSuchGame);
        }
        Ok(published)
    }

    async fn load(&self) -> Result<watch::Sender<Arc<OnlineGame>>, RegistryError> {
        let id = self.id.clone();
        let stored = self.registry.read(move |storage| storage.load(&id)).await?;
        let game = stored.ok_or(RegistryError::NoSuchGame)?;
        Ok(watch::Sender::new(Arc::new(game)))
    }

    fn storage(&self) -> &Storage {
        &self.registry.storage
    }
}

impl Drop for GameHandle {
    fn drop(&mut self) {
        let mut handles = lock(&self.registry.handles);
        // Another handle for this game may have been registered since the last holder let go.
        if handles.get(&self.id).is_some_and(|registered| registered.strong_count() == 0) {
            handles.remove(&self.id);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use ayoayo::{EarlyEnd, Side};
    use tempfile::TempDir;

    use super::*;
    use crate::referee::tests::{FISCHER, START, game_after, play_all, timed_game};

    /// A database that holds one game.
    struct Fixture {
        handle: Arc<GameHandle>,
        /// A connection besides the server's own.
        database: rusqlite::Connection,
        _folder: TempDir,
    }

    impl Fixture {
        async fn new(game: &OnlineGame) -> Fixture {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("games.db");
            let registry = GameRegistry::new(Storage::open(&path, UnixTime::now()).unwrap());
            registry.storage.save(&[game]).await.unwrap();
            Fixture {
                handle: registry.handle(game.id.clone()),
                database: rusqlite::Connection::open(path).unwrap(),
                _folder: folder,
            }
        }

        fn stored(&self) -> OnlineGame {
            self.handle.storage().load(&self.handle.id).unwrap().unwrap()
        }

        fn break_writes(&self) {
            let trigger = "CREATE TRIGGER broken BEFORE UPDATE ON games
                BEGIN SELECT raise(ABORT, 'broken'); END";
            self.database.execute_batch(trigger).unwrap();
        }

        async fn play(&self, letters: &'static str) -> Result<Arc<OnlineGame>, RegistryError> {
            let play = move |game: &mut OnlineGame, now| {
                play_all(game, letters, now);
                Ok(Saving::ThisGame)
            };
            self.handle.change(play).await
        }
    }

    /// South's time ran out as the server started.
    fn game_out_of_time() -> OnlineGame {
        let mut game = timed_game("oware", FISCHER);
        play_all(&mut game, "Aa", START);
        let clock = game.clock.as_mut().unwrap();
        clock.banked.south = Duration::ZERO;
        clock.running.as_mut().unwrap().from = START;
        game
    }

    #[tokio::test]
    async fn a_change_is_published_only_if_it_is_saved() {
        let fixture = Fixture::new(&game_after("A")).await;
        let mut changes = fixture.handle.subscribe().await.unwrap();
        let played = fixture.play("a").await.unwrap();
        assert_eq!(*changes.borrow_and_update(), played);
        assert_eq!(fixture.stored(), *played);

        fixture.break_writes();
        assert!(matches!(fixture.play("B").await, Err(RegistryError::Storage(_))));
        assert!(!changes.has_changed().unwrap());
        assert_eq!(fixture.handle.current().await.unwrap(), played);
    }

    #[tokio::test]
    async fn a_fallen_flag_is_saved_even_by_a_change_that_is_refused() {
        let fixture = Fixture::new(&game_out_of_time()).await;
        assert!(fixture.handle.change(|_, _| Err(RegistryError::NoSuchGame)).await.is_err());
        assert_eq!(fixture.stored().game.early_end(), Some(EarlyEnd::Time(Side::South)));
    }

    #[tokio::test]
    async fn a_look_ends_a_game_on_time_unless_the_ending_cannot_be_saved() {
        let fixture = Fixture::new(&game_out_of_time()).await;
        fixture.break_writes();
        assert!(!fixture.handle.current().await.unwrap().is_over());

        fixture.database.execute_batch("DROP TRIGGER broken").unwrap();
        assert!(fixture.handle.current().await.unwrap().is_over());
    }

    #[tokio::test]
    async fn a_game_has_one_handle_and_leaves_memory_with_it() {
        let fixture = Fixture::new(&game_after("A")).await;
        let registry = fixture.handle.registry.clone();
        assert!(Arc::ptr_eq(&registry.handle(fixture.handle.id.clone()), &fixture.handle));
        drop(fixture.handle);
        assert!(lock(&registry.handles).is_empty());
    }
}
