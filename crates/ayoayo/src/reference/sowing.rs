//! Lifting and dropping seeds.

use crate::rules::parts::{Capture, Parts, Skip, Sowing};
use crate::{Event, FIRST_LOOP_CHECK, Hole, IllegalMove, MAX_LAPS, NoCaptureReason, Setup, Side};

/// A move in progress.
pub(super) struct Move<'a, O> {
    pub parts: &'a Parts,
    pub board: &'a mut Setup,
    pub mover: Side,
    pub report: O,
}

/// Where a lap ended.
enum LapEnd {
    Hole(Hole),
    Store,
    /// A capture on the way ended the move.
    Finished,
}

/// Plays out a move from a hole that has seeds. The duty to feed is not judged here.
#[inline]
pub(crate) fn sow(
    parts: &Parts,
    board: &mut Setup,
    start: Hole,
    report: impl FnMut(Event),
) -> Result<(), IllegalMove> {
    let mut sowing = Move { parts, mover: board.turn, board, report };
    sowing.board.turn = !sowing.mover;
    let end = match (parts.sowing, parts.capture) {
        (Sowing::Relay(skip), Capture::Fours) => sowing.relay::<true>(start, skip)?,
        (Sowing::Relay(skip), _) => sowing.relay::<false>(start, skip)?,
        (Sowing::OneLap, _) => sowing.lap::<false>(start, Some(start)),
        (Sowing::ThroughStore, _) => sowing.lap::<true>(start, None),
    };
    match end {
        LapEnd::Hole(last) => sowing.capture_from(last),
        LapEnd::Store => {
            sowing.board.turn = sowing.mover;
            (sowing.report)(Event::MoveAgain);
        }
        LapEnd::Finished => {}
    }
    Ok(())
}

impl<O: FnMut(Event)> Move<'_, O> {
    #[inline(always)]
    fn relay<const SPECIAL: bool>(
        &mut self,
        start: Hole,
        skip: Skip,
    ) -> Result<LapEnd, IllegalMove> {
        let mut from = start;
        // Brent's method: a loop returns to the state noted at the last power of two.
        let mut noted = (from, self.board.holes);
        for laps in 1..=MAX_LAPS {
            let skipped = match skip {
                Skip::Lap => Some(from),
                Skip::Move => Some(start),
                Skip::None => None,
            };
            from = match self.lap::<SPECIAL>(from, skipped) {
                LapEnd::Hole(last) if self.board.uurs[last.index()].is_some() => {
                    (self.report)(Event::NoCapture { hole: last, reason: NoCaptureReason::InUur });
                    return Ok(LapEnd::Finished);
                }
                LapEnd::Hole(last) if self.board.holes[last.index()] > 1 => last,
                end => return Ok(end),
            };
            if laps >= FIRST_LOOP_CHECK {
                if noted == (from, self.board.holes) {
                    break;
                }
                if laps.is_power_of_two() {
                    noted = (from, self.board.holes);
                }
            }
        }
        Err(IllegalMove::EndlessRelay)
    }

    /// Lifts a hole and drops its seeds. `SPECIAL` is for rules where a seed may do more than land.
    #[inline(always)]
    fn lap<const SPECIAL: bool>(&mut self, from: Hole, skipped: Option<Hole>) -> LapEnd {
        let through_store = SPECIAL && self.parts.sowing == Sowing::ThroughStore;
        let fours = SPECIAL && self.parts.capture == Capture::Fours;
        let mut hand = std::mem::take(&mut self.board.holes[from.index()]);
        (self.report)(Event::Lift { hole: from, seeds: hand });
        let mut hole = from;
        while hand > 0 {
            if through_store && hole == Hole::row(self.mover)[5] {
                hand -= 1;
                self.board.stores[self.mover] += 1;
                (self.report)(Event::DropInStore { side: self.mover });
                if hand == 0 {
                    return LapEnd::Store;
                }
            }
            hole = hole.next();
            if Some(hole) == skipped {
                (self.report)(Event::Skip { hole });
                continue;
            }
            hand -= 1;
            self.board.holes[hole.index()] += 1;
            (self.report)(Event::Drop { hole });
            if fours && self.board.holes[hole.index()] == 4 {
                hand = self.capture_four(hole, hand);
                if hand == 0 {
                    return LapEnd::Finished;
                }
            }
        }
        LapEnd::Hole(hole)
    }
}
