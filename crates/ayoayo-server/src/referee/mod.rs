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
mod moves;
mod names;
mod seats;
#[cfg(test)]
pub mod tests;

use ayoayo::{BySide, EarlyEnd, Game, Rules, Series, Side};

use crate::ids::{GameId, Salt};
use crate::time::{UnixTime, Uptime};
pub use actions::{Action, Offer, Proposal};
pub use clock::{Clock, RunningClock, TimeControl};
pub use error::RefereeError;
pub use moves::Move;
pub use seats::Seat;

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
    /// The offer that awaits an answer.
    pub offer: Option<Offer>,
    /// The next game between these players, once they have agreed to it.
    pub rematch: Option<GameId>,
    /// The score of the games that led to this one.
    pub earlier_games: Series,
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
    pub expires: UnixTime,
}

impl OnlineGame {
    /// A game with both seats free.
    pub fn new(new: NewGame, rules: Rules, time_control: Option<TimeControl>) -> OnlineGame {
        OnlineGame {
            id: new.id,
            salt: new.salt,
            created: new.created,
            expires: Some(new.expires),
            revision: Revision::default(),
            board_revision: Revision::default(),
            game: Game::new(rules),
            seats: BySide::default(),
            clock: time_control.map(Clock::new),
            offer: None,
            rematch: None,
            earlier_games: Series::default(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn has_expired(&self, now: UnixTime) -> bool {
        self.expires.is_some_and(|expires| expires < now)
    }

    /// The score between these players, with this game counted once it is over.
    pub fn standing(&self) -> Series {
        self.earlier_games.including(&self.game)
    }

    /// When the player to move runs out of time, if a clock is running.
    pub fn deadline(&self) -> Option<Uptime> {
        self.clock.as_ref()?.deadline()
    }

    pub fn is_out_of_time(&self, now: Uptime) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= now)
    }

    /// Ends the game if the player to move has run out of time.
    pub fn check_flag(&mut self, now: Uptime) {
        if self.is_out_of_time(now) {
            self.end_early(EarlyEnd::Time(self.game.position().turn()), now);
        }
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
        if let Some(clock) = &mut self.clock {
            clock.stop(now);
        }
        self.after_board_change(now);
    }

    /// Follows every move, takeback and ending. The clock is stopped, and may start again at
    /// `next_turn_starts`.
    fn after_board_change(&mut self, next_turn_starts: Uptime) {
        debug_assert!(self.deadline().is_none(), "the clock stops before the board changes");
        self.raise_revision();
        self.board_revision = self.revision;
        self.expires = None;
        if self.is_over() {
            self.offer = None;
            return;
        }
        if self.is_on_the_clock()
            && let Some(clock) = &mut self.clock
        {
            clock.start(self.game.position().turn(), next_turn_starts);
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
