//! The layer that is being built, as all its threads share it.

use std::sync::Arc;

use ayoayo::Rules;
use ayoayo::fast::Sower;

use super::interval::AtomicInterval;
use super::locator::Locator;
use crate::memory::{Prefetcher, prefetch};
use crate::tables::boards::Boards;
use crate::tables::index::{self, BoardIndex};
use crate::tables::layer::Layer;

pub(super) struct UnsolvedLayer<'a> {
    pub seeds: u8,
    pub boards: Boards,
    pub locator: Locator,
    pub sower: Sower,
    /// Each board's bounds, by index. They are all that a sweep changes here.
    pub bounds: &'a [AtomicInterval],
    /// The finished tables, by seed count.
    pub smaller: &'a [Arc<Layer>],
    /// Into `smaller`, by seed count.
    prefetchers: Vec<Prefetcher>,
}

impl<'a> UnsolvedLayer<'a> {
    pub fn new(
        rules: Rules,
        smaller: &'a [Arc<Layer>],
        bounds: &'a [AtomicInterval],
    ) -> UnsolvedLayer<'a> {
        let seeds = smaller.len() as u8;
        assert_eq!(bounds.len() as u64, index::count(seeds), "each board needs its bounds");
        UnsolvedLayer {
            seeds,
            boards: Boards::new(seeds),
            locator: Locator::new(seeds),
            sower: Sower::new(rules),
            bounds,
            smaller,
            prefetchers: smaller.iter().map(|layer| layer.prefetcher()).collect(),
        }
    }

    /// Starts to fetch the gain of a board in a smaller layer.
    #[inline(always)]
    pub fn prefetch_gain(&self, board_index: BoardIndex) {
        self.prefetchers[usize::from(board_index.seeds)].prefetch(board_index.index);
    }

    /// Starts to fetch the bounds of a board in this layer.
    #[inline(always)]
    pub fn prefetch_bounds(&self, index: u64) {
        prefetch(self.bounds.as_ptr().wrapping_add(index as usize));
    }
}
