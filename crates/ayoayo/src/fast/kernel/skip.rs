//! The hole that a relay passes over, as a type, so that a kernel is compiled once for each.

use crate::fast::data::board::HOLE_COUNT;
use crate::rules::parts::Skip;

/// The seeds that it takes to go once round the board when one hole is skipped.
pub(crate) const SEEDS_PER_ROUND: usize = HOLE_COUNT - 1;

/// Stands for a [`Skip`], since an enum cannot be a const generic parameter.
pub(crate) trait SkipRule: Copy {
    const SKIP: Skip;

    /// How often a lap of `seeds` from the hole `from` passes over the skipped hole, in a move
    /// that began at `start`. The lap goes that many holes further than it has seeds.
    #[inline(always)]
    fn times_skipped(seeds: usize, from: usize, start: usize) -> usize {
        debug_assert!(seeds > 0, "a lap has at least one seed");
        match Self::SKIP {
            Skip::Lap => {
                if seeds <= SEEDS_PER_ROUND {
                    return 0;
                }
                std::hint::cold_path();
                (seeds - 1) / SEEDS_PER_ROUND
            }
            Skip::Move => {
                // Count as if the lap had come all the way from the skipped hole.
                let past_start = (from + HOLE_COUNT - start) % HOLE_COUNT;
                (past_start + seeds - 1) / SEEDS_PER_ROUND
            }
            Skip::None => 0,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct SkipLap;

impl SkipRule for SkipLap {
    const SKIP: Skip = Skip::Lap;
}

#[derive(Clone, Copy)]
pub(crate) struct SkipMove;

impl SkipRule for SkipMove {
    const SKIP: Skip = Skip::Move;
}

#[derive(Clone, Copy)]
pub(crate) struct SkipNone;

impl SkipRule for SkipNone {
    const SKIP: Skip = Skip::None;
}
