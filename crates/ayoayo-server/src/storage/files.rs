//! What the system, and not SQLite, knows about a database's file.

use std::fs::File;
use std::io::{self, Write};
#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

/// More than SQLite needs to open a database.
const TRIAL_BYTES: usize = 128 << 10;

/// Equal for all the names of one file. Found without opening it, which would upset SQLite's locks.
#[derive(PartialEq, Eq)]
pub struct FileId {
    #[cfg(unix)]
    device_and_inode: (u64, u64),
    #[cfg(not(unix))]
    canonical_path: PathBuf,
}

impl FileId {
    #[cfg(unix)]
    pub fn of(path: &Path) -> io::Result<FileId> {
        let metadata = path.metadata()?;
        Ok(FileId { device_and_inode: (metadata.dev(), metadata.ino()) })
    }

    #[cfg(not(unix))]
    pub fn of(path: &Path) -> io::Result<FileId> {
        Ok(FileId { canonical_path: path.canonicalize()? })
    }
}

#[cfg(unix)]
pub fn has_hard_links(path: &Path) -> io::Result<bool> {
    Ok(path.metadata()?.nlink() > 1)
}

/// The standard library cannot count links here.
#[cfg(not(unix))]
pub fn has_hard_links(_path: &Path) -> io::Result<bool> {
    Ok(false)
}

/// Refuses a folder, and a pipe or a device, on which SQLite could wait for ever.
pub fn require_file_or_nothing(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        return Err(io::Error::other("it is a folder"));
    }
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    Ok(())
}

/// Through a link to nothing, this makes the link's target.
pub fn create_if_missing(path: &Path) -> io::Result<()> {
    if path.try_exists()? {
        return Ok(());
    }
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let mut options = File::options();
    // As SQLite would make it.
    #[cfg(unix)]
    options.mode(0o644);
    options.create(true).append(true).open(path)?;
    Ok(())
}

/// A file that SQLite keeps beside a database, such as `-wal`.
pub fn side_file(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Writes a nameless file, to learn from the system why a folder takes no more.
pub fn try_writing_in(folder: &Path) -> io::Result<()> {
    let mut file = tempfile::tempfile_in(folder)?;
    file.write_all(&vec![0xff; TRIAL_BYTES])?;
    file.sync_all()
}
