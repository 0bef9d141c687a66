//! Finds the gain of every board of one layer, given the tables of all smaller layers.
//!
//! # The problem
//!
//! A board's gain is that of its best move. There are two kinds of move.
//!
//! - A *capture* puts seeds in the mover's store, so it leads to a smaller layer, whose table is
//!   finished. It gains the seeds taken, less the opponent's gain on the board that is left (or
//!   plus the mover's own, if they move again).
//! - A *quiet move* takes nothing, so it leads to another board of this layer. It gains minus
//!   that board's gain, which is not known yet.
//!
//! A board with no legal move has the gain that the rules give it. Quiet moves can form a
//! cycle, so no order of the boards has each after all those that it depends on. Play that cycles
//! for ever gains 0.
//!
//! # The method
//!
//! Solving the smallest layers first, from the end of the game backward, is *retrograde analysis*.
//! Its classic form un-plays moves to find a board's predecessors. Here moves are only ever played
//! forward, and a layer is solved by *value iteration*, in place, on a pair of bounds.
//!
//! Each board has a [`GainInterval`](interval::GainInterval), at first −∞ to +∞. A *sweep* visits
//! the boards in order of index, and tightens each one's bounds from those of its moves:
//!
//! 1. A capture's gain is exact. A quiet move to a board with bounds `lower..=upper` gains
//!    `-upper..=-lower`.
//! 2. The visit starts from `lower..=lower`, which the mover is already sure of. Each bound then
//!    rises to the greatest such bound of the board's open moves.
//! 3. A move whose upper bound does not exceed the board's `lower` can improve on nothing, so it is
//!    *closed*, and never looked at again (*action elimination*). It still counts, through the
//!    start of step 2. So the first sweep closes every capture, whose gain lives on in `lower`.
//!    Later sweeps visit only the boards that have an *open* move.
//!
//! For speed, boards are visited in *groups* of up to 512. A group reads all the bounds that it
//! needs before it writes any, so only later groups see its results.
//!
//! **The invariant:** the mover can force play to leave the layer, by a capture or by the end of
//! the game, with a gain of at least `lower`. The opponent can force it to leave with the mover's
//! gain at most `upper`. An infinite bound claims nothing. Bounds only ever tighten.
//!
//! A board's *provisional gain* is the number nearest 0 within its bounds. Sweeps repeat until one
//! changes no provisional gain, and those are then the gains. Cycles are never looked for, and the
//! bounds need not meet: where neither side can force more than 0, the gain simply stays at 0.
//!
//! # An example
//!
//! This is idealised, with groups of one: each board sees the new bounds of those above it. In
//! larger groups a board reads new bounds later, which can take more sweeps but gives the same gains.
//!
//! | Board | Its moves                    | Sweep 1  | Sweeps 2 and 3 | Gain |
//! | ----- | ---------------------------- | -------- | -------------- | ---- |
//! | P     | capture gains −2; quiet to Q | −2 to +∞ | −2 to 1        | 0    |
//! | Q     | capture gains −1; quiet to P | −1 to 2  | −1 to 2        | 0    |
//! | R     | quiet to S                   | −∞ to +∞ | −∞ to −3       | −3   |
//! | S     | capture gains 3; quiet to R  | 3 to +∞  | 3 to +∞        | 3    |
//! | T     | capture gains 2; quiet to P  | 2 to 2   | 2 to 2         | 2    |
//!
//! On P and Q both players would rather cycle than capture. R and S form a cycle too, but the
//! player on S does better to leave it. T's quiet move gains at most 2, so it closes at once.
//!
//! # Why it ends
//!
//! As bounds tighten, a provisional gain can only move away from 0, and no further than the seeds
//! on the board. Every sweep but the last moves at least one.
//!
//! # Why it is exact
//!
//! Negating bounds negates their provisional gain, and step 2 picks the greatest. So a sweep sets
//! each board's provisional gain to the gain of its best move, reckoned from the others'
//! provisional gains. The last sweep changes none, so by then that holds for all boards at once
//! (the Bellman equation). Take a board whose gain `g` is positive or 0. (If it is negative, swap
//! the players.)
//!
//! - The opponent can hold the mover to `g`, by always making a best move. Play then either leaves
//!   the layer with at most `g`, or cycles for ever and gains 0, which is no more.
//! - The mover can get `g`. If it is positive it is the board's `lower`, which by the invariant can
//!   be forced. If it is 0, always making a best move is enough, as for the opponent.
//!
//! # Why threads can share it
//!
//! A sweep is cut into [tasks](Task) of consecutive boards, each done by one thread. So a board has
//! one writer, and its bounds are one atomic word. Other threads may read an old value, but old
//! bounds are only looser: they are still true. So no lock or memory ordering is needed. All
//! threads are joined after each sweep, and no gain changes during the last, so every gain that it
//! reads is final. Timing can change the number of sweeps and the final bounds, but never the
//! gains.
//!
//! # The files
//!
//! | Module | Job |
//! | --- | --- |
//! | [`interval`] | The arithmetic of bounds |
//! | [`sweep`] | Takes one task through one sweep, choosing the [`members`] of each group |
//! | [`group`] | Values a group's open moves, by playing them or by the [`links`] that were kept |
//! | [`cells`], [`edge`] | Number a group's moves, and pack a played one into a word |
//! | [`locator`] | Finds the index of the board that a move leads to |

