//! Legal move generation from any kernel, for one board or for a batch.

use super::{Kernel, legality};
use crate::FIRST_LOOP_CHECK;
use crate::fast::data::batch::{Batch, Parents};
use crate::fast::data::bits::{SetBits, has_bit, set_bits};
use crate::fast::data::board::Board;
use crate::fast::data::moves::{MOVE_SLOTS, Moves};
use crate::fast::data::row::ALL_COLUMNS;
use crate::fast::data::tag;
use crate::rules::parts::Parts;

/// Plays every legal move of a board.
#[inline(always)]
pub(crate) fn moves<K: Kernel>(parts: &Parts, board: Board) -> Moves {
    let mut moves = Moves::NONE;
    if legality::is_over_with_seeds_left(parts, board) {
        return moves;
    }
    let mut pseudo_legal = K::liftable(board);
    let mut starving = 0;
    for column in columns_to_sow::<K>(pseudo_legal) {
        let Some(sown) = K::sow(parts, board, column) else {
            pseudo_legal &= !(1 << column);
            continue;
        };
        starving |= u8::from(sown.starves()) << column;
        moves.again |= u8::from(sown.again) << column;
        moves.boards[column % MOVE_SLOTS] = sown.for_next_mover();
    }
    moves.legal = legality::legal_columns(parts, board, pseudo_legal, starving);
    moves
}

/// Vector code gives up on a board with a longer relay, since only a kernel detects loops.
pub(crate) const MOST_VECTOR_STEPS: u32 = 2 * FIRST_LOOP_CHECK;

/// As [`moves`], for the rare board that vector code gives up on.
#[cold]
#[inline(never)]
pub(crate) fn rare_moves<K: Kernel>(parts: &Parts, board: Board) -> Moves {
    moves::<K>(parts, board)
}

/// Adds the wanted legal moves of every parent to a batch.
#[inline(always)]
pub(crate) fn batch<K: Kernel>(parts: &Parts, parents: Parents<'_>, batch: &mut Batch) {
    for (parent, &board) in parents.boards.iter().enumerate() {
        push_moves::<K>(parts, board, parent, parents.wanted_of(parent), batch);
    }
}

/// Adds the legal moves of one board, from the `wanted` columns, to a batch.
///
/// Few moves starve, so each is written straight into the batch as if it were legal. If one does
/// starve, its legality depends on the others, and the board is done again the slow way.
#[inline(always)]
pub(crate) fn push_moves<K: Kernel>(
    parts: &Parts,
    board: Board,
    parent: usize,
    wanted: u8,
    batch: &mut Batch,
) {
    if legality::is_over_with_seeds_left(parts, board) {
        return;
    }
    let columns = K::liftable(board) & wanted;
    let boards = &mut batch.boards[batch.len..][..MOVE_SLOTS];
    let tags = &mut batch.tags[batch.len..][..MOVE_SLOTS];
    let mut count = 0;
    let mut any_starves = false;
    for column in columns_to_sow::<K>(columns) {
        let Some(sown) = K::sow(parts, board, column) else { continue };
        boards[count % MOVE_SLOTS] = sown.for_next_mover();
        tags[count % MOVE_SLOTS] = tag::new(parent, column, sown.again);
        // A move that was sown only to avoid a branch is overwritten by the next.
        count += usize::from(has_bit(columns, column));
        any_starves |= sown.starves();
    }
    if any_starves && legality::has_duty_to_feed(parts) {
        push_moves_checking_feeding::<K>(parts, board, parent, wanted, batch);
    } else {
        batch.len += count;
    }
}

/// As [`push_moves`], for a board where some move may starve.
#[inline(never)]
pub(crate) fn push_moves_checking_feeding<K: Kernel>(
    parts: &Parts,
    board: Board,
    parent: usize,
    wanted: u8,
    batch: &mut Batch,
) {
    for played in &moves::<K>(parts, board) {
        if has_bit(wanted, played.column) {
            batch.push(parent, played);
        }
    }
}

/// Plays each move that vector code has deferred, from its start, and keeps it if it is legal.
#[inline(never)]
pub(crate) fn play_deferred<K: Kernel>(parts: &Parts, parents: &[Board], batch: &mut Batch) {
    while let Some(tag) = batch.scratch.deferred.pop() {
        let parent = tag::parent(tag);
        let wanted = 1 << tag::column(tag);
        push_moves::<K>(parts, parents[parent], parent, wanted, batch);
    }
}

#[inline(always)]
fn columns_to_sow<K: Kernel>(needed: u8) -> SetBits {
    set_bits(if K::BRANCHLESS { ALL_COLUMNS } else { needed })
}
