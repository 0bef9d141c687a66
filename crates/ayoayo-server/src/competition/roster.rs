//! The players: entering, taking a seat on a phone, and the organiser's changes to them.

use std::collections::{HashMap, HashSet};

use ayoayo::record::MAX_NAME;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{Competition, CompetitionError, Format};
use crate::ids::{Code, Token, TokenHash};
use crate::referee::names;

/// A player's number in their competition, from 1. It never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    /// Their school or team.
    pub team: Option<String>,
    /// Nothing until they have taken their seat on a phone.
    pub token_hash: Option<TokenHash>,
    /// A code that gives their seat to a phone, once.
    pub pass: Option<Code>,
    /// A number that everyone on their phone has, if they share one.
    pub shared_phone: Option<u32>,
    pub is_withdrawn: bool,
    /// Whether their matches are put on wooden boards, as for someone with no phone.
    pub needs_wooden_board: bool,
}

/// Someone who is to be added, as it was typed.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct RosterEntry {
    pub name: String,
    /// Their school or team.
    pub team: Option<String>,
}

/// What is left out stays as it is.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct PlayerChange {
    pub name: Option<String>,
    /// An empty one removes it.
    pub team: Option<String>,
    pub withdrawn: Option<bool>,
    /// Whether their later matches are on wooden boards.
    pub wooden: Option<bool>,
}

impl Competition {
    pub fn player(&self, id: PlayerId) -> Result<&Player, CompetitionError> {
        self.players.iter().find(|player| player.id == id).ok_or(CompetitionError::NoSuchPlayer)
    }

    fn player_mut(&mut self, id: PlayerId) -> Result<&mut Player, CompetitionError> {
        self.players.iter_mut().find(|player| player.id == id).ok_or(CompetitionError::NoSuchPlayer)
    }

    pub fn players_by_id(&self) -> HashMap<PlayerId, &Player> {
        self.players.iter().map(|player| (player.id, player)).collect()
    }

    pub fn holder_of(&self, token: &Token) -> Option<&Player> {
        let hash = Some(token.hash());
        self.players.iter().find(|player| player.token_hash == hash)
    }

