//! Relays that capture from the facing hole, at a constant cost for each lap.
//!
//! The hand only ever moves forward, and gives a seed to every hole that it passes. So there is no
//! need to drop seeds: it is enough to count the hand's rounds of the board, and to note in a hole
//! what is taken *out*. A lap then reads one hole and writes one hole.

use std::hint::{cold_path, select_unpredictable};

use super::Board;
use super::board::{HOLES, ONES, STORE, occupied};
use super::kernel::Kernel;
use crate::rules::parts::{Capture, LastSeed, Parts, Skip};
use crate::{FIRST_LOOP_CHECK, MAX_LAPS};

/// [`Skip`] as constants, since an enum cannot be a generic parameter.
pub(super) const SKIP_LAP: u8 = Skip::Lap as u8;
pub(super) const SKIP_MOVE: u8 = Skip::Move as u8;
pub(super) const SKIP_NONE: u8 = Skip::None as u8;

pub(super) struct Relay<const SKIP: u8, const UURS: bool>;

/// A relay under way.
struct Hand {
    /// What each hole would hold if the hand had passed it in this round too, less `rounds`,
    /// modulo 128: a byte each, eight in the first word and four in the second.
    credit: [u64; 2],
    rounds: usize,
    /// Where the latest lap ended.
    at: usize,
}

/// One seed for each hole after the given one, in each row.
const AHEAD: [[u64; 2]; 16] = {
    let mut ahead = [[0; 2]; 16];
    let mut at = 0;
    while at < 6 {
        let in_row = (ONES << (8 * at + 8)) & HOLES;
        ahead[at] = [in_row, ONES];
        ahead[at + 6] = [0, in_row];
        at += 1;
    }
    ahead
};

impl Hand {
    #[inline(always)]
    fn new(board: Board, at: usize) -> Hand {
        let [mover, other] = board.rows();
        let [mover, other] = [mover + AHEAD[at & 15][0], other + AHEAD[at & 15][1]];
        Hand { credit: [mover | other << 48, other >> 16], rounds: 0, at }
    }

    #[inline(always)]
    fn credit_here(&self) -> usize {
        let word = select_unpredictable(self.at < 8, self.credit[0], self.credit[1]);
        (word >> (8 * self.at % 64)) as usize
    }

    #[inline(always)]
    fn seeds(&self) -> usize {
        self.credit_here().wrapping_add(self.rounds) % 128
    }

    #[inline(always)]
    fn lap<const SKIP: u8>(&mut self, seeds: usize, start: usize) {
        let mut steps = seeds;
        let mut skipped = 0;
        if SKIP == SKIP_LAP && steps > 11 {
            cold_path();
            skipped = (steps - 1) / 11;
            steps += skipped;
        } else if SKIP == SKIP_MOVE {
            steps += ((self.at + 12 - start) % 12 + steps - 1) / 11;
        }
        let emptied = (self.rounds + skipped).wrapping_neg();
        let change = (((self.credit_here() ^ emptied) % 128) as u64) << (8 * self.at % 64);
        let in_first = select_unpredictable(self.at < 8, change, 0);
        self.credit = [self.credit[0] ^ in_first, self.credit[1] ^ change ^ in_first];
        let mut at = self.at + steps;
        if steps > 12 {
            cold_path();
            self.rounds += at / 12;
            at %= 12;
        }
        self.rounds += usize::from(at >= 12);
        self.at = select_unpredictable(at >= 12, at.wrapping_sub(12), at);
    }

    /// The seeds in the holes of each row.
    #[inline(always)]
    fn rows<const SKIP: u8>(&self, start: usize) -> [u64; 2] {
        let [first, second] = self.credit;
        let settle = |row: u64| ((row & HOLES) + (self.rounds % 128) as u64 * ONES) & (0x7f * ONES);
        let ahead = AHEAD[self.at & 15];
        let mut mover = settle(first);
        let mut ahead_in_own_row = ahead[0];
        if SKIP == SKIP_MOVE {
            mover &= !(0xff << (8 * start));
            ahead_in_own_row &= !(0xff << (8 * start));
        }
        [mover - ahead_in_own_row, settle(first >> 48 | second << 16) - ahead[1]]
    }
}

impl<const SKIP: u8, const UURS: bool> Kernel for Relay<SKIP, UURS> {
    const STRAIGHT_LINE: bool = false;

    #[inline(always)]
    fn liftable(board: Board) -> u8 {
        occupied(board.mover) & if UURS { !board.uur_columns() } else { !0 }
    }

    #[inline(always)]
    fn sow(parts: &Parts, board: Board, column: usize) -> Option<(Board, bool)> {
        let uur_holes =
            u16::from(board.uur_columns()) | u16::from(board.flipped().uur_columns()) << 6;
        let in_uur = |at: usize| UURS && uur_holes >> at & 1 == 1;
        let mut hand = Hand::new(board, column);
        let mut seeds = hand.seeds();
        let mut noted = (column, board.rows());
        for laps in 1..MAX_LAPS + 1 {
            hand.lap::<SKIP>(seeds, column);
            seeds = hand.seeds();
            if seeds == 1 || in_uur(hand.at) {
                let [mover, other] = hand.rows::<SKIP>(column);
                let after = Board {
                    mover: board.mover & !HOLES | mover,
                    other: board.other & !HOLES | other,
                };
                let captured = capture::<UURS>(parts, after, hand.at);
                return Some((if in_uur(hand.at) { after } else { captured }, false));
            }
            if laps >= FIRST_LOOP_CHECK {
                cold_path();
                if noted.0 == hand.at && noted.1 == hand.rows::<SKIP>(column) {
                    break;
                }
                if laps.is_power_of_two() {
                    noted = (hand.at, hand.rows::<SKIP>(column));
                }
            }
        }
        None
    }
}

/// Captures for a last seed that fell in the empty hole `last`, of either row.
#[inline(always)]
fn capture<const UURS: bool>(parts: &Parts, mut board: Board, last: usize) -> Board {
    let (own, across) = (8 * last.min(5), 8 * 5_usize.saturating_sub(last));
    let facing = board.other >> across & select_unpredictable(last < 6, 0xff, 0);
    if UURS && facing == 3 {
        board.mover += 1 << own | 1 << (56 + last.min(5));
        board.other -= 1 << across;
        return board;
    }
    let last_seed = u64::from((parts.capture != Capture::Facing(LastSeed::Stays)) & (facing != 0));
    board.mover = board.mover - (last_seed << own) + (facing + last_seed) * STORE;
    board.other -= facing << across;
    board
}
