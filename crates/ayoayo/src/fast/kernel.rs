//! Turns a routine that sows one move into the routines that a sower calls.

use super::batch::{Parents, tag};
use super::board::{HOLES, occupied, row_sum};
use super::moves::set_bits;
use super::{Batch, Board, Moves, Played};
use crate::rules::parts::{Feeding, Parts, Stop};

pub(super) const EVERY_COLUMN: u8 = 0b11_1111;

/// One way of sowing and capturing.
pub(super) trait Kernel {
    /// Whether `sow` takes no branch and does no harm on an empty hole. It is then quicker to sow
    /// all six holes than to find out which have seeds.
    const STRAIGHT_LINE: bool;

    /// A bit for each column that a move can start from.
    #[inline(always)]
    fn liftable(board: Board) -> u8 {
        occupied(board.mover)
    }

    /// The board after a move, still seen from the mover's side, and whether they move again.
    /// `None` for an endless relay.
    fn sow(parts: &Parts, board: Board, column: usize) -> Option<(Board, bool)>;
}

/// Whether the game has ended even though there may be seeds to sow.
#[inline(always)]
pub(super) fn stopped(parts: &Parts, board: Board) -> bool {
    match parts.ending.also_when {
        Stop::Never => false,
        Stop::OverHalf => board.lead().abs() > i32::from(row_sum(board.mover + board.other)),
        Stop::EmptyRow => (board.mover & HOLES == 0) | (board.other & HOLES == 0),
    }
}

/// Of the columns that can be sown, those that the duty to feed allows.
#[inline(always)]
pub(super) fn allowed(parts: &Parts, board: Board, sowable: u8, starving: u8) -> u8 {
    let feeding = sowable & !starving;
    let hungry = board.other & HOLES == 0;
    let must_feed = match parts.feeding {
        Feeding::Never => false,
        Feeding::WhenEmpty => hungry && feeding != 0,
        Feeding::WhenEmptyOrEnd => hungry,
        Feeding::Always => feeding != 0,
    };
    if must_feed { feeding } else { sowable }
}

#[inline(always)]
fn hand_over(after: Board, again: bool) -> Board {
    std::hint::select_unpredictable(again, after, after.flipped())
}

#[inline(always)]
pub(super) fn moves<K: Kernel>(parts: &Parts, board: Board) -> Moves {
    let mut moves = Moves::NONE;
    if stopped(parts, board) {
        return moves;
    }
    let (mut sowable, mut starving) = (K::liftable(board), 0);
    let columns = if K::STRAIGHT_LINE { EVERY_COLUMN } else { sowable };
    for column in set_bits(columns.into()) {
        let Some((after, again)) = K::sow(parts, board, column) else {
            sowable &= !(1 << column);
            continue;
        };
        starving |= u8::from(after.other & HOLES == 0) << column;
        moves.again |= u8::from(again) << column;
        moves.boards[column & 7] = hand_over(after, again);
    }
    moves.legal = if starving == 0 { sowable } else { allowed(parts, board, sowable, starving) };
    moves
}

#[inline(always)]
pub(super) fn batch<K: Kernel>(parts: &Parts, parents: Parents<'_>, batch: &mut Batch) {
    for (parent, &board) in parents.boards.iter().enumerate() {
        let wanted = parents.wanted.map_or(EVERY_COLUMN, |wanted| wanted[parent]);
        push_moves::<K>(parts, board, parent, wanted, batch);
    }
}

#[inline(always)]
pub(super) fn push_moves<K: Kernel>(
    parts: &Parts,
    board: Board,
    parent: usize,
    wanted: u8,
    batch: &mut Batch,
) {
    let before = batch.len;
    if !stopped(parts, board) && push_sown::<K>(parts, board, parent, wanted, batch) {
        batch.len = before;
        push_legal::<K>(parts, board, parent, wanted, batch);
    }
}

/// Adds moves as if there were no duty to feed, and says whether that duty may rule one out.
#[inline(always)]
fn push_sown<K: Kernel>(
    parts: &Parts,
    board: Board,
    parent: usize,
    wanted: u8,
    batch: &mut Batch,
) -> bool {
    let columns = K::liftable(board) & wanted;
    let boards = &mut batch.boards[batch.len..][..8];
    let tags = &mut batch.tags[batch.len..][..8];
    let (mut count, mut starves) = (0, false);
    for column in set_bits(if K::STRAIGHT_LINE { EVERY_COLUMN } else { columns }.into()) {
        if let Some((after, again)) = K::sow(parts, board, column) {
            boards[count & 7] = hand_over(after, again);
            tags[count & 7] = tag(parent, column, again);
            count += usize::from(columns >> column & 1);
            starves |= after.other & HOLES == 0;
        }
    }
    batch.len += count;
    starves && parts.feeding != Feeding::Never
}

#[inline(never)]
fn push_legal<K: Kernel>(
    parts: &Parts,
    board: Board,
    parent: usize,
    wanted: u8,
    batch: &mut Batch,
) {
    let is_wanted = |played: &Played| wanted >> played.column & 1 == 1;
    for played in moves::<K>(parts, board).iter().filter(is_wanted) {
        batch.push(parent, played);
    }
}
