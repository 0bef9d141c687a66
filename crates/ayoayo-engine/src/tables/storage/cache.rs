//! Keeps the blocks that have been read from large tables' files, up to a limit.
//!
//! The cache is a bump allocator: blocks are added end to end, and never removed or changed. So
//! threads share it with no lock. A thread reserves room, fills it, and then publishes where the
//! block starts with `Release`. Whoever loads that start with `Acquire` sees the whole block.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize};
use std::sync::{Arc, OnceLock};

use super::file::TableFile;
use crate::memory::ZeroedArray;
use crate::tables::error::TableError;
use crate::tables::format::{BLOCK_WORDS, Block, RARE_GAIN_BYTES, RareGain, WORD_BYTES};

/// The start of a block that is not in the cache. The cache's first word is left unused for this.
const ABSENT: u32 = 0;
const UNUSED_WORDS: usize = 1;

// In the cache, a block is its words, the count of its rare gains, and then a word for each of
// those.
const RARE_COUNT_AT: usize = BLOCK_WORDS;
const RARE_GAINS_AT: usize = RARE_COUNT_AT + 1;

/// Room for the blocks of all of a rule set's files. Positions and lengths in it are in words.
pub struct Cache {
    capacity: usize,
    used: AtomicUsize,
    /// It is asked of the system at the first block, and holds `None` if that was refused.
    memory: OnceLock<Option<ZeroedArray<AtomicU64>>>,
}

impl Cache {
    pub fn new(bytes: u64) -> Cache {
        // A block's start is kept in a `u32`.
        let capacity = (bytes / WORD_BYTES as u64).min(u32::MAX.into()) as usize;
        Cache { capacity, used: AtomicUsize::new(UNUSED_WORDS), memory: OnceLock::new() }
    }

    /// The size of a cache that can hold all of a file's blocks.
    pub fn bytes_for(file: &TableFile) -> u64 {
        let layout = file.layout();
        let words = (UNUSED_WORDS + layout.blocks * RARE_GAINS_AT) as u64 + layout.rare_count;
        words * WORD_BYTES as u64
    }

    /// The memory that it takes when it is full.
    pub fn bytes(&self) -> u64 {
        self.capacity as u64 * WORD_BYTES as u64
    }

    /// Stores a block and returns where it starts, unless there is no room.
    fn add(&self, block: &Block) -> Option<u32> {
        let (words, _) = block.words.as_chunks::<WORD_BYTES>();
        let (rare_gains, _) = block.rare_gains.as_chunks::<RARE_GAIN_BYTES>();
        let start = self.reserve(RARE_GAINS_AT + rare_gains.len())?;
        let memory =
            self.memory.get_or_init(|| ZeroedArray::new(self.capacity as u64).ok()).as_ref()?;

        let room = &memory[start..];
        for (slot, &word) in room.iter().zip(words) {
            slot.store(u64::from_le_bytes(word), Relaxed);
        }
        room[RARE_COUNT_AT].store(rare_gains.len() as u64, Relaxed);
        for (slot, &[first, second, third]) in room[RARE_GAINS_AT..].iter().zip(rare_gains) {
            slot.store(u64::from_le_bytes([first, second, third, 0, 0, 0, 0, 0]), Relaxed);
        }
        Some(start as u32)
    }

    /// Takes so many words for the caller alone and returns the first, unless there is no room.
    fn reserve(&self, length: usize) -> Option<usize> {
        let take = |used: usize| (used + length <= self.capacity).then_some(used + length);
        self.used.fetch_update(Relaxed, Relaxed, take).ok()
    }
}

#[derive(Clone, Copy)]
pub(super) struct CachedBlock<'a> {
    /// The cache, from the block's start.
    words: &'a [AtomicU64],
}

impl<'a> CachedBlock<'a> {
    #[inline(always)]
    pub fn word(self, number: usize) -> &'a AtomicU64 {
        &self.words[number]
    }

    /// The gain that is listed for the board at an offset in the block.
    pub fn rare_gain(self, offset: u16) -> Option<i8> {
        let read = |slot: &AtomicU64| {
            let [first, second, third, ..] = slot.load(Relaxed).to_le_bytes();
            RareGain::from_bytes([first, second, third])
        };
        let count = self.words[RARE_COUNT_AT].load(Relaxed) as usize;
        let slots = &self.words[RARE_GAINS_AT..][..count];
        let found = slots.binary_search_by_key(&offset, |slot| read(slot).offset).ok()?;
        Some(read(&slots[found]).gain)
    }
}

/// A file, with those of its blocks that are in a cache.
pub struct CachedFile {
    file: Arc<TableFile>,
    cache: Arc<Cache>,
    /// Where each block starts in the cache, or [`ABSENT`].
    starts: Box<[AtomicU32]>,
}

impl CachedFile {
    pub fn new(file: Arc<TableFile>, cache: Arc<Cache>) -> CachedFile {
        let starts = (0..file.layout().blocks).map(|_| AtomicU32::new(ABSENT)).collect();
        CachedFile { file, cache, starts }
    }

    pub fn file(&self) -> &Arc<TableFile> {
        &self.file
    }

    pub fn cache(&self) -> &Cache {
        &self.cache
    }

    #[inline(always)]
    pub(super) fn get(&self, block: usize) -> Option<CachedBlock<'_>> {
        let start = self.starts[block].load(Acquire);
        if start == ABSENT {
            return None;
        }
        let memory = self.cache.memory.get()?.as_ref()?;
        Some(CachedBlock { words: &memory[start as usize..] })
    }

    /// Reads a block from the file, and keeps it if there is room. Two threads may both keep the
    /// same one, which only wastes that room.
    pub(super) fn read_block(&self, block: usize) -> Result<Block, TableError> {
        let copy = self.file.read_block(block)?;
        if let Some(start) = self.cache.add(&copy) {
            self.starts[block].store(start, Release);
        }
        Ok(copy)
    }
}
