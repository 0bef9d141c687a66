//! The table for one seed count, in memory or in a file.
//!
//! A word is a binary fraction whose digits, in the table's radix, are the codes of consecutive
//! boards. Multiplying by a power of the radix drops the digits before the one that is wanted.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::TableError;
use super::cache::{Cache, CachedFile};
use super::file::{Block, TableFile};
use super::header::{BLOCK_WORDS, HEADER_BYTES, Header, RARE, RARE_ENTRY, radix, word};
#[cfg(not(target_family = "wasm"))]
use super::mapped::MappedFile;
use crate::memory::{Words, Zeroed, high_product, prefetch};

pub(crate) struct Layer {
    store: Store,
    header: Header,
    radix: u64,
    powers: [u64; 32],
    words: Words,
    /// The file that it came from, if any.
    path: PathBuf,
}

enum Store {
    /// The whole table, laid out as its file is.
    Memory(Zeroed<u8>),
    File(CachedFile),
    #[cfg(not(target_family = "wasm"))]
    Mapped(MappedFile),
}

/// The layer failed a check. It is small, to keep errors off the fast path.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Damaged {
    pub seeds: u8,
}

impl Layer {
    /// A layer that was just built.
    pub(super) fn built(header: Header, bytes: Zeroed<u8>) -> Layer {
        Layer::new(header, Store::Memory(bytes), PathBuf::new())
    }

    /// A layer with the whole of a file in memory.
    pub(super) fn loaded(file: &TableFile) -> Result<Layer, TableError> {
        let store = Store::Memory(file.read_whole()?);
        Ok(Layer::new(file.header.clone(), store, file.path().to_owned()))
    }

    /// A layer that reads each block of a file when it is first needed.
    pub(super) fn on_demand(file: Arc<TableFile>, cache: Arc<Cache>) -> Layer {
        let header = file.header.clone();
        let path = file.path().to_owned();
        Layer::new(header, Store::File(CachedFile::new(file, cache)), path)
    }

    /// A layer that reads the same file through a map.
    #[cfg(not(target_family = "wasm"))]
    pub(super) fn through_map(&self, file: MappedFile) -> Layer {
        Layer::new(self.header.clone(), Store::Mapped(file), self.path.clone())
    }

    fn new(header: Header, store: Store, path: PathBuf) -> Layer {
        let radix = radix(header.digits);
        let powers = std::array::from_fn(|power| radix.wrapping_pow(power as u32));
        let first_word: *const u64 = match &store {
            Store::Memory(bytes) => bytes[HEADER_BYTES..].as_ptr().cast(),
            Store::File(_) => std::ptr::null(),
            #[cfg(not(target_family = "wasm"))]
            Store::Mapped(file) => file.first_word(),
        };
        let words = Words::new(first_word, header.digits.into());
        Layer { store, header, radix, powers, words, path }
    }

    pub(super) fn damage(&self) -> TableError {
        TableError::bad_block(&self.path)
    }

    /// The whole table, or nothing if it is read on demand.
    pub(super) fn bytes(&self) -> &[u8] {
        if let Store::Memory(bytes) = &self.store { bytes } else { &[] }
    }

    /// Its file, if it is read on demand.
    pub(super) fn file(&self) -> Option<&CachedFile> {
        if let Store::File(file) = &self.store { Some(file) } else { None }
    }

    /// Whether it is mapped from a file that has changed since.
    pub(super) fn has_changed(&self) -> bool {
        match &self.store {
            Store::Memory(_) | Store::File(_) => false,
            #[cfg(not(target_family = "wasm"))]
            Store::Mapped(file) => file.has_changed(),
        }
    }

    /// A quicker way to prefetch, for a layer that is not read on demand.
    #[inline(always)]
    pub(super) fn words(&self) -> Words {
        self.words
    }

    #[inline(always)]
    pub fn prefetch(&self, index: u64) {
        let Store::File(file) = &self.store else { return self.words.prefetch(index) };
        let number = self.words.word(index) as usize;
        if let Some(block) = file.get(number / BLOCK_WORDS) {
            prefetch(block.word(number % BLOCK_WORDS));
        }
    }

