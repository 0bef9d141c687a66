//! Drafts: the temporary files that saved games and proofs are written to, before they are renamed into place.
//!
//! A draft is locked while it is written. The system releases the lock however the process ends, so
//! a draft that is not locked was left by a process that was killed.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::NamedTempFile;

const PREFIX: &str = ".ayo-";
const RANDOM_LETTERS: usize = 6;

/// Makes an empty draft, and locks it.
pub fn create_in(folder: &Path) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(PREFIX).rand_bytes(RANDOM_LETTERS);
    loop {
        // Unlike tempfile's own files, this one has the permissions that the user's umask gives.
        let draft = builder.make_in(folder, |path| File::create_new(path))?;
        if !has_draft_name(draft.path()) {
            continue;
        }
        if draft.as_file().lock().is_err() {
            // Where files cannot be locked, nothing clears drafts either.
            return Ok(draft);
        }
        // Another process may have cleared it in the moment before it was locked.
        if draft.path().try_exists()? {
            return Ok(draft);
        }
    }
}

/// Deletes the drafts that killed processes have left beside a saved game. One that cannot be
/// deleted does no harm, so failures are ignored.
pub fn clear_abandoned(saved_game: &Path) {
    let Some(folder) = saved_game.parent() else { return };
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        let path = entry.path();
        let is_plain_file = entry.file_type().is_ok_and(|kind| kind.is_file());
        if is_plain_file && has_draft_name(&path) && path != saved_game {
            let _ = remove_unless_locked(&path);
        }
    }
}

fn remove_unless_locked(path: &Path) -> io::Result<()> {
    let file = File::open(path)?;
    file.try_lock()?;
    fs::remove_file(path)
}

/// A name that is all lower-case letters, such as `.ayo-config`, is more likely to be a person's.
fn has_draft_name(path: &Path) -> bool {
    let name = path.file_name().and_then(|name| name.to_str()).unwrap_or_default();
    let Some(letters) = name.strip_prefix(PREFIX) else { return false };
    letters.len() == RANDOM_LETTERS
        && letters.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && !letters.bytes().all(|byte| byte.is_ascii_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_a_person_might_choose_is_no_drafts() {
        assert!(has_draft_name(Path::new("games/.ayo-aB3xYz")));
        for name in [".ayo-config", ".ayo-aB3xYz.ogn", ".ayo-aB3.Yz", "ayo-aB3xYz"] {
            assert!(!has_draft_name(Path::new(name)), "{name}");
        }
    }

    #[test]
    fn a_draft_is_cleared_only_once_its_writer_has_let_go() {
        let folder = tempfile::tempdir().unwrap();
        let saved_game = folder.path().join("game.ogn");
        let (file, path) = create_in(folder.path()).unwrap().keep().unwrap();
        clear_abandoned(&saved_game);
        assert!(path.exists());

        file.unlock().unwrap();
        clear_abandoned(&saved_game);
        assert!(!path.exists());
    }
}
