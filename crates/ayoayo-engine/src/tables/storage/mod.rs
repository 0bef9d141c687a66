//! Where a table's bytes are kept: in memory, in a file behind a cache, or in a mapped file.
//!
//! Whichever it is, no word is given out before its block has passed its checksum.

mod cache;
mod file;
#[cfg(not(target_family = "wasm"))]
mod mapped;

use std::sync::atomic::Ordering::Relaxed;

use super::format::{
    BLOCK_WORDS, Block, BlockListing, BlockSlot, HEADER_BYTES, Layout, RareGain, WORD_BYTES,
    word_at,
};
use crate::memory::{ZeroedArray, prefetch};
pub(super) use cache::{Cache, CachedFile};
pub(super) use file::TableFile;
#[cfg(not(target_family = "wasm"))]
pub(super) use mapped::MappedFile;

pub(super) enum Storage {
    /// The whole table, which was built here or checked as it was read.
    Memory(ZeroedArray<u8>),
    Cached(CachedFile),
    #[cfg(not(target_family = "wasm"))]
    Mapped(MappedFile),
}

impl Storage {
    /// One of the table's words, or `None` if its block [must be read](Self::read_block) first.
    #[inline(always)]
    pub fn word(&self, number: usize) -> Option<u64> {
        match self {
            Storage::Memory(table) => Some(word_at(table, HEADER_BYTES + number * WORD_BYTES)),
            Storage::Cached(cached) => {
                let block = cached.get(number / BLOCK_WORDS)?;
                Some(block.word(number % BLOCK_WORDS).load(Relaxed))
            }
            #[cfg(not(target_family = "wasm"))]
            Storage::Mapped(map) => map.word(number),
        }
    }

    #[inline(always)]
    pub fn prefetch(&self, word_number: usize) {
        match self {
            Storage::Memory(table) => {
                prefetch(table.as_ptr().wrapping_add(HEADER_BYTES + word_number * WORD_BYTES));
            }
            Storage::Cached(cached) => {
                if let Some(block) = cached.get(word_number / BLOCK_WORDS) {
                    prefetch(block.word(word_number % BLOCK_WORDS));
                }
            }
            #[cfg(not(target_family = "wasm"))]
            Storage::Mapped(map) => prefetch(map.address_of_word(word_number)),
        }
    }

    /// Reads and checks a block whose words were not at hand, so that next time they may be. It is
    /// `None` if the block is damaged.
    pub fn read_block(&self, block: usize) -> Option<Block> {
        match self {
            Storage::Memory(_) => unreachable!("a table in memory has every word at hand"),
            Storage::Cached(cached) => cached.read_block(block).ok(),
            #[cfg(not(target_family = "wasm"))]
            Storage::Mapped(map) => map.read_block(block).ok(),
        }
    }

    /// The rare gain that is listed for a board whose word is at hand.
    pub fn rare_gain(&self, layout: &Layout, slot: BlockSlot) -> Option<i8> {
        let BlockSlot { block, offset } = slot;
        match self {
            Storage::Memory(table) => {
                let bytes = BlockListing::read(&table[..], layout, block).ok()?.rare_gains;
                RareGain::find(&table[bytes.start as usize..bytes.end as usize], offset)
            }
            Storage::Cached(cached) => cached.get(block)?.rare_gain(offset),
            #[cfg(not(target_family = "wasm"))]
            Storage::Mapped(map) => RareGain::find(&map.rare_gains(block).ok()?, offset),
        }
    }
}
