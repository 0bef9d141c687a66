//! Where each part of a table is. Offsets are in bytes, from the start of the table.

use std::ops::Range;

use crate::tables::index;

pub const HEADER_BYTES: usize = 256;
pub const WORD_BYTES: usize = 8;
pub const BLOCK_WORDS: usize = 512;
pub const BLOCK_BYTES: usize = WORD_BYTES * BLOCK_WORDS;
pub const DIRECTORY_ENTRY_BYTES: usize = 12;
pub const RARE_GAIN_BYTES: usize = 3;

#[derive(Clone, Copy)]
pub struct Layout {
    pub blocks: usize,
    pub boards_in_block: u64,
    pub rare_count: u64,
    pub directory_start: u64,
    pub rare_start: u64,
    pub total_bytes: u64,
}

/// Where a board is among the blocks.
#[derive(Clone, Copy)]
pub struct BlockSlot {
    pub block: usize,
    /// How many boards of the block come before it.
    pub offset: u16,
}

impl Layout {
    pub fn new(seeds: u8, boards_in_word: u8, rare_count: u64) -> Layout {
        let boards = index::count(seeds);
        assert!(rare_count <= boards, "a board has at most one rare gain");
        let words = boards.div_ceil(boards_in_word.into());
        let blocks = words.div_ceil(BLOCK_WORDS as u64);
        let directory_start = HEADER_BYTES as u64 + words * WORD_BYTES as u64;
        let rare_start = directory_start + blocks * DIRECTORY_ENTRY_BYTES as u64;
        Layout {
            blocks: blocks as usize,
            boards_in_block: BLOCK_WORDS as u64 * u64::from(boards_in_word),
            rare_count,
            directory_start,
            rare_start,
            total_bytes: rare_start + rare_count * RARE_GAIN_BYTES as u64,
        }
    }

    pub fn slot_of(&self, index: u64) -> BlockSlot {
        BlockSlot {
            block: (index / self.boards_in_block) as usize,
            offset: (index % self.boards_in_block) as u16,
        }
    }

    /// The bytes of a block's words. The last block may be short.
    pub fn words_of_block(&self, block: usize) -> Range<u64> {
        let start = HEADER_BYTES as u64 + block as u64 * BLOCK_BYTES as u64;
        let end = self.directory_start.min(start + BLOCK_BYTES as u64);
        start..end
    }

    pub fn directory_entry(&self, block: usize) -> u64 {
        self.directory_start + block as u64 * DIRECTORY_ENTRY_BYTES as u64
    }

    /// The offset of the rare gain that has so many before it in the table.
    pub fn rare_gain(&self, number: u64) -> u64 {
        self.rare_start + number * RARE_GAIN_BYTES as u64
    }
}
