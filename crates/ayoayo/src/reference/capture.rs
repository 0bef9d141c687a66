//! What a sown seed takes.

use super::sowing::Move;
use crate::rules::parts::{Capture, LastSeed, Sowing};
use crate::{CaptureReason, Event, Hole, NoCaptureReason, Side};

impl<O: FnMut(Event)> Move<'_, O> {
    /// Makes the captures of a move whose last seed fell in `last`.
    pub(super) fn capture_from(&mut self, last: Hole) {
        match self.parts.capture {
            Capture::Facing(last_seed) => self.capture_facing(last, last_seed),
            Capture::FacingOrUur if last.side() == self.mover && self.seeds(last.facing()) == 3 => {
                self.make_uurs(last);
            }
            Capture::FacingOrUur => self.capture_facing(last, LastSeed::Taken),
            Capture::TwosAndThrees { spares_whole_row } => self.capture_run(last, spares_whole_row),
            Capture::Fours => {}
        }
    }

    /// Captures a hole that a seed has just brought to four, and gives what is then left in hand.
    pub(super) fn capture_four(&mut self, hole: Hole, hand: u8) -> u8 {
        let by = if hand == 0 { self.mover } else { hole.side() };
        self.take(hole, by, CaptureReason::Four);
        if self.board.seeds_on_board() + u32::from(hand) > 4 {
            return hand;
        }
        self.store(None, hand, by, CaptureReason::LastInPlay);
        for hole in Hole::ALL {
            self.take(hole, by, CaptureReason::LastInPlay);
        }
        0
    }

    fn capture_facing(&mut self, last: Hole, last_seed: LastSeed) {
        if self.seeds(last) > 1 {
            return;
        }
        if last.side() != self.mover {
            // A single lap that ends over there is too ordinary to remark on.
            if matches!(self.parts.sowing, Sowing::Relay(_)) {
                self.miss(last, NoCaptureReason::OtherRow);
            }
        } else if self.seeds(last.facing()) == 0 && last_seed != LastSeed::AlwaysTaken {
            self.miss(last, NoCaptureReason::FacingHoleEmpty);
        } else {
            self.take(last.facing(), self.mover, CaptureReason::Facing);
            if last_seed != LastSeed::Stays {
                self.take(last, self.mover, CaptureReason::LastSeed);
            }
        }
    }

    fn make_uurs(&mut self, last: Hole) {
        for hole in [last, last.facing()] {
            self.board.holes[hole.index()] = 2;
            self.board.uurs[hole.index()] = Some(self.mover);
        }
        (self.report)(Event::Uur { hole: last, owner: self.mover });
    }

    fn capture_run(&mut self, last: Hole, spares_whole_row: bool) {
        if last.side() == self.mover {
            return;
        }
        let row = Hole::row(last.side());
        let reached = &row[..=last.column()];
        let length = reached.iter().rev().take_while(|&&hole| matches!(self.seeds(hole), 2 | 3));
        let run = &reached[reached.len() - length.count()..];
        if spares_whole_row && row.iter().all(|hole| run.contains(hole) || self.seeds(*hole) == 0) {
            return self.miss(last, NoCaptureReason::WholeRow);
        }
        for &hole in run.iter().rev() {
            self.take(hole, self.mover, CaptureReason::TwoOrThree);
        }
    }

    fn seeds(&self, hole: Hole) -> u8 {
        self.board.holes[hole.index()]
    }

    fn take(&mut self, hole: Hole, by: Side, reason: CaptureReason) {
        let seeds = std::mem::take(&mut self.board.holes[hole.index()]);
        self.store(Some(hole), seeds, by, reason);
    }

    fn store(&mut self, from: Option<Hole>, seeds: u8, by: Side, reason: CaptureReason) {
        if seeds > 0 {
            self.board.stores[by] += seeds;
            (self.report)(Event::Capture { from, seeds, by, reason });
        }
    }

    fn miss(&mut self, hole: Hole, reason: NoCaptureReason) {
        (self.report)(Event::NoCapture { hole, reason });
    }
}
