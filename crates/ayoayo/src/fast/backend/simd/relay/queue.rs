//! A queue of relays that is read and written a vector at a time.

use super::holes::Holes;
use crate::fast::backend::simd::isa::{Isa, Vector};
use crate::fast::data::scratch::{QUEUE_FIELDS, QueueMemory};
use crate::fast::data::tag::Tag;

// An entry's fields are its three words of holes, its cursor above its stores, and its tag.
const CURSOR_SHIFT: u32 = 16;
const CURSOR_AND_STORES_FIELD: usize = 3;
const TAG_FIELD: usize = 4;

/// An entry of the queue in each lane.
#[derive(Clone, Copy)]
pub(super) struct Entries<I: Isa> {
    pub holes: Holes<I>,
    pub cursor_offset: I::Vector,
    /// As [`pack_stores`](super::holes::pack_stores) gives them.
    pub stores: I::Vector,
    pub tags: I::Vector,
}

pub(super) struct Queue<'a> {
    memory: &'a mut QueueMemory,
    len: usize,
}

impl<'a> Queue<'a> {
    #[inline(always)]
    pub fn new(memory: &'a mut QueueMemory) -> Queue<'a> {
        Queue { memory, len: 0 }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Empties the queue, and gives the length that it had. The old entries can still be read until
    /// new ones overwrite them, so a queue can be filtered in place.
    #[inline(always)]
    pub fn rewind(&mut self) -> usize {
        std::mem::take(&mut self.len)
    }

    #[inline(always)]
    pub fn tags(&self) -> &[Tag] {
        &self.memory.fields[TAG_FIELD][..self.len]
    }

    /// The entries from `index` on. Lanes past the last entry hold leftovers: see [`lanes_in_use`].
    #[inline(always)]
    pub fn read<I: Isa>(&self, isa: I, index: usize) -> Entries<I> {
        let mut fields = [isa.splat(0); QUEUE_FIELDS];
        for (vector, field) in fields.iter_mut().zip(&self.memory.fields) {
            *vector = isa.load(&field[index..]);
        }
        Entries {
            holes: Holes { isa, words: [fields[0], fields[1], fields[2]] },
            cursor_offset: fields[CURSOR_AND_STORES_FIELD] >> CURSOR_SHIFT,
            stores: fields[CURSOR_AND_STORES_FIELD] & isa.splat((1 << CURSOR_SHIFT) - 1),
            tags: fields[TAG_FIELD],
        }
    }

    /// Appends the entries in the bitmask `lanes`. It overwrites a whole vector's worth of memory.
    #[inline(always)]
    pub fn push<I: Isa>(&mut self, entries: Entries<I>, lanes: u32) {
        let [first, second, third] = entries.holes.words;
        let cursor_and_stores = (entries.cursor_offset << CURSOR_SHIFT) | entries.stores;
        let fields: [_; QUEUE_FIELDS] = [first, second, third, cursor_and_stores, entries.tags];
        for (vector, field) in fields.iter().zip(&mut self.memory.fields) {
            vector.compress(lanes).store(&mut field[self.len..]);
        }
        self.len += lanes.count_ones() as usize;
    }
}

/// The bitmask of lanes that hold an entry, when a queue of `len` entries is read at `index`.
#[inline(always)]
pub(super) fn lanes_in_use<I: Isa>(index: usize, len: usize) -> u32 {
    let count = len.saturating_sub(index).min(I::LANES);
    (1 << count) - 1
}
