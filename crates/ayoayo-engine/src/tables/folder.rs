//! Tables on disk: a folder for each rule set, and in it a file for each seed count.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use ayoayo::{MAX_SEEDS, Rules};

use super::build::Builder;
use super::error::{FileFault, TableError};
use super::format::file_name;
use super::layer::Layer;
use super::storage::{Cache, TableFile};
use super::{Tables, build, size};
use crate::memory::ZeroedArray;
use crate::{Host, Status};

/// Files up to this size are read into memory as they are opened.
const LARGEST_LOADED_FILE: u64 = 2 << 20;
/// A table is written under this name, and renamed once it is whole.
const DRAFT_NAME: &str = "unfinished.part";
const LOCK_NAME: &str = "build.lock";
const WAIT_BETWEEN_TRIES_OF_LOCK: Duration = Duration::from_millis(100);

/// The place on disk of one rule set's tables.
///
/// ```
/// use std::num::NonZeroUsize;
///
/// use ayoayo_engine::Stopwatch;
/// use ayoayo_engine::tables::Folder;
///
/// let root = tempfile::tempdir()?;
/// let folder = Folder::new(root.path(), "kalah".parse()?)?;
/// assert_eq!(folder.open()?.seeds(), 0);
///
/// folder.build(4, NonZeroUsize::MIN, &Stopwatch::start())?;
/// assert!(root.path().join("kalah/04.ayot").exists());
/// assert_eq!(folder.open()?.seeds(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Folder {
    path: PathBuf,
    /// The tables of the empty board, which has no file. All others are added to a clone of them.
    empty: Tables,
    memory_limit: u64,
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
        Ok(Folder { path: root.join(empty.rules.to_string()), empty, memory_limit: u64::MAX })
    }

    /// Keeps a build within so many bytes, as far as it can. A large one is then slower, by up to
    /// half. [`needs`](Self::needs) says what it will take.
    pub fn set_memory(&mut self, bytes: u64) {
        self.memory_limit = bytes;
    }

    /// Where the files are.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The file for a seed count.
    pub fn file(&self, seeds: u8) -> PathBuf {
        self.path.join(file_name(seeds))
    }

    /// Opens the tables that are there, which may be none.
    ///
    /// Large files are read a block at a time, as they are needed. If one changes meanwhile, a
    /// look-up gives the right value or an error, and works again once the file is mended. No file
    /// is mapped into memory.
    pub fn open(&self) -> Result<Tables, TableError> {
        let mut tables = self.empty.clone();
        // The real cache is sized at the end, when all the files are known.
        let no_cache = Arc::new(Cache::new(0));
        for seeds in 1..=MAX_SEEDS {
            let Some(file) = self.open_file(seeds)? else {
                if (seeds..=MAX_SEEDS).any(|larger| self.file(larger).exists()) {
                    return Err(TableError::File(self.file(seeds), FileFault::Missing));
                }
                break;
            };
            let layer = if file.layout().total_bytes <= LARGEST_LOADED_FILE {
                Layer::loaded(&file)?
            } else {
                Layer::cached(Arc::new(file), no_cache.clone())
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
        let rules = self.empty.rules;
        let missing: Vec<u8> = (1..=seeds).filter(|&seeds| !self.file(seeds).exists()).collect();
        let work_memory = missing.last().map_or(0, |&largest| self.work_memory(largest, seeds));
        Ok(Needs {
            memory: size::up_to(rules, seeds) + work_memory,
            disk: missing.iter().map(|&seeds| size::of_layer(rules, seeds)).sum(),
        })
    }

    /// The bytes for the work on one layer, in a build of the tables up to `most_seeds`.
    fn work_memory(&self, seeds: u8, most_seeds: u8) -> u64 {
        let free = self.memory_limit.saturating_sub(size::up_to(self.empty.rules, most_seeds));
        free.clamp(build::least_memory(seeds), build::ample_memory(seeds))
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
        drop(ZeroedArray::<u8>::new(self.needs(seeds)?.memory)?);
        fs::create_dir_all(&self.path).map_err(|error| TableError::io(&self.path, error))?;
        let _lock = self.lock(host)?;

        let mut builder = Builder::new(seeds, self.work_memory(seeds, seeds), threads, host);
        let mut tables = self.empty.clone();
        for seeds in 1..=seeds {
            if let Some(layer) = self.load_if_sound(seeds, host)? {
                tables.layers.push(Arc::new(layer));
                continue;
            }
            let layer = builder.next_layer(tables.rules, &tables.layers)?;
            self.save(seeds, layer.bytes().expect("a new table is in memory"))?;
            tables.layers.push(Arc::new(layer));
        }
        Ok(tables)
    }

    fn open_file(&self, seeds: u8) -> Result<Option<TableFile>, TableError> {
        TableFile::open(&self.file(seeds), self.empty.rules, seeds)
    }

    fn load(&self, seeds: u8) -> Result<Option<Layer>, TableError> {
        let Some(file) = self.open_file(seeds)? else { return Ok(None) };
        Layer::loaded(&file).map(Some)
    }

    /// Reads a file into memory for a build. It is `None` if the file is missing, or is damaged,
    /// which the host is told. Any other fault is an error, so that the file is not overwritten.
    fn load_if_sound(&self, seeds: u8, host: &dyn Host) -> Result<Option<Layer>, TableError> {
        match self.load(seeds) {
            Err(error @ TableError::File(_, FileFault::Damaged(_))) => {
                host.status(Status::Replacing(&error));
                Ok(None)
            }
            loaded => loaded,
        }
    }

    fn save(&self, seeds: u8, table: &[u8]) -> Result<(), TableError> {
        let draft = self.path.join(DRAFT_NAME);
        let path = self.file(seeds);
        if let Err(error) = write_then_rename(table, &draft, &path) {
            // The error that matters is the first.
            let _ = fs::remove_file(&draft);
            return Err(TableError::io(&path, error));
        }
        Ok(())
    }

    /// Waits until no other build has the folder. The system releases the lock when the file that
    /// is returned is closed, however the process ends.
    fn lock(&self, host: &dyn Host) -> Result<File, TableError> {
        let path = self.path.join(LOCK_NAME);
        let io_error = |error| TableError::io(&path, error);
        let opened = File::options().create(true).append(true).read(true).open(&path);
        let file = opened.map_err(io_error)?;
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(TryLockError::Error(error)) => return Err(io_error(error)),
                Err(TryLockError::WouldBlock) => {}
            }
            if host.stop_requested() {
                return Err(TableError::Stopped);
            }
            host.status(Status::Waiting);
            std::thread::sleep(WAIT_BETWEEN_TRIES_OF_LOCK);
        }
    }
}

/// Leaves `path` with all the bytes or as it was, even if the power fails.
fn write_then_rename(bytes: &[u8], draft: &Path, path: &Path) -> io::Result<()> {
    let mut file = File::create(draft)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    fs::rename(draft, path)
}
