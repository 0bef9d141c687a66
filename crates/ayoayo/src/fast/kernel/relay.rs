//! Relays that capture from the facing hole, at a constant cost for each lap.
//!
//! # Lazy sowing
//!
//! The *cursor* is the hole that the sowing has reached. It only moves forward, and gives a seed to
//! every hole that it passes. So each round of the board, from hole 0 to hole 11, adds one to every
//! hole, and there is no need to drop each seed. Instead all twelve are *prepaid* as the round
//! begins:
//!
//! ```text
//! prepaid count = seeds in the hole + 1 if the cursor has yet to reach it in this round
//! ```
//!
//! The count under the cursor is always true, and a lap needs no other: it empties that hole and
//! moves the cursor. When the relay stops, the holes ahead of the cursor give their prepaid seed
//! back. Here is a move from hole 9, with the cursor in brackets:
//!
//! ```text
//! hole                         0   1   2  ..  8   9  10  11
//! the board                    2   0   5      4  [4]  0   3
//! prepay the holes ahead       2   0   5      4  [4]  1   4
//! lift 4, go on to round two   3  [1]  6      5   1   2   5     1 under the cursor: it stops
//! refund the holes ahead       3  [1]  5      4   0   1   4
//! ```
//!
//! This kernel does not even add the twelve seeds. It counts the rounds, and keeps each hole
//! relative to that count.

use std::hint::{cold_path, select_unpredictable};
use std::marker::PhantomData;

use super::loop_detector::LoopDetector;
use super::skip::{SkipNone, SkipRule};
use super::{Kernel, Sown};
use crate::MAX_LAPS;
use crate::fast::data::bits::has_bit;
use crate::fast::data::board::{Board, HOLE_COUNT};
use crate::fast::data::row::{self, COLUMNS, UUR_BYTE};
use crate::rules::parts::{Capture, LastSeed, Parts, Skip};

/// Ayoayo and Endodoi: a relay, then `Capture::Facing` with `LastSeed::Stays` or `Taken`.
pub(crate) struct FacingRelay<S>(PhantomData<S>);

impl<S: SkipRule> Kernel for FacingRelay<S> {
    const BRANCHLESS: bool = false;

    #[inline(always)]
    fn sow(parts: &Parts, board: Board, column: usize) -> Option<Sown> {
        const NO_UURS: u16 = 0;
        let end = sow_relay::<S>(board, column, NO_UURS)?;
        Some(Sown { board: end.capture(takes_last_seed(parts)), again: false })
    }
}

/// Whether a [`FacingRelay`] captures the last seed along with those that face it.
#[inline(always)]
pub(crate) fn takes_last_seed(parts: &Parts) -> bool {
    debug_assert!(
        matches!(parts.capture, Capture::Facing(LastSeed::Stays | LastSeed::Taken)),
        "this kernel does not play {:?}",
        parts.capture,
    );
    parts.capture != Capture::Facing(LastSeed::Stays)
}

/// Layli Goobalay: a relay that skips no hole, then `Capture::FacingOrUur`.
pub(crate) struct UurRelay;

impl Kernel for UurRelay {
    const BRANCHLESS: bool = false;

    #[inline(always)]
    fn liftable(board: Board) -> u8 {
        row::occupied_columns(board.mover) & !board.uur_columns()
    }

    #[inline(always)]
    fn sow(_: &Parts, board: Board, column: usize) -> Option<Sown> {
        const SEEDS_FOR_UUR: u64 = 3;
        const TAKES_LAST_SEED: bool = true;
        let uurs =
            u16::from(board.uur_columns()) | (u16::from(board.flipped().uur_columns()) << COLUMNS);
        let end = sow_relay::<SkipNone>(board, column, uurs)?;
        let board = if has_bit(uurs, end.last) {
            end.board
        } else if end.facing_seeds() == SEEDS_FOR_UUR {
            end.make_uurs()
        } else {
            end.capture(TAKES_LAST_SEED)
        };
        Some(Sown { board, again: false })
    }
}

