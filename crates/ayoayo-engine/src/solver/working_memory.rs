//! The memory that attractor graphs, strategies and the check may take, shared by all threads.
//!
//! These can outgrow any machine. So a collection grows only through a [`Reservation`], which
//! charges it to one limit and halts the work when that is reached.

use std::collections::{TryReserveError, VecDeque};
use std::hash::Hash;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rustc_hash::FxHashMap;

use super::control::Halt;

/// Seven eighths of a power of two, as a hash map's capacity is.
const FIRST_CAPACITY: usize = 28;

pub(super) struct WorkingMemory {
    free_bytes: AtomicU64,
}

impl WorkingMemory {
    pub fn new(bytes: u64) -> WorkingMemory {
        WorkingMemory { free_bytes: AtomicU64::new(bytes) }
    }

    /// A reservation of no bytes yet.
    pub fn reservation(&self) -> Reservation<'_> {
        Reservation { memory: self, bytes: 0 }
    }
}

/// The part of the working memory that some collections hold. Dropping it frees that part, so it
/// must live as long as they do.
pub(super) struct Reservation<'a> {
    memory: &'a WorkingMemory,
    bytes: u64,
}

impl Reservation<'_> {
    /// Makes sure that so many more items can be added with no allocation.
    #[inline]
    pub fn reserve(&mut self, items: &mut impl Collection, more: usize) -> Result<(), Halt> {
        if items.capacity() - items.len() >= more {
            return Ok(());
        }
        self.grow(items, more)
    }

    #[cold]
    fn grow<C: Collection>(&mut self, items: &mut C, more: usize) -> Result<(), Halt> {
        let old_capacity = items.capacity();
        let mut capacity = old_capacity.max(FIRST_CAPACITY);
        while capacity < items.len() + more {
            capacity = C::next_capacity(capacity);
        }
        // The old allocation lives until its items have been moved to the new one.
        self.acquire((capacity * C::ITEM_BYTES) as u64)?;
        items.try_reserve(capacity - items.len()).map_err(|_| Halt::OutOfMemory)?;
        self.release((old_capacity * C::ITEM_BYTES) as u64);
        Ok(())
    }

    fn acquire(&mut self, bytes: u64) -> Result<(), Halt> {
        let subtract = |free: u64| free.checked_sub(bytes);
        if self.memory.free_bytes.fetch_update(Relaxed, Relaxed, subtract).is_err() {
            return Err(Halt::OutOfMemory);
        }
        self.bytes += bytes;
        Ok(())
    }

    fn release(&mut self, bytes: u64) {
        // A collection may have been given more capacity than was asked and charged for.
        let bytes = bytes.min(self.bytes);
        self.memory.free_bytes.fetch_add(bytes, Relaxed);
        self.bytes -= bytes;
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        if self.bytes > 0 {
            self.release(self.bytes);
        }
    }
}

/// A collection whose growth can be charged for.
pub(super) trait Collection {
    /// The bytes that room for one item takes.
    const ITEM_BYTES: usize;

    /// Smaller steps waste less of the working memory.
    fn next_capacity(capacity: usize) -> usize {
        capacity + capacity / 2
    }

    fn len(&self) -> usize;
    fn capacity(&self) -> usize;
    fn try_reserve(&mut self, more: usize) -> Result<(), TryReserveError>;
}

impl<T> Collection for Vec<T> {
    const ITEM_BYTES: usize = size_of::<T>();

    fn len(&self) -> usize {
        Vec::len(self)
    }

    fn capacity(&self) -> usize {
        Vec::capacity(self)
    }

    fn try_reserve(&mut self, more: usize) -> Result<(), TryReserveError> {
        self.try_reserve_exact(more)
    }
}

impl<T> Collection for VecDeque<T> {
    const ITEM_BYTES: usize = size_of::<T>();

    fn len(&self) -> usize {
        VecDeque::len(self)
    }

    fn capacity(&self) -> usize {
        VecDeque::capacity(self)
    }

    fn try_reserve(&mut self, more: usize) -> Result<(), TryReserveError> {
        self.try_reserve_exact(more)
    }
}

/// A hash map has a control byte for each slot, and fills seven slots in eight.
impl<K: Eq + Hash, V> Collection for FxHashMap<K, V> {
    const ITEM_BYTES: usize = ((size_of::<(K, V)>() + 1) * 8).div_ceil(7);

    /// A hash map's number of slots is always a power of two.
    fn next_capacity(capacity: usize) -> usize {
        2 * capacity
    }

    fn len(&self) -> usize {
        FxHashMap::len(self)
    }

    fn capacity(&self) -> usize {
        FxHashMap::capacity(self)
    }

    fn try_reserve(&mut self, more: usize) -> Result<(), TryReserveError> {
        FxHashMap::try_reserve(self, more)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reservations_share_one_limit_and_are_given_back() {
        let memory = WorkingMemory::new(10_000);
        let mut first = memory.reservation();
        assert!(first.reserve(&mut Vec::<u64>::new(), 800).is_ok());
        assert!(memory.reservation().reserve(&mut Vec::<u64>::new(), 800).is_err());
        drop(first);
        assert!(memory.reservation().reserve(&mut Vec::<u64>::new(), 800).is_ok());
    }
}
