//! The project's own files.

use std::path::{Path, PathBuf};

/// A path from the root of the repository, wherever the command is run from.
pub fn file(path: &str) -> PathBuf {
    let lab_folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    lab_folder.with_file_name(path)
}
