//! A table's file, mapped into memory. That saves copying it, which can take as long as a proof.
//!
//! A mapped block can change after it has been checked. So whatever is worked out from a mapped
//! file is void, unless the file [is unchanged](MappedFile::has_changed) when the work is done.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, SystemTime};

use super::file::{Block, TableFile};
use super::header::HEADER_BYTES;

/// File systems record the time of a change to within this, or else to the second.
const CLOCK_TICK: Duration = Duration::from_millis(20);
const COARSE_CLOCK_TICK: Duration = Duration::from_secs(2);

pub(super) struct MappedFile {
    table: Arc<TableFile>,
    map: memmap2::MmapRaw,
    /// Whether each block has passed its checksum.
    checked: Box<[AtomicBool]>,
    stamp: Stamp,
}

/// What any change to a file changes.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Stamp {
    length: u64,
    /// Since 1970. No program can set it.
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
    pub unsafe fn new(table: Arc<TableFile>) -> Option<MappedFile> {
        let stamp = Stamp::of(table.file()).filter(|stamp| stamp.is_in_the_past())?;
        let map = memmap2::MmapOptions::new().map_raw_read_only(table.file()).ok()?;
        if map.len() as u64 != table.header.total_bytes() {
            return None;
        }
        let checked = (0..table.header.blocks()).map(|_| AtomicBool::new(false)).collect();
        Some(MappedFile { table, map, checked, stamp })
    }

    pub fn has_changed(&self) -> bool {
        Stamp::of(self.table.file()) != Some(self.stamp)
    }

    pub fn first_word(&self) -> *const u64 {
        self.map.as_ptr().wrapping_add(HEADER_BYTES).cast()
    }

    #[inline(always)]
    pub fn is_checked(&self, block: usize) -> bool {
        self.checked[block].load(Relaxed)
    }

    #[inline(always)]
    pub fn word(&self, number: usize) -> u64 {
        assert!(number < (self.map.len() - HEADER_BYTES) / 8);
        // SAFETY: the word is inside the map, and aligned since the map and the header's size are.
        // The read is volatile, since another process may write to it.
        u64::from_le(unsafe { self.first_word().add(number).read_volatile() })
    }

    /// Copies a block into `copy`, and checks it.
    pub fn read_block(&self, block: usize, copy: &mut Block) -> io::Result<()> {
        self.table.read_block_by(&|buffer, offset| self.copy_to(buffer, offset), block, copy)?;
        self.checked[block].store(true, Relaxed);
        Ok(())
    }

    /// A copy of the rare entries of a block that [is checked](Self::is_checked). The block needs
    /// no second check, since [`has_changed`](Self::has_changed) reveals any later change.
    pub fn rare_entries(&self, block: usize) -> io::Result<Vec<u8>> {
        debug_assert!(self.is_checked(block));
        let read = |buffer: &mut [u8], offset| self.copy_to(buffer, offset);
        let listed = self.table.read_directory_entry_by(&read, block)?;
        let mut copy = Vec::new();
        listed.read_rare_entries_by(&read, &mut copy)?;
        Ok(copy)
    }

    fn copy_to(&self, buffer: &mut [u8], offset: u64) -> io::Result<()> {
        if offset.saturating_add(buffer.len() as u64) > self.map.len() as u64 {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        // SAFETY: the bytes are inside the map, which no reference points into, and so are apart
        // from the buffer. Any values are valid, if another process writes to them meanwhile.
        unsafe {
            let source = self.map.as_ptr().add(offset as usize);
            source.copy_to_nonoverlapping(buffer.as_mut_ptr(), buffer.len());
        }
        Ok(())
    }
}
