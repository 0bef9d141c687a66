//! One pass over a layer that is being built. This is where a build spends its time.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use ayoayo::fast::{Batch, Board, Sower};

use super::index::{Boards, Place};
use super::links::Links;
use super::{Damaged, TableError, Tables};
use crate::Host;
use crate::memory::Words;

/// Boards in a task, and in one call to the sower.
pub(super) const TASK: usize = 1 << 15;
const GROUP: usize = 256;
/// A gain of nothing. Gains are held above it as bytes, so that 0 is below them all.
const EVEN: u8 = 128;

pub(super) struct Sweep<'a> {
    pub tables: &'a Tables,
    pub sower: Sower,
    pub seeds: u8,
    pub boards: Boards,
    /// A byte for the least that the mover can gain, and one for the opponent's least.
    pub bounds: &'a [AtomicU16],
    pub first: bool,
}

/// The same gain for the other side. No bound becomes one that is above all gains.
#[inline(always)]
pub(super) fn negated(gain: u8) -> u8 {
    gain.max(1).wrapping_neg()
}

#[inline(always)]
pub(super) fn nearest_even(low: u8, high: u8) -> u8 {
    low.max(EVEN).min(high)
}

impl Sweep<'_> {
    #[inline(always)]
    pub fn gain(&self, index: usize) -> i8 {
        let [low, opponents] = self.bounds[index].load(Relaxed).to_le_bytes();
        nearest_even(low, negated(opponents)).wrapping_sub(EVEN) as i8
    }
}

/// A move on its way to being valued. From the lowest bit: 12 for its column and board, 1 for
/// another move, 7 of seeds left and 44 of index.
#[derive(Clone, Copy)]
struct Move(u64);

impl Move {
    #[inline(always)]
    fn new(slot: usize, again: bool, Place { seeds, index }: Place) -> Move {
        Move(slot as u64 | u64::from(again) << 12 | u64::from(seeds) << 13 | index << 20)
    }

    #[inline(always)]
    fn slot(self) -> usize {
        self.0 as usize % SLOTS
    }

    #[inline(always)]
    fn again(self) -> bool {
        self.0 >> 12 & 1 == 1
    }

    #[inline(always)]
    fn place(self) -> Place {
        Place { seeds: (self.0 >> 13) as u8 % 128, index: self.0 >> 20 }
    }
}

/// Room for each move of a group, by column and then by board.
const SLOTS: usize = 8 * GROUP;

/// What is known of the boards that are played together, in arrays that compile to vector code.
struct Group {
    boards: [Board; GROUP],
    columns: [u8; GROUP],
    low: [u8; GROUP],
    high: [u8; GROUP],
    captures: [Move; SLOTS],
    quiet: [Move; SLOTS],
    /// The index that each move leads to, in a layer that is small enough to keep links.
    targets: [u32; SLOTS],
    /// The least and the most that each move is worth. The most is kept only for a quiet move.
    move_low: [u8; SLOTS],
    move_high: [u8; SLOTS],
}

pub(super) struct Worker {
    batch: Batch,
    group: Box<Group>,
    /// The boards of the task that have open moves.
    offsets: Vec<u16>,
    pub changed: bool,
}

impl Default for Worker {
    fn default() -> Worker {
        let group = Box::new(Group {
            boards: [Board::default(); GROUP],
            columns: [0; GROUP],
            low: [0; GROUP],
            high: [0; GROUP],
            captures: [Move(0); SLOTS],
            quiet: [Move(0); SLOTS],
            targets: [0; SLOTS],
            move_low: [0; SLOTS],
            move_high: [0; SLOTS],
        });
        Worker { batch: Batch::default(), group, offsets: Vec::new(), changed: false }
    }
}

