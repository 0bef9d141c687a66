//! Relays that capture every hole which a sown seed brings to four, as in Jerin.
//!
//! A seed can capture as it passes, so holes cannot be updated lazily as in [`super::relay`].
//! Instead the board is one 128-bit number, and a *stretch* of up to twelve holes is sown with one
//! addition. A stretch reaches no hole twice, so its fours can be found afterwards, all at once.

use std::marker::PhantomData;

use super::loop_detector::LoopDetector;
use super::skip::SkipRule;
use super::{Kernel, Sown};
use crate::MAX_LAPS;
use crate::fast::data::board::{Board, HOLE_COUNT, byte_of_hole};
use crate::fast::data::row;
use crate::rules::parts::{Parts, Skip};

pub(crate) struct FoursRelay<S>(PhantomData<S>);

impl<S: SkipRule> Kernel for FoursRelay<S> {
    const BRANCHLESS: bool = false;

    #[inline(always)]
    fn sow(_: &Parts, board: Board, column: usize) -> Option<Sown> {
        let mut relay =
            Relay { bytes: board.to_u128(), cursor: column, in_play: u32::from(board.seeds()) };
        let mut detector = LoopDetector::new();
        // An inclusive range would compile to a slower loop.
        for laps in 1..MAX_LAPS + 1 {
            relay.sow_lap::<S>(column);
            // The last seed is alone if it fell in an empty hole, and gone if it was captured.
            if relay.seeds_under_cursor() <= 1 {
                let board = Board::from_u128(relay.bytes);
                debug_assert_eq!(u32::from(board.seeds()), relay.in_play, "a seed was lost");
                return Some(Sown { board, again: false });
            }
            if detector.has_looped(laps, relay.cursor, || relay.bytes) {
                break;
            }
        }
        None
    }
}

/// A capture that leaves this many seeds in play, or fewer, takes them too.
const LAST_IN_PLAY: u32 = 4;

// Boards as `Board::to_u128` gives them. Below, a set of holes is such a board with a one in each.
const ONE_IN_MOVERS_STORE: u128 = Board { mover: row::in_store(1), opponent: 0 }.to_u128();
const ONE_IN_OPPONENTS_STORE: u128 = Board { mover: 0, opponent: row::in_store(1) }.to_u128();
const HOLES_MASK: u128 = Board { mover: row::HOLES, opponent: row::HOLES }.to_u128();

/// A relay under way.
struct Relay {
    bytes: u128,
    /// The hole where the latest seed fell.
    cursor: usize,
    /// The seeds in the holes and in the hand.
    in_play: u32,
}

impl Relay {
    #[inline(always)]
    fn seeds_under_cursor(&self) -> u8 {
        (self.bytes >> bit_offset(self.cursor)) as u8
    }

    /// Lifts the hole under the cursor and sows it, in a move that began at `start`.
    #[inline(always)]
    fn sow_lap<S: SkipRule>(&mut self, start: usize) {
        let seeds = usize::from(self.seeds_under_cursor());
        self.bytes &= !(0xff << bit_offset(self.cursor));
        let skipped = match S::SKIP {
            Skip::Lap => only(self.cursor),
            Skip::Move => only(start),
            Skip::None => 0,
        };
        let mut steps_left = seeds + S::times_skipped(seeds, self.cursor, start);
        while steps_left > 0 {
            let steps = steps_left.min(HOLE_COUNT);
            steps_left -= steps;
            let end = self.cursor + steps;
            let sown = holes_after(self.cursor, end) & !skipped;
            self.bytes += sown;

            // Who gets the last seeds in play depends on the order, so fours are taken one by one.
            let mut fours = holes_with_four(self.bytes) & sown;
            while fours != 0 {
                let four = first_after(self.cursor, fours);
                fours -= four;
                let is_last_seed = steps_left == 0 && four == only(end);
                let is_in_opponents_row = Board::from_u128(four).opponent != 0;
                let goes_to_opponent = !is_last_seed && is_in_opponents_row;
                let store =
                    [ONE_IN_MOVERS_STORE, ONE_IN_OPPONENTS_STORE][usize::from(goes_to_opponent)];
                self.bytes = self.bytes - 4 * four + 4 * store;
                self.in_play -= 4;
                if self.in_play <= LAST_IN_PLAY {
                    self.bytes = (self.bytes & !HOLES_MASK) + u128::from(self.in_play) * store;
                    self.in_play = 0;
                    return;
                }
            }
            self.cursor = if end >= HOLE_COUNT { end - HOLE_COUNT } else { end };
        }
    }
}

/// The tables number the holes on into a second round, where hole 12 is hole 0 again. Their length
/// is a power of two, so that a mask can stand in for the bounds check.
const TABLE_LENGTH: usize = 32;

/// The lowest bit of a hole's byte.
#[inline(always)]
const fn bit_offset(hole: usize) -> u32 {
    const BYTES: [u32; TABLE_LENGTH] = {
        let mut bytes = [0; TABLE_LENGTH];
        let mut hole = 0;
        while hole < TABLE_LENGTH {
            bytes[hole] = byte_of_hole(hole % HOLE_COUNT) as u32;
            hole += 1;
        }
        bytes
    };
    8 * BYTES[hole % TABLE_LENGTH]
}

/// The set of one hole.
#[inline(always)]
const fn only(hole: usize) -> u128 {
    1 << bit_offset(hole)
}

/// The set of holes after `from`, up to and including `to`: a difference of two prefix sums.
#[inline(always)]
fn holes_after(from: usize, to: usize) -> u128 {
    const PREFIX_SUMS: [u128; TABLE_LENGTH] = {
        let mut sums = [only(0); TABLE_LENGTH];
        let mut hole = 1;
        while hole < TABLE_LENGTH {
            sums[hole] = sums[hole - 1] + only(hole);
            hole += 1;
        }
        sums
    };
    PREFIX_SUMS[to % TABLE_LENGTH] - PREFIX_SUMS[from % TABLE_LENGTH]
}

/// Of a set of holes, the one that a cursor leaving `from` reaches first.
#[inline(always)]
fn first_after(from: usize, holes: u128) -> u128 {
    let in_this_round = holes & holes_after(from, HOLE_COUNT - 1);
    let nearest = if in_this_round == 0 { holes } else { in_this_round };
    1 << nearest.trailing_zeros()
}

#[inline(always)]
fn holes_with_four(bytes: u128) -> u128 {
    let board = Board::from_u128(bytes);
    let mover = row::holes_equal_to(board.mover, 4);
    let opponent = row::holes_equal_to(board.opponent, 4);
    Board { mover, opponent }.to_u128()
}