/// Sows laps until a last seed falls in an empty hole or in one of `uurs`, a bit set of holes.
#[inline(always)]
fn sow_relay<S: SkipRule>(board: Board, start: usize, uurs: u16) -> Option<RelayEnd> {
    let mut relay = Relay::<S>::new(board, start);
    let mut detector = LoopDetector::new();
    let mut seeds = relay.seeds_under_cursor();
    // An inclusive range would compile to a slower loop.
    for laps in 1..MAX_LAPS + 1 {
        relay.sow_lap(seeds);
        seeds = relay.seeds_under_cursor();
        if seeds == 1 || has_bit(uurs, relay.cursor) {
            let [mover, opponent] = relay.rows();
            let board = Board {
                mover: (board.mover & !row::HOLES) | mover,
                opponent: (board.opponent & !row::HOLES) | opponent,
            };
            return Some(RelayEnd { board, last: relay.cursor });
        }
        if detector.has_looped(laps, relay.cursor, || relay.rows()) {
            break;
        }
    }
    None
}

/// A relay between two laps.
struct Relay<S> {
    /// Each hole's prepaid count less `rounds`, modulo [`MODULUS`], in a byte. Holes 0 to 7 are in
    /// the first word, and the rest in the second.
    relative: [u64; 2],
    /// How often the cursor has gone from hole 11 to hole 0.
    rounds: usize,
    /// The hole where the latest lap ended.
    cursor: usize,
    /// The hole where the move began.
    start: usize,
    skip: PhantomData<S>,
}

/// More than any hole holds, and small enough that two counts add up within a byte.
const MODULUS: usize = 128;
const HOLES_PER_WORD: usize = 8;

impl<S: SkipRule> Relay<S> {
    #[inline(always)]
    fn new(board: Board, start: usize) -> Self {
        let [mover, opponent] = board.rows();
        let ahead = ones_ahead_of(start);
        let mover = mover + ahead.mover;
        let opponent = opponent + ahead.opponent;
        // The opponent's first two holes take the place of the mover's store and uurs.
        let relative = [mover | (opponent << 48), opponent >> 16];
        Relay { relative, rounds: 0, cursor: start, start, skip: PhantomData }
    }

    #[inline(always)]
    fn seeds_under_cursor(&self) -> usize {
        self.relative_under_cursor().wrapping_add(self.rounds) % MODULUS
    }

    /// Lifts the `seeds` under the cursor, and moves it to where the last of them falls.
    #[inline(always)]
    fn sow_lap(&mut self, seeds: usize) {
        let skips = S::times_skipped(seeds, self.cursor, self.start);
        // Every round pays a skipped hole too. The lap's own hole is put in debt to cancel that,
        // whereas the move's first hole is never read again, and is cleared at the end.
        let debt = match S::SKIP {
            Skip::Lap => skips,
            Skip::Move | Skip::None => 0,
        };
        self.set_relative_under_cursor((self.rounds + debt).wrapping_neg());
        self.advance(seeds + skips);
    }

    #[inline(always)]
    fn advance(&mut self, steps: usize) {
        let mut cursor = self.cursor + steps;
        // Most laps go round at most once, and need no division.
        if steps > HOLE_COUNT {
            cold_path();
            self.rounds += cursor / HOLE_COUNT;
            cursor %= HOLE_COUNT;
        }
        let wraps = cursor >= HOLE_COUNT;
        self.rounds += usize::from(wraps);
        self.cursor = select_unpredictable(wraps, cursor.wrapping_sub(HOLE_COUNT), cursor);
    }

