//! Where things are read from and kept.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

/// This program's part of the platform's data folder.
pub fn data_folder() -> Result<PathBuf> {
    let platform = choose_native_strategy().context("cannot find the data folder")?;
    Ok(platform.data_dir().join("ayoayo"))
}

/// The database of online games, unless another is named.
pub fn default_database() -> Result<PathBuf> {
    Ok(data_folder()?.join("games.db"))
}

/// Opens a file to read, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    ensure!(!path.is_dir(), "{} is a folder, not a file", path.display());
    let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
    Ok(Box::new(file))
}
