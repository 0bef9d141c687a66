//! The referee: one online game as a state machine.
//!
//! It reads no clock, draws no random number and does no I/O: its caller gives it the time, and any
//! new id or secret. Every request keeps three promises.
//!
//! - One that is refused changes nothing.
//! - One that has been carried out already succeeds, and changes nothing, so a client may retry.
//!   The exception is a takeback that has been agreed: asking again is refused as stale if the
//!   request names its revision, and otherwise asks for another.
//! - Any other raises the [`Revision`].

mod actions;
mod clock;
mod error;
mod fixture;
mod moves;
pub mod names;
mod seats;
#[cfg(test)]
pub mod tests;

use std::time::Duration;

use ayoayo::{BySide, EarlyEnd, Game, MatchScore, Position, Series, Side};

use crate::ids::{GameId, Salt};
use crate::time::{UnixTime, Uptime};
pub use actions::{Action, Answer, AnsweredOffer, Offer, Proposal};
pub use clock::{Clock, RunningClock, TimeControl};
pub use error::RefereeError;
pub use fixture::Fixture;
pub use moves::Move;
pub use seats::Seat;

/// The expiry of a game that has been deleted.
const ERASED: UnixTime = UnixTime::from_seconds(0);

/// One game between two people, with its seats, its clock and its offers.
///
/// Its fields are public so that it can be stored and shown. Only its own methods change them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OnlineGame {
    pub id: GameId,
    pub salt: Salt,
    pub created: UnixTime,
    /// When it lapses for want of play. Its first move or its ending clears this for good.
    pub expires: Option<UnixTime>,
    pub revision: Revision,
    /// The revision of the latest move, takeback or ending.
    pub board_revision: Revision,
    pub game: Game,
    pub seats: BySide<Option<Seat>>,
    pub clock: Option<Clock>,
    pub wait: Option<FirstMoveWait>,
    pub allows_takebacks: bool,
    /// Whether it is an open challenge. Joining clears this.
    pub is_listed: bool,
    /// The offer that awaits an answer.
    pub offer: Option<Offer>,
    /// What became of the latest offer, until the next move or action.
    pub answered: Option<AnsweredOffer>,
    /// The next game between these players, once they have agreed to it.
    pub rematch: Option<GameId>,
    /// The score of the games that led to this one.
    pub earlier_games: Series,
    /// The score before this game, if it is part of a match.
    pub earlier_in_match: Option<MatchScore>,
    /// Its place in a competition.
    pub fixture: Option<Fixture>,
}

/// What the players agree to before a game. A rematch has the same.
#[derive(Clone, Copy, Debug)]
pub struct GameTerms {
    pub start: Position,
    pub time_control: Option<TimeControl>,
    /// How long the player to move may take, until both have moved. A clock that gives longer for
    /// each move gives that long here too.
    pub wait: Option<Duration>,
    pub allows_takebacks: bool,
    /// The games in the match, if it is one.
    pub match_length: Option<u32>,
}

/// Stands in for the clock until both players have moved. Whoever outlasts it forfeits the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FirstMoveWait {
    pub length: Duration,
    /// Nothing while it is not running.
    pub until: Option<Uptime>,
}

/// A game's version number. A request may name the one that its sender saw, and is refused as stale
/// if the game has changed in a way that matters to it: optimistic concurrency control.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision(pub u64);

/// What a new game needs that the referee cannot make for itself.
#[derive(Clone, Debug)]
pub struct NewGame {
    pub id: GameId,
    pub salt: Salt,
    pub created: UnixTime,
    pub expires: Option<UnixTime>,
}

impl OnlineGame {
    /// A game with both seats free.
    pub fn new(new: NewGame, terms: GameTerms) -> OnlineGame {
        let per_move = terms.time_control.and_then(TimeControl::time_per_move).unwrap_or_default();
        OnlineGame {
            id: new.id,
            salt: new.salt,
            created: new.created,
            expires: new.expires,
            revision: Revision::default(),
            board_revision: Revision::default(),
            game: Game::from(terms.start),
            seats: BySide::default(),
            clock: terms.time_control.map(Clock::new),
            wait: terms
                .wait
                .map(|length| FirstMoveWait { length: length.max(per_move), until: None }),
            allows_takebacks: terms.allows_takebacks,
            is_listed: false,
            offer: None,
            answered: None,
            rematch: None,
            earlier_games: Series::default(),
            earlier_in_match: terms.match_length.map(MatchScore::new),
            fixture: None,
        }
    }

