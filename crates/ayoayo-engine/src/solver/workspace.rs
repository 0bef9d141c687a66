//! The memory that races and checks may take, shared by all threads.

use std::collections::{TryReserveError, VecDeque};
use std::hash::Hash;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rustc_hash::FxHashMap;

use super::team::Halt;

/// Seven eighths of a power of two, as a hash map's capacity is.
const FIRST_CAPACITY: usize = 28;

pub(super) struct Workspace {
    free_bytes: AtomicU64,
}

impl Workspace {
    pub fn new(bytes: u64) -> Workspace {
        Workspace { free_bytes: AtomicU64::new(bytes) }
    }

    /// An empty loan.
    pub fn lend(&self) -> Loan<'_> {
        Loan { workspace: self, bytes: 0 }
    }
}

/// The part of the workspace that some collections hold. It is given back when it is dropped.
pub(super) struct Loan<'a> {
    workspace: &'a Workspace,
    bytes: u64,
}

impl Loan<'_> {
    /// Makes sure that so many more items can be added with no allocation.
    #[inline]
    pub fn reserve(&mut self, items: &mut impl Collection, more: usize) -> Result<(), Halt> {
        if items.capacity() - items.len() >= more { Ok(()) } else { self.grow(items, more) }
    }

    #[cold]
    fn grow<C: Collection>(&mut self, items: &mut C, more: usize) -> Result<(), Halt> {
        let old_capacity = items.capacity();
        let mut capacity = old_capacity.max(FIRST_CAPACITY);
        while capacity < items.len() + more {
            capacity = C::next_capacity(capacity);
        }
        // The old allocation lives until its items have been moved to the new one.
        self.borrow((capacity * C::ITEM_BYTES) as u64)?;
        items.try_reserve(capacity - items.len()).map_err(|_| Halt::OutOfMemory)?;
        self.repay((old_capacity * C::ITEM_BYTES) as u64);
        Ok(())
    }

    fn borrow(&mut self, bytes: u64) -> Result<(), Halt> {
        let free_bytes = &self.workspace.free_bytes;
        let taken = free_bytes.fetch_update(Relaxed, Relaxed, |free| free.checked_sub(bytes));
        taken.map_err(|_| Halt::OutOfMemory)?;
        self.bytes += bytes;
        Ok(())
    }

    fn repay(&mut self, bytes: u64) {
        let bytes = bytes.min(self.bytes);
        self.workspace.free_bytes.fetch_add(bytes, Relaxed);
        self.bytes -= bytes;
    }
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        if self.bytes > 0 {
            self.repay(self.bytes);
        }
    }
}

/// A collection whose growth can be paid for.
pub(super) trait Collection {
    /// The bytes that room for one item takes.
    const ITEM_BYTES: usize;

    /// Smaller steps waste less of the workspace.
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

    /// Its slots are always a power of two.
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
    fn loans_share_one_limit_and_are_given_back() {
        let workspace = Workspace::new(10_000);
        let mut first = workspace.lend();
        assert!(first.reserve(&mut Vec::<u64>::new(), 800).is_ok());
        assert!(workspace.lend().reserve(&mut Vec::<u64>::new(), 800).is_err());
        drop(first);
        assert!(workspace.lend().reserve(&mut Vec::<u64>::new(), 800).is_ok());
    }
}
