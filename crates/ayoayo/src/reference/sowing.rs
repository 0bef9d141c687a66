//! Lifting and dropping seeds.

use super::move_in_progress::MoveInProgress;
use crate::rules::parts::{Capture, Parts, Skip, Sowing};
use crate::{Event, FIRST_LOOP_CHECK, Hole, IllegalMove, MAX_LAPS, Setup};

/// How a lap ended.
enum LapEnd {
    /// The last seed fell in this hole, and may capture.
    InHole(Hole),
    /// The last seed fell in the mover's store.
    InStore,
    /// A capture of four on the way ended the move.
    MoveOver,
}

/// Plays out a move from a hole that has seeds. The duty to feed is not judged here.
#[inline]
pub(crate) fn sow(
    parts: &Parts,
    setup: &mut Setup,
    start: Hole,
    observer: impl FnMut(Event),
) -> Result<(), IllegalMove> {
    debug_assert!(setup.holes[start.index()] > 0, "a move starts from a hole with seeds");
    let mover = setup.turn;
    setup.turn = !mover;
    let mut current = MoveInProgress { parts, setup, mover, observer };

    // The test for fours is made once here, and not again for each seed.
    let end = match parts.capture {
        Capture::Fours => current.sow::<true>(start)?,
        Capture::Facing(_) | Capture::FacingOrUur | Capture::TwosAndThrees { .. } => {
            current.sow::<false>(start)?
        }
    };
    match end {
        LapEnd::InHole(last) => current.capture_after(last),
        LapEnd::InStore => {
            current.setup.turn = mover;
            current.report(Event::MoveAgain);
        }
        LapEnd::MoveOver => {}
    }
    Ok(())
}

impl<Observer: FnMut(Event)> MoveInProgress<'_, Observer> {
    /// Sows every lap of the move, and says how the last one ended.
    #[inline(always)]
    fn sow<const TAKES_FOURS: bool>(&mut self, start: Hole) -> Result<LapEnd, IllegalMove> {
        match self.parts.sowing {
            Sowing::Relay(skip) => self.relay::<TAKES_FOURS>(start, skip),
            Sowing::OneLap => Ok(self.lap::<TAKES_FOURS>(start, Some(start), None)),
            Sowing::ThroughStore => {
                let [.., before_store] = Hole::row(self.mover);
                Ok(self.lap::<TAKES_FOURS>(start, None, Some(before_store)))
            }
        }
    }

    #[inline(always)]
    fn relay<const TAKES_FOURS: bool>(
        &mut self,
        start: Hole,
        skip: Skip,
    ) -> Result<LapEnd, IllegalMove> {
        let mut from = start;
        // Brent's cycle detection: a relay that loops comes back to the state that was saved when
        // the count of laps was last a power of two.
        let mut saved = (from, self.setup.holes);
        for laps in 1..=MAX_LAPS {
            let skipped = match skip {
                Skip::Lap => Some(from),
                Skip::Move => Some(start),
                Skip::None => None,
            };
            let end = self.lap::<TAKES_FOURS>(from, skipped, None);
            let LapEnd::InHole(last) = end else { return Ok(end) };
            let fell_in_empty_hole = self.seeds(last) == 1;
            // It is quicker to test for an uur first, since that need not wait for the new count.
            if self.is_uur(last) || fell_in_empty_hole {
                return Ok(end);
            }
            from = last;

            if laps >= FIRST_LOOP_CHECK {
                let state = (from, self.setup.holes);
                if state == saved {
                    break;
                }
                if laps.is_power_of_two() {
                    saved = state;
                }
            }
        }
        Err(IllegalMove::EndlessRelay)
    }

    /// Lifts a hole and drops its seeds. They pass over the `skipped` hole, and one falls in the
    /// mover's store each time that they leave the hole `before_store`.
    #[inline(always)]
    fn lap<const TAKES_FOURS: bool>(
        &mut self,
        from: Hole,
        skipped: Option<Hole>,
        before_store: Option<Hole>,
    ) -> LapEnd {
        let mut hand = self.empty(from);
        self.report(Event::Lift { hole: from, seeds: hand });
        let mut hole = from;
        while hand > 0 {
            if Some(hole) == before_store {
                hand -= 1;
                self.setup.stores[self.mover] += 1;
                self.report(Event::DropInStore { side: self.mover });
                if hand == 0 {
                    return LapEnd::InStore;
                }
            }
            hole = hole.next();
            if Some(hole) == skipped {
                self.report(Event::Skip { hole });
                continue;
            }
            hand -= 1;
            self.setup.holes[hole.index()] += 1;
            self.report(Event::Drop { hole });
            if TAKES_FOURS && self.seeds(hole) == 4 {
                hand = self.capture_four(hole, hand);
                if hand == 0 {
                    return LapEnd::MoveOver;
                }
            }
        }
        LapEnd::InHole(hole)
    }
}
