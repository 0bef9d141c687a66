//! The solver's transposition table: the bounds proved on boards' gains, shared by all threads.
//!
//! It differs from a playing engine's in that an entry may be forgotten, but is never wrong:
//!
//! - The key is the board's whole rank and not a hash, so no board is taken for another.
//! - An entry is one atomic word, so no thread sees half of one, and no lock is needed.
//! - An entry has no depth, since every search runs to the end of the game.
//! - An entry holds for the board however it was reached. [`cycles`](super::cycles) says why.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::bounds::Bounds;
use crate::memory::{ZeroedArray, high_product, prefetch};
use crate::{Host, OutOfMemory};

pub(super) const ENTRY_BYTES: u64 = size_of::<Entry>() as u64;
/// A bucket fills one cache line.
const BUCKET_ENTRIES: usize = 8;
/// While the table is copied, the host is asked whether to stop after this many entries.
const ENTRIES_BETWEEN_POLLS: usize = 1 << 15;
/// 2^64 over the golden ratio, for Fibonacci hashing.
pub(super) const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// From the highest bits down: a board's rank, a byte for the upper bound, and one for the lower.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Entry(u64);

impl Entry {
    /// A vacant entry has the rank of the empty board, which is never stored.
    const VACANT: Entry = Entry(0);
    const RANK_SHIFT: u32 = 16;

    #[inline(always)]
    fn new(rank: u64, bounds: Bounds) -> Entry {
        let bound_bits = u16::from_le_bytes([bounds.lower as u8, bounds.upper as u8]);
        let entry = Entry(rank << Entry::RANK_SHIFT | u64::from(bound_bits));
        debug_assert!(entry.rank() == rank && entry.bounds() == bounds, "an entry loses nothing");
        entry
    }

    #[inline(always)]
    fn load(slot: &AtomicU64) -> Entry {
        Entry(slot.load(Relaxed))
    }

    #[inline(always)]
    fn store(self, slot: &AtomicU64) {
        slot.store(self.0, Relaxed);
    }

    #[inline(always)]
    fn rank(self) -> u64 {
        self.0 >> Entry::RANK_SHIFT
    }

    #[inline(always)]
    fn bounds(self) -> Bounds {
        let lower = self.0 as i8;
        let upper = (self.0 >> 8) as i8;
        Bounds { lower: lower.into(), upper: upper.into() }
    }
}

pub(super) struct TranspositionTable {
    slots: ZeroedArray<AtomicU64>,
}

impl TranspositionTable {
    /// An empty table. Its size is rounded up to whole buckets.
    pub fn new(bytes: u64) -> Result<TranspositionTable, OutOfMemory> {
        let entries = (bytes / ENTRY_BYTES).max(1).next_multiple_of(BUCKET_ENTRIES as u64);
        Ok(TranspositionTable { slots: ZeroedArray::new(entries)? })
    }

    /// The largest size within so many bytes that needs no rounding up.
    pub fn largest_size_within(bytes: u64) -> u64 {
        let bucket_bytes = ENTRY_BYTES * BUCKET_ENTRIES as u64;
        bytes - bytes % bucket_bytes
    }

    pub fn bytes(&self) -> u64 {
        ENTRY_BYTES * self.slots.len() as u64
    }

    pub fn clear(&mut self) {
        for slot in self.slots.iter() {
            Entry::VACANT.store(slot);
        }
    }

    /// Adds its entries to another table. If the host stops the copy, the rest are left out.
    pub fn copy_into(&self, other: &TranspositionTable, host: &dyn Host) {
        for slots in self.slots.chunks(ENTRIES_BETWEEN_POLLS) {
            if host.stop_requested() {
                break;
            }
            for entry in slots.iter().map(Entry::load) {
                if entry != Entry::VACANT {
                    other.store(entry.rank(), entry.bounds());
                }
            }
        }
    }

    #[inline(always)]
    pub fn prefetch(&self, rank: u64) {
        prefetch(self.bucket(rank).as_ptr());
    }

    /// The bounds stored for a board, or [`Bounds::UNKNOWN`].
    #[inline(always)]
    pub fn probe(&self, rank: u64) -> Bounds {
        let mut found = Entry::new(rank, Bounds::UNKNOWN);
        // Reading the whole bucket costs less than a mispredicted branch to leave early.
        for entry in self.bucket(rank).iter().map(Entry::load) {
            found = select_unpredictable(entry.rank() == rank, entry, found);
        }
        found.bounds()
    }

    /// Adds to what is known of a board. In a full bucket it replaces the entry of lowest rank:
    /// that board has the fewest seeds, and so is the cheapest to solve again.
    #[inline]
    pub fn store(&self, rank: u64, proved: Bounds) {
        debug_assert!(rank != Entry::VACANT.rank(), "the empty board is in the endgame tables");
        const INDEX_BITS: u64 = BUCKET_ENTRIES as u64 - 1;

        let bucket = self.bucket(rank);
        // Each entry's index is put in its lowest bits, so that `min` finds it with no branch.
        let mut lowest = u64::MAX;
        for (index, slot) in bucket.iter().enumerate() {
            let entry = Entry::load(slot);
            if entry.rank() == rank {
                Entry::new(rank, proved.intersect(entry.bounds())).store(slot);
                return;
            }
            lowest = lowest.min((entry.0 & !INDEX_BITS) | index as u64);
        }
        Entry::new(rank, proved).store(&bucket[(lowest & INDEX_BITS) as usize]);
    }

    #[inline(always)]
    fn bucket(&self, rank: u64) -> &[AtomicU64; BUCKET_ENTRIES] {
        let (buckets, _) = self.slots.as_chunks();
        let hash = rank.wrapping_mul(HASH_MULTIPLIER);
        &buckets[high_product(hash, buckets.len() as u64) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::NeverStops;

    fn one_bucket() -> TranspositionTable {
        TranspositionTable::new(1).unwrap()
    }

    #[test]
    fn bounds_on_one_board_add_up() {
        let table = one_bucket();
        table.store(5, Bounds::at_least(-3));
        table.store(5, Bounds::at_most(4));
        table.store(5, Bounds::at_least(-9));
        assert_eq!(table.probe(5), Bounds { lower: -3, upper: 4 });
        assert_eq!(table.probe(6), Bounds::UNKNOWN);
    }

    #[test]
    fn a_full_bucket_forgets_its_lowest_rank() {
        let table = one_bucket();
        for rank in [14, 12, 17, 11, 18, 13, 16, 15, 2] {
            table.store(rank, Bounds::exactly(1));
        }
        let kept: Vec<u64> = (1..20).filter(|&rank| table.probe(rank) != Bounds::UNKNOWN).collect();
        assert_eq!(kept, [2, 12, 13, 14, 15, 16, 17, 18]);
    }

    #[test]
    fn growing_keeps_the_entries() {
        let table = one_bucket();
        table.store(7, Bounds { lower: -2, upper: 5 });
        let larger = TranspositionTable::new(4096).unwrap();
        table.copy_into(&larger, &NeverStops);
        assert_eq!(larger.bytes(), 4096);
        assert_eq!(larger.probe(7), Bounds { lower: -2, upper: 5 });
    }
}
