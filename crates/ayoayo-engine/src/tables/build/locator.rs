//! Finds a board's [index](crate::tables::index) with half the look-ups of the plain way.
//!
//! An index is a sum with a term for each running total. Here one look-up gives the terms of two
//! totals, which as neighbouring bytes of a word are already a key. The tables for that are too
//! large to ship, so they are made for each layer. They take 1.3 MB.

use ayoayo::MAX_SEEDS;
use ayoayo::fast::Board;

use super::edge::Location;
use crate::row::COLUMNS;
use crate::tables::index::{self, BoardIndex};

const PAIRS_IN_ROW: usize = COLUMNS / 2;
const PAIRS: usize = 2 * PAIRS_IN_ROW;
/// From one pair's table to the next. The extra entries keep the tables in different cache sets.
const TABLE_STRIDE: usize = (MAX_SEEDS as usize + 1) * 256 + 40;
/// Long enough for any key of the last pair, so that there is no bounds check.
const ENTRIES: usize = (PAIRS - 1) * TABLE_STRIDE + (1 << u16::BITS);

pub(super) struct Locator {
    /// For each pair of holes, what their running totals add to a [`Location`].
    terms: Box<[u64; ENTRIES]>,
}

impl Locator {
    /// For boards of up to so many seeds.
    pub fn new(seeds: u8) -> Locator {
        let mut terms = vec![0; ENTRIES];
        for pair in 0..PAIRS {
            for second in 0..=seeds {
                for first in 0..=second {
                    let key = u16::from_le_bytes([first, second]);
                    terms[entry(pair, key)] = term(2 * pair, first) + term(2 * pair + 1, second);
                }
            }
        }
        Locator { terms: terms.try_into().expect("it has that length") }
    }

    #[inline(always)]
    pub fn locate(&self, board: Board) -> Location {
        let mut sum = 0;
        for (row, totals) in index::running_totals_of(board).into_iter().enumerate() {
            for pair in 0..PAIRS_IN_ROW {
                let key = (totals >> (16 * pair)) as u16;
                sum += self.terms[entry(row * PAIRS_IN_ROW + pair, key)];
            }
        }
        Location(sum)
    }
}

#[inline(always)]
fn entry(pair: usize, key: u16) -> usize {
    pair * TABLE_STRIDE + usize::from(key)
}

/// What the running total at a hole adds to a location. The last one is the board's seeds.
fn term(hole: usize, total: u8) -> u64 {
    let is_last = hole + 1 == 2 * COLUMNS;
    let part = if is_last {
        BoardIndex { seeds: total, index: 0 }
    } else {
        BoardIndex { seeds: 0, index: index::term(hole, total) }
    };
    Location::of(part).0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_plain_index() {
        let locator = Locator::new(MAX_SEEDS);
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let mut holes = [0; 12];
            let holes_used = rng.usize(1..=12);
            for _ in 0..rng.u8(..=MAX_SEEDS) {
                holes[rng.usize(..holes_used)] += 1;
            }
            rng.shuffle(&mut holes);
            let board = Board::from_holes(holes).unwrap();
            assert_eq!(locator.locate(board).0, Location::of(BoardIndex::of(board)).0, "{board:?}");
        }
    }
}
