//! Keeps the numbers of boards that were searched and not decided, for all threads.
//!
//! They only steer the search. So an entry may be rounded, lost or even taken for another board's,
//! and no result changes.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::numbers::Numbers;
use crate::OutOfMemory;
use crate::memory::{ZeroedArray, high_product, prefetch};
use crate::solver::transposition::{ENTRY_BYTES, HASH_MULTIPLIER};
use crate::tables::index::BoardIndex;

/// The hash of a board and its target.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key(u64);

impl Key {
    #[inline(always)]
    pub fn new(board_index: BoardIndex, target: i32) -> Key {
        let question = board_index.rank() << u8::BITS | u64::from(target as u8);
        Key(question.wrapping_mul(HASH_MULTIPLIER))
    }

    /// The bits that an entry keeps. They are never all zero, as a vacant entry's are.
    #[inline(always)]
    fn tag(self) -> u32 {
        (self.0 >> u8::BITS) as u32 | 1
    }
}

/// An entry is one atomic word. From the highest bits down, it has a key's tag, and the high halves
/// of the proof number and of the disproof number.
pub(in crate::solver) struct ProofNumberTable {
    slots: ZeroedArray<AtomicU64>,
}

impl ProofNumberTable {
    pub fn new(bytes: u64) -> Result<ProofNumberTable, OutOfMemory> {
        Ok(ProofNumberTable { slots: ZeroedArray::new((bytes / ENTRY_BYTES).max(1))? })
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, key: Key) {
        prefetch(self.slot(key));
    }

    #[inline(always)]
    pub(super) fn get(&self, key: Key) -> Option<Numbers> {
        let entry = self.slot(key).load(Relaxed);
        if (entry >> 32) as u32 != key.tag() {
            return None;
        }
        Some(Numbers { proof: widen((entry >> 16) as u16), disproof: widen(entry as u16) })
    }

    #[inline(always)]
    pub(super) fn set(&self, key: Key, numbers: Numbers) {
        let halves = high_half(numbers.proof) << 16 | high_half(numbers.disproof);
        self.slot(key).store(u64::from(key.tag()) << 32 | halves, Relaxed);
    }

    #[inline(always)]
    fn slot(&self, key: Key) -> &AtomicU64 {
        &self.slots[high_product(key.0, self.slots.len() as u64) as usize]
    }
}

/// It keeps a number to within one part in 128.
#[inline(always)]
fn high_half(number: f32) -> u64 {
    u64::from(number.to_bits() >> 16)
}

#[inline(always)]
fn widen(high_half: u16) -> f32 {
    f32::from_bits(u32::from(high_half) << 16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_come_back_nearly_whole_and_only_for_their_own_target() {
        let table = ProofNumberTable::new(ENTRY_BYTES).unwrap();
        let board_index = BoardIndex { seeds: 30, index: 12_345 };
        assert_eq!(table.get(Key::new(board_index, -3)), None);

        table.set(Key::new(board_index, -3), Numbers::new(3.0, 1_000_000.0));
        assert_eq!(table.get(Key::new(board_index, -3)), Some(Numbers::new(3.0, 999_424.0)));
        assert_eq!(table.get(Key::new(board_index, 4)), None);
    }
}
