//! The six relays of one board, in lockstep.

use super::state::Relay;
use super::tables::TabledSkip;
use crate::fast::backend::simd128::isa::Isa128;
use crate::fast::data::board::Board;
use crate::fast::data::moves::Moves;
use crate::fast::data::row::{self, COLUMNS};
use crate::fast::kernel::relay::{FacingRelay, takes_last_seed};
use crate::fast::kernel::{Kernel, generate, legality};
use crate::rules::parts::Parts;

/// Plays every legal move of a board.
#[inline(always)]
pub(crate) fn moves<I: Isa128, S: TabledSkip>(isa: I, parts: &Parts, board: Board) -> Moves {
    let mut moves = Moves::NONE;
    if legality::is_over_with_seeds_left(parts, board) {
        return moves;
    }
    let mut relays = [Relay::<I, S>::resume(isa, &Board::EMPTY); COLUMNS];
    for (column, relay) in relays.iter_mut().enumerate() {
        *relay = Relay::begin(isa, &board, column);
    }
    let mut steps = 0;
    while step_all(&mut relays) {
        steps += 1;
        if steps == generate::MOST_VECTOR_STEPS {
            return generate::rare_moves::<FacingRelay<S>>(parts, board);
        }
    }

    let mut starving = 0;
    for (column, relay) in relays.into_iter().enumerate() {
        let after = relay.finish(takes_last_seed(parts));
        starving |= u8::from(row::is_empty(after.mover)) << column;
        moves.boards[column] = after;
    }
    let liftable = FacingRelay::<S>::liftable(board);
    moves.legal = legality::legal_columns(parts, board, liftable, starving & liftable);
    moves
}

/// Returns whether any had a lap to sow.
#[inline(always)]
fn step_all<I: Isa128, S: TabledSkip>(relays: &mut [Relay<I, S>; COLUMNS]) -> bool {
    let mut any_sowed = false;
    for relay in relays {
        any_sowed |= relay.step();
    }
    any_sowed
}
