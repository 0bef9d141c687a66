//! A competition as a state machine: its roster, rounds, results and standings. The HTTP interface
//! calls it an *event*. docs/competitions.md has its rules.
//!
//! Like the referee, it reads no clock, draws no random number and does no I/O. A method that
//! fails may leave it half changed, so its caller changes a copy.

mod error;
mod games;
mod matches;
mod pairing;
mod points;
mod roster;
mod rounds;
mod standings;
mod terms;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::Arc;

use crate::ids::{Code, CompetitionId, Salt, Token, TokenHash};
use crate::time::UnixTime;
pub use error::CompetitionError;
pub use games::{GameEdit, GameUpdate};
pub use matches::{Absence, GameScore, Match, MatchGame, MatchResult, Stage, as_pair};
pub use points::Points;
pub use roster::{Player, PlayerChange, PlayerId, RosterEntry};
pub use rounds::MatchAddress;
pub use standings::Standing;
pub use terms::{Boards, Format, Terms, require_within};

/// Its matches, by board. A copy of a competition shares the rounds that it does not change.
pub type Round = Arc<[Match]>;

/// Its fields are public so that it can be stored and shown. Only its own methods change them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Competition {
    pub id: CompetitionId,
    pub code: Code,
    pub salt: Salt,
    pub organiser: TokenHash,
    pub created: UnixTime,
    pub terms: Terms,
    /// The roster, in the order of seeding.
    pub players: Vec<Player>,
    /// How many have ever been added, so that no number is given twice.
    pub players_added: u32,
    /// It rises for each game id and pass that is derived from the salt, so that no two are alike.
    pub counter: u32,
    /// Those who began the first round, by seed. A round robin's or a knockout's draw rests on it.
    pub field: Vec<PlayerId>,
    pub rounds: Vec<Round>,
    /// Whether players may enter themselves.
    pub is_open: bool,
    /// Whether the organiser has ended it before its last round was over.
    pub was_ended_early: bool,
}

/// What takes a pass over a whole competition to work out, and every view of it needs.
pub struct Summary {
    pub standings: Vec<Standing>,
    pub labels: HashMap<PlayerId, String>,
}

/// What a new competition needs that it cannot make for itself.
pub struct NewCompetition {
    pub id: CompetitionId,
    pub code: Code,
    pub salt: Salt,
    pub organiser: TokenHash,
    pub created: UnixTime,
}

impl Competition {
    pub fn new(new: NewCompetition, terms: Terms) -> Result<Competition, CompetitionError> {
        Ok(Competition {
            id: new.id,
            code: new.code,
            salt: new.salt,
            organiser: new.organiser,
            created: new.created,
            terms: terms.validated()?,
            players: Vec::new(),
            players_added: 0,
            counter: 0,
            field: Vec::new(),
            rounds: Vec::new(),
            is_open: true,
            was_ended_early: false,
        })
    }

    pub fn summary(&self) -> Summary {
        Summary { standings: self.standings(), labels: self.labels() }
    }

    pub fn is_organiser(&self, token: &Token) -> bool {
        self.organiser == token.hash()
    }

    pub fn has_begun(&self) -> bool {
        !self.rounds.is_empty()
    }

    pub fn is_over(&self) -> bool {
        let is_last_round = self.has_begun() && self.rounds.len() >= self.planned_rounds();
        self.was_ended_early || (is_last_round && self.is_round_finished())
    }

    /// Until the first round, this follows the roster.
    pub fn planned_rounds(&self) -> usize {
        let players =
            if self.has_begun() { self.field.len() } else { self.active_players().count() };
        self.terms.rounds_for(players)
    }

    /// Once it has begun, only the name, the wait and the number of rounds can change.
    pub fn set_terms(&mut self, terms: Terms) -> Result<(), CompetitionError> {
        let terms = terms.validated()?;
        if self.has_begun() && !terms.has_same_play_as(&self.terms) {
            return Err(CompetitionError::TermsAreFixed);
        }
        self.terms = terms;
        if self.planned_rounds() < self.rounds.len() {
            return Err(CompetitionError::RoundsAlreadyBegun(self.rounds.len()));
        }
        self.require_room_for(0)
    }

    pub fn set_open(&mut self, is_open: bool) {
        self.is_open = is_open;
    }

    /// Ending it leaves any unfinished match undecided, so that it can be taken up again.
    pub fn set_ended(&mut self, was_ended_early: bool) {
        self.was_ended_early = was_ended_early;
    }

    fn next_count(&mut self) -> u32 {
        self.counter += 1;
        self.counter
    }
}
