//! One change to a competition and its games, which the disk gets whole or not at all.
//!
//! This is what makes a result count exactly once. A game that ends is saved as owing its result.
//! One transaction then adds the result to the match, begins the next game, and clears the debt. If
//! a crash comes between the two, the watchdog finds the debt.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use super::games::LockedGame;
use super::{GameRegistry, RegistryError};
use crate::competition::{Competition, GameEdit, GameUpdate};
use crate::ids::GameId;
use crate::referee::OnlineGame;
use crate::time::UnixTime;

/// Its maker holds the competition's lock. Dropping it changes nothing.
pub struct Transaction<'a> {
    registry: &'a Arc<GameRegistry>,
    before: &'a Competition,
    locked: HashMap<GameId, LockedGame>,
}

impl<'a> Transaction<'a> {
    pub fn new(registry: &'a Arc<GameRegistry>, before: &'a Competition) -> Transaction<'a> {
        Transaction { registry, before, locked: HashMap::new() }
    }

    /// Locks a game, and gives the competition its result if it has one.
    pub async fn take_result(
        &mut self,
        id: GameId,
        competition: &mut Competition,
    ) -> Result<(), RegistryError> {
        let now = self.registry.storage.uptime();
        if let Some(game) = self.lock(id).await?
            && game.owes_result_to().is_some()
        {
            competition.take_result(game);
            game.close(now);
        }
        Ok(())
    }

    /// Brings the games into line with the competition, saves all, and publishes the games.
    pub async fn commit(mut self, after: &Competition) -> Result<(), RegistryError> {
        let storage = &self.registry.storage;
        let mut created = Vec::new();
        for update in after.game_updates_since(self.before, UnixTime::now(), storage.uptime()) {
            match update {
                GameUpdate::Create(game) => created.push(*game),
                GameUpdate::Edit(id, edit) => self.edit(id, edit).await?,
            }
        }
        let games: Vec<&OnlineGame> = self.changed_games().chain(&created).collect();
        storage.save_competition(Some(self.before), after, &games).await?;
        self.publish();
        Ok(())
    }

    pub async fn commit_deletion(mut self) -> Result<(), RegistryError> {
        for id in self.before.all_games() {
            self.edit(id.clone(), GameEdit::Erase).await?;
        }
        let games: Vec<&OnlineGame> = self.changed_games().collect();
        self.registry.storage.delete_competition(self.before, &games).await?;
        self.publish();
        Ok(())
    }

    async fn edit(&mut self, id: GameId, edit: GameEdit) -> Result<(), RegistryError> {
        let now = self.registry.storage.uptime();
        if let Some(game) = self.lock(id).await? {
            edit.apply(game, now);
        }
        Ok(())
    }

    /// Nothing if it has been deleted.
    async fn lock(&mut self, id: GameId) -> Result<Option<&mut OnlineGame>, RegistryError> {
        let locked = match self.locked.entry(id) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => match self.registry.handle(entry.key().clone()).lock().await {
                Ok(locked) => entry.insert(locked),
                Err(RegistryError::NoSuchGame) => return Ok(None),
                Err(error) => return Err(error),
            },
        };
        Ok(Some(&mut locked.game))
    }

    fn changed_games(&self) -> impl Iterator<Item = &OnlineGame> {
        self.locked.values().filter(|locked| locked.has_changed()).map(|locked| &locked.game)
    }

    fn publish(self) {
        self.locked.into_values().for_each(LockedGame::publish);
    }
}
