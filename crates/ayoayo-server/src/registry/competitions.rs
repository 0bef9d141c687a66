//! The competitions in memory. Every phone in a hall asks after one, so it stays for a while.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::OnceCell;
use tokio::task;

use super::transaction::Transaction;
use super::{GameRegistry, RegistryError};
use crate::competition::{Competition, Summary};
use crate::ids::{Code, CompetitionId, GameId};
use crate::lock;
use crate::referee::OnlineGame;
use crate::wire::{CompetitionView, Encoded};

const KEPT_WHEN_IDLE: Duration = Duration::from_mins(1);

/// Gives everyone who is using a competition the same [`CompetitionHandle`].
pub struct CompetitionRegistry {
    games: Arc<GameRegistry>,
    /// Each with when it was last asked for.
    handles: Mutex<HashMap<CompetitionId, (Arc<CompetitionHandle>, Instant)>>,
    /// Held from counting the competitions and choosing a code until the new one is on disk.
    creation_lock: tokio::sync::Mutex<()>,
}

/// Shared access to the competition with one id, which may turn out not to exist.
pub struct CompetitionHandle {
    id: CompetitionId,
    games: Arc<GameRegistry>,
    /// Loaded only after the handle is registered. It holds nothing once the competition is
    /// deleted.
    published: OnceCell<Mutex<Option<Arc<Snapshot>>>>,
    /// Held from copying the competition until publishing the copy.
    change_lock: tokio::sync::Mutex<()>,
    /// Games that have ended while the lock was held. The next holder takes all their
    /// results at once.
    ended_games: Mutex<Vec<GameId>>,
}

/// What a change may do to the games in progress.
#[derive(Clone, Copy)]
pub enum OnGames {
    StopsNone,
    /// They are all locked first, so that none can end unnoticed just as it is being stopped.
    MayStopSome,
}

/// A competition at one moment, with what many requests would otherwise each work out.
pub struct Snapshot {
    pub competition: Competition,
    pub summary: Summary,
    view: OnceCell<Encoded>,
}

impl CompetitionRegistry {
    pub fn new(games: Arc<GameRegistry>) -> Arc<CompetitionRegistry> {
        let creation_lock = tokio::sync::Mutex::default();
        Arc::new(CompetitionRegistry { games, handles: Mutex::default(), creation_lock })
    }

    pub fn handle(&self, id: CompetitionId) -> Arc<CompetitionHandle> {
        let mut handles = lock(&self.handles);
        let new_handle =
            || (CompetitionHandle::new(id.clone(), self.games.clone()), Instant::now());
        let (handle, last_used) = handles.entry(id.clone()).or_insert_with(new_handle);
        *last_used = Instant::now();
        handle.clone()
    }

    /// Saves a new competition, and returns its code, which is drawn again if another has it.
    pub async fn create(
        &self,
        mut competition: Competition,
        limit: usize,
    ) -> Result<Code, RegistryError> {
        let _guard = self.creation_lock.lock().await;
        if self.games.read(|storage| storage.count_competitions()).await? >= limit {
            return Err(RegistryError::TooManyCompetitions { limit });
        }
        while self.find(competition.code.clone()).await?.is_some() {
            competition.code = Code::random()?;
        }
        self.games.storage.save_competition(None, &competition, &[]).await?;
        Ok(competition.code)
    }

    pub async fn find(&self, code: Code) -> Result<Option<CompetitionId>, RegistryError> {
        self.games.read(move |storage| storage.competition_with(&code)).await
    }

    /// Passes a game's result to its competition, if it owes one.
    pub async fn report(&self, game: &OnlineGame) -> Result<(), RegistryError> {
        match game.owes_result_to() {
            Some(id) => self.handle(id.clone()).take_result_of(game.id.clone()).await,
            None => Ok(()),
        }
    }

    pub(super) fn forget_idle(&self) {
        lock(&self.handles).retain(|_, (handle, last_used)| {
            let is_worth_keeping =
                handle.published.initialized() && last_used.elapsed() < KEPT_WHEN_IDLE;
            is_worth_keeping || Arc::strong_count(handle) > 1
        });
    }
}

