//! Where things are read from and kept.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use etcetera::BaseStrategy;

/// This program's part of the platform's data folder.
pub fn data_folder() -> Result<PathBuf> {
    let base = etcetera::base_strategy::choose_native_strategy();
    Ok(base.context("cannot find the data folder")?.data_dir().join("ayoayo"))
}

/// The database of online games, unless another is named.
pub fn usual_database() -> Result<PathBuf> {
    Ok(data_folder()?.join("games.db"))
}

/// A file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        return Ok(Box::new(std::io::stdin().lock()));
    }
    ensure!(!path.is_dir(), "{} is a folder, not a file", path.display());
    Ok(Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?))
}

/// Today, as a record's `Date` tag has it.
pub fn today() -> String {
    jiff::Zoned::now().strftime("%Y.%m.%d").to_string()
}
