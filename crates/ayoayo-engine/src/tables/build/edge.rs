//! A move that has been played, in one word, so that lists of them are quick to write and to read.
//!
//! ```text
//! bit   63 .. 57   56 .. 13   12            11 .. 0
//!       seeds      index      moves again   cell
//!       of the board that it leads to
//! ```

use super::cells::{CELLS, Cell};
use crate::tables::index::BoardIndex;

const CELL_BITS: u32 = CELLS.ilog2();
const AGAIN: u64 = 1 << CELL_BITS;
const INDEX_SHIFT: u32 = CELL_BITS + 1;
/// The largest layer has fewer than 2^44 boards.
const INDEX_BITS: u32 = 44;
const SEEDS_SHIFT: u32 = INDEX_SHIFT + INDEX_BITS;

/// Edges are in the order of the boards that they lead to, so every capture comes before every
/// quiet move.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Edge(u64);

/// A [`BoardIndex`], in the bits that it has in an [`Edge`]. It can be summed from parts.
#[derive(Clone, Copy, Default)]
pub(super) struct Location(pub u64);

impl Location {
    #[inline(always)]
    pub fn of(BoardIndex { seeds, index }: BoardIndex) -> Location {
        Location(u64::from(seeds) << SEEDS_SHIFT | index << INDEX_SHIFT)
    }
}

impl Edge {
    #[inline(always)]
    pub fn new(cell: Cell, again: bool, successor: Location) -> Edge {
        Edge(successor.0 | (u64::from(again) * AGAIN) | u64::from(cell.0))
    }

    /// The least edge that leads to this board.
    pub fn first_to(successor: BoardIndex) -> Edge {
        Edge(Location::of(successor).0)
    }

    #[inline(always)]
    pub fn cell(self) -> Cell {
        Cell((self.0 % AGAIN) as u16)
    }

    #[inline(always)]
    pub fn again(self) -> bool {
        self.0 & AGAIN != 0
    }

    #[inline(always)]
    pub fn successor(self) -> BoardIndex {
        let index = (self.0 >> INDEX_SHIFT) % (1 << INDEX_BITS);
        BoardIndex { seeds: (self.0 >> SEEDS_SHIFT) as u8, index }
    }
}

#[cfg(test)]
mod tests {
    use ayoayo::MAX_SEEDS;

    use super::*;
    use crate::tables::build::cells::SLOTS;
    use crate::tables::index;

    #[test]
    fn the_largest_fields_read_back() {
        let last_board = BoardIndex { seeds: MAX_SEEDS, index: index::count(MAX_SEEDS) - 1 };
        let last_cell = Cell::new(SLOTS - 1, 5);
        for again in [false, true] {
            let edge = Edge::new(last_cell, again, Location::of(last_board));
            assert_eq!(
                (edge.cell(), edge.again(), edge.successor()),
                (last_cell, again, last_board)
            );
        }
    }
}
