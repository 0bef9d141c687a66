//! Thousands of relays at a time, kept dense by stream compaction.
//!
//! Relays differ widely in length, so lanes that waited for their neighbours would mostly be idle.
//! Instead every relay waits in a queue. A *pass* gives each a few steps, then packs those that go
//! on back into that queue and those that have stopped into another. The captures are made at the
//! end, on full vectors.

use std::ops::Range;

use super::holes::{Holes, pack_stores};
use super::queue::{Entries, Queue, lanes_in_use};
use super::relays::Relays;
use crate::fast::backend::simd::group::Group;
use crate::fast::backend::simd::isa::Isa;
use crate::fast::backend::simd::output::SownLanes;
use crate::fast::data::batch::{Batch, Parents};
use crate::fast::data::row::COLUMNS;
use crate::fast::data::scratch::{QUEUE_PARENTS, QueueMemory};
use crate::fast::data::tag;
use crate::fast::kernel::generate;
use crate::fast::kernel::relay::FacingRelay;
use crate::fast::kernel::skip::SkipRule;
use crate::rules::parts::Parts;

/// A relay that outlasts these is deferred to the scalar kernel, which detects loops.
const MOST_STEPS: usize = 60;

/// More steps would leave more lanes idle, and fewer would spend more time on packing.
const fn steps_per_pass<I: Isa>() -> usize {
    if I::LANES > 8 { 5 } else { 4 }
}

#[derive(Clone, Copy)]
enum Pass {
    /// The queue holds moves that have not begun.
    First,
    Later,
}

/// Adds the wanted legal moves of every parent to a batch.
#[inline(always)]
pub(crate) fn batch<I: Isa, S: SkipRule>(
    isa: I,
    parts: &Parts,
    parents: Parents<'_>,
    batch: &mut Batch,
) {
    // The memory is taken out for now, so that the batch can be written while it is in use.
    let mut memory = std::mem::take(&mut batch.scratch.queues);
    memory.resize_with(2, QueueMemory::default);
    let [running_memory, stopped_memory] = &mut memory[..] else {
        unreachable!("there are two queues");
    };

    for first in (0..parents.boards.len()).step_by(QUEUE_PARENTS) {
        let chunk = first..parents.boards.len().min(first + QUEUE_PARENTS);
        let mut running = Queue::new(running_memory);
        let mut stopped = Queue::new(stopped_memory);
        enqueue(isa, parts, parents, chunk, &mut running);
        run_pass::<I, S>(isa, Pass::First, &mut running, &mut stopped);
        for _ in 1..MOST_STEPS / steps_per_pass::<I>() {
            run_pass::<I, S>(isa, Pass::Later, &mut running, &mut stopped);
        }
        batch.scratch.deferred.extend(running.tags());
        finish::<I, S>(isa, parts, &stopped, batch);
    }

    batch.scratch.queues = memory;
    generate::play_deferred::<FacingRelay<S>>(parts, parents.boards, batch);
}

/// Queues a move for each playable column of the parents in `chunk`.
#[inline(always)]
fn enqueue<I: Isa>(
    isa: I,
    parts: &Parts,
    parents: Parents<'_>,
    chunk: Range<usize>,
    queue: &mut Queue<'_>,
) {
    for first in chunk.step_by(I::LANES) {
        let group = Group::load(isa, parts, parents, first);
        let holes = Holes::of(isa, group.boards);
        let stores = pack_stores(isa, group.boards);
        for column in 0..COLUMNS {
            // The first pass places the cursor.
            let entries =
                Entries { holes, cursor_offset: isa.splat(0), stores, tags: group.tags(column) };
            queue.push(entries, group.playable(column));
        }
    }
}

/// Gives each running relay [some steps](steps_per_pass), and moves those that stop to `stopped`.
#[inline(always)]
fn run_pass<I: Isa, S: SkipRule>(
    isa: I,
    pass: Pass,
    running: &mut Queue<'_>,
    stopped: &mut Queue<'_>,
) {
    let steps = match pass {
        // Beginning a move is its first step.
        Pass::First => steps_per_pass::<I>() - 1,
        Pass::Later => steps_per_pass::<I>(),
    };
    let len = running.rewind();
    // Each step waits on the one before, so two vectors are interleaved to hide that latency.
    for front_index in (0..len).step_by(2 * I::LANES) {
        debug_assert!(running.len() <= front_index, "an entry was overwritten before it was read");
        let back_index = front_index + I::LANES;
        let front_entries = running.read(isa, front_index);
        let back_entries = running.read(isa, back_index);
        let mut front = relays_of::<I, S>(isa, front_entries, pass);
        let mut back = relays_of::<I, S>(isa, back_entries, pass);
        for _ in 0..steps {
            front.step();
            back.step();
        }
        requeue(front_entries, front, lanes_in_use::<I>(front_index, len), running, stopped);
        requeue(back_entries, back, lanes_in_use::<I>(back_index, len), running, stopped);
    }
}

#[inline(always)]
fn relays_of<I: Isa, S: SkipRule>(isa: I, entries: Entries<I>, pass: Pass) -> Relays<I, S> {
    let columns = entries.tags & isa.splat(tag::COLUMN_MASK);
    match pass {
        Pass::First => Relays::begin(entries.holes, columns),
        Pass::Later => Relays::resume(entries.holes, entries.cursor_offset, columns),
    }
}

/// Brings entries up to date with their relays, and sorts those in `lanes` into the two queues.
#[inline(always)]
fn requeue<I: Isa, S: SkipRule>(
    entries: Entries<I>,
    relays: Relays<I, S>,
    lanes: u32,
    running: &mut Queue<'_>,
    stopped: &mut Queue<'_>,
) {
    let entries = Entries { holes: relays.holes, cursor_offset: relays.cursor_offset, ..entries };
    let stopped_lanes = relays.stopped();
    running.push(entries, lanes & !stopped_lanes);
    stopped.push(entries, lanes & stopped_lanes);
}

/// Makes the captures of the relays that have stopped, and adds their moves to the batch.
#[inline(always)]
fn finish<I: Isa, S: SkipRule>(isa: I, parts: &Parts, stopped: &Queue<'_>, batch: &mut Batch) {
    for index in (0..stopped.len()).step_by(I::LANES) {
        let entries = stopped.read(isa, index);
        let boards = relays_of::<I, S>(isa, entries, Pass::Later).finish(parts, entries.stores);
        let sown = SownLanes { boards, again: isa.splat(0) };
        sown.push_to(isa, parts, entries.tags, lanes_in_use::<I>(index, stopped.len()), batch);
    }
}
