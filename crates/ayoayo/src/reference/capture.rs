//! What a sown seed takes.

use super::move_in_progress::MoveInProgress;
use crate::rules::parts::{Capture, LastSeed, Sowing};
use crate::{CaptureReason, Event, Hole, NoCaptureReason, Side};

/// In the game of fours, a capture that leaves no more seeds in play than this takes them too.
const LAST_SEEDS_IN_PLAY: u32 = 4;

impl<Observer: FnMut(Event)> MoveInProgress<'_, Observer> {
    /// Makes the captures of a move whose last seed fell in `last`.
    pub(super) fn capture_after(&mut self, last: Hole) {
        match self.parts.capture {
            Capture::Facing(last_seed) => self.capture_facing(last, last_seed),
            Capture::FacingOrUur => self.capture_facing_or_make_uurs(last),
            Capture::TwosAndThrees { spares_whole_row } => self.capture_run(last, spares_whole_row),
            // Fours are taken during the sowing.
            Capture::Fours => {}
        }
    }

    /// Captures a hole that a seed has just brought to four, and gives what is then left in hand.
    pub(super) fn capture_four(&mut self, hole: Hole, hand: u8) -> u8 {
        let was_last_seed = hand == 0;
        let taker = if was_last_seed { self.mover } else { hole.side() };
        self.take(hole, taker, CaptureReason::Four);

        let in_play = self.setup.seeds_on_board() + u32::from(hand);
        if in_play > LAST_SEEDS_IN_PLAY {
            return hand;
        }
        self.store(None, hand, taker, CaptureReason::LastInPlay);
        for hole in Hole::ALL {
            self.take(hole, taker, CaptureReason::LastInPlay);
        }
        0
    }

    fn capture_facing(&mut self, last: Hole, last_seed: LastSeed) {
        let fell_on_other_seeds = self.seeds(last) > 1;
        if fell_on_other_seeds {
            return;
        }
        if last.side() != self.mover {
            match self.parts.sowing {
                Sowing::Relay(_) => self.report_no_capture(last, NoCaptureReason::OtherRow),
                // A single lap that ends over there is too ordinary to remark on.
                Sowing::OneLap | Sowing::ThroughStore => {}
            }
            return;
        }
        let needs_facing_seeds = match last_seed {
            LastSeed::Stays | LastSeed::Taken => true,
            LastSeed::AlwaysTaken => false,
        };
        if needs_facing_seeds && self.seeds(last.facing()) == 0 {
            self.report_no_capture(last, NoCaptureReason::FacingHoleEmpty);
            return;
        }
        self.take(last.facing(), self.mover, CaptureReason::Facing);
        match last_seed {
            LastSeed::Stays => {}
            LastSeed::Taken | LastSeed::AlwaysTaken => {
                self.take(last, self.mover, CaptureReason::LastSeed);
            }
        }
    }

    fn capture_facing_or_make_uurs(&mut self, last: Hole) {
        if self.is_uur(last) {
            self.report_no_capture(last, NoCaptureReason::InUur);
            return;
        }
        let would_capture = last.side() == self.mover && self.seeds(last) == 1;
        if !would_capture || self.seeds(last.facing()) != 3 {
            self.capture_facing(last, LastSeed::Taken);
            return;
        }
        for hole in [last, last.facing()] {
            self.setup.holes[hole.index()] = 2;
            self.setup.uurs[hole.index()] = Some(self.mover);
        }
        self.report(Event::Uur { hole: last, owner: self.mover });
    }

    /// Captures the unbroken run of twos and threes that ends at `last`, in the opponent's row.
    fn capture_run(&mut self, last: Hole, spares_whole_row: bool) {
        if last.side() == self.mover {
            return;
        }
        let row = Hole::row(last.side());
        let end = last.column() + 1;
        let mut start = end;
        while start > 0 && matches!(self.seeds(row[start - 1]), 2 | 3) {
            start -= 1;
        }
        let run = &row[start..end];

        let would_be_empty = |&hole: &Hole| run.contains(&hole) || self.seeds(hole) == 0;
        if spares_whole_row && row.iter().all(would_be_empty) {
            self.report_no_capture(last, NoCaptureReason::WholeRow);
            return;
        }
        for &hole in run.iter().rev() {
            self.take(hole, self.mover, CaptureReason::TwoOrThree);
        }
    }

    /// Moves a hole's seeds to the taker's store.
    fn take(&mut self, hole: Hole, taker: Side, reason: CaptureReason) {
        let seeds = self.empty(hole);
        self.store(Some(hole), seeds, taker, reason);
    }

    fn store(&mut self, from: Option<Hole>, seeds: u8, taker: Side, reason: CaptureReason) {
        if seeds > 0 {
            self.setup.stores[taker] += seeds;
            self.report(Event::Capture { from, seeds, by: taker, reason });
        }
    }

    fn report_no_capture(&mut self, hole: Hole, reason: NoCaptureReason) {
        self.report(Event::NoCapture { hole, reason });
    }
}
