//! Keeps the blocks that have been read from large tables' files, up to a limit.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize};
use std::sync::{Arc, OnceLock};

use super::file::{Block, TableFile};
use super::header::{BLOCK_WORDS, RARE_ENTRY};
use crate::memory::Zeroed;

/// Room for the blocks of all of a rule set's files. They are added end to end, and never removed.
pub(super) struct Cache {
    capacity: usize,
    /// It is asked of the system at the first block, and holds `None` if that was refused.
    words: OnceLock<Option<Zeroed<AtomicU64>>>,
    used: AtomicUsize,
}

impl Cache {
    pub fn new(bytes: u64) -> Cache {
        let capacity = (bytes / 8).min(u64::from(u32::MAX)) as usize;
        // The first word is left unused, so that a start of 0 can mean that a block is absent.
        Cache { capacity, words: OnceLock::new(), used: AtomicUsize::new(1) }
    }

    /// A little more than all of a file's blocks would take.
    pub fn bytes_for(file: &TableFile) -> u64 {
        8 * (1 + (BLOCK_WORDS as u64 + 1) * file.header.blocks() + file.header.rare_count)
    }

    pub fn bytes(&self) -> u64 {
        8 * self.capacity as u64
    }

    /// Stores a block and returns where it starts, unless there is no room.
    fn add(&self, block: &Block) -> Option<u32> {
        let (rare_entries, _) = block.rare_entries.as_chunks::<RARE_ENTRY>();
        let length = BLOCK_WORDS + 1 + rare_entries.len();
        let end_after = |used: usize| Some(used + length).filter(|&end| end <= self.capacity);
        let start = self.used.fetch_update(Relaxed, Relaxed, end_after).ok()?;
        let all = self.words.get_or_init(|| Zeroed::new(self.capacity as u64).ok()).as_ref()?;
        let (words, rare) = all[start..][..length].split_at(BLOCK_WORDS);
        for (word, &bytes) in words.iter().zip(block.words.as_chunks().0) {
            word.store(u64::from_le_bytes(bytes), Relaxed);
        }
        rare[0].store(rare_entries.len() as u64, Relaxed);
        for (word, &[low, high, gain]) in rare[1..].iter().zip(rare_entries) {
            word.store(u32::from_le_bytes([low, high, gain, 0]).into(), Relaxed);
        }
        Some(start as u32)
    }
}

/// A block in the cache: its words, the count of its rare gains, and then a word for each of those.
#[derive(Clone, Copy)]
pub(super) struct CachedBlock<'a>(&'a [AtomicU64]);

impl<'a> CachedBlock<'a> {
    #[inline(always)]
    pub fn word(self, number: usize) -> &'a AtomicU64 {
        &self.0[number]
    }

    /// The gain that is listed for a board, by its place in the block.
    pub fn rare_gain(self, place: u16) -> Option<i8> {
        let count = self.0[BLOCK_WORDS].load(Relaxed) as usize;
        let entries = &self.0[BLOCK_WORDS + 1..][..count];
        let found =
            entries.binary_search_by_key(&place, |entry| entry.load(Relaxed) as u16).ok()?;
        Some((entries[found].load(Relaxed) >> 16) as i8)
    }
}

/// A file, with those of its blocks that are in a cache.
pub(super) struct CachedFile {
    pub file: Arc<TableFile>,
    cache: Arc<Cache>,
    /// Where each block starts in the cache, or 0.
    starts: Box<[AtomicU32]>,
}

impl CachedFile {
    pub fn new(file: Arc<TableFile>, cache: Arc<Cache>) -> CachedFile {
        let starts = (0..file.header.blocks()).map(|_| AtomicU32::new(0)).collect();
        CachedFile { file, cache, starts }
    }

    pub fn cache(&self) -> &Cache {
        &self.cache
    }

    #[inline(always)]
    pub fn get(&self, block: usize) -> Option<CachedBlock<'_>> {
        let start = self.starts[block].load(Acquire) as usize;
        if start == 0 {
            return None;
        }
        let words = self.cache.words.get()?.as_ref()?;
        Some(CachedBlock(&words[start..]))
    }

    /// Keeps a block if there is room. Two threads may both keep one, which only wastes that room.
    pub fn keep(&self, block: usize, copy: &Block) {
        if let Some(start) = self.cache.add(copy) {
            self.starts[block].store(start, Release);
        }
    }
}
