//! Finds the gain of every board of one seed count, given the tables for fewer.
//!
//! Each board has a lower and an upper bound. A capture leads to a smaller table, so its worth is
//! known. A quiet move leads to another board of the layer, and passes its bounds back. Sweeps
//! tighten the bounds, playing only the moves that may still be best, until no gain changes. What
//! neither side can force is endless play, so a board's gain is the number nearest 0 in its bounds.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use ayoayo::fast::{Batch, Board, Sower};

use super::index::{self, Boards, Place};
use super::{Damaged, Layer, TableError, Tables, pack};
use crate::memory::{Zeroed, prefetch};
use crate::{Host, Status, parallel};

/// Boards in a task, and in one call to the sower.
const TASK: usize = 1 << 15;
const GROUP: usize = 512;

/// The bytes that the work on a layer takes, besides its table.
pub(super) fn memory(seeds: u8) -> u64 {
    3 * index::count(seeds) + Boards::memory(seeds)
}

/// Builds the layer above the largest of `tables`.
pub(super) fn next_layer(
    tables: &Tables,
    threads: NonZeroUsize,
    host: &dyn Host,
) -> Result<Layer, TableError> {
    let seeds = tables.layers.len() as u8;
    let count = index::count(seeds);
    let (bounds, mut open) = (Zeroed::new(count)?, Zeroed::<u8>::new(count)?);
    open.fill(0b11_1111);
    let (sower, boards) = (Sower::new(tables.rules), Boards::new(seeds));
    let mut sweep = Sweep { tables, sower, seeds, boards, bounds: &bounds, first: true };
    let mut done = 0.0;
    loop {
        // Each sweep takes about this share of what is left.
        let share = (1.0 - done) * 0.45;
        let tasks = open.chunks_mut(TASK).enumerate();
        let workers = parallel::share(threads, tasks, |worker: &mut Worker, (task, open)| {
            let start = (task * TASK) as u64;
            if task % 16 == 0 {
                host.status(Status::Building(seeds, done + share * start as f64 / count as f64));
            }
            worker.run(&sweep, start, open, host)
        })?;
        if !sweep.first && !workers.iter().any(|worker| worker.changed) {
            break;
        }
        (sweep.first, done) = (false, done + share);
    }
    drop(open);
    pack::pack(tables.rules, seeds, threads, |index| sweep.bounds_of(index as usize).gain() as i8)
}

struct Sweep<'a> {
    tables: &'a Tables,
    sower: Sower,
    seeds: u8,
    boards: Boards,
    /// How far each bound has come from the widest possible, so that zero says nothing.
    bounds: &'a [AtomicU16],
    first: bool,
}

#[derive(Clone, Copy, Default)]
struct Bounds {
    low: i32,
    high: i32,
}

impl Bounds {
    #[inline(always)]
    fn gain(self) -> i32 {
        self.low.max(0).min(self.high)
    }
}

impl Sweep<'_> {
    #[inline(always)]
    fn bounds_of(&self, index: usize) -> Bounds {
        let [low, high] = self.bounds[index].load(Relaxed).to_le_bytes().map(i32::from);
        Bounds { low: low - i32::from(self.seeds), high: i32::from(self.seeds) - high }
    }

    #[inline(always)]
    fn set_bounds(&self, index: usize, Bounds { low, high }: Bounds) {
        let seeds = i32::from(self.seeds);
        let bytes = [(low + seeds) as u8, (seeds - high) as u8];
        self.bounds[index].store(u16::from_le_bytes(bytes), Relaxed);
    }
}

/// A move on its way to being valued.
#[derive(Clone, Copy, Default)]
struct Move {
    index: u64,
    parent: u16,
    seeds: u8,
    column: u8,
    again: bool,
    /// The most that a quiet move can be worth.
    high: i8,
}

#[derive(Default)]
struct Worker {
    batch: Batch,
    /// The boards of the task that have open moves.
    offsets: Vec<u16>,
    /// These are for one group of them.
    boards: Vec<Board>,
    columns: Vec<u8>,
    found: Vec<Bounds>,
    captures: Vec<Move>,
    quiet: Vec<Move>,
    changed: bool,
}

impl Worker {
    /// `open` has a bit for each move that may still be best, on each board from `start`.
    fn run(
        &mut self,
        sweep: &Sweep<'_>,
        start: u64,
        open: &mut [u8],
        host: &dyn Host,
    ) -> Result<(), TableError> {
        let mut offsets = std::mem::take(&mut self.offsets);
        let mut board = sweep.boards.from(start);
        for group in nonzero(open, &mut offsets).chunks(GROUP) {
            if host.stop_requested() {
                return Err(TableError::Stopped);
            }
            self.boards.clear();
            self.boards.extend(group.iter().map(|&offset| board(start + u64::from(offset))));
            self.columns.clear();
            self.columns.extend(group.iter().map(|&offset| open[usize::from(offset)]));
            let index = |offset: u16| start as usize + usize::from(offset);
            self.found.clear();
            self.found.extend(group.iter().map(|&offset| sweep.bounds_of(index(offset))));
            self.tighten(sweep, start).map_err(|damaged| sweep.tables.damage(damaged))?;
            for ((&offset, &columns), &found) in group.iter().zip(&self.columns).zip(&self.found) {
                self.changed |= sweep.bounds_of(index(offset)).gain() != found.gain();
                sweep.set_bounds(index(offset), found);
                open[usize::from(offset)] = columns;
            }
        }
        self.offsets = offsets;
        Ok(())
    }