    /// The true seeds in the holes, as [`Board::rows`] gives them.
    #[inline(always)]
    fn rows(&self) -> [u64; 2] {
        let [first, second] = self.relative;
        let mut mover = self.prepaid_counts(first);
        let opponent = self.prepaid_counts((first >> 48) | (second << 16));
        let mut refund = ones_ahead_of(self.cursor);
        if S::SKIP == Skip::Move {
            mover &= !row::byte_mask(self.start);
            refund.mover &= !row::byte_mask(self.start);
        }
        [mover - refund.mover, opponent - refund.opponent]
    }

    #[inline(always)]
    fn prepaid_counts(&self, relative_row: u64) -> u64 {
        let rounds = row::in_each_hole((self.rounds % MODULUS) as u64);
        ((relative_row & row::HOLES) + rounds) & row::in_each_hole(MODULUS as u64 - 1)
    }

    /// Correct only modulo [`MODULUS`], since later holes are left in the higher bytes.
    #[inline(always)]
    fn relative_under_cursor(&self) -> usize {
        let [first, second] = self.relative;
        let word = select_unpredictable(self.cursor < HOLES_PER_WORD, first, second);
        (word >> (8 * (self.cursor % HOLES_PER_WORD))) as usize
    }

    /// Flips the bits that differ. Indexing by the cursor would force the words out of registers.
    #[inline(always)]
    fn set_relative_under_cursor(&mut self, value: usize) {
        let difference = (self.relative_under_cursor() ^ value) % MODULUS;
        let flips = row::in_byte(difference as u64, self.cursor % HOLES_PER_WORD);
        let flips_in_first = select_unpredictable(self.cursor < HOLES_PER_WORD, flips, 0);
        self.relative[0] ^= flips_in_first;
        self.relative[1] ^= flips ^ flips_in_first;
    }
}

/// A board with one seed in each hole after this one, up to hole 11.
#[inline(always)]
fn ones_ahead_of(hole: usize) -> Board {
    /// Its length is a power of two, so that a mask can stand in for the bounds check.
    const TABLE: [Board; 16] = {
        let mut table = [Board::EMPTY; 16];
        let mut column = 0;
        while column < COLUMNS {
            let rest_of_row = (row::in_each_hole(1) << (8 * (column + 1))) & row::HOLES;
            table[column] = Board { mover: rest_of_row, opponent: row::in_each_hole(1) };
            table[COLUMNS + column] = Board { mover: 0, opponent: rest_of_row };
            column += 1;
        }
        table
    };
    TABLE[hole % TABLE.len()]
}

/// A relay that has stopped, and has yet to capture.
#[derive(Clone, Copy)]
struct RelayEnd {
    board: Board,
    /// The hole where the last seed fell, in either row.
    last: usize,
}

impl RelayEnd {
    /// The column of the last seed. If that fell in the opponent's row nothing is captured, and any
    /// column will do, so this clamps rather than branches.
    #[inline(always)]
    fn column(self) -> usize {
        self.last.min(COLUMNS - 1)
    }

    /// The seeds that face the last seed, or none if it fell in the opponent's row.
    #[inline(always)]
    fn facing_seeds(self) -> u64 {
        let seeds = row::byte(self.board.opponent, row::facing(self.column()));
        select_unpredictable(self.last < COLUMNS, u64::from(seeds), 0)
    }

    #[inline(always)]
    fn capture(self, takes_last_seed: bool) -> Board {
        let facing = self.facing_seeds();
        let last_seed = u64::from(takes_last_seed & (facing != 0));
        let mut board = self.board;
        board.mover -= row::in_byte(last_seed, self.column());
        board.mover += row::in_store(facing + last_seed);
        board.opponent -= row::in_byte(facing, row::facing(self.column()));
        board
    }

    /// Moves one of the facing seeds across, and gives the pair of holes to the mover.
    #[inline(always)]
    fn make_uurs(self) -> Board {
        let mut board = self.board;
        board.mover += row::in_byte(1, self.column());
        board.mover |= row::in_byte(1 << self.column(), UUR_BYTE);
        board.opponent -= row::in_byte(1, row::facing(self.column()));
        board
    }
}
