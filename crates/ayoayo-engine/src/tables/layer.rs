//! The table for one seed count, read where it lies.
//!
//! A word is a binary fraction whose digits, in the table's radix, are the codes of consecutive
//! boards. Multiplying by a power of the radix drops the digits before the one that is wanted.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::header::{
    BLOCK_WORDS, DIRECTORY_ENTRY, HEADER_BYTES, Header, RARE, RARE_ENTRY, block_checksum, radix,
    word,
};
use super::{FileFault, TableError};
use crate::memory::{Frozen, Words, high_product};

pub(crate) struct Layer {
    bytes: Frozen,
    header: Header,
    radix: u64,
    powers: [u64; 32],
    words: Words,
    /// Whether each block has passed its checksum. It is empty if all have.
    checked: Box<[AtomicBool]>,
    path: PathBuf,
}

/// The layer failed a check. It is small, to keep errors off the fast path.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Damaged {
    pub seeds: u8,
}

impl Layer {
    /// A layer that was just built.
    pub(super) fn new(header: Header, bytes: Frozen) -> Layer {
        let radix = radix(header.digits);
        let powers = std::array::from_fn(|power| radix.wrapping_pow(power as u32));
        let words = Words::new(&bytes[HEADER_BYTES..], header.digits.into());
        Layer { bytes, header, radix, powers, words, checked: [].into(), path: PathBuf::new() }
    }

    /// A layer from a file. Each block is checked when it is first read.
    #[cfg(not(target_family = "wasm"))]
    pub(super) fn from_file(header: Header, bytes: Frozen, path: PathBuf) -> Layer {
        let checked = (0..header.blocks()).map(|_| AtomicBool::new(false)).collect();
        Layer { checked, path, ..Layer::new(header, bytes) }
    }

    /// Checks every block now.
    pub(super) fn checked(self) -> Result<Layer, TableError> {
        (0..self.checked.len())
            .try_for_each(|block| self.check(block))
            .map_err(|_| self.damage())?;
        Ok(Layer { checked: [].into(), ..self })
    }

    pub(super) fn damage(&self) -> TableError {
        TableError::File(self.path.clone(), FileFault::Damaged("a block fails its checksum"))
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    #[inline(always)]
    pub fn words(&self) -> Words {
        self.words
    }

    #[inline(always)]
    pub fn gain(&self, index: u64) -> Result<i32, Damaged> {
        let place = self.words.word(index);
        let block = place as usize / BLOCK_WORDS;
        if self.checked.get(block).is_some_and(|checked| !checked.load(Relaxed)) {
            self.check(block)?;
        }
        let digit = (index - place * u64::from(self.header.digits)) as usize;
        let fraction = word(&self.bytes, HEADER_BYTES + 8 * place as usize);
        let code = high_product(fraction.wrapping_mul(self.powers[digit % 32]), self.radix);
        match self.header.palette[code as usize % 128] {
            RARE => self.rare_gain(block, index),
            gain => Ok(gain.into()),
        }
    }

    #[cold]
    fn rare_gain(&self, block: usize, index: u64) -> Result<i32, Damaged> {
        let wanted = (index % self.header.boards_in_block() as u64) as u16;
        let (entries, _) = self.rare_entries(block)?.as_chunks::<RARE_ENTRY>();
        let found = entries.binary_search_by_key(&wanted, |it| u16::from_le_bytes([it[0], it[1]]));
        let gain = found.ok().map(|place| entries[place][2] as i8);
        let possible = gain.filter(|gain| gain.unsigned_abs() <= self.header.seeds);
        possible.map(i32::from).ok_or(Damaged { seeds: self.header.seeds })
    }

    fn directory_entry(&self, block: usize) -> &[u8] {
        let start = self.header.directory_start() as usize + DIRECTORY_ENTRY * block;
        &self.bytes[start..][..DIRECTORY_ENTRY]
    }

    fn rare_entries(&self, block: usize) -> Result<&[u8], Damaged> {
        let end_of = |block: usize| {
            let count = usize::try_from(word(self.directory_entry(block), 0));
            count.unwrap_or(usize::MAX).saturating_mul(RARE_ENTRY)
        };
        let range = block.checked_sub(1).map_or(0, end_of)..end_of(block);
        let all = &self.bytes[self.header.rare_start() as usize..];
        all.get(range).ok_or(Damaged { seeds: self.header.seeds })
    }

    #[cold]
    fn check(&self, block: usize) -> Result<(), Damaged> {
        let start = HEADER_BYTES + 8 * BLOCK_WORDS * block;
        let end = (start + 8 * BLOCK_WORDS).min(self.header.directory_start() as usize);
        let (words, rare) = (&self.bytes[start..end], self.rare_entries(block)?);
        if block_checksum(&self.bytes, block, words, rare) != self.directory_entry(block)[8..] {
            return Err(Damaged { seeds: self.header.seeds });
        }
        self.checked[block].store(true, Relaxed);
        Ok(())
    }
}
