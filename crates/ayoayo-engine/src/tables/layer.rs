//! The finished table of one layer, and looking up a gain in it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ayoayo::Rules;

use super::error::TableError;
use super::format::{
    BLOCK_WORDS, Block, HEADER_BYTES, Header, Layout, Packing, Palette, RARE, RareGain, WORD_BYTES,
    file_name, word_at,
};
#[cfg(not(target_family = "wasm"))]
use super::storage::MappedFile;
use super::storage::{Cache, CachedFile, Storage, TableFile};
use crate::memory::{Prefetcher, ZeroedArray};

/// The gain of every board with one number of seeds, by index.
pub(crate) struct Layer {
    seeds: u8,
    storage: Storage,
    layout: Layout,
    packing: Packing,
    palette: Palette,
    /// The file to blame for damage. It is empty if the table was built in memory.
    path: PathBuf,
}

/// A look-up failed in the table for this many seeds. It is small, to keep look-ups quick;
/// [`Tables::damage_error`](super::Tables::damage_error) makes a full error of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DamagedTable {
    pub seeds: u8,
}

impl Layer {
    /// A table that was just built.
    pub(super) fn built(header: Header, table: ZeroedArray<u8>) -> Layer {
        Layer::new(&header, Storage::Memory(table), PathBuf::new())
    }

    /// A checked copy of a file that is already in memory. Errors give the name that it would have.
    pub(super) fn from_bytes(file: &[u8], rules: Rules, seeds: u8) -> Result<Layer, TableError> {
        let path = PathBuf::from(file_name(seeds));
        let header = Header::read(file, file.len() as u64, rules, seeds)
            .map_err(|fault| TableError::File(path.clone(), fault))?;
        let layout = header.layout();
        let header_checksum = Header::checksum(file);
        for block in 0..layout.blocks {
            let checked = Block::read(file, &layout, header_checksum, block);
            checked.map_err(|_| TableError::bad_block(&path))?;
        }
        let mut table = ZeroedArray::<u8>::new(layout.total_bytes)?;
        table.copy_from_slice(file);
        Ok(Layer::new(&header, Storage::Memory(table), path))
    }

    /// Reads the whole of a file into memory.
    pub(super) fn loaded(file: &TableFile) -> Result<Layer, TableError> {
        let storage = Storage::Memory(file.read_whole()?);
        Ok(Layer::new(file.header(), storage, file.path().to_owned()))
    }

    /// Reads each block of a file when it is first needed.
    pub(super) fn cached(file: Arc<TableFile>, cache: Arc<Cache>) -> Layer {
        let storage = Storage::Cached(CachedFile::new(file.clone(), cache));
        Layer::new(file.header(), storage, file.path().to_owned())
    }

    /// Reads a file through a map that has been made of it.
    #[cfg(not(target_family = "wasm"))]
    pub(super) fn mapped(map: MappedFile) -> Layer {
        let file = map.file().clone();
        Layer::new(file.header(), Storage::Mapped(map), file.path().to_owned())
    }

    fn new(header: &Header, storage: Storage, path: PathBuf) -> Layer {
        Layer {
            seeds: header.seeds,
            storage,
            layout: header.layout(),
            packing: Packing::new(header.boards_in_word),
            palette: header.palette.clone(),
            path,
        }
    }

    /// The error for a look-up here that has failed.
    pub(super) fn damage_error(&self) -> TableError {
        TableError::bad_block(&self.path)
    }

    /// The whole table, if it is in memory.
    pub(super) fn bytes(&self) -> Option<&[u8]> {
        match &self.storage {
            Storage::Memory(table) => Some(table),
            _ => None,
        }
    }

    /// Its file, if that is read through a cache.
    pub(super) fn cached_file(&self) -> Option<&CachedFile> {
        match &self.storage {
            Storage::Cached(cached) => Some(cached),
            _ => None,
        }
    }

    /// The file that it is mapped from, if that has changed since.
    pub(super) fn changed_file(&self) -> Option<&Path> {
        match &self.storage {
            #[cfg(not(target_family = "wasm"))]
            Storage::Mapped(map) if map.has_changed() => Some(map.file().path()),
            _ => None,
        }
    }

    /// A way to [prefetch](Self::prefetch) with no branch. The table must be in memory.
    pub(super) fn prefetcher(&self) -> Prefetcher {
        let table = self.bytes().expect("the table is in memory");
        Prefetcher::new(table[HEADER_BYTES..].as_ptr().cast(), self.packing.digits_in_word())
    }

    /// Starts to bring a board's entry into the processor's cache. It never reads a file.
    #[inline(always)]
    pub fn prefetch(&self, index: u64) {
        self.storage.prefetch(self.packing.word_number(index));
    }

    /// The gain of the board with this index.
    #[inline(always)]
    pub fn gain(&self, index: u64) -> Result<i32, DamagedTable> {
        let Some(word) = self.storage.word(self.packing.word_number(index)) else {
            return self.gain_from_unread_block(index);
        };
        match self.palette.gain(self.packing.unpack(word, index)) {
            RARE => self.rare_gain(index),
            gain => Ok(gain.into()),
        }
    }

    /// It answers from its own copy of the block, since the cache may have no room to keep one.
    #[cold]
    fn gain_from_unread_block(&self, index: u64) -> Result<i32, DamagedTable> {
        let slot = self.layout.slot_of(index);
        let block = self.storage.read_block(slot.block).ok_or(self.failed_look_up())?;
        let word_in_block = self.packing.word_number(index) % BLOCK_WORDS;
        let word = word_at(&block.words, word_in_block * WORD_BYTES);
        match self.palette.gain(self.packing.unpack(word, index)) {
            RARE => self.check_rare_gain(RareGain::find(&block.rare_gains, slot.offset)),
            gain => Ok(gain.into()),
        }
    }

    #[cold]
    fn rare_gain(&self, index: u64) -> Result<i32, DamagedTable> {
        let slot = self.layout.slot_of(index);
        self.check_rare_gain(self.storage.rare_gain(&self.layout, slot))
    }

    /// A rare gain that is not listed, or is more than the board holds, shows damage.
    fn check_rare_gain(&self, listed: Option<i8>) -> Result<i32, DamagedTable> {
        match listed {
            Some(gain) if gain.unsigned_abs() <= self.seeds => Ok(gain.into()),
            _ => Err(self.failed_look_up()),
        }
    }

    fn failed_look_up(&self) -> DamagedTable {
        DamagedTable { seeds: self.seeds }
    }
}
