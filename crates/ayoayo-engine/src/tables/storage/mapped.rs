//! A table's file, mapped into memory. That saves copying it, which can take as long as a proof.
//!
//! A mapped block can change after it has been checked. So whatever is worked out from a mapped
//! file is void, unless the file [is unchanged](MappedFile::has_changed) when the work is done.
//!
//! [`MappedFile::new`] is the only function that maps a file. It is `unsafe`, as are its callers in
//! this crate.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, SystemTime};

use super::file::TableFile;
use crate::tables::format::{BLOCK_WORDS, Block, BlockListing, HEADER_BYTES, ReadAt, WORD_BYTES};

/// Most file systems record the time of a change to within this.
const CLOCK_TICK: Duration = Duration::from_millis(20);
/// The same for those that record whole seconds.
const COARSE_CLOCK_TICK: Duration = Duration::from_secs(2);

pub struct MappedFile {
    file: Arc<TableFile>,
    map: memmap2::MmapRaw,
    /// Whether each block has passed its checksum.
    checked: Box<[AtomicBool]>,
    stamp_when_mapped: Stamp,
}

/// The metadata that gives away any change to a file.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Stamp {
    length: u64,
    /// The `ctime`, since 1970. Unlike the time of modification, no program can set it.
    changed_at: Duration,
}

impl Stamp {
    #[cfg(unix)]
    fn of(file: &File) -> Option<Stamp> {
        use std::os::unix::fs::MetadataExt;

        let metadata = file.metadata().ok()?;
        let seconds = metadata.ctime().try_into().ok()?;
        let nanoseconds = metadata.ctime_nsec().try_into().ok()?;
        Some(Stamp { length: metadata.len(), changed_at: Duration::new(seconds, nanoseconds) })
    }

    /// Only Unix keeps a time of change that can be trusted, so nothing is mapped elsewhere.
    #[cfg(not(unix))]
    fn of(_file: &File) -> Option<Stamp> {
        None
    }

    /// Whether another change would get a later time.
    fn is_in_the_past(self) -> bool {
        let is_coarse = self.changed_at.subsec_nanos() == 0;
        let tick = if is_coarse { COARSE_CLOCK_TICK } else { CLOCK_TICK };
        SystemTime::UNIX_EPOCH.elapsed().is_ok_and(|now| now > self.changed_at + tick)
    }
}

impl MappedFile {
    /// Maps a file, unless the system refuses or a change to it could go unnoticed.
    ///
    /// # Safety
    ///
    /// If the file is cut short while the result lives, a read of it raises `SIGBUS`. That must
    /// end the process.
    pub unsafe fn new(file: Arc<TableFile>) -> Option<MappedFile> {
        let stamp = Stamp::of(file.handle())?;
        if !stamp.is_in_the_past() {
            return None;
        }
        let map = memmap2::MmapOptions::new().map_raw_read_only(file.handle()).ok()?;
        if map.len() as u64 != file.layout().total_bytes {
            return None;
        }
        let checked = (0..file.layout().blocks).map(|_| AtomicBool::new(false)).collect();
        Some(MappedFile { file, map, checked, stamp_when_mapped: stamp })
    }

    pub fn file(&self) -> &Arc<TableFile> {
        &self.file
    }

    pub fn has_changed(&self) -> bool {
        Stamp::of(self.file.handle()) != Some(self.stamp_when_mapped)
    }

    #[inline(always)]
    pub(super) fn address_of_word(&self, number: usize) -> *const u64 {
        self.map.as_ptr().wrapping_add(HEADER_BYTES + number * WORD_BYTES).cast()
    }

    /// One of the table's words, or `None` if its block has not been checked.
    #[inline(always)]
    pub(super) fn word(&self, number: usize) -> Option<u64> {
        if !self.checked[number / BLOCK_WORDS].load(Relaxed) {
            return None;
        }
        assert!(number < (self.map.len() - HEADER_BYTES) / WORD_BYTES, "the map has no such word");
        // SAFETY: the word is inside the map, and aligned since the map and the header's size are.
        // The read is volatile, since another process may write to it.
        Some(u64::from_le(unsafe { self.address_of_word(number).read_volatile() }))
    }

    /// Copies a block and checks it. If it passes, its words are read in place from then on.
    pub(super) fn read_block(&self, block: usize) -> io::Result<Block> {
        let copy = self.file.read_block_from(self, block)?;
        self.checked[block].store(true, Relaxed);
        Ok(copy)
    }

    /// A copy of the rare gains of a block that has been checked. It needs no second check, since
    /// [`has_changed`](Self::has_changed) reveals any later change.
    pub(super) fn rare_gains(&self, block: usize) -> io::Result<Vec<u8>> {
        debug_assert!(self.checked[block].load(Relaxed), "the block has not been checked");
        let listing = BlockListing::read(self, self.file.layout(), block)?;
        self.copy_of(listing.rare_gains)
    }
}

impl ReadAt for MappedFile {
    fn fill_from(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        if offset.saturating_add(buffer.len() as u64) > self.map.len() as u64 {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        let source = self.map.as_ptr().wrapping_add(offset as usize);
        // Volatile reads are not merged, so the bulk goes a word at a time if it is aligned.
        let is_aligned = source.cast::<u64>().is_aligned();
        let word_count = if is_aligned { buffer.len() / WORD_BYTES } else { 0 };
        let (words, _) = buffer.as_chunks_mut::<WORD_BYTES>();
        for (number, word) in words[..word_count].iter_mut().enumerate() {
            // SAFETY: the word is aligned and inside the map. The read is volatile, since another
            // process may write to it.
            *word = unsafe { source.cast::<u64>().add(number).read_volatile() }.to_ne_bytes();
        }
        for (at, byte) in buffer.iter_mut().enumerate().skip(word_count * WORD_BYTES) {
            // SAFETY: the byte is inside the map, and the read is volatile for the same reason.
            *byte = unsafe { source.add(at).read_volatile() };
        }
        Ok(())
    }
}
