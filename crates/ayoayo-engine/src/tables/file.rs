//! A table's file, read a block at a time.
//!
//! Another program may change the file at any moment. So each block is copied out of it, and the
//! copy is checked before any value is taken from it.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::ops::Range;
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

/// What the directory lists for a block.
pub(super) struct DirectoryEntry {
    /// The offsets in the file of the block's rare entries.
    rare_bytes: Range<u64>,
    checksum: [u8; 4],
}

impl DirectoryEntry {
    /// Copies the block's rare entries into `copy`, unchecked.
    pub fn read_rare_entries_by(&self, read: ReadAt<'_>, copy: &mut Vec<u8>) -> io::Result<()> {
        copy.resize((self.rare_bytes.end - self.rare_bytes.start) as usize, 0);
        read(copy, self.rare_bytes.start)
    }
}

/// A way to fill a buffer from an offset in the file.
type ReadAt<'a> = &'a dyn Fn(&mut [u8], u64) -> io::Result<()>;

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
        self.read_with(|file| {
            self.read_block_by(&|buffer, offset| read_at(file, buffer, offset), block, copy)
        })
    }

    /// A checked copy of the whole file.
    pub fn read_whole(&self) -> Result<Zeroed<u8>, TableError> {
        let mut table = Zeroed::<u8>::new(self.header.total_bytes())?;
        self.read_with(|file| {
            read_at(file, &mut table, 0)?;
            let read =
                |buffer: &mut [u8], offset: u64| (&table[offset as usize..]).read_exact(buffer);
            let mut copy = Block::default();
            (0..self.header.blocks() as usize)
                .try_for_each(|block| self.read_block_by(&read, block, &mut copy))
        })?;
        Ok(table)
    }

    /// Reads the open file, and if that fails, whatever file now has its name. A build mends a
    /// table by putting a new file in its place, which the open one does not show.
    fn read_with(&self, mut read: impl FnMut(&File) -> io::Result<()>) -> Result<(), TableError> {
        if read(&self.file).is_ok() {
            return Ok(());
        }
        let replacement = open_plain_file(&self.path)?.ok_or_else(|| self.damage())?;
        read(&replacement).map_err(|_| self.damage())
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    fn damage(&self) -> TableError {
        TableError::bad_block(&self.path)
    }

    /// Copies a block into `copy` with `read`, and checks it.
    pub fn read_block_by(
        &self,
        read: ReadAt<'_>,
        block: usize,
        copy: &mut Block,
    ) -> io::Result<()> {
        let listed = self.read_directory_entry_by(read, block)?;
        listed.read_rare_entries_by(read, &mut copy.rare_entries)?;

        let words = self.header.words_of_block(block);
        copy.words.resize((words.end - words.start) as usize, 0);
        read(&mut copy.words, words.start)?;

        let checksum = block_checksum(&self.header_bytes, block, &copy.words, &copy.rare_entries);
        if checksum != listed.checksum {
            return Err(ErrorKind::InvalidData.into());
        }
        Ok(())
    }

    pub fn read_directory_entry_by(
        &self,
        read: ReadAt<'_>,
        block: usize,
    ) -> io::Result<DirectoryEntry> {
        // The entry before a block's own says where its rare gains start.
        let mut entries = [0; 2 * DIRECTORY_ENTRY];
        read(&mut entries, self.header.directory_entry(block) - DIRECTORY_ENTRY as u64)?;
        let (previous_entry, entry) = entries.split_at(DIRECTORY_ENTRY);
        let first_rare = if block == 0 { 0 } else { word(previous_entry, 0) };
        let end_of_rare = word(entry, 0);
        if first_rare > end_of_rare
            || end_of_rare > self.header.rare_count
            || end_of_rare - first_rare > self.header.boards_in_block() as u64
        {
            return Err(ErrorKind::InvalidData.into());
        }
        let offset_of = |rare: u64| self.header.rare_start() + RARE_ENTRY as u64 * rare;
        Ok(DirectoryEntry {
            rare_bytes: offset_of(first_rare)..offset_of(end_of_rare),
            checksum: *entry.last_chunk().expect("an entry ends with its checksum"),
        })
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