    pub(super) fn active_players(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| !player.is_withdrawn)
    }

    pub(super) fn is_active(&self, id: PlayerId) -> bool {
        self.active_players().any(|player| player.id == id)
    }

    /// Adds someone who enters themselves, unless their token has a place already.
    pub fn join(
        &mut self,
        entry: &RosterEntry,
        token: &Token,
    ) -> Result<PlayerId, CompetitionError> {
        if let Some(player) = self.holder_of(token) {
            return Ok(player.id);
        }
        self.require_room_for(1)?;
        self.require_entries_possible()?;
        if !self.is_open {
            return Err(CompetitionError::EntriesClosed);
        }
        let id = self.add(entry)?;
        self.player_mut(id)?.token_hash = Some(token.hash());
        Ok(id)
    }

    /// Adds the organiser's list. Each player gets a pass.
    pub fn add_roster(&mut self, entries: &[RosterEntry]) -> Result<(), CompetitionError> {
        self.require_room_for(entries.len())?;
        self.require_entries_possible()?;
        for (number, entry) in (1..).zip(entries) {
            let in_context = |cause| CompetitionError::BadEntry { number, cause: Box::new(cause) };
            let id = self.add(entry).map_err(in_context)?;
            self.issue_pass(id)?;
        }
        Ok(())
    }

    fn add(&mut self, entry: &RosterEntry) -> Result<PlayerId, CompetitionError> {
        self.players_added += 1;
        let id = PlayerId(self.players_added);
        self.players.push(Player {
            id,
            name: required_name(&entry.name)?,
            team: names::validate(entry.team.as_deref().unwrap_or_default())?,
            token_hash: None,
            pass: None,
            shared_phone: None,
            is_withdrawn: false,
            needs_wooden_board: false,
        });
        Ok(id)
    }

    pub(super) fn require_room_for(&self, more: usize) -> Result<(), CompetitionError> {
        let limit = self.terms.format.max_players();
        if self.players.len() + more > limit {
            return Err(CompetitionError::TooManyPlayers(limit));
        }
        Ok(())
    }

    /// Only a Swiss is paired afresh for each round, so only it can take a latecomer.
    pub fn require_entries_possible(&self) -> Result<(), CompetitionError> {
        if self.is_over() {
            return Err(CompetitionError::Over);
        }
        if self.has_begun() && self.terms.format != Format::Swiss {
            return Err(CompetitionError::DrawIsMade);
        }
        Ok(())
    }

    /// Replaces any pass that the player has. Their token holds until the new one is used.
    pub fn issue_pass(&mut self, id: PlayerId) -> Result<Code, CompetitionError> {
        loop {
            let counter = self.next_count();
            let pass = Code::derived(&self.salt, counter);
            if self.players.iter().all(|player| player.pass.as_ref() != Some(&pass)) {
                self.player_mut(id)?.pass = Some(pass.clone());
                return Ok(pass);
            }
        }
    }

    /// Gives a pass's seat to a token, and takes it from any other. Asking again changes nothing.
    pub fn claim(&mut self, pass: &Code, token: &Token) -> Result<PlayerId, CompetitionError> {
        let holder = self.holder_of(token).map(|player| player.id);
        let owner = self.players.iter_mut().find(|player| player.pass.as_ref() == Some(pass));
        let Some(owner) = owner else { return holder.ok_or(CompetitionError::NoSuchPass) };
        if holder.is_some_and(|holder| holder != owner.id) {
            return Err(CompetitionError::KeyInUse);
        }
        owner.pass = None;
        owner.shared_phone = None;
        owner.token_hash = Some(token.hash());
        Ok(owner.id)
    }

    /// Notes that these players are on one phone, or that one player has their own.
    pub fn set_phone(&mut self, sharers: &HashSet<PlayerId>) {
        let others = self.players.iter().filter(|player| !sharers.contains(&player.id));
        let other_phones: HashSet<u32> = others.filter_map(|player| player.shared_phone).collect();
        let unused_number = (1..=u32::MAX).find(|number| !other_phones.contains(number));
        let phone = if sharers.len() > 1 { unused_number } else { None };
        for player in &mut self.players {
            if sharers.contains(&player.id) {
                player.shared_phone = phone;
            }
        }
    }

    /// If this withdraws them in mid-game, they keep `seeds_stored` from that game.
    pub fn change_player(
        &mut self,
        id: PlayerId,
        change: &PlayerChange,
        seeds_stored: u8,
    ) -> Result<(), CompetitionError> {
        let is_left_out_of_draw = !self.field.contains(&id);
        if change.withdrawn == Some(false) && self.player(id)?.is_withdrawn && is_left_out_of_draw {
            self.require_entries_possible()?;
        }
        let player = self.player_mut(id)?;
        if let Some(name) = &change.name {
            player.name = required_name(name)?;
        }
        if let Some(team) = &change.team {
            player.team = names::validate(team)?;
        }
        player.needs_wooden_board = change.wooden.unwrap_or(player.needs_wooden_board);

        let was_withdrawn = player.is_withdrawn;
        player.is_withdrawn = change.withdrawn.unwrap_or(was_withdrawn);
        if player.is_withdrawn && !was_withdrawn {
            self.give_up_current_match(id, seeds_stored);
        }
        Ok(())
    }

    /// Someone who has been paired is part of others' results, and can only be withdrawn.
    pub fn remove_player(&mut self, id: PlayerId) -> Result<(), CompetitionError> {
        self.player(id)?;
        if self.field.contains(&id) || self.matches().any(|pairing| pairing.index_of(id).is_some())
        {
            return Err(CompetitionError::AlreadyPaired);
        }
        self.players.retain(|player| player.id != id);
        Ok(())
    }

    /// Sets the seeding. `order` has every player once.
    pub fn reorder(&mut self, order: &[PlayerId]) -> Result<(), CompetitionError> {
        if self.has_begun() {
            return Err(CompetitionError::DrawIsMade);
        }
        let distinct: HashSet<_> = order.iter().collect();
        if order.len() != self.players.len() || distinct.len() != order.len() {
            return Err(CompetitionError::NotTheRoster);
        }
        let reordered: Result<_, _> = order.iter().map(|&id| self.player(id).cloned()).collect();
        self.players = reordered.map_err(|_| CompetitionError::NotTheRoster)?;
        Ok(())
    }

    /// What each player is shown as: their name, and their number too if someone shares it.
    pub fn labels(&self) -> HashMap<PlayerId, String> {
        let mut namesakes: HashMap<String, Vec<&Player>> = HashMap::new();
        for player in &self.players {
            namesakes.entry(folded(&player.name)).or_default().push(player);
        }
        let mut labels = HashMap::new();
        for players in namesakes.values() {
            for player in players {
                let label = if players.len() > 1 || looks_numbered(&player.name) {
                    numbered(player)
                } else {
                    player.name.clone()
                };
                labels.insert(player.id, label);
            }
        }
        labels
    }
}

pub(super) fn required_name(given: &str) -> Result<String, CompetitionError> {
    names::validate(given)?.ok_or(CompetitionError::NoName)
}

/// The same for names that look the same, however their capitals, spaces and marks were typed.
pub(super) fn folded(name: &str) -> String {
    let words: Vec<&str> = name.split_whitespace().collect();
    words.join(" ").to_lowercase().nfkc().collect()
}

/// Such a name could pass for another player's label.
fn looks_numbered(name: &str) -> bool {
    let in_brackets = name.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    in_brackets.is_some_and(|(_, number)| number.parse::<u32>().is_ok())
}

/// As in `Adé (12)`. It is cut to fit a game's record.
fn numbered(player: &Player) -> String {
    let number = format!(" ({})", player.id.0);
    let name: String = player.name.chars().take(MAX_NAME - number.len()).collect();
    name + &number
}