impl CompetitionHandle {
    fn new(id: CompetitionId, games: Arc<GameRegistry>) -> Arc<CompetitionHandle> {
        Arc::new(CompetitionHandle {
            id,
            games,
            published: OnceCell::new(),
            change_lock: tokio::sync::Mutex::default(),
            ended_games: Mutex::default(),
        })
    }

    pub async fn current(&self) -> Result<Arc<Snapshot>, RegistryError> {
        lock(self.published().await?).clone().ok_or(RegistryError::NoSuchCompetition)
    }

    /// Applies a change, and returns what it gave once it is on disk.
    pub async fn change<T, E>(
        self: &Arc<CompetitionHandle>,
        effect: OnGames,
        change: impl FnOnce(&mut Competition) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<RegistryError> + Send + 'static,
    {
        let handle = self.clone();
        // A task of its own, so that a client who hangs up cannot leave the disk ahead of
        // the memory.
        let task = task::spawn(async move {
            let _guard = handle.change_lock.lock().await;
            let games_to_check = match effect {
                OnGames::StopsNone => Vec::new(),
                OnGames::MayStopSome => {
                    handle.current().await?.competition.live_games().cloned().collect()
                }
            };
            handle.transact(games_to_check, change).await
        });
        task.await.map_err(RegistryError::from)?
    }

    async fn take_result_of(self: Arc<CompetitionHandle>, id: GameId) -> Result<(), RegistryError> {
        lock(&self.ended_games).push(id);
        let task = task::spawn(async move {
            let _guard = self.change_lock.lock().await;
            let ended_games = std::mem::take(&mut *lock(&self.ended_games));
            if ended_games.is_empty() {
                return Ok(());
            }
            self.transact(ended_games, |_| Ok(())).await
        });
        task.await?
    }

    /// Takes the results of any of these games that have ended, and then applies a change. Its
    /// caller holds the lock.
    async fn transact<T, E>(
        &self,
        games_to_check: Vec<GameId>,
        change: impl FnOnce(&mut Competition) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<RegistryError> + Send + 'static,
    {
        let before = self.current().await?;
        let mut transaction = Transaction::new(&self.games, &before.competition);
        let mut competition = before.competition.clone();
        for id in games_to_check {
            transaction.take_result(id, &mut competition).await?;
        }

        // On a thread of its own, since pairing a large round would hold up other games' moves.
        let work = task::spawn_blocking(move || -> Result<_, E> {
            let output = change(&mut competition)?;
            competition.schedule_games();
            Ok((output, Snapshot::new(competition)))
        });
        let (output, after) = work.await.map_err(RegistryError::from)??;

        transaction.commit(&after.competition).await?;
        *lock(self.published().await?) = Some(after);
        Ok(output)
    }

    /// Deletes it with all its games.
    pub async fn delete(self: Arc<CompetitionHandle>) -> Result<(), RegistryError> {
        let task = task::spawn(async move {
            let _guard = self.change_lock.lock().await;
            let before = self.current().await?;
            Transaction::new(&self.games, &before.competition).commit_deletion().await?;
            *lock(self.published().await?) = None;
            Ok(())
        });
        task.await?
    }

    async fn published(&self) -> Result<&Mutex<Option<Arc<Snapshot>>>, RegistryError> {
        let load = async || {
            let id = self.id.clone();
            let stored = self
                .games
                .read(move |storage| Ok(storage.load_competition(&id)?.map(Snapshot::new)));
            let snapshot = stored.await?.ok_or(RegistryError::NoSuchCompetition)?;
            Ok(Mutex::new(Some(snapshot)))
        };
        self.published.get_or_try_init(load).await
    }
}

impl Snapshot {
    fn new(competition: Competition) -> Arc<Snapshot> {
        Arc::new(Snapshot { summary: competition.summary(), competition, view: OnceCell::new() })
    }

    /// Its [`CompetitionView`], which is encoded at the first request for it.
    pub async fn encoded_view(self: &Arc<Snapshot>) -> Result<&Encoded, RegistryError> {
        let snapshot = self.clone();
        let encode = move || Encoded::new(&snapshot.view());
        Ok(self.view.get_or_try_init(|| task::spawn_blocking(encode)).await?)
    }

    pub fn view(&self) -> CompetitionView {
        CompetitionView::new(&self.competition, &self.summary)
    }
}