impl Worker {
    /// `open` has a bit for each move that may still be best, on each board from `start`.
    pub fn run(
        &mut self,
        sweep: &Sweep<'_>,
        start: u64,
        open: &mut [u8],
        mut links: Option<&mut Links>,
        host: &dyn Host,
    ) -> Result<(), TableError> {
        let (group, mut board) = (&mut *self.group, sweep.boards.from(start));
        let bounds = &sweep.bounds[start as usize..][..open.len()];
        for offsets in nonzero(open, &mut self.offsets).chunks(GROUP) {
            if host.stop_requested() {
                return Err(TableError::Stopped);
            }
            for (at, &offset) in (0..GROUP).zip(offsets) {
                group.boards[at] = board(start + u64::from(offset));
                group.columns[at] = open[usize::from(offset)];
                let [low, opponents] = bounds[usize::from(offset)].load(Relaxed).to_le_bytes();
                (group.low[at], group.high[at]) = (low, negated(opponents));
            }
            let len = offsets.len();
            sweep.sower.play_some(&group.boards[..len], &group.columns[..len], &mut self.batch);
            let (captures, quiet) = group.sort(sweep, start, &self.batch);
            group.value_captures(sweep, captures).map_err(|it| sweep.tables.damage(it))?;
            group.value_quiet_moves(sweep, quiet);
            self.changed |= group.tighten(len);
            if let Some(links) = &mut links {
                links.reserve(len)?;
            }
            for (at, &offset) in (0..GROUP).zip(offsets) {
                let (mut low, mut high) = (group.low[at], group.high[at]);
                if low == 0 {
                    low = EVEN.wrapping_add_signed(sweep.sower.final_lead(group.boards[at]) as i8);
                    high = low;
                }
                bounds[usize::from(offset)]
                    .store(u16::from_le_bytes([low, negated(high)]), Relaxed);
                open[usize::from(offset)] = group.columns[at];
                if let Some(links) = &mut links {
                    let target = |column| group.targets[column * GROUP + at];
                    links.add(start as u32 + u32::from(offset), group.columns[at], target);
                }
            }
        }
        Ok(())
    }
}

impl Group {
    /// Parts the moves into captures and quiet ones, counts each, and starts to fetch their entries.
    #[inline(never)]
    fn sort(&mut self, sweep: &Sweep<'_>, start: u64, batch: &Batch) -> (usize, usize) {
        let mut words = [Words::of(sweep.bounds); 128];
        words
            .iter_mut()
            .zip(&sweep.tables.layers)
            .for_each(|(words, layer)| *words = layer.words());
        // In the first sweep the boards ahead are still blank, so their entries are not needed.
        let blank = if sweep.first { start + TASK as u64 } else { u64::MAX };
        let blank = Place { seeds: sweep.seeds, index: blank.min(sweep.bounds.len() as u64) };
        let (mut captures, mut quiet) = (0, 0);
        self.move_low.fill(0);
        self.move_high.fill(0);
        for (parent, played) in batch.iter() {
            let place = Place::of(played.board);
            let is_quiet = place.seeds == sweep.seeds;
            let needed = !is_quiet | (place.index < blank.index);
            words[usize::from(place.seeds % 128)].prefetch(select_unpredictable(
                needed,
                place.index,
                0,
            ));
            let it = Move::new(played.column * GROUP + parent, played.again, place);
            (self.captures[captures % SLOTS], self.quiet[quiet % SLOTS]) = (it, it);
            (self.move_low[it.slot()], self.move_high[it.slot()]) = (1, u8::MAX);
            self.targets[it.slot()] = place.index as u32;
            captures += usize::from(!is_quiet);
            quiet += usize::from(is_quiet & needed);
        }
        (captures, quiet)
    }

    #[inline(never)]
    fn value_captures(&mut self, sweep: &Sweep<'_>, count: usize) -> Result<(), Damaged> {
        let layers = &sweep.tables.layers[..];
        for it in &self.captures[..count] {
            let Place { seeds, index } = it.place();
            let then = layers[usize::from(seeds)].gain(index)?;
            let then = select_unpredictable(it.again(), then, -then);
            self.move_low[it.slot()] = (EVEN + sweep.seeds - seeds).wrapping_add_signed(then as i8);
            self.move_high[it.slot()] = 0;
        }
        Ok(())
    }

    #[inline(never)]
    fn value_quiet_moves(&mut self, sweep: &Sweep<'_>, count: usize) {
        for it in &self.quiet[..count] {
            let [theirs, ours] =
                sweep.bounds[it.place().index as usize].load(Relaxed).to_le_bytes();
            (self.move_low[it.slot()], self.move_high[it.slot()]) = (ours.max(1), negated(theirs));
        }
    }

    /// Gives each board its new bounds and open moves, and says whether any gain has changed. A board
    /// with no move is left with a low of 0.
    #[inline(never)]
    fn tighten(&mut self, len: usize) -> bool {
        let mut changed = false;
        for at in 0..len.min(GROUP) {
            let (mut low, mut high, mut columns) = (self.low[at], 0, 0);
            for column in 0..6 {
                low = low.max(self.move_low[column * GROUP + at]);
            }
            for column in 0..6 {
                let most = self.move_high[column * GROUP + at];
                high = high.max(most);
                columns |= u8::from(most > low) << column;
            }
            high = high.max(low);
            changed |= nearest_even(low, high) != nearest_even(self.low[at], self.high[at]);
            (self.low[at], self.high[at], self.columns[at]) = (low, high, columns);
        }
        changed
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
