//! Tables on disk: a folder for each rule set, and in it a file for each seed count.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use ayoayo::{MAX_SEEDS, Rules};

use super::header::Header;
use super::{FileFault, Layer, TableError, Tables, build, index};
use crate::memory::{Frozen, Zeroed};
use crate::{Host, Status};

/// Smaller files are checked whole as they are opened, and larger ones a block at a time.
const CHECKED_AT_ONCE: usize = 8 << 20;

/// The place on disk of one rule set's tables.
#[derive(Clone, Debug)]
pub struct Folder {
    path: PathBuf,
    empty: Tables,
}

/// What a build needs, in bytes. Both figures lean to the high side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Needs {
    /// At its peak.
    pub memory: u64,
    /// For the files that are not there yet.
    pub disk: u64,
}

fn failed(path: &Path) -> impl Fn(io::Error) -> TableError {
    move |error| TableError::File(path.to_owned(), FileFault::Io(error.to_string()))
}

impl Folder {
    /// The folder for these rules inside `root`. Neither has to exist.
    pub fn new(root: &Path, rules: Rules) -> Result<Folder, TableError> {
        let empty = Tables::new(rules)?;
        Ok(Folder { path: root.join(empty.rules.to_string()), empty })
    }

    /// Where the files are.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The file for a seed count.
    pub fn file(&self, seeds: u8) -> PathBuf {
        self.path.join(format!("{seeds:02}.ayot"))
    }

    /// Opens the tables that are there, which may be none.
    ///
    /// The files are mapped into memory, so they must not be edited in place while the tables live.
    /// Builds never do that.
    pub fn open(&self) -> Result<Tables, TableError> {
        let mut tables = self.empty.clone();
        for seeds in 1..=MAX_SEEDS {
            let path = self.file(seeds);
            let Some(file) = open_file(&path)? else {
                if (seeds..=MAX_SEEDS).any(|larger| self.file(larger).exists()) {
                    return Err(TableError::File(path, FileFault::Missing));
                }
                break;
            };
            // SAFETY: a build only ever renames a finished file into place, and this function's
            // documentation asks the same of everyone else.
            let bytes = unsafe { Frozen::map(&file) }.map_err(failed(&path))?;
            let is_small = bytes.len() <= CHECKED_AT_ONCE;
            let layer = self.layer(bytes, seeds)?;
            tables.layers.push(Arc::new(if is_small { layer.checked()? } else { layer }));
        }
        Ok(tables)
    }

    /// What it takes to build the tables up to this many seeds.
    pub fn needs(&self, seeds: u8) -> Result<Needs, TableError> {
        if seeds > MAX_SEEDS {
            return Err(TableError::TooManySeeds(seeds));
        }
        let missing: Vec<u8> = (1..=seeds).filter(|&it| !self.file(it).exists()).collect();
        Ok(Needs {
            memory: self.empty.bytes_up_to(seeds)
                + missing.last().map_or(0, |&it| build::memory(it)),
            disk: missing.iter().map(|&it| self.empty.layer_bytes(it)).sum(),
        })
    }

    /// Builds the files that are missing or damaged, up to this many seeds.
    ///
    /// Each file appears whole or not at all, so a build that is killed resumes from the last one.
    /// Builds into one folder take turns.
    pub fn build(
        &self,
        seeds: u8,
        threads: NonZeroUsize,
        host: &dyn Host,
    ) -> Result<Tables, TableError> {
        // Asking for it all now refuses a hopeless build before any time is spent.
        drop(Zeroed::<u8>::new(self.needs(seeds)?.memory)?);
        fs::create_dir_all(&self.path).map_err(failed(&self.path))?;
        let _lock = self.lock(host)?;
        let mut tables = self.empty.clone();
        for seeds in 1..=seeds {
            let found = match self.load(seeds) {
                Err(error @ TableError::File(_, FileFault::Damaged(_))) => {
                    host.status(Status::Replacing(&error));
                    None
                }
                found => found?,
            };
            let layer = match found {
                Some(layer) => layer,
                None => self.save(build::next_layer(&tables, threads, host)?, seeds)?,
            };
            tables.layers.push(Arc::new(layer));
        }
        Ok(tables)
    }

    fn layer(&self, bytes: Frozen, seeds: u8) -> Result<Layer, TableError> {
        match Header::read(&bytes, self.empty.rules, seeds) {
            Ok(header) => Ok(Layer::from_file(header, bytes, self.file(seeds))),
            Err(fault) => Err(TableError::File(self.file(seeds), fault)),
        }
    }

    /// Reads a file into memory, where a build can look it up more quickly.
    fn load(&self, seeds: u8) -> Result<Option<Layer>, TableError> {
        let path = self.file(seeds);
        let Some(mut file) = open_file(&path)? else { return Ok(None) };
        // No table is this long, so there is no need to read more to see what is wrong.
        let longest = 4 * index::count(seeds) + 1024;
        let mut bytes = Zeroed::new(file.metadata().map_err(failed(&path))?.len().min(longest))?;
        file.read_exact(&mut bytes).map_err(failed(&path))?;
        self.layer(bytes.into(), seeds)?.checked().map(Some)
    }

    fn save(&self, layer: Layer, seeds: u8) -> Result<Layer, TableError> {
        let (draft, path) = (self.path.join("unfinished.part"), self.file(seeds));
        let written = File::create(&draft).and_then(|mut file| {
            file.write_all(layer.bytes())?;
            file.sync_all()?;
            fs::rename(&draft, &path)
        });
        if written.is_err() {
            // The error that matters is the first.
            let _ = fs::remove_file(&draft);
        }
        written.map(|()| layer).map_err(failed(&path))
    }

    /// The system releases the lock when its file is closed, however the process ends.
    fn lock(&self, host: &dyn Host) -> Result<File, TableError> {
        let path = self.path.join("build.lock");
        let file = File::options().create(true).append(true).read(true).open(&path);
        let file = file.map_err(failed(&path))?;
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(TryLockError::Error(error)) => return Err(failed(&path)(error)),
                Err(_) if host.stop_requested() => return Err(TableError::Stopped),
                Err(TryLockError::WouldBlock) => host.status(Status::Waiting),
            }
            std::thread::sleep(Duration::from_millis(100));
        }
    }
}

fn open_file(path: &Path) -> Result<Option<File>, TableError> {
    match path.metadata() {
        Ok(found) if found.is_file() => File::open(path).map(Some).map_err(failed(path)),
        Ok(_) => Err(TableError::File(path.to_owned(), FileFault::Foreign("not a file".into()))),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(failed(path)(error)),
    }
}
