//! Gives each board its index in its layer: a minimal perfect hash, by the *combinatorial number
//! system*.
//!
//! A board is seen from the mover's side, with the mover's holes first. Write its seeds as stars
//! and the 11 walls between its holes as bars. The board is then a choice of 11 places for the
//! bars, and its index is the rank of that choice in colexicographic order:
//!
//! ```text
//! index = C(t₁, 1) + C(t₂ + 1, 2) + … + C(t₁₁ + 10, 11)
//! ```
//!
//! where the *running total* `tₖ` is the seeds in the first `k` holes. For example, with a seed in
//! hole 5 and one in hole 7, `t₅` and `t₆` are 1 and the totals after them are 2. The index is
//! `C(5, 5) + C(6, 6) + C(8, 7) + C(9, 8) + C(10, 9) + C(11, 10) + C(12, 11)`, which is 52.
//!
//! Every arrangement of the seeds has an index, whether or not a game can reach it.
//! [`boards`](super::boards) goes the other way, from an index to its board.

use ayoayo::MAX_SEEDS;
use ayoayo::fast::Board;

use crate::row::COLUMNS;

const HOLES: usize = 2 * COLUMNS;

/// `SPREADS[holes - 1][total]` is `C(total + holes - 1, holes)`: the ways to spread fewer than
/// `total` seeds over so many holes. Each list has 256 entries, so that a byte needs no bounds
/// check.
static SPREADS: [[u64; 256]; HOLES] = {
    let mut spreads = [[0; 256]; HOLES];
    let mut total = 1;
    while total <= MAX_SEEDS as usize + 1 {
        // Pascal's rule.
        spreads[0][total] = total as u64;
        let mut hole = 1;
        while hole < HOLES {
            spreads[hole][total] = spreads[hole][total - 1] + spreads[hole - 1][total];
            hole += 1;
        }
        total += 1;
    }
    spreads
};

#[inline(always)]
fn spreads_of_fewer_than(seeds: u8, holes: usize) -> u64 {
    SPREADS[holes - 1][usize::from(seeds)]
}

/// The ways to spread exactly so many seeds over so many holes.
pub(super) fn spreads(seeds: u8, holes: usize) -> u64 {
    debug_assert!(seeds <= MAX_SEEDS, "no board has {seeds} seeds");
    // The last hole gets whatever the others leave.
    spreads_of_fewer_than(seeds + 1, holes - 1)
}

/// The boards with exactly this many seeds.
pub(crate) fn count(seeds: u8) -> u64 {
    spreads(seeds, HOLES)
}

/// Where a board is in the tables: its layer, and its index there. The stores play no part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BoardIndex {
    pub seeds: u8,
    pub index: u64,
}

impl BoardIndex {
    #[inline(always)]
    pub fn of(board: Board) -> BoardIndex {
        let [mover_totals, opponent_totals] = running_totals_of(board);
        let mut index = 0;
        for hole in 0..COLUMNS {
            index += term(hole, byte(mover_totals, hole));
        }
        // The last total is the same for the whole layer, so it has no term.
        for hole in 0..COLUMNS - 1 {
            index += term(COLUMNS + hole, byte(opponent_totals, hole));
        }
        BoardIndex { seeds: byte(opponent_totals, 7), index }
    }

    /// The board's number among those of all layers, smallest layer first. It is below 2^47.
    #[inline(always)]
    pub fn rank(self) -> u64 {
        spreads_of_fewer_than(self.seeds, HOLES) + self.index
    }
}

/// What the running total at a hole, counted from 0, adds to an index.
#[inline(always)]
pub(super) fn term(hole: usize, total: u8) -> u64 {
    spreads_of_fewer_than(total, hole + 1)
}

/// The running totals at the mover's holes and at the opponent's, a byte each from the lowest.
#[inline(always)]
pub(super) fn running_totals_of(board: Board) -> [u64; 2] {
    let [mover_row, opponent_row] = board.rows();
    let mover_totals = running_totals(mover_row);
    let mover_seeds = mover_totals >> 56;
    // Adding the mover's seeds to the opponent's first hole carries the totals on.
    [mover_totals, running_totals(opponent_row + mover_seeds)]
}

/// Turns each byte into the sum of itself and all lower bytes, so the top one has the whole sum.
#[inline(always)]
fn running_totals(row: u64) -> u64 {
    row.wrapping_mul(0x0101_0101_0101_0101)
}

#[inline(always)]
fn byte(word: u64, number: usize) -> u8 {
    (word >> (8 * number)) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_example_has_the_index_that_the_documentation_says() {
        let board = Board::from_holes([0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0]).unwrap();
        assert_eq!(BoardIndex::of(board), BoardIndex { seeds: 2, index: 52 });
    }

    #[test]
    fn the_last_board_of_all_has_the_last_rank() {
        let last = BoardIndex::of(Board::from_rows([72, 0]).unwrap());
        assert_eq!(last.index + 1, 16_141_841_823_510, "C(83, 11)");
        assert_eq!(last.rank() + 1, 112_992_892_764_570, "C(84, 12)");
        assert_eq!(count(72), last.index + 1);
    }
}
