//! A block, the unit in which a table is read and checked: its words, its rare gains, and its entry
//! in the directory.

use std::io::{self, ErrorKind, Read};
use std::ops::Range;

use super::layout::{DIRECTORY_ENTRY_BYTES, Layout, RARE_GAIN_BYTES, WORD_BYTES};
use crate::memory::{CACHE_LINE_BYTES, prefetch};

/// The bytes of a table, wherever they are.
pub trait ReadAt {
    /// Fills `buffer` from `offset`. Any number of threads may do so at once.
    fn fill_from(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()>;

    fn copy_of(&self, bytes: Range<u64>) -> io::Result<Vec<u8>> {
        let mut copy = vec![0; (bytes.end - bytes.start) as usize];
        self.fill_from(bytes.start, &mut copy)?;
        Ok(copy)
    }
}

impl ReadAt for [u8] {
    fn fill_from(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        let mut rest = self.get(offset as usize..).unwrap_or_default();
        rest.read_exact(buffer)
    }
}

/// A gain that has no digit of its own. A block's rare gains are in order of offset.
#[derive(Clone, Copy)]
pub struct RareGain {
    /// The board's offset in its block.
    pub offset: u16,
    pub gain: i8,
}

impl RareGain {
    pub fn to_bytes(self) -> [u8; RARE_GAIN_BYTES] {
        let [low, high] = self.offset.to_le_bytes();
        [low, high, self.gain as u8]
    }

    pub fn from_bytes([low, high, gain]: [u8; RARE_GAIN_BYTES]) -> RareGain {
        RareGain { offset: u16::from_le_bytes([low, high]), gain: gain as i8 }
    }

    /// The gain that the bytes of a block's rare gains give for the board at an offset.
    pub fn find(rare_gains: &[u8], offset: u16) -> Option<i8> {
        // Fetching them all at once costs less than a cache miss at each step of the search.
        for line in rare_gains.chunks(CACHE_LINE_BYTES) {
            prefetch(line.as_ptr());
        }
        let (entries, _) = rare_gains.as_chunks();
        let found =
            entries.binary_search_by_key(&offset, |&entry| RareGain::from_bytes(entry).offset);
        Some(RareGain::from_bytes(entries[found.ok()?]).gain)
    }
}

#[derive(Clone, Copy)]
pub struct DirectoryEntry {
    /// The rare gains of this block and all before it.
    pub rare_count_so_far: u64,
    pub checksum: u32,
}

impl DirectoryEntry {
    pub fn to_bytes(self) -> [u8; DIRECTORY_ENTRY_BYTES] {
        let mut bytes = [0; DIRECTORY_ENTRY_BYTES];
        let (count, checksum) = bytes.split_at_mut(WORD_BYTES);
        count.copy_from_slice(&self.rare_count_so_far.to_le_bytes());
        checksum.copy_from_slice(&self.checksum.to_le_bytes());
        bytes
    }

    fn from_bytes(bytes: [u8; DIRECTORY_ENTRY_BYTES]) -> DirectoryEntry {
        let [count @ .., a, b, c, d] = bytes;
        DirectoryEntry {
            rare_count_so_far: u64::from_le_bytes(count),
            checksum: u32::from_le_bytes([a, b, c, d]),
        }
    }
}

/// What the directory says of a block.
pub struct BlockListing {
    /// The bytes of the table that hold the block's rare gains.
    pub rare_gains: Range<u64>,
    checksum: u32,
}

impl BlockListing {
    /// Fails if the directory cannot be read, or gives the block rare gains that cannot be.
    pub fn read(
        table: &(impl ReadAt + ?Sized),
        layout: &Layout,
        block: usize,
    ) -> io::Result<BlockListing> {
        // The entry before a block's own says where its rare gains start, and one read gets both.
        // What comes before the first entry is read too, but not used.
        let mut entries = [[0; DIRECTORY_ENTRY_BYTES]; 2];
        let offset = layout.directory_entry(block) - DIRECTORY_ENTRY_BYTES as u64;
        table.fill_from(offset, entries.as_flattened_mut())?;
        let [previous, own] = entries.map(DirectoryEntry::from_bytes);

        let start = if block == 0 { 0 } else { previous.rare_count_so_far };
        let end = own.rare_count_so_far;
        if start > end || end > layout.rare_count || end - start > layout.boards_in_block {
            return Err(ErrorKind::InvalidData.into());
        }
        let rare_gains = layout.rare_gain(start)..layout.rare_gain(end);
        Ok(BlockListing { rare_gains, checksum: own.checksum })
    }
}

/// A copy of a block that has passed its checksum.
pub struct Block {
    pub words: Vec<u8>,
    pub rare_gains: Vec<u8>,
}

impl Block {
    /// Copies a block out of a table, and then checks the copy, which nobody else can change.
    pub fn read(
        table: &(impl ReadAt + ?Sized),
        layout: &Layout,
        header_checksum: u32,
        block: usize,
    ) -> io::Result<Block> {
        let listing = BlockListing::read(table, layout, block)?;
        let rare_gains = table.copy_of(listing.rare_gains)?;
        let words = table.copy_of(layout.words_of_block(block))?;
        if block_checksum(header_checksum, block, &words, &rare_gains) != listing.checksum {
            return Err(ErrorKind::InvalidData.into());
        }
        Ok(Block { words, rare_gains })
    }
}

/// It covers the header and the block's number too, so that no block passes in another's place.
pub fn block_checksum(header_checksum: u32, block: usize, words: &[u8], rare_gains: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&header_checksum.to_le_bytes());
    hasher.update(&(block as u64).to_le_bytes());
    hasher.update(words);
    hasher.update(rare_gains);
    hasher.finalize()
}
