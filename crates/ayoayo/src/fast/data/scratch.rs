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
    /// Moves that vector code has left for a scalar kernel to play. It is empty between calls.
    pub deferred: Vec<Tag>,
    /// Empty until a vector back end first sows relays.
    pub queues: Vec<QueueMemory>,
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
