//! The bounds that have been proved on boards' gains, shared by all threads.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Bounds;
use crate::memory::{Zeroed, high_product, prefetch};
use crate::{Host, OutOfMemory};

/// One cache line.
const BUCKET: usize = 8;
const WORDS_BETWEEN_CHECKS: usize = 1 << 15;

/// An entry is one word: a board's whole rank, then a byte for each bound. So no board can be taken
/// for another, and no thread sees half of an entry. Entries may be forgotten, but never wrong.
pub(super) struct Known(Zeroed<AtomicU64>);

impl Known {
    pub fn new(bytes: u64) -> Result<Known, OutOfMemory> {
        Zeroed::new((bytes / 8).max(1).next_multiple_of(BUCKET as u64)).map(Known)
    }

    /// The largest size that it can have exactly, within so many bytes.
    pub fn fitting_bytes(bytes: u64) -> u64 {
        bytes - bytes % (8 * BUCKET as u64)
    }

    pub fn bytes(&self) -> u64 {
        8 * self.0.len() as u64
    }

    pub fn clear(&mut self) {
        self.0.iter_mut().for_each(|word| *word.get_mut() = 0);
    }

    /// The same entries, with more room. Those that are not copied when the host stops are forgotten.
    pub fn grown(&self, bytes: u64, host: &dyn Host) -> Result<Known, OutOfMemory> {
        let larger = Known::new(bytes)?;
        for words in self.0.chunks(WORDS_BETWEEN_CHECKS) {
            if host.stop_requested() {
                break;
            }
            for word in words.iter().map(|word| word.load(Relaxed)).filter(|&word| word != 0) {
                larger.put(word >> 16, bounds(word));
            }
        }
        Ok(larger)
    }

    #[inline(always)]
    pub fn prefetch(&self, rank: u64) {
        prefetch(self.0.as_ptr().wrapping_add(self.start(rank)));
    }

    #[inline(always)]
    pub fn get(&self, rank: u64) -> Bounds {
        let mut found = word(rank, Bounds::ANY);
        for word in self.bucket(rank).iter().map(|word| word.load(Relaxed)) {
            found = std::hint::select_unpredictable(word >> 16 == rank, word, found);
        }
        bounds(found)
    }

    /// Adds to what is known of a board that is not empty. In a full bucket it replaces the board
    /// with the fewest seeds, which is the cheapest to solve again.
    #[inline]
    pub fn put(&self, rank: u64, proved: Bounds) {
        let bucket = self.bucket(rank);
        let mut least = u64::MAX;
        for (slot, old) in bucket.iter().map(|word| word.load(Relaxed)).enumerate() {
            if old >> 16 == rank {
                return bucket[slot].store(word(rank, proved.and(bounds(old))), Relaxed);
            }
            least = least.min(old & !7 | slot as u64);
        }
        bucket[least as usize % BUCKET].store(word(rank, proved), Relaxed);
    }

    #[inline(always)]
    fn start(&self, rank: u64) -> usize {
        let hash = rank.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        high_product(hash, (self.0.len() / BUCKET) as u64) as usize * BUCKET
    }

    #[inline(always)]
    fn bucket(&self, rank: u64) -> &[AtomicU64] {
        &self.0[self.start(rank)..][..BUCKET]
    }
}

#[inline(always)]
fn word(rank: u64, Bounds { lower, upper }: Bounds) -> u64 {
    rank << 16 | u64::from(u16::from_le_bytes([lower as u8, upper as u8]))
}

#[inline(always)]
fn bounds(word: u64) -> Bounds {
    Bounds { lower: (word as i8).into(), upper: ((word >> 8) as i8).into() }
}
