//! The transposition table: what earlier visits to a board found, shared by all threads.
//!
//! It takes no locks. An entry is one atomic word, so no thread sees half of one, and a race can
//! only lose an entry. The high half of a hash chooses a bucket of four words, and the low half is
//! kept in the word to tell boards apart.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::score::Bound;
use crate::OutOfMemory;
use crate::memory::{ZeroedArray, prefetch};

const WORD_BYTES: u64 = size_of::<u64>() as u64;
const BUCKET_WORDS: usize = 4;
/// What a table of 0 MB has.
const FEWEST_WORDS: u64 = 1024;
/// When an entry must go, being one search older counts as much as being this much shallower.
const PLIES_PER_GENERATION: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    /// The score less the mover's lead in the stores, so that it holds whatever they are.
    pub gain: i32,
    pub bound: Bound,
    pub depth: i32,
    /// The column of the best move that was found.
    pub column: usize,
    /// Whether the score was [resolved](super::score::Score::is_resolved).
    pub is_resolved: bool,
}

/// Some bits of a word.
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    bits: u32,
}

const GAIN: Field = Field { shift: 0, bits: 16 };
const DEPTH: Field = GAIN.followed_by(7);
const RESOLVED: Field = DEPTH.followed_by(1);
/// The bound field is 0 only in an empty word.
const BOUND: Field = RESOLVED.followed_by(2);
const COLUMN: Field = BOUND.followed_by(3);
const GENERATION: Field = COLUMN.followed_by(3);
const HASH: Field = GENERATION.followed_by(32);

impl Field {
    const fn followed_by(self, bits: u32) -> Field {
        Field { shift: self.shift + self.bits, bits }
    }

    /// The low bits of a number that fit in this field.
    #[inline(always)]
    fn wrap(self, number: u64) -> u64 {
        number & ((1 << self.bits) - 1)
    }

    #[inline(always)]
    fn read(self, word: u64) -> u64 {
        self.wrap(word >> self.shift)
    }

    #[inline(always)]
    fn place(self, number: u64) -> u64 {
        debug_assert!(self.wrap(number) == number, "{number} needs over {} bits", self.bits);
        number << self.shift
    }
}

impl Entry {
    #[inline(always)]
    fn pack(self) -> u64 {
        GAIN.place(GAIN.wrap(self.gain as u64))
            | DEPTH.place(self.depth as u64)
            | RESOLVED.place(self.is_resolved.into())
            | BOUND.place(self.bound as u64)
            | COLUMN.place(self.column as u64)
    }

    #[inline(always)]
    fn unpack(word: u64) -> Option<Entry> {
        let bound = match BOUND.read(word) {
            0 => return None,
            1 => Bound::Lower,
            2 => Bound::Upper,
            _ => Bound::Exact,
        };
        Some(Entry {
            gain: (GAIN.read(word) as i16).into(),
            bound,
            depth: DEPTH.read(word) as i32,
            column: COLUMN.read(word) as usize,
            is_resolved: RESOLVED.read(word) == 1,
        })
    }
}

pub(crate) struct TranspositionTable {
    words: ZeroedArray<AtomicU64>,
    /// Counts searches, and wraps round.
    generation: u64,
}

impl TranspositionTable {
    pub fn new(megabytes: u32) -> Result<TranspositionTable, OutOfMemory> {
        let bytes = u64::from(megabytes) << 20;
        let words = ZeroedArray::new((bytes / WORD_BYTES).max(FEWEST_WORDS))?;
        Ok(TranspositionTable { words, generation: 0 })
    }

    pub fn bytes(&self) -> u64 {
        WORD_BYTES * self.words.len() as u64
    }

    pub fn clear(&mut self) {
        for word in self.words.iter_mut() {
            *word.get_mut() = 0;
        }
        self.generation = 0;
    }

    /// Makes what is stored so far the first to be replaced.
    pub fn next_generation(&mut self) {
        self.generation = GENERATION.wrap(self.generation + 1);
    }

    #[inline]
    pub(super) fn prefetch(&self, hash: u64) {
        prefetch(self.words.as_ptr().wrapping_add(self.bucket_start(hash)));
    }

    #[inline]
    pub(super) fn get(&self, hash: u64) -> Option<Entry> {
        let mut words = self.bucket(hash).iter().map(|slot| slot.load(Relaxed));
        Entry::unpack(words.find(|&word| is_for(word, hash))?)
    }

    /// Replaces the board's own entry if it has one, and otherwise the least useful in its bucket.
    #[inline]
    pub(super) fn put(&self, hash: u64, entry: Entry) {
        let word = entry.pack() | GENERATION.place(self.generation) | HASH.place(HASH.wrap(hash));
        let slots = self.bucket(hash).iter();
        let victim = slots.min_by_key(|slot| self.worth_keeping(slot.load(Relaxed), hash));
        victim.expect("a bucket has slots").store(word, Relaxed);
    }

    #[inline]
    fn worth_keeping(&self, word: u64, new_hash: u64) -> i32 {
        if is_for(word, new_hash) {
            return i32::MIN;
        }
        let age = GENERATION.wrap(self.generation.wrapping_sub(GENERATION.read(word)));
        DEPTH.read(word) as i32 - PLIES_PER_GENERATION * age as i32
    }

    /// Scales the hash's high half to the number of buckets, which is quicker than a remainder.
    #[inline]
    fn bucket_start(&self, hash: u64) -> usize {
        let buckets = (self.words.len() / BUCKET_WORDS) as u64;
        let bucket = ((hash >> 32) * buckets) >> 32;
        bucket as usize * BUCKET_WORDS
    }

    #[inline]
    fn bucket(&self, hash: u64) -> &[AtomicU64] {
        &self.words[self.bucket_start(hash)..][..BUCKET_WORDS]
    }
}

#[inline(always)]
fn is_for(word: u64, hash: u64) -> bool {
    HASH.read(word) == HASH.wrap(hash)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Limits;
    use crate::search::score::INFINITY;

    fn entry(depth: i32) -> Entry {
        Entry { gain: 0, bound: Bound::Exact, depth, column: 0, is_resolved: false }
    }

    #[test]
    fn an_entry_comes_back_as_it_was_stored() {
        let table = TranspositionTable::new(0).unwrap();
        assert_eq!(table.get(0), None);
        let depth = Limits::MAX_DEPTH as i32;
        for bound in [Bound::Lower, Bound::Upper, Bound::Exact] {
            for gain in [-INFINITY, -1, INFINITY] {
                let stored = Entry { gain, bound, depth, column: 5, is_resolved: gain < 0 };
                table.put(u64::MAX, stored);
                assert_eq!(table.get(u64::MAX), Some(stored));
            }
        }
    }

    #[test]
    fn a_full_bucket_gives_up_its_shallowest_entry_unless_another_is_older() {
        // These hashes differ only in their low halves, so they share a bucket.
        let mut table = TranspositionTable::new(0).unwrap();
        for (hash, depth) in [(1, 9), (2, 3), (3, 7), (4, 8), (5, 2)] {
            table.put(hash, entry(depth));
        }
        assert_eq!(table.get(2), None);

        table.next_generation();
        table.put(5, entry(2));
        table.put(6, entry(2));
        let kept: Vec<u64> = (1..=6).filter(|&hash| table.get(hash).is_some()).collect();
        assert_eq!(kept, [1, 4, 5, 6]);
    }
}
