//! Twos and threes in bulk.
//!
//! Most moves are quiet. Two shuffles find those of a board that may not be, and the scalar kernel
//! plays them. A quiet move is then one addition.

use super::isa::{Bytes, Isa128, NOWHERE, Vector128};
use super::laps::{COUNT_SLOTS, COUNTS, Lap};
use crate::fast::data::batch::{Batch, Parents};
use crate::fast::data::bits::{has_bit, set_bits};
use crate::fast::data::board::{HOLE_COUNT, OPPONENT_BYTE};
use crate::fast::data::moves::MOVE_SLOTS;
use crate::fast::data::row::{self, ALL_COLUMNS, COLUMNS};
use crate::fast::data::tag;
use crate::fast::kernel::one_lap::TwosAndThrees;
use crate::fast::kernel::{Kernel, generate, legality};
use crate::rules::parts::{Parts, Skip};

/// The shuffle that passes the turn.
const FLIP: Bytes = [8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7];

/// By column and seeds, what a lap adds to the board as the opponent sees it.
static FLIPPED_LAPS: [[Bytes; COUNT_SLOTS]; COLUMNS] = {
    let mut laps = [[[0; 16]; COUNT_SLOTS]; COLUMNS];
    let mut column = 0;
    while column < COLUMNS {
        let mut seeds = 0;
        while seeds < COUNTS {
            let change = u128::from_le_bytes(Lap::new(column, seeds, Skip::Lap).change);
            laps[column][seeds] = change.rotate_left(8 * OPPONENT_BYTE as u32).to_le_bytes();
            seeds += 1;
        }
        column += 1;
    }
    laps
};

/// Adds the wanted legal moves of every parent to a batch.
#[inline(always)]
pub(super) fn batch<I: Isa128, const SPARES_WHOLE_ROW: bool>(
    isa: I,
    parts: &Parts,
    parents: Parents<'_>,
    batch: &mut Batch,
) {
    for (parent, board) in parents.boards.iter().enumerate() {
        if legality::is_over_with_seeds_left(parts, *board) {
            continue;
        }
        let holes = isa.load_board(board);
        let wanted = parents.wanted_of(parent);
        let playable = !columns_with(isa, holes, 0) & ALL_COLUMNS & wanted;
        let may_capture = playable & columns_that_may_capture(isa, holes);
        let quiet = playable & !may_capture;

        let boards = &mut batch.boards[batch.len..][..MOVE_SLOTS];
        let tags = &mut batch.tags[batch.len..][..MOVE_SLOTS];
        let mut count = 0;
        let flipped = holes.shuffle(isa.load(&FLIP));
        for (column, laps) in FLIPPED_LAPS.iter().enumerate() {
            let seeds = usize::from(row::byte(board.mover, column));
            boards[count % MOVE_SLOTS] =
                flipped.add(isa.load(&laps[seeds % COUNT_SLOTS])).to_board();
            tags[count % MOVE_SLOTS] = tag::new(parent, column, false);
            // Any other move is overwritten by the next.
            count += usize::from(has_bit(quiet, column));
        }

        // A quiet move can starve only a row that was empty already.
        let mut may_starve = row::is_empty(board.opponent);
        for column in set_bits(may_capture) {
            let Some(sown) = TwosAndThrees::<SPARES_WHOLE_ROW>::sow(parts, *board, column) else {
                continue;
            };
            boards[count % MOVE_SLOTS] = sown.board.flipped();
            tags[count % MOVE_SLOTS] = tag::new(parent, column, false);
            may_starve |= row::is_empty(sown.board.opponent);
            count += 1;
        }

        if may_starve {
            generate::push_moves_checking_feeding::<TwosAndThrees<SPARES_WHOLE_ROW>>(
                parts, *board, parent, wanted, batch,
            );
        } else {
            batch.len += count;
        }
    }
}

/// A bit for each of the mover's columns whose lap ends on one or two seeds in the opponent's row, or
/// goes right round the board. The two top bits mean nothing.
#[inline(always)]
fn columns_that_may_capture<I: Isa128>(isa: I, holes: I::Vector) -> u8 {
    const OWN_HOLE: Bytes = [0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    const X: u8 = NOWHERE;
    const BYTE_IF_OPPONENTS: Bytes = [X, X, X, X, X, X, 8, 9, 10, 11, 12, 13, X, X, X, X];

    let round = isa.splat(HOLE_COUNT as u8);
    let last_holes = holes.add(isa.load(&OWN_HOLE)).min(round);
    let landed_on = holes.shuffle(isa.load(&BYTE_IF_OPPONENTS).shuffle(last_holes));
    let goes_round = columns_with(isa, holes.min(round), HOLE_COUNT as u8);
    columns_with(isa, landed_on, 1) | columns_with(isa, landed_on, 2) | goes_round
}

/// A bit for each of the first eight bytes that has this value.
#[inline(always)]
fn columns_with<I: Isa128>(isa: I, bytes: I::Vector, value: u8) -> u8 {
    bytes.equal_columns(isa.splat(value))
}