mod branchless;
mod cells;
mod edge;
mod group;
mod interval;
mod links;
mod locator;
mod members;
mod sweep;
mod unsolved;

use std::convert::Infallible;
use std::num::NonZeroUsize;
use std::sync::Arc;

use ayoayo::Rules;

use super::boards::Boards;
use super::error::TableError;
use super::index;
use super::layer::Layer;
use super::pack::pack;
use crate::memory::ZeroedArray;
use crate::{Host, Status, parallel};
use interval::AtomicInterval;
use links::{Link, LinkArena};
use sweep::{BOARDS_IN_TASK, Sweep, Task, Worker};
use unsolved::UnsolvedLayer;

/// A board's bounds, and a byte with a bit for each of its open moves.
const WORK_BYTES_FOR_BOARD: u64 = size_of::<AtomicInterval>() as u64 + 1;
/// For the host's progress bar: a sweep takes about this fraction of the time that is left.
const FRACTION_OF_SWEEP: f64 = 0.55;
const TASKS_BETWEEN_REPORTS: usize = 16;

/// The bytes that the work on a layer needs, besides the tables.
pub(super) fn least_memory(seeds: u8) -> u64 {
    WORK_BYTES_FOR_BOARD * index::count(seeds) + Boards::memory(seeds)
}

/// The most bytes that the work on a layer can use, besides the tables.
pub(super) fn ample_memory(seeds: u8) -> u64 {
    least_memory(seeds) + links::most_memory(seeds)
}

/// Builds one layer after another.
pub(super) struct Builder<'a> {
    threads: NonZeroUsize,
    host: &'a dyn Host,
    /// Every layer uses the same, since memory is slow to get from the system.
    link_room: Option<ZeroedArray<Link>>,
}

impl<'a> Builder<'a> {
    /// For layers of up to so many seeds. The work on the largest takes [`least_memory`], or more
    /// if that is quicker and fits in `work_memory`.
    pub fn new(seeds: u8, work_memory: u64, threads: NonZeroUsize, host: &'a dyn Host) -> Self {
        let link_bytes = work_memory.min(ample_memory(seeds)).saturating_sub(least_memory(seeds));
        // Links only save time, so a build goes on without them if the system refuses their memory.
        let link_room = ZeroedArray::new(link_bytes / size_of::<Link>() as u64).ok();
        Builder { threads, host, link_room }
    }