    #[inline(always)]
    pub fn gain(&self, index: u64) -> Result<i32, Damaged> {
        let number = self.words.word(index) as usize;
        let word = match &self.store {
            Store::Memory(bytes) => word(bytes, HEADER_BYTES + 8 * number),
            Store::File(file) => match file.get(number / BLOCK_WORDS) {
                Some(block) => block.word(number % BLOCK_WORDS).load(Relaxed),
                None => return self.gain_from_disk(file, index),
            },
            #[cfg(not(target_family = "wasm"))]
            Store::Mapped(file) => match file.is_checked(number / BLOCK_WORDS) {
                true => file.word(number),
                false => return self.gain_from_map(file, index),
            },
        };
        match self.decode(word, index) {
            RARE => self.rare_gain(index),
            gain => Ok(gain.into()),
        }
    }

    /// A board's gain or [`RARE`], from the word that holds it.
    #[inline(always)]
    fn decode(&self, word: u64, index: u64) -> i8 {
        let first_in_word = self.words.word(index) * u64::from(self.header.digits);
        let digit = (index - first_in_word) as usize;
        let code = high_product(word.wrapping_mul(self.powers[digit % 32]), self.radix);
        self.header.palette[code as usize % 128]
    }

    #[cold]
    fn gain_from_disk(&self, file: &CachedFile, index: u64) -> Result<i32, Damaged> {
        let (block, _) = self.header.block_and_place(index);
        let mut copy = Block::default();
        file.file.read_block(block, &mut copy).map_err(|_| self.damaged())?;
        file.keep(block, &copy);
        self.gain_in_copy(&copy, index)
    }

    #[cfg(not(target_family = "wasm"))]
    #[cold]
    fn gain_from_map(&self, file: &MappedFile, index: u64) -> Result<i32, Damaged> {
        let (block, _) = self.header.block_and_place(index);
        let mut copy = Block::default();
        file.read_block(block, &mut copy).map_err(|_| self.damaged())?;
        self.gain_in_copy(&copy, index)
    }

    /// A board's gain, from a copy of its block.
    fn gain_in_copy(&self, copy: &Block, index: u64) -> Result<i32, Damaged> {
        let (_, place) = self.header.block_and_place(index);
        let number = self.words.word(index) as usize % BLOCK_WORDS;
        match self.decode(word(&copy.words, 8 * number), index) {
            RARE => self.possible(find_rare_gain(&copy.rare_entries, place)),
            gain => Ok(gain.into()),
        }
    }

    #[cold]
    fn rare_gain(&self, index: u64) -> Result<i32, Damaged> {
        let (block, place) = self.header.block_and_place(index);
        self.possible(match &self.store {
            Store::Memory(bytes) => find_rare_gain(self.rare_entries(bytes, block), place),
            Store::File(file) => file.get(block).and_then(|block| block.rare_gain(place)),
            #[cfg(not(target_family = "wasm"))]
            Store::Mapped(file) => {
                let entries = file.rare_entries(block).map_err(|_| self.damaged())?;
                find_rare_gain(&entries, place)
            }
        })
    }

    fn rare_entries<'a>(&self, table: &'a [u8], block: usize) -> &'a [u8] {
        let end_of = |block: usize| word(table, self.header.directory_entry(block) as usize);
        let start = if block == 0 { 0 } else { end_of(block - 1) };
        let all = &table[self.header.rare_start() as usize..];
        &all[RARE_ENTRY * start as usize..RARE_ENTRY * end_of(block) as usize]
    }

    fn possible(&self, rare_gain: Option<i8>) -> Result<i32, Damaged> {
        match rare_gain {
            Some(gain) if gain.unsigned_abs() <= self.header.seeds => Ok(gain.into()),
            _ => Err(self.damaged()),
        }
    }

    fn damaged(&self) -> Damaged {
        Damaged { seeds: self.header.seeds }
    }
}

/// The gain that a block's rare entries list for a board, by its place in the block.
fn find_rare_gain(entries: &[u8], place: u16) -> Option<i8> {
    let (entries, _) = entries.as_chunks::<RARE_ENTRY>();
    let place_of = |&[low, high, _]: &[u8; RARE_ENTRY]| u16::from_le_bytes([low, high]);
    let found = entries.binary_search_by_key(&place, place_of).ok()?;
    Some(entries[found][2] as i8)
}
