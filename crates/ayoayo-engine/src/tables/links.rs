//! The open quiet moves of a task, kept so that later sweeps need not play them again. That is
//! twice as quick, but takes too much memory for a large layer.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use super::sweep::{nearest_even, negated};
use crate::OutOfMemory;

/// The largest layer that keeps its links.
pub(super) const MOST_LINKED: u8 = 14;

const CHUNK: usize = 250;

/// From one board's index to another's.
#[derive(Clone, Copy, Default)]
struct Link {
    from: u32,
    to: u32,
}

/// Those of one board lie together.
#[derive(Default)]
pub(super) struct Links(Vec<Link>);

impl Links {
    /// More than the links of a board take.
    pub const BYTES_FOR_BOARD: u64 = 6 * size_of::<Link>() as u64;

    /// Makes room for the moves of so many more boards.
    pub fn reserve(&mut self, boards: usize) -> Result<(), OutOfMemory> {
        let bytes = (size_of::<Link>() * (self.0.len() + 6 * boards)) as u64;
        self.0.try_reserve(6 * boards).map_err(|_| OutOfMemory { bytes })
    }

    /// Adds the moves whose columns are open, given where each column leads.
    #[inline(always)]
    pub fn add(&mut self, from: u32, columns: u8, target: impl Fn(usize) -> u32) {
        let (mut links, mut count) = ([Link::default(); 8], 0);
        for column in 0..6 {
            links[count % 8] = Link { from, to: target(column) };
            count += usize::from(columns >> column & 1);
        }
        let length = self.0.len() + count;
        self.0.extend_from_slice(&links[..6]);
        self.0.truncate(length);
    }

    /// Tightens bounds as a sweep does, drops the moves that close, and says whether a gain changed.
    pub fn sweep(&mut self, bounds: &[AtomicU16]) -> bool {
        let (mut kept, mut changed, mut start) = (0, false, 0);
        while start < self.0.len() {
            let mut end = self.0.len().min(start + CHUNK);
            while self.0.get(end).is_some_and(|next| next.from == self.0[end - 1].from) {
                end += 1;
            }
            // All the reads come first, since a processor stalls on reads among scattered writes.
            let mut reads = [[0; 2]; CHUNK + 6];
            for (read, link) in reads.iter_mut().zip(&self.0[start..end]) {
                *read = [link.to, link.from].map(|at| bounds[at as usize].load(Relaxed));
            }
            let (mut low, mut high, mut from) = (0, 0, u32::MAX);
            let mut writes = [(0, 0, 0); CHUNK + 6];
            let mut count = 0;
            for (at, [then, old]) in (start..end).zip(reads) {
                let (link, [theirs, ours]) = (self.0[at], then.to_le_bytes());
                let is_first = link.from != from;
                low = select_unpredictable(is_first, old as u8, low).max(ours);
                high = select_unpredictable(is_first, 0, high).max(negated(theirs)).max(low);
                (from, count) = (link.from, count + usize::from(is_first));
                writes[count - 1] = (from, old, u16::from_le_bytes([low, negated(high)]));
                self.0[kept] = link;
                kept += usize::from(negated(theirs) > low);
            }
            for &(from, old, new) in &writes[..count] {
                changed |= gain(old) != gain(new);
                bounds[from as usize].store(new, Relaxed);
            }
            start = end;
        }
        self.0.truncate(kept);
        changed
    }
}

#[inline(always)]
fn gain(bounds: u16) -> u8 {
    let [low, opponents] = bounds.to_le_bytes();
    nearest_even(low, negated(opponents))
}