    /// Builds the table of the layer above `smaller`, which must all be in memory.
    pub fn next_layer(
        &mut self,
        rules: Rules,
        smaller: &[Arc<Layer>],
    ) -> Result<Layer, TableError> {
        let Builder { threads, host, .. } = *self;
        let seeds = smaller.len() as u8;
        let mut bounds = ZeroedArray::<AtomicInterval>::new(index::count(seeds))?;
        let mut open_moves = ZeroedArray::<u8>::new(index::count(seeds))?;
        let arena = LinkArena::new(self.link_room.as_deref_mut().unwrap_or_default());
        let layer = UnsolvedLayer::new(rules, smaller, &bounds);
        sweep_until_settled(&layer, Task::split(&mut open_moves), &arena, threads, host)?;

        let mut gain_bytes = open_moves;
        let chunks = bounds.chunks_mut(BOARDS_IN_TASK).zip(gain_bytes.chunks_mut(BOARDS_IN_TASK));
        let Ok(_) =
            parallel::run_tasks::<_, _, Infallible>(threads, chunks, |(), (bounds, bytes)| {
                for (bounds, byte) in bounds.iter_mut().zip(bytes) {
                    *byte = bounds.get_unshared().gain().cast_unsigned();
                }
                Ok(())
            });
        drop(bounds);
        let gain_bytes: &[u8] = &gain_bytes;
        pack(rules, seeds, threads, host, move |index| gain_bytes[index as usize].cast_signed())
    }
}

/// Sweeps a layer until no provisional gain changes.
fn sweep_until_settled<'a>(
    layer: &UnsolvedLayer<'_>,
    mut tasks: Vec<Task<'a>>,
    arena: &LinkArena<'a>,
    threads: NonZeroUsize,
    host: &dyn Host,
) -> Result<(), TableError> {
    let seeds = layer.seeds;
    let task_count = tasks.len() as f64;
    let mut sweep = Sweep::First;
    let mut fraction_done = 0.0;
    loop {
        let fraction_of_sweep = (1.0 - fraction_done) * FRACTION_OF_SWEEP;
        let numbered_tasks = tasks.iter_mut().enumerate();
        let workers =
            parallel::run_tasks(threads, numbered_tasks, |worker: &mut Worker, (number, task)| {
                if number % TASKS_BETWEEN_REPORTS == 0 {
                    let fraction = fraction_done + fraction_of_sweep * number as f64 / task_count;
                    host.status(Status::Building(seeds, fraction));
                }
                worker.run(task, sweep, layer, arena, host)
            })?;
        if !workers.iter().any(Worker::changed_a_gain) {
            return Ok(());
        }
        sweep = Sweep::Later;
        fraction_done += fraction_of_sweep;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::NeverStops;
    use crate::tables::Tables;

    #[test]
    fn links_and_threads_do_not_change_a_table() {
        // This layer has three tasks.
        const SEEDS: u8 = 8;
        let one_thread = NonZeroUsize::MIN;
        let three_threads = NonZeroUsize::new(3).unwrap();
        for name in ["ayoayo", "awari", "kalah"] {
            let mut smaller = Tables::new(name.parse().unwrap()).unwrap();
            smaller.build(SEEDS - 1, one_thread, &NeverStops).unwrap();
            let table = |memory, threads| {
                let mut builder = Builder::new(SEEDS, memory, threads, &NeverStops);
                let layer = builder.next_layer(smaller.rules, &smaller.layers);
                layer.unwrap().bytes().unwrap().to_vec()
            };
            let expected = table(least_memory(SEEDS), one_thread);
            assert!(table(least_memory(SEEDS), three_threads) == expected, "{name}");
            let room_for_some_links = least_memory(SEEDS) + 300_000;
            assert!(table(room_for_some_links, one_thread) == expected, "{name}");
            assert!(table(ample_memory(SEEDS), one_thread) == expected, "{name}");
            assert!(table(ample_memory(SEEDS), three_threads) == expected, "{name}");
        }
    }
}
