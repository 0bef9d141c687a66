//! The bytes of a table, which are the same in memory and in a file. docs/tables.md specifies them,
//! with a worked example.
//!
//! A table is a [`Header`], then words, a directory, and rare gains. Its [`Layout`] says where each
//! is.
//!
//! - Each board is one digit, and a word holds the digits of consecutive boards: see [`Packing`].
//! - The header's [`Palette`] says which gain each digit stands for.
//! - If there are more gains than digits, one digit means [`RARE`], and such a board's [`RareGain`]
//!   is listed apart.
//! - The words are cut into blocks. The directory gives each [`Block`] its checksum and its rare
//!   gains.

mod block;
mod header;
mod layout;
mod packing;
mod palette;

pub(super) use block::{Block, BlockListing, DirectoryEntry, RareGain, ReadAt, block_checksum};
pub(super) use header::Header;
pub(super) use layout::{
    BLOCK_BYTES, BLOCK_WORDS, BlockSlot, DIRECTORY_ENTRY_BYTES, HEADER_BYTES, Layout,
    RARE_GAIN_BYTES, WORD_BYTES,
};
pub(super) use packing::Packing;
pub(super) use palette::{Palette, RARE};

/// The name of the file for a seed count.
pub(super) fn file_name(seeds: u8) -> String {
    format!("{seeds:02}.ayot")
}

/// The little-endian word at a byte offset.
#[inline(always)]
pub(super) fn word_at(bytes: &[u8], offset: usize) -> u64 {
    u64::from_le_bytes(*bytes[offset..].first_chunk().expect("the layout has a word here"))
}
