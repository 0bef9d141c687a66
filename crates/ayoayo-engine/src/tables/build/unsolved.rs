//! The layer that is being built, as all its threads share it.

use std::sync::Arc;

use ayoayo::Rules;
use ayoayo::fast::Sower;

use super::interval::AtomicInterval;
use crate::memory::Prefetcher;
use crate::tables::boards::Boards;
use crate::tables::index::{self, BoardIndex};
use crate::tables::layer::Layer;

pub(super) struct UnsolvedLayer<'a> {
    pub seeds: u8,
    pub boards: Boards,
    pub sower: Sower,
    /// Each board's bounds, by index. They are all that a sweep changes here.
    pub bounds: &'a [AtomicInterval],
    /// The finished tables, by seed count.
    pub smaller: &'a [Arc<Layer>],
    /// By seed count: into a table for fewer seeds than this layer has, and otherwise into
    /// `bounds`.
    prefetchers: [Prefetcher; 256],
}

impl<'a> UnsolvedLayer<'a> {
    pub fn new(
        rules: Rules,
        smaller: &'a [Arc<Layer>],
        bounds: &'a [AtomicInterval],
    ) -> UnsolvedLayer<'a> {
        let seeds = smaller.len() as u8;
        assert_eq!(bounds.len() as u64, index::count(seeds), "each board needs its bounds");
        let prefetchers = std::array::from_fn(|seeds| match smaller.get(seeds) {
            Some(layer) => layer.prefetcher(),
            None => Prefetcher::for_slice(bounds),
        });
        let boards = Boards::new(seeds);
        UnsolvedLayer { seeds, boards, sower: Sower::new(rules), bounds, smaller, prefetchers }
    }

    /// Starts to fetch what is known of a board, in this layer or a smaller one.
    #[inline(always)]
    pub fn prefetch(&self, board_index: BoardIndex) {
        self.prefetchers[usize::from(board_index.seeds)].prefetch(board_index.index);
    }
}
