//! A table's file, read by copying.
//!
//! Another program may change the file at any moment. So each block is copied out of it, and the
//! copy is checked before any value is taken from it.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use ayoayo::Rules;

use crate::memory::ZeroedArray;
use crate::tables::error::{FileFault, TableError};
use crate::tables::format::{Block, HEADER_BYTES, Header, Layout, ReadAt};

pub struct TableFile {
    path: PathBuf,
    handle: File,
    header: Header,
    layout: Layout,
    /// As it was when the file was opened. Each block's checksum is tied to it, so no block of
    /// another table passes.
    header_checksum: u32,
}

impl TableFile {
    /// Opens the table for these rules and seeds, if there is a file at `path`.
    pub fn open(path: &Path, rules: Rules, seeds: u8) -> Result<Option<TableFile>, TableError> {
        let Some(handle) = open_plain_file(path)? else { return Ok(None) };
        let io_error = |error| TableError::io(path, error);
        let length = handle.metadata().map_err(io_error)?.len();
        let start = handle.copy_of(0..length.min(HEADER_BYTES as u64)).map_err(io_error)?;
        let header = Header::read(&start, length, rules, seeds)
            .map_err(|fault| TableError::File(path.to_owned(), fault))?;
        Ok(Some(TableFile {
            path: path.to_owned(),
            handle,
            layout: header.layout(),
            header_checksum: Header::checksum(&start),
            header,
        }))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(super) fn handle(&self) -> &File {
        &self.handle
    }

    /// A checked copy of the whole file.
    pub fn read_whole(&self) -> Result<ZeroedArray<u8>, TableError> {
        let mut table = ZeroedArray::<u8>::new(self.layout.total_bytes)?;
        self.read_or_reopen(|file| {
            file.fill_from(0, &mut table)?;
            for block in 0..self.layout.blocks {
                self.read_block_from(&table[..], block)?;
            }
            Ok(())
        })?;
        Ok(table)
    }

    pub(super) fn read_block(&self, block: usize) -> Result<Block, TableError> {
        self.read_or_reopen(|file| self.read_block_from(file, block))
    }

    /// Reads a block from any view of this file's bytes, and checks that it belongs to this table.
    pub(super) fn read_block_from(
        &self,
        view: &(impl ReadAt + ?Sized),
        block: usize,
    ) -> io::Result<Block> {
        Block::read(view, &self.layout, self.header_checksum, block)
    }

    /// Reads the open file, and if that fails, whatever file now has its name. A build mends a
    /// table by putting a new file in its place, which the open one does not show.
    fn read_or_reopen<T>(
        &self,
        mut read: impl FnMut(&File) -> io::Result<T>,
    ) -> Result<T, TableError> {
        if let Ok(value) = read(&self.handle) {
            return Ok(value);
        }
        let Some(replacement) = open_plain_file(&self.path)? else {
            return Err(TableError::bad_block(&self.path));
        };
        read(&replacement).map_err(|_| TableError::bad_block(&self.path))
    }
}

/// Refuses anything but a plain file, since opening a pipe could wait for ever.
fn open_plain_file(path: &Path) -> Result<Option<File>, TableError> {
    let metadata = match path.metadata() {
        Ok(metadata) => metadata,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(TableError::io(path, error)),
    };
    if !metadata.is_file() {
        return Err(TableError::File(path.to_owned(), FileFault::Foreign("not a file".into())));
    }
    File::open(path).map(Some).map_err(|error| TableError::io(path, error))
}

impl ReadAt for File {
    #[cfg(unix)]
    fn fill_from(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        std::os::unix::fs::FileExt::read_exact_at(self, buffer, offset)
    }

    #[cfg(windows)]
    fn fill_from(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        use std::os::windows::fs::FileExt;

        let mut filled = 0;
        while filled < buffer.len() {
            match self.seek_read(&mut buffer[filled..], offset + filled as u64)? {
                0 => return Err(ErrorKind::UnexpectedEof.into()),
                count => filled += count,
            }
        }
        Ok(())
    }

    /// WebAssembly has no files, so none is ever opened there.
    #[cfg(not(any(unix, windows)))]
    fn fill_from(&self, _offset: u64, _buffer: &mut [u8]) -> io::Result<()> {
        Err(ErrorKind::Unsupported.into())
    }
}
