//! What earlier visits to a board found, shared by all threads.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::OutOfMemory;
use crate::memory::{Zeroed, prefetch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Lower = 1,
    Upper = 2,
    Both = 3,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    /// The mover's gain from here on, so that it holds whatever the stores are.
    pub gain: i32,
    pub bound: Bound,
    pub depth: i32,
    pub column: usize,
    /// Whether no guess went into it.
    pub settled: bool,
}

/// An entry is one word, so no thread sees half of one. From the lowest bit: 16 of gain, 7 of
/// depth, 1 settled, 2 of bound, 3 of column, 3 of age, and the low 32 of the hash.
pub(crate) struct TranspositionTable {
    words: Zeroed<AtomicU64>,
    age: u64,
}

const BUCKET: usize = 4;

impl TranspositionTable {
    pub fn new(megabytes: u32) -> Result<TranspositionTable, OutOfMemory> {
        let words = Zeroed::new((u64::from(megabytes) << 17).max(1024))?;
        Ok(TranspositionTable { words, age: 0 })
    }

    pub fn bytes(&self) -> u64 {
        8 * self.words.len() as u64
    }

    pub fn clear(&mut self) {
        self.words.iter().for_each(|word| word.store(0, Relaxed));
        self.age = 0;
    }

    /// Makes what is stored so far the first to be replaced.
    pub fn age(&mut self) {
        self.age = (self.age + 1) % 8;
    }

    #[inline]
    pub(super) fn prefetch(&self, hash: u64) {
        prefetch(self.words.as_ptr().wrapping_add(self.start(hash)));
    }

    #[inline]
    pub(super) fn get(&self, hash: u64) -> Option<Entry> {
        let mut words = self.bucket(hash).iter().map(|word| word.load(Relaxed));
        let word = words.find(|&word| matches(word, hash))?;
        let bound = match word >> 24 & 3 {
            0 => return None,
            1 => Bound::Lower,
            2 => Bound::Upper,
            _ => Bound::Both,
        };
        Some(Entry {
            gain: (word as i16).into(),
            bound,
            depth: depth(word),
            column: (word >> 26 & 7) as usize,
            settled: word >> 23 & 1 == 1,
        })
    }

    #[inline]
    pub(super) fn put(&self, hash: u64, entry: Entry) {
        let worth = |slot: &&AtomicU64| match slot.load(Relaxed) {
            word if matches(word, hash) => i32::MIN,
            word => depth(word) - 8 * (self.age.wrapping_sub(word >> 29) % 8) as i32,
        };
        let word = hash << 32
            | self.age << 29
            | (entry.column as u64) << 26
            | (entry.bound as u64) << 24
            | u64::from(entry.settled) << 23
            | (entry.depth.clamp(0, 127) as u64) << 16
            | u64::from(entry.gain as u16);
        if let Some(slot) = self.bucket(hash).iter().min_by_key(worth) {
            slot.store(word, Relaxed);
        }
    }

    #[inline]
    fn start(&self, hash: u64) -> usize {
        (((hash >> 32) * (self.words.len() / BUCKET) as u64) >> 32) as usize * BUCKET
    }

    #[inline]
    fn bucket(&self, hash: u64) -> &[AtomicU64] {
        &self.words[self.start(hash)..][..BUCKET]
    }
}

fn matches(word: u64, hash: u64) -> bool {
    (word >> 32) as u32 == hash as u32
}

fn depth(word: u64) -> i32 {
    (word >> 16 & 127) as i32
}
