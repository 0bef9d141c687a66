//! Tables on disk: a folder for each rule set, and in it a file for each seed count.

use std::fs::{self, File, TryLockError};
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use ayoayo::{MAX_SEEDS, Rules};

use super::cache::Cache;
use super::file::{TableFile, failed};
use super::{FileFault, Layer, TableError, Tables, build};
use crate::memory::Zeroed;
use crate::{Host, Status};

/// Files up to this size are read into memory as they are opened.
const LOADED_AT_ONCE: u64 = 2 << 20;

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
    /// Large files are read a block at a time, as they are needed. If one changes meanwhile, a
    /// look-up gives the right value or an error, and works again once the file is mended.
    pub fn open(&self) -> Result<Tables, TableError> {
        let mut tables = self.empty.clone();
        let no_cache = Arc::new(Cache::new(0));
        for seeds in 1..=MAX_SEEDS {
            let Some(file) = self.open_file(seeds)? else {
                if (seeds..=MAX_SEEDS).any(|larger| self.file(larger).exists()) {
                    return Err(TableError::File(self.file(seeds), FileFault::Missing));
                }
                break;
            };
            let layer = if file.header.total_bytes() <= LOADED_AT_ONCE {
                Layer::loaded(&file)?
            } else {
                Layer::on_demand(Arc::new(file), no_cache.clone())
            };
            tables.layers.push(Arc::new(layer));
        }
        tables.set_cache_limit(Tables::DEFAULT_CACHE_LIMIT);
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
                + missing.last().map_or(0, |&seeds| build::ample_memory(seeds)),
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
                None => self.save(build::next_layer(&tables, u64::MAX, threads, host)?, seeds)?,
            };
            tables.layers.push(Arc::new(layer));
        }
        Ok(tables)
    }

    fn open_file(&self, seeds: u8) -> Result<Option<TableFile>, TableError> {
        TableFile::open(&self.file(seeds), self.empty.rules, seeds)
    }

    /// Reads a file into memory, where a build can look it up more quickly.
    fn load(&self, seeds: u8) -> Result<Option<Layer>, TableError> {
        self.open_file(seeds)?.as_ref().map(Layer::loaded).transpose()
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
