//! Working memory that a batch keeps for the vector back ends, so that they allocate it only once.

use super::row::COLUMNS;
use super::tag::Tag;

/// The lanes in the widest vector of any back end.
pub(crate) const MAX_LANES: usize = 16;

/// The boards whose moves fit in a queue.
pub(crate) const QUEUE_PARENTS: usize = 1024;

/// The 32-bit fields in each entry of a queue.
pub(crate) const QUEUE_FIELDS: usize = 5;

/// Leaves room to read a pair of vectors, and to write one, past the last entry.
const QUEUE_CAPACITY: usize = COLUMNS * QUEUE_PARENTS + 3 * MAX_LANES;

#[derive(Clone, Default)]
pub(crate) struct Scratch {
    pub deferred: Deferred,
    /// Empty until a vector back end first sows relays.
    pub queues: Vec<QueueMemory>,
}

/// A stack of the moves that vector code has left for a scalar kernel to play.
///
/// Its room is set aside beforehand. A call to grow it would make the loop around that call keep
/// its vectors in memory, which can cost a fifth of the speed with AVX-512.
#[derive(Clone, Default)]
pub(crate) struct Deferred {
    tags: Vec<Tag>,
    len: usize,
}

impl Deferred {
    /// Empties the stack, and makes sure of room for this many tags.
    pub fn reset(&mut self, room: usize) {
        if self.tags.len() < room {
            self.tags.resize(room, 0);
        }
        self.len = 0;
    }

    /// Counts `count` more tags, and gives the place to write them. That runs on to the end of the
    /// room, so that a whole vector can be stored there.
    #[inline(always)]
    pub fn append(&mut self, count: usize) -> &mut [Tag] {
        let first = self.len;
        self.len += count;
        &mut self.tags[first..]
    }

    #[inline(always)]
    pub fn extend(&mut self, tags: &[Tag]) {
        self.append(tags.len())[..tags.len()].copy_from_slice(tags);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Tag> {
        self.len = self.len.checked_sub(1)?;
        Some(self.tags[self.len])
    }
}

/// The entries of a queue as a structure of arrays, so that one load gives one field of many.
#[derive(Clone)]
#[repr(align(64))] // A cache line, and the widest vector.
pub(crate) struct QueueMemory {
    pub fields: [[u32; QUEUE_CAPACITY]; QUEUE_FIELDS],
}

impl Default for QueueMemory {
    fn default() -> QueueMemory {
        QueueMemory { fields: [[0; QUEUE_CAPACITY]; QUEUE_FIELDS] }
    }
}