    /// Brings `found` and `columns` up to date for `boards`.
    fn tighten(&mut self, sweep: &Sweep<'_>, start: u64) -> Result<(), Damaged> {
        const NO_MOVE: i32 = i32::MIN;
        sweep.sower.play_some(&self.boards, &self.columns, &mut self.batch);
        let (captures, quiet) = self.sort_moves(sweep);
        let (captures, quiet) = (&self.captures[..captures], &mut self.quiet[..quiet]);
        let (found, columns) = (&mut self.found[..], &mut self.columns[..]);
        // Far enough ahead to hide the memory's delay, and near enough not to swamp it.
        const AHEAD: usize = 24;
        if sweep.first {
            found.fill(Bounds { low: NO_MOVE, high: 0 });
        }
        let layers = &sweep.tables.layers;
        for (at, it) in captures.iter().enumerate() {
            if let Some(later) = captures.get(at + AHEAD) {
                layers[usize::from(later.seeds)].prefetch(later.index);
            }
            let then = layers[usize::from(it.seeds)].gain(it.index)?;
            let worth = i32::from(sweep.seeds - it.seeds) + if it.again { then } else { -then };
            let low = &mut found[usize::from(it.parent)].low;
            *low = worth.max(*low);
        }
        // In the first sweep the boards ahead are still blank, and any blank one will do.
        let blank = start + TASK as u64;
        let seen = |it: &Move| if sweep.first { it.index.min(blank) } else { it.index } as usize;
        for at in 0..quiet.len() {
            if let Some(later) = quiet.get(at + AHEAD) {
                prefetch(sweep.bounds.as_ptr().wrapping_add(seen(later)));
            }
            let it = &mut quiet[at];
            let widest = Bounds { low: -i32::from(sweep.seeds), high: sweep.seeds.into() };
            let reply = sweep.bounds_of(seen(it));
            let reply = std::hint::select_unpredictable(seen(it) as u64 == it.index, reply, widest);
            it.high = -reply.low as i8;
            let low = &mut found[usize::from(it.parent)].low;
            *low = (-reply.high).max(*low);
        }
        for (bounds, &board) in found.iter_mut().zip(&self.boards) {
            if bounds.low == NO_MOVE {
                bounds.low = sweep.sower.final_lead(board);
            }
            bounds.high = bounds.low;
        }
        columns.fill(0);
        for it in quiet {
            let bounds = &mut found[usize::from(it.parent)];
            bounds.high = bounds.high.max(it.high.into());
            columns[usize::from(it.parent)] |= u8::from(i32::from(it.high) > bounds.low) << it.column;
        }
        Ok(())
    }

    /// Parts the batch into captures and quiet moves, without a branch, and counts each.
    fn sort_moves(&mut self, sweep: &Sweep<'_>) -> (usize, usize) {
        self.captures.resize(6 * GROUP + 1, Move::default());
        self.quiet.resize(6 * GROUP + 1, Move::default());
        let (captures, quiet) = (&mut self.captures[..], &mut self.quiet[..]);
        let mut counts = (0, 0);
        for (parent, played) in self.batch.iter() {
            let Place { seeds, index } = Place::of(played.board);
            let (parent, column) = (parent as u16, played.column as u8);
            let it = Move { index, parent, seeds, column, again: played.again, high: 0 };
            (captures[counts.0], quiet[counts.1]) = (it, it);
            counts.0 += usize::from(seeds != sweep.seeds);
            counts.1 += usize::from(seeds == sweep.seeds);
        }
        counts
    }
}

/// The offsets of the bytes that are not zero.
fn nonzero<'a>(bytes: &[u8], offsets: &'a mut Vec<u16>) -> &'a [u16] {
    const SKIP: usize = 32;
    offsets.resize(bytes.len() + 1, 0);
    let mut count = 0;
    for (start, chunk) in (0..).step_by(SKIP).zip(bytes.chunks(SKIP)) {
        if <&[u8; SKIP]>::try_from(chunk).is_ok_and(|chunk| *chunk == [0; SKIP]) {
            continue;
        }
        for (offset, &byte) in (start..).zip(chunk) {
            offsets[count] = offset as u16;
            count += usize::from(byte != 0);
        }
    }
    &offsets[..count]
}