    fn terms(&self) -> GameTerms {
        GameTerms {
            start: self.game.positions()[0],
            time_control: self.clock.as_ref().map(|clock| clock.time_control),
            wait: self.wait.map(|wait| wait.length),
            allows_takebacks: self.allows_takebacks,
            match_length: self.earlier_in_match.map(|score| score.length),
        }
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn has_expired(&self, now: UnixTime) -> bool {
        self.expires.is_some_and(|expires| expires < now)
    }

    /// Marks it for deletion. To everyone who is watching, it has expired.
    pub fn erase(&mut self) {
        self.expires = Some(ERASED);
        self.raise_revision();
    }

    pub fn is_erased(&self) -> bool {
        self.expires == Some(ERASED)
    }

    /// The score between these players, with this game counted once it is over.
    pub fn standing(&self) -> Series {
        self.earlier_games.including(&self.game)
    }

    /// Once the game is over, the score of a match that its players have yet to finish by
    /// rematches.
    pub fn unfinished_match(&self) -> Option<MatchScore> {
        let score = self.earlier_in_match?.including(&self.game);
        (self.is_over() && self.fixture.is_none() && !score.is_decided()).then_some(score)
    }

    /// When the player to move runs out of time, if a clock or the wait is running.
    pub fn deadline(&self) -> Option<Uptime> {
        self.wait_deadline().or_else(|| self.clock.as_ref()?.deadline())
    }

    pub fn wait_deadline(&self) -> Option<Uptime> {
        self.wait?.until
    }

    pub fn is_out_of_time(&self, now: Uptime) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= now)
    }

    /// Ends the game if the player to move has run out of time.
    pub fn check_flag(&mut self, now: Uptime) {
        if !self.is_out_of_time(now) {
            return;
        }
        let loser = self.game.position().turn();
        let is_absent = self.wait_deadline().is_some();
        self.end_early(
            if is_absent { EarlyEnd::Forfeit(loser) } else { EarlyEnd::Time(loser) },
            now,
        );
    }

    fn require_in_progress(&self, now: Uptime) -> Result<(), RefereeError> {
        if !self.has_both_players() {
            return Err(RefereeError::NoOpponent);
        }
        if self.is_over() || self.is_out_of_time(now) {
            return Err(RefereeError::GameOver);
        }
        Ok(())
    }

    fn end_early(&mut self, how: EarlyEnd, now: Uptime) {
        self.game.end_early(how).expect("only a game in progress is ended");
        self.answered = None;
        if let Some(clock) = &mut self.clock {
            clock.stop(now);
        }
        self.after_board_change(now);
    }

    /// Follows every move, takeback and ending. The clock is stopped, and may start again at
    /// `next_turn_starts`.
    fn after_board_change(&mut self, next_turn_starts: Uptime) {
        if let Some(wait) = &mut self.wait {
            wait.until = None;
        }
        debug_assert!(self.deadline().is_none(), "the clock stops before the board changes");
        self.raise_revision();
        self.board_revision = self.revision;
        self.expires = None;
        if self.is_over() {
            self.offer = None;
            return;
        }
        self.start_turn(next_turn_starts);
    }

    /// Starts whichever limits the player to move: the clock, or the wait.
    fn start_turn(&mut self, from: Uptime) {
        if self.is_on_the_clock() {
            if let Some(clock) = &mut self.clock {
                clock.start(self.game.position().turn(), from);
            }
        } else if let Some(wait) = &mut self.wait {
            wait.until = Some(from + wait.length);
        }
    }

    /// Clocks wait until both players have moved, since either may be away when the other joins.
    fn is_on_the_clock(&self) -> bool {
        Side::ALL.into_iter().all(|side| self.has_moved(side))
    }

    fn has_moved(&self, side: Side) -> bool {
        self.game.moves().iter().any(|hole| hole.side() == side)
    }

    fn raise_revision(&mut self) {
        self.revision.0 += 1;
    }
}
