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
        if !is_draft(draft.path()) {
            continue;
        }
        // Where files cannot be locked, nothing clears drafts either.
        let is_locked = draft.as_file().lock().is_ok();
        // Another process may have cleared it in the moment before it was locked.
        if !is_locked || draft.path().try_exists()? {
            return Ok(draft);
        }
    }
}

/// Deletes the drafts that killed processes have left beside a saved game. One that cannot be
/// deleted does no harm.
pub fn clear_abandoned(saved_game: &Path) {
    let entries = saved_game.parent().and_then(|folder| fs::read_dir(folder).ok());
    for path in entries.into_iter().flatten().flatten().map(|entry| entry.path()) {
        if path != saved_game
            && is_draft(&path)
            && let Ok(file) = File::open(&path)
            && file.try_lock().is_ok()
        {
            let _ = fs::remove_file(path);
        }
    }
}

/// A name that is all lower-case letters, such as `.ayo-config`, is more likely to be a person's.
fn is_draft(path: &Path) -> bool {
    let name = path.file_name().and_then(|name| name.to_str()).unwrap_or_default();
    let Some(letters) = name.strip_prefix(PREFIX) else { return false };
    letters.len() == RANDOM_LETTERS
        && letters.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && !letters.bytes().all(|byte| byte.is_ascii_lowercase())
        && !path.symlink_metadata().is_ok_and(|found| !found.is_file())
}
