//! A table's file, read a block at a time.
//!
//! Another program may change the file at any moment. So each block is copied out of it, and the
//! copy is checked before any value is taken from it.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use ayoayo::Rules;

use super::header::{DIRECTORY_ENTRY, HEADER_BYTES, Header, RARE_ENTRY, block_checksum, word};
use super::{FileFault, TableError};
use crate::memory::Zeroed;

pub(super) struct TableFile {
    path: PathBuf,
    file: File,
    pub header: Header,
    /// The header as it was when the file was opened. Each block's checksum is tied to it, so no
    /// block of another table passes.
    header_bytes: [u8; HEADER_BYTES],
}

/// A checked copy of one block.
#[derive(Default)]
pub(super) struct Block {
    pub words: Vec<u8>,
    pub rare_entries: Vec<u8>,
}

pub(super) fn failed(path: &Path) -> impl Fn(io::Error) -> TableError {
    move |error| TableError::File(path.to_owned(), FileFault::Io(error.to_string()))
}

impl TableFile {
    /// Opens the table for these rules and seeds, if there is a file at `path`.
    pub fn open(path: &Path, rules: Rules, seeds: u8) -> Result<Option<TableFile>, TableError> {
        let Some(file) = open_plain_file(path)? else { return Ok(None) };
        let length = file.metadata().map_err(failed(path))?.len();
        let mut header_bytes = [0; HEADER_BYTES];
        let start = &mut header_bytes[..length.min(HEADER_BYTES as u64) as usize];
        read_at(&file, start, 0).map_err(failed(path))?;
        let header = Header::read(start, length, rules, seeds)
            .map_err(|fault| TableError::File(path.to_owned(), fault))?;
        Ok(Some(TableFile { path: path.to_owned(), file, header, header_bytes }))
    }

    /// Copies a block into `copy`, and checks it.
    pub fn read_block(&self, block: usize, copy: &mut Block) -> Result<(), TableError> {
        if self.read_block_from(&self.file, block, copy).is_ok() {
            return Ok(());
        }
        // A build mends a table by putting a new file in its place, which the open one does not show.
        let replacement = open_plain_file(&self.path)?.ok_or_else(|| self.damage())?;
        self.read_block_from(&replacement, block, copy).map_err(|_| self.damage())
    }

    /// Checks every block, and keeps none.
    pub fn check(&self) -> Result<(), TableError> {
        let mut copy = Block::default();
        (0..self.header.blocks() as usize).try_for_each(|block| self.read_block(block, &mut copy))
    }

    /// A checked copy of the whole table, laid out as the file is.
    pub fn read_whole(&self) -> Result<Zeroed<u8>, TableError> {
        let mut table = Zeroed::<u8>::new(self.header.total_bytes())?;
        table[..HEADER_BYTES].copy_from_slice(&self.header_bytes);
        let mut copy = Block::default();
        let mut rare_count = 0;
        for block in 0..self.header.blocks() as usize {
            self.read_block(block, &mut copy)?;
            let rare_start = self.header.rare_start() as usize + RARE_ENTRY * rare_count;
            let rare_place = table[rare_start..].get_mut(..copy.rare_entries.len());
            rare_place.ok_or_else(|| self.damage())?.copy_from_slice(&copy.rare_entries);
            rare_count += copy.rare_entries.len() / RARE_ENTRY;

            let words_start = self.header.words_of_block(block).start as usize;
            table[words_start..][..copy.words.len()].copy_from_slice(&copy.words);
            let entry_start = self.header.directory_entry(block) as usize;
            table[entry_start..][..8].copy_from_slice(&(rare_count as u64).to_le_bytes());
        }
        Ok(table)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    fn damage(&self) -> TableError {
        TableError::bad_block(&self.path)
    }

    fn read_block_from(&self, file: &File, block: usize, copy: &mut Block) -> io::Result<()> {
        // The entry before a block's own says where its rare gains start.
        let mut entries = [0; 2 * DIRECTORY_ENTRY];
        read_at(file, &mut entries, self.header.directory_entry(block) - DIRECTORY_ENTRY as u64)?;
        let (previous_entry, entry) = entries.split_at(DIRECTORY_ENTRY);
        let first_rare = if block == 0 { 0 } else { word(previous_entry, 0) };
        let end_of_rare = word(entry, 0);
        if first_rare > end_of_rare
            || end_of_rare > self.header.rare_count
            || end_of_rare - first_rare > self.header.boards_in_block() as u64
        {
            return Err(ErrorKind::InvalidData.into());
        }
        copy.rare_entries.resize(RARE_ENTRY * (end_of_rare - first_rare) as usize, 0);
        let rare_start = self.header.rare_start() + RARE_ENTRY as u64 * first_rare;
        read_at(file, &mut copy.rare_entries, rare_start)?;

        let words = self.header.words_of_block(block);
        copy.words.resize((words.end - words.start) as usize, 0);
        read_at(file, &mut copy.words, words.start)?;

        let checksum = block_checksum(&self.header_bytes, block, &copy.words, &copy.rare_entries);
        if checksum != entry[8..] {
            return Err(ErrorKind::InvalidData.into());
        }
        Ok(())
    }
}

/// Refuses anything but a plain file, since opening a pipe could wait for ever.
fn open_plain_file(path: &Path) -> Result<Option<File>, TableError> {
    match path.metadata() {
        Ok(found) if found.is_file() => File::open(path).map(Some).map_err(failed(path)),
        Ok(_) => Err(TableError::File(path.to_owned(), FileFault::Foreign("not a file".into()))),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(failed(path)(error)),
    }
}

/// Fills `buffer` from `offset`. Any number of threads may do so at once.
#[cfg(unix)]
fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, buffer, offset)
}

/// Fills `buffer` from `offset`. Any number of threads may do so at once.
#[cfg(windows)]
fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<()> {
    use std::os::windows::fs::FileExt;

    let mut filled = 0;
    while filled < buffer.len() {
        match file.seek_read(&mut buffer[filled..], offset + filled as u64)? {
            0 => return Err(ErrorKind::UnexpectedEof.into()),
            count => filled += count,
        }
    }
    Ok(())
}

/// WebAssembly has no files, so none is ever opened there.
#[cfg(not(any(unix, windows)))]
fn read_at(_file: &File, _buffer: &mut [u8], _offset: u64) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}
