//! The six relays of one board, side by side.

use super::holes::{Holes, pack_stores};
use super::relays::Relays;
use crate::fast::backend::simd::boards::Boards;
use crate::fast::backend::simd::isa::{Isa, Vector};
use crate::fast::data::board::Board;
use crate::fast::data::moves::{MOVE_SLOTS, Moves};
use crate::fast::data::row::COLUMNS;
use crate::fast::kernel::relay::FacingRelay;
use crate::fast::kernel::skip::SkipRule;
use crate::fast::kernel::{Kernel, generate, legality};
use crate::rules::parts::{Parts, Stop};

/// Plays every legal move of a board, with a column in each lane.
#[inline(always)]
pub(crate) fn moves<I: Isa, S: SkipRule>(isa: I, parts: &Parts, board: Board) -> Moves {
    const { assert!(I::LANES <= MOVE_SLOTS, "a whole vector of boards must fit in `Moves`") };
    // No named game of relays is over with seeds left to sow, so that test is kept off this path.
    if parts.ending.also_when != Stop::Never {
        return generate::rare_moves::<FacingRelay<S>>(parts, board);
    }
    let boards = Boards::splat(isa, board);
    let liftable = FacingRelay::<S>::liftable(board);
    let mut moves = Moves::NONE;
    let mut starving = 0;
    // With eight lanes this runs once.
    for vector in 0..COLUMNS.div_ceil(I::LANES) {
        let first = vector * I::LANES;
        let mut relays = Relays::<I, S>::begin(Holes::of(isa, boards), isa.count_from(first));
        let lanes = (u32::from(liftable) >> first) & I::ALL_LANES;
        let mut steps = 0;
        while relays.stopped() & lanes != lanes {
            if steps == generate::MOST_VECTOR_STEPS {
                return generate::rare_moves::<FacingRelay<S>>(parts, board);
            }
            relays.step();
            steps += 1;
        }
        let after = relays.finish(parts, pack_stores(isa, boards));
        isa.store_boards(after.flipped().words(), &mut moves.boards[first..]);
        starving |= (after.opponent.is_empty(isa).bitmask() & lanes) << first;
    }
    moves.legal = legality::legal_columns(parts, board, liftable, starving as u8);
    moves
}
