//! Jerin, where seeds capture as they pass: up to a whole round of the board in one step.

use super::Board;
use super::board::{HOLES, ONES, STORE, nonzero, row_sum};
use super::kernel::Kernel;
use crate::rules::parts::Parts;
use crate::{FIRST_LOOP_CHECK, MAX_LAPS};

pub(super) struct Fours;

/// The byte of each hole in the two rows side by side, for two rounds of the board.
const BYTE: [u32; 32] = {
    let mut bytes = [0; 32];
    let mut hole = 0;
    while hole < 32 {
        bytes[hole] = (hole % 6 + hole / 6 % 2 * 8) as u32;
        hole += 1;
    }
    bytes
};

/// One seed in each of the holes before this one, counting for two rounds of the board. The
/// difference of two entries is what a hand drops between them.
const BEFORE: [u128; 32] = {
    let mut before = [0; 32];
    let mut hole = 1;
    while hole < 32 {
        before[hole] = before[hole - 1] + (1 << (8 * BYTE[hole - 1]));
        hole += 1;
    }
    before
};

const BOTH_STORES: [u128; 2] = [STORE as u128, (STORE as u128) << 64];

impl Kernel for Fours {
    const STRAIGHT_LINE: bool = false;

    #[inline(always)]
    fn sow(_: &Parts, board: Board, column: usize) -> Option<(Board, bool)> {
        let mut rows = u128::from(board.mover) | u128::from(board.other) << 64;
        let mut in_play = u32::from(board.seeds());
        let mut at = column;
        let mut noted = (at, rows);
        for laps in 1..MAX_LAPS + 1 {
            let mut hand = usize::from(seeds(rows, at));
            rows &= !(0xff << (8 * BYTE[at & 31]));
            while hand > 0 {
                let steps = hand.min(12);
                let sown = BEFORE[(at + steps + 1) & 31] - BEFORE[(at + 1) & 31];
                rows += sown;
                hand -= steps;
                let end = at + steps;
                let mut fours = fours(rows) & sown;
                // Who takes the last seeds depends on the order, so fours are taken in turn.
                while fours != 0 {
                    let after_hand = fours & (BEFORE[12] - BEFORE[(at + 1) & 31]);
                    let four =
                        1 << if after_hand == 0 { fours } else { after_hand }.trailing_zeros();
                    fours -= four;
                    let is_last = hand == 0 && four == 1 << (8 * BYTE[end & 31]);
                    let store = BOTH_STORES[usize::from(!is_last && four >> 64 != 0)];
                    rows = rows - 4 * four + 4 * store;
                    in_play -= 4;
                    if in_play <= 4 {
                        let stores = rows & !(u128::from(HOLES) << 64 | u128::from(HOLES));
                        return Some((split(stores + u128::from(in_play) * store), false));
                    }
                }
                at = if end >= 12 { end - 12 } else { end };
            }
            if seeds(rows, at) <= 1 {
                debug_assert_eq!(u32::from(row_sum(rows as u64 + (rows >> 64) as u64)), in_play);
                return Some((split(rows), false));
            }
            if laps >= FIRST_LOOP_CHECK {
                if noted == (at, rows) {
                    break;
                }
                if laps.is_power_of_two() {
                    noted = (at, rows);
                }
            }
        }
        None
    }
}

#[inline(always)]
fn seeds(rows: u128, hole: usize) -> u8 {
    (rows >> (8 * BYTE[hole & 31] % 128)) as u8
}

/// A one in each hole that holds exactly four.
#[inline(always)]
fn fours(rows: u128) -> u128 {
    let in_row = |row: u64| u128::from(!nonzero(row ^ (4 * ONES)) >> 7 & ONES);
    in_row(rows as u64) | in_row((rows >> 64) as u64) << 64
}

#[inline(always)]
fn split(rows: u128) -> Board {
    Board { mover: rows as u64, other: (rows >> 64) as u64 }
}
