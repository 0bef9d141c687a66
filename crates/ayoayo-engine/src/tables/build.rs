//! Finds the gain of every board of one seed count, given the tables for fewer.
//!
//! Each board has a lower and an upper bound. A capture leads to a smaller table, so its worth is
//! known. A quiet move leads to another board of the layer, and passes its bounds back. Sweeps
//! tighten the bounds, playing only the moves that may still be best, until no gain changes. What
//! neither side can force is endless play, so a board's gain is the number nearest 0 in its bounds.

use std::num::NonZeroUsize;

use ayoayo::fast::Sower;

use super::index::{self, Boards};
use super::links::{Links, MOST_LINKED};
use super::sweep::{Sweep, TASK, Worker};
use super::{Layer, TableError, Tables, pack};
use crate::memory::Zeroed;
use crate::{Host, Status, parallel};

/// A bit for each of a board's six moves.
const EVERY_MOVE: u8 = 0b11_1111;

/// The bytes that the work on a layer needs, besides its table.
pub(super) fn least_memory(seeds: u8) -> u64 {
    3 * index::count(seeds) + Boards::memory(seeds)
}

/// The same with links, if the layer is small enough to keep them.
pub(super) fn ample_memory(seeds: u8) -> u64 {
    let links = if seeds <= MOST_LINKED { Links::BYTES_FOR_BOARD } else { 0 };
    least_memory(seeds) + links * index::count(seeds)
}

/// Builds the layer above the largest of `tables`, which are in memory. It keeps links only if they
/// fit in `work_memory`.
pub(super) fn next_layer(
    tables: &Tables,
    work_memory: u64,
    threads: NonZeroUsize,
    host: &dyn Host,
) -> Result<Layer, TableError> {
    let seeds = tables.layers.len() as u8;
    let count = index::count(seeds);
    let keeps_links = seeds <= MOST_LINKED && ample_memory(seeds) <= work_memory;
    let (bounds, mut open) = (Zeroed::new(count)?, Zeroed::<u8>::new(count)?);
    let (sower, boards) = (Sower::new(tables.rules), Boards::new(seeds));
    let mut sweep = Sweep { tables, sower, seeds, boards, bounds: &bounds, first: true };
    let mut links: Vec<Links> = open.chunks(TASK).map(|_| Links::default()).collect();
    let mut done = 0.0;
    loop {
        // Each sweep takes about this share of what is left.
        let share = (1.0 - done) * 0.55;
        let tasks = open.chunks_mut(TASK).zip(&mut links).enumerate();
        let workers =
            parallel::share(threads, tasks, |worker: &mut Worker, (task, (open, links))| {
                let start = (task * TASK) as u64;
                if task % 16 == 0 {
                    host.status(Status::Building(
                        seeds,
                        done + share * start as f64 / count as f64,
                    ));
                }
                if sweep.first {
                    open.fill(EVERY_MOVE);
                }
                let links = keeps_links.then_some(links);
                match links {
                    Some(_) if host.stop_requested() => return Err(TableError::Stopped),
                    Some(links) if !sweep.first => worker.changed |= links.sweep(&bounds),
                    links => worker.run(&sweep, start, open, links, host)?,
                }
                Ok(())
            })?;
        if !sweep.first && !workers.iter().any(|worker| worker.changed) {
            break;
        }
        (sweep.first, done) = (false, done + share);
    }
    drop((open, links));
    pack::pack(tables.rules, seeds, threads, host, |index| sweep.gain(index as usize))
}
