//! Lists the boards of a layer in order: the inverse of the [`index`], for work that goes through a
//! whole layer.
//!
//! Later running totals weigh more in an index than earlier ones. So the boards that share an
//! opponent's row are consecutive. Within such a *run*, only the first five running totals change,
//! and they go through the same sequence in every run, as far as the mover's seeds allow. Two short
//! lists, of the runs and of that sequence, therefore give any board with little arithmetic.

use ayoayo::fast::Board;

use super::index;
use crate::row::COLUMNS;

/// A row, or its running totals, is held in a word with a byte for each hole, from the lowest.
const ROW_MASK: u64 = (1 << (8 * COLUMNS)) - 1;
const LAST_HOLE_SHIFT: usize = 8 * (COLUMNS - 1);

/// Every board of one seed count.
pub(super) struct Boards {
    /// The running totals of the mover's first five holes, by a board's offset in its run.
    mover_totals: Vec<u64>,
    /// The runs in order of index, with an empty one to mark the end.
    runs: Vec<Run>,
}

/// The boards that share the opponent's row.
#[derive(Clone, Copy)]
struct Run {
    first_index: u64,
    opponent_row: u64,
    mover_seeds: u8,
}

impl Boards {
    pub fn new(seeds: u8) -> Boards {
        let mover_totals = running_totals_in_order(COLUMNS - 1, seeds).collect();
        let mut runs = Vec::new();
        let mut first_index = 0;
        // These are the seeds that come before each of the opponent's holes.
        for totals_before in running_totals_in_order(COLUMNS, seeds) {
            let totals_after = totals_before >> 8 | u64::from(seeds) << LAST_HOLE_SHIFT;
            let opponent_row = totals_after - totals_before;
            let [mover_seeds, ..] = totals_before.to_le_bytes();
            runs.push(Run { first_index, opponent_row, mover_seeds });
            first_index += index::spreads(mover_seeds, COLUMNS);
        }
        debug_assert_eq!(first_index, index::count(seeds), "the runs must cover the layer");
        runs.push(Run { first_index, opponent_row: 0, mover_seeds: 0 });
        Boards { mover_totals, runs }
    }

    /// The bytes to allow for `new`. It is twice what the runs take, since a `Vec` grows by
    /// doubling.
    pub fn memory(seeds: u8) -> u64 {
        // A run is a spread over the opponent's holes, with the mover's row as one hole more.
        let runs = index::spreads(seeds, COLUMNS + 1);
        2 * runs * size_of::<Run>() as u64
    }

    pub fn cursor_at(&self, index: u64) -> Cursor<'_> {
        let run = self.runs.partition_point(|run| run.first_index <= index) - 1;
        Cursor { mover_totals: &self.mover_totals, runs: &self.runs, run }
    }
}

/// Gives boards by index. It moves only forward, which saves searching for each board's run.
pub(super) struct Cursor<'a> {
    mover_totals: &'a [u64],
    runs: &'a [Run],
    run: usize,
}

impl Cursor<'_> {
    /// Fills `boards` with those from an index on, which must be no lower than the last one.
    pub fn list_from(&mut self, mut index: u64, mut boards: &mut [Board]) {
        while !boards.is_empty() {
            let run = self.seek(index);
            let left_in_run = self.runs[self.run + 1].first_index - index;
            let (in_run, rest) = boards.split_at_mut(boards.len().min(left_in_run as usize));
            let totals = &self.mover_totals[(index - run.first_index) as usize..];
            for (board, &first_five) in in_run.iter_mut().zip(totals) {
                *board = run.board(first_five);
            }
            index += in_run.len() as u64;
            boards = rest;
        }
    }

    /// The board at an index, which must be no lower than the last one.
    #[inline(always)]
    pub fn advance_to(&mut self, index: u64) -> Board {
        let run = self.seek(index);
        run.board(self.mover_totals[(index - run.first_index) as usize])
    }

    /// Moves to the run that has this index.
    #[inline(always)]
    fn seek(&mut self, index: u64) -> Run {
        while self.runs[self.run + 1].first_index <= index {
            self.run += 1;
        }
        let run = self.runs[self.run];
        debug_assert!(run.first_index <= index, "a cursor cannot go back");
        run
    }
}

impl Run {
    /// Its board whose first five holes have these running totals.
    #[inline(always)]
    fn board(self, first_five: u64) -> Board {
        let totals = first_five | u64::from(self.mover_seeds) << LAST_HOLE_SHIFT;
        let mover_row = totals.wrapping_sub(totals << 8) & ROW_MASK;
        Board::from_rows([mover_row, self.opponent_row]).expect("a layer has at most MAX_SEEDS")
    }
}

/// Every sequence of so many totals that never falls and never exceeds `most`, in colexicographic
/// order. For two totals up to 2, that is 00, 01, 11, 02, 12, 22.
fn running_totals_in_order(length: usize, most: u8) -> impl Iterator<Item = u64> {
    let next_sequence = move |sequence: &u64| {
        let mut totals = sequence.to_le_bytes();
        let ceiling = |at: usize| if at + 1 < length { totals[at + 1] } else { most };
        // Raise the first total that has room, and start those before it again from 0.
        let raised = (0..length).find(|&at| totals[at] < ceiling(at))?;
        totals[raised] += 1;
        totals[..raised].fill(0);
        Some(u64::from_le_bytes(totals))
    };
    std::iter::successors(Some(0), next_sequence)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tables::index::BoardIndex;

    #[test]
    fn each_board_has_its_own_index() {
        let mut rank = 0;
        for seeds in 0..=9 {
            let boards = Boards::new(seeds);
            let mut cursor = boards.cursor_at(0);
            for index in 0..index::count(seeds) {
                let board_index = BoardIndex::of(cursor.advance_to(index));
                assert_eq!(board_index, BoardIndex { seeds, index });
                assert_eq!(board_index.rank(), rank);
                rank += 1;
            }
        }
    }
}
