//! Playing a move, and taking one back.

use std::time::Duration;

use ayoayo::record::MAX_MOVES;
use ayoayo::{Hole, Side};

use super::{OnlineGame, RefereeError, Revision};
use crate::time::Uptime;

// The next player's clock waits while a move is shown. The page fits its animation into that delay.
const DELAY_PER_MOVE: Duration = Duration::from_millis(500);
const DELAY_PER_STEP: Duration = Duration::from_millis(250);
const MAX_DELAY: Duration = Duration::from_secs(10);

/// A move, with the place in the game that its player meant it for.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub hole: Hole,
    /// The number of moves before this one.
    pub ply: usize,
    /// The revision that the player saw. After a takeback, the ply alone would match again.
    pub seen: Option<Revision>,
}

impl OnlineGame {
    pub fn play(&mut self, side: Side, request: Move, now: Uptime) -> Result<(), RefereeError> {
        let hole = request.hole;
        let is_repeat = hole.side() == side && self.game.moves().get(request.ply) == Some(&hole);
        if is_repeat {
            return Ok(());
        }
        if !self.is_for_this_board(request) {
            return Err(RefereeError::StaleMove);
        }
        self.require_in_progress(now)?;
        if self.game.position().turn() != side {
            return Err(RefereeError::NotYourTurn);
        }
        if self.game.moves().len() >= MAX_MOVES {
            return Err(RefereeError::TooManyMoves);
        }

        let mut steps = 0;
        self.game
            .play_with(hole, |_event| steps += 1)
            .map_err(|reason| RefereeError::IllegalMove { hole, reason })?;
        let removed_offer = self.offer.take_if(|offer| !offer.survives_move_by(side));
        self.answered = removed_offer.map(|offer| offer.removed_by(side));
        if let Some(clock) = &mut self.clock {
            clock.press(now);
        }
        self.after_board_change(now + delay_to_show(steps));
        Ok(())
    }

    /// An offer raises the revision too, but makes no move stale: only a change to the board does.
    fn is_for_this_board(&self, request: Move) -> bool {
        let since_board_changed = self.board_revision..=self.revision;
        request.ply == self.game.moves().len()
            && request.seen.is_none_or(|seen| since_board_changed.contains(&seen))
    }

    /// Goes back to before the asker's last move.
    pub(super) fn take_back(&mut self, asker: Side, now: Uptime) {
        debug_assert!(self.has_moved(asker), "only a player who has moved may ask for a takeback");
        if let Some(clock) = &mut self.clock {
            clock.stop(now);
        }
        while let Some(hole) = self.game.undo() {
            // The game is as it was before that move, so this tells whether it earned an increment.
            if self.is_on_the_clock()
                && let Some(clock) = &mut self.clock
            {
                clock.remove_increment(hole.side());
            }
            if hole.side() == asker {
                break;
            }
        }
        self.after_board_change(now);
    }
}

/// How long a move takes to watch, by the steps of its sowing.
fn delay_to_show(steps: u32) -> Duration {
    (DELAY_PER_MOVE + steps * DELAY_PER_STEP).min(MAX_DELAY)
}
