//! Counts the boards of a layer by gain.

use std::num::NonZeroUsize;

use super::error::TableError;
use super::index;
use crate::{Host, parallel};

const BOARDS_IN_TASK: u64 = 1 << 18;

/// How many boards have each gain.
pub(super) struct Histogram {
    /// How many boards have each gain, indexed by the gain's byte.
    counts: [u64; 256],
}

impl Histogram {
    /// Counts a layer, given the gain at each index.
    pub fn of_layer(
        seeds: u8,
        threads: NonZeroUsize,
        host: &dyn Host,
        gain_at: impl Fn(u64) -> Result<i8, TableError> + Sync,
    ) -> Result<Histogram, TableError> {
        let boards = index::count(seeds);
        let starts = (0..boards).step_by(BOARDS_IN_TASK as usize);
        let parts = parallel::run_tasks(threads, starts, |part: &mut Histogram, start| {
            if host.stop_requested() {
                return Err(TableError::Stopped);
            }
            for index in start..boards.min(start + BOARDS_IN_TASK) {
                part.counts[usize::from(gain_at(index)? as u8)] += 1;
            }
            Ok(())
        })?;
        let counts = std::array::from_fn(|byte| parts.iter().map(|part| part.counts[byte]).sum());
        Ok(Histogram { counts })
    }

    pub fn count(&self, gain: i8) -> u64 {
        self.counts[usize::from(gain as u8)]
    }

    /// The gains that some board has, lowest first.
    pub fn gains(&self) -> impl Iterator<Item = i8> {
        (i8::MIN..=i8::MAX).filter(|&gain| self.count(gain) > 0)
    }
}

impl Default for Histogram {
    fn default() -> Histogram {
        Histogram { counts: [0; 256] }
    }
}
