//! The file that a save is written to, before it is renamed into place.
//!
//! A draft is locked while it is written. The system releases the lock however the process ends, so
//! a draft that is not locked was left by a process that was killed.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::NamedTempFile;

const PREFIX: &str = ".ayo-";
const RANDOM_LETTERS: usize = 6;

pub fn create_in(folder: &Path) -> io::Result<NamedTempFile> {
    loop {
        let mut builder = tempfile::Builder::new();
        builder.prefix(PREFIX).rand_bytes(RANDOM_LETTERS);
        let draft = builder.make_in(folder, |path| File::create_new(path))?;
        // Where files cannot be locked, nothing clears drafts either.
        let is_locked = draft.as_file().lock().is_ok();
        // Another process may have cleared it in the moment before it was locked.
        if !is_locked || draft.path().try_exists()? {
            return Ok(draft);
        }
    }
}

/// Deletes the drafts that killed processes have left. One that cannot be deleted does no harm.
pub fn clear_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = entry.file_name().to_str().is_some_and(is_draft_name)
            && entry.file_type().is_ok_and(|kind| kind.is_file());
        if is_draft
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_draft_name(name: &str) -> bool {
    name.strip_prefix(PREFIX).is_some_and(|rest| {
        rest.len() == RANDOM_LETTERS && rest.bytes().all(|byte| byte.is_ascii_alphanumeric())
    })
}
