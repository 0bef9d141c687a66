//! The layer that is being verified, as both checks see it.

use std::ops::Range;
use std::sync::Arc;

use ayoayo::fast::Board;
use ayoayo::{Position, Rules, Setup};

use crate::tables::boards::Boards;
use crate::tables::error::TableError;
use crate::tables::index::{self, BoardIndex};
use crate::tables::layer::Layer;

const BOARDS_IN_TASK: u64 = 1 << 14;

pub(super) struct LayerUnderTest<'a> {
    pub seeds: u8,
    pub boards: Boards,
    rules: Rules,
    /// The layer's table, after those of all smaller layers.
    layers: &'a [Arc<Layer>],
}

impl<'a> LayerUnderTest<'a> {
    pub fn new(rules: Rules, layers: &'a [Arc<Layer>]) -> LayerUnderTest<'a> {
        let seeds = (layers.len() - 1) as u8;
        LayerUnderTest { seeds, boards: Boards::new(seeds), rules, layers }
    }

    /// All its indexes, in stretches for threads to share.
    pub fn tasks(&self) -> impl Iterator<Item = Range<u64>> + use<> {
        let count = index::count(self.seeds);
        let starts = (0..count).step_by(BOARDS_IN_TASK as usize);
        starts.map(move |start| start..count.min(start + BOARDS_IN_TASK))
    }

    /// A board as a position, with South to move and the stores empty.
    pub fn position(&self, board: Board) -> Position {
        Position::new(self.rules, Setup::new(board.holes())).expect("it is a valid board")
    }

    /// A look-up of the position that is listed at an index must lead back to that index, or the
    /// entry that is checked would not be the one that is used.
    pub fn check_index(&self, index: u64, position: &Position) -> Result<(), TableError> {
        let found = BoardIndex::of(Board::from(position));
        if found != (BoardIndex { seeds: self.seeds, index }) {
            let why = format!("it is listed at {index}, but looked up at {}", found.index);
            return Err(TableError::WrongEntry(*position, why));
        }
        Ok(())
    }

    #[inline]
    pub fn prefetch(&self, board_index: BoardIndex) {
        self.layers[usize::from(board_index.seeds)].prefetch(board_index.index);
    }

    /// The gain that the tables claim for a board of this layer or a smaller one.
    #[inline]
    pub fn gain(&self, board_index: BoardIndex) -> Result<i32, TableError> {
        let table = &self.layers[usize::from(board_index.seeds)];
        table.gain(board_index.index).map_err(|_| table.damage_error())
    }
}
