//! The way out of a batch routine: a vector of moves goes into the batch, or is deferred.

use super::boards::{Boards, Rows};
use super::isa::{Isa, Vector};
use crate::fast::data::batch::Batch;
use crate::fast::data::tag;
use crate::fast::kernel::legality;
use crate::rules::parts::Parts;

/// A [`Sown`](crate::fast::kernel::Sown) in each lane.
#[derive(Clone, Copy)]
pub(super) struct SownLanes<I: Isa> {
    /// Still seen from the side of the player who made the move.
    pub boards: Boards<I>,
    /// The mask of lanes where that player moves again.
    pub again: I::Vector,
}

impl<I: Isa> SownLanes<I> {
    /// Adds the moves in the bitmask `lanes` to a batch. A move that starves the opponent may be
    /// illegal, so it is left for [`play_deferred`](crate::fast::kernel::generate::play_deferred).
    #[inline(always)]
    pub fn push_to(self, isa: I, parts: &Parts, tags: I::Vector, lanes: u32, batch: &mut Batch) {
        let mut tags = tags | (self.again & isa.splat(tag::AGAIN));
        let mut words = self.for_next_mover().words();
        let mut kept = lanes;

        let starving = self.boards.opponent.is_empty(isa).bitmask() & lanes;
        if starving != 0 && legality::has_duty_to_feed(parts) {
            let deferred = &mut batch.scratch.deferred;
            tags.compress(starving).store(deferred.append(starving.count_ones() as usize));
            kept &= !starving;
        }

        if kept != I::ALL_LANES {
            tags = tags.compress(kept);
            for word in &mut words {
                *word = word.compress(kept);
            }
        }
        isa.store_boards(words, &mut batch.boards[batch.len..]);
        tags.store(&mut batch.tags[batch.len..]);
        batch.len += kept.count_ones() as usize;
    }

    /// The boards as whoever moves next sees them: flipped, then swapped back by a masked XOR swap
    /// where the same player moves again.
    #[inline(always)]
    fn for_next_mover(self) -> Boards<I> {
        let Boards { mover, opponent } = self.boards.flipped();
        let low = (mover.low ^ opponent.low) & self.again;
        let high = (mover.high ^ opponent.high) & self.again;
        Boards {
            mover: Rows { low: mover.low ^ low, high: mover.high ^ high },
            opponent: Rows { low: opponent.low ^ low, high: opponent.high ^ high },
        }
    }
}
