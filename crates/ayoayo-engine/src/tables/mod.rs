//! Endgame tables: the mover's exact gain from here on, for every board up to some number of seeds.
//!
//! ```
//! use std::num::NonZeroUsize;
//!
//! use ayoayo::{Position, Rules};
//! use ayoayo_engine::Stopwatch;
//! use ayoayo_engine::tables::Tables;
//!
//! let mut tables = Tables::new(Rules::default())?;
//! tables.build(6, NonZeroUsize::MIN, &Stopwatch::start())?;
//! let position = Position::parse(Rules::default(), "0-0-0-0-1-0-1-0-0-0-0-0-0-0-S")?;
//! assert_eq!(tables.gain(&position)?, Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod build;
mod cache;
mod error;
mod file;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod header;
pub(crate) mod index;
mod layer;
mod links;
#[cfg(not(target_family = "wasm"))]
mod mapped;
mod pack;
mod sweep;
mod verify;

use std::collections::BTreeMap;
use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;

use ayoayo::fast::Board;
use ayoayo::{Game, MAX_SEEDS, Position, Rules, Variant};

use crate::Host;
use crate::host::Patient;
use cache::Cache;
pub use error::{FileFault, TableError};
#[cfg(not(target_family = "wasm"))]
pub use folder::{Folder, Needs};
use index::Place;
pub(crate) use layer::{Damaged, Layer};

/// The tables of one rule set, from 0 seeds up. A clone shares their memory.
#[derive(Clone)]
pub struct Tables {
    rules: Rules,
    /// By seed count. The empty board's is always there.
    layers: Vec<Arc<Layer>>,
}

impl Tables {
    /// The most bytes that are kept of large files, unless [another limit](Self::set_cache_limit)
    /// is set.
    pub const DEFAULT_CACHE_LIMIT: u64 = 1 << 30;

    /// Tables that hold only the empty board, or why these rules can have none.
    pub fn new(rules: Rules) -> Result<Tables, TableError> {
        let why = match rules.variant() {
            Variant::Ayoayo | Variant::Endodoi | Variant::Awari | Variant::Kalah => {
                return Tables::empty(rules);
            }
            Variant::Oware | Variant::TwosAndThrees => {
                "its game can end on the stores, and a repetition's score depends on where the \
                 circle closes, so a board has no one value"
            }
            Variant::LayliGoobalay => "its uurs are part of the board, and tables count only seeds",
            Variant::Jerin => "a move can capture for the opponent, which tables do not allow for",
            _ => "none have been written for it",
        };
        Err(TableError::Unsupported(rules, why))
    }

    /// As [`new`](Self::new), but also for `oware` and `twos-and-threes`. Their tables ignore the
    /// stores and count a repetition for neither side, so they only guide. This is not stable.
    #[doc(hidden)]
    pub fn guide(rules: Rules) -> Result<Tables, TableError> {
        if only_guide(rules) { Tables::empty(rules) } else { Tables::new(rules) }
    }

    fn empty(rules: Rules) -> Result<Tables, TableError> {
        let rules = without_start(rules);
        let empty_board = pack::pack(rules, 0, NonZeroUsize::MIN, &Patient, |_| 0)?;
        Ok(Tables { rules, layers: vec![Arc::new(empty_board)] })
    }

    /// How many boards have exactly this many seeds, up to [`MAX_SEEDS`].
    pub fn boards(seeds: u8) -> u64 {
        index::count(seeds.min(MAX_SEEDS))
    }

    /// The rule set, without its `seeds` option, which changes only the start.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The most seeds on a board that is in the tables.
    pub fn seeds(&self) -> u8 {
        (self.layers.len() - 1) as u8
    }

    /// Sets the most bytes that are kept of what has been read from large files, and forgets what is
    /// kept now. Once they are used, other look-ups read their file each time, which is much slower.
    pub fn set_cache_limit(&mut self, bytes: u64) {
        let files = self.layers.iter().filter_map(|layer| layer.file());
        let whole: u64 = files.map(|cached| Cache::bytes_for(&cached.file)).sum();
        let cache = Arc::new(Cache::new(bytes.min(whole)));
        for layer in &mut self.layers {
            if let Some(cached) = layer.file() {
                *layer = Arc::new(Layer::on_demand(cached.file.clone(), cache.clone()));
            }
        }
    }

    /// Builds in memory whatever is missing up to this many seeds. If it is stopped, the tables
    /// keep each seed count that was finished.
    pub fn build(
        &mut self,
        seeds: u8,
        threads: NonZeroUsize,
        host: &dyn Host,
    ) -> Result<(), TableError> {
        if seeds > MAX_SEEDS {
            return Err(TableError::TooManySeeds(seeds));
        }
        while self.seeds() < seeds {
            self.build_next(u64::MAX, threads, host)?;
        }
        Ok(())
    }

    /// Builds the table for one more seed within `memory`, which counts the tables too. It must be
    /// at least their [`memory_for`](Self::memory_for).
    pub(crate) fn build_next(
        &mut self,
        memory: u64,
        threads: NonZeroUsize,
        host: &dyn Host,
    ) -> Result<(), TableError> {
        self.load(host)?;
        let work_memory = memory.saturating_sub(self.bytes_up_to(self.seeds() + 1));
        let layer = build::next_layer(self, work_memory, threads, host)?;
        self.layers.push(Arc::new(layer));
        Ok(())
    }

    /// The same tables with their large files mapped, if those all can be, within `most_bytes`.
    /// What is worked out from them holds only if they [have not changed](Self::have_changed).
    ///
    /// # Safety
    ///
    /// If a file is cut short while the result lives, a look-up raises `SIGBUS`. That must end the
    /// process.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) unsafe fn mapped(&self, most_bytes: u64) -> Option<Tables> {
        let mut tables = self.clone();
        let mut bytes_left = most_bytes;
        for layer in &mut tables.layers {
            let Some(cached) = layer.file() else { continue };
            bytes_left = bytes_left.checked_sub(cached.file.header.total_bytes())?;
            // SAFETY: the caller has promised the same.
            let file = unsafe { mapped::MappedFile::new(cached.file.clone()) }?;
            *layer = Arc::new(layer.through_map(file));
        }
        Some(tables)
    }

    /// Whether any file that is mapped has changed since it was.
    pub(crate) fn have_changed(&self) -> bool {
        self.layers.iter().any(|layer| layer.has_changed())
    }

    /// Reads the large files into memory, for work that looks at all of them.
    fn load(&mut self, host: &dyn Host) -> Result<(), TableError> {
        for layer in &mut self.layers {
            let Some(cached) = layer.file() else { continue };
            if host.stop_requested() {
                return Err(TableError::Stopped);
            }
            *layer = Arc::new(Layer::loaded(&cached.file)?);
        }
        Ok(())
    }

    /// How many more seeds than the opponent the mover takes from here on, under best play. It is
    /// `None` if the position has too many seeds or other rules.
    ///
    /// A position knows nothing of earlier moves, so this is the gain when none can be repeated.
    pub fn gain(&self, position: &Position) -> Result<Option<i32>, TableError> {
        let place = Place::of(Board::from(position));
        let layer = self.layer(place.seeds).filter(|_| self.are_for(position.rules()));
        layer.map(|layer| layer.gain(place.index).map_err(|_| layer.damage())).transpose()
    }

    /// How many boards of this many seeds have each gain. It is empty if they are not in the tables.
    pub fn counts(
        &self,
        seeds: u8,
        threads: NonZeroUsize,
    ) -> Result<BTreeMap<i32, u64>, TableError> {
        let Some(layer) = self.layer(seeds) else { return Ok(BTreeMap::new()) };
        let loaded = layer.file().map(|cached| Layer::loaded(&cached.file)).transpose()?;
        let layer = loaded.as_ref().unwrap_or(layer);
        let gain = |index| layer.gain(index).map(|gain| gain as i8).map_err(|_| layer.damage());
        let counts = pack::count_gains(seeds, threads, &Patient, gain)?;
        let counts = (0..=u8::MAX).map(|gain| i32::from(gain as i8)).zip(counts.0);
        Ok(counts.filter(|&(_, count)| count > 0).collect())
    }

    /// Checks every entry from `fewest` seeds up with the seed-by-seed rules, and that each gain can
    /// be forced. It trusts the entries for fewer seeds.
    pub fn verify(
        &self,
        fewest: u8,
        threads: NonZeroUsize,
        host: &dyn Host,
    ) -> Result<(), TableError> {
        if fewest > self.seeds() {
            return Ok(());
        }
        let mut loaded = self.clone();
        loaded.load(host)?;
        (fewest..=self.seeds()).try_for_each(|seeds| verify::verify(&loaded, seeds, threads, host))
    }

    pub(crate) fn hold(&self, game: &Game) -> bool {
        self.are_for(game.rules()) && game.position().seeds_on_board() <= self.seeds()
    }

    pub(crate) fn are_exact(&self) -> bool {
        !only_guide(self.rules)
    }

    pub(crate) fn are_for(&self, rules: Rules) -> bool {
        rules == self.rules || without_start(rules) == self.rules
    }

    #[inline(always)]
    pub(crate) fn layer(&self, seeds: u8) -> Option<&Layer> {
        self.layers.get(usize::from(seeds)).map(|layer| &**layer)
    }

    pub(crate) fn damage(&self, damaged: Damaged) -> TableError {
        self.layers[usize::from(damaged.seeds)].damage()
    }

    /// A little more than the table for this many seeds will take.
    fn layer_bytes(&self, seeds: u8) -> u64 {
        let bits = if self.rules.variant() == Variant::Ayoayo && seeds <= 24 { 4 } else { 5 };
        index::count(seeds) * bits / 8 + 4096
    }

    fn bytes_up_to(&self, seeds: u8) -> u64 {
        (1..=seeds).map(|seeds| self.layer_bytes(seeds)).sum()
    }

    /// The least memory that it takes to build and hold the tables up to this many seeds.
    pub(crate) fn memory_for(&self, seeds: u8) -> u64 {
        self.bytes_up_to(seeds) + build::least_memory(seeds)
    }

    /// The memory that they take once their cache is full.
    pub(crate) fn memory(&self) -> u64 {
        let whole: usize = self.layers.iter().map(|layer| layer.bytes().len()).sum();
        let any_file = self.layers.iter().find_map(|layer| layer.file());
        whole as u64 + any_file.map_or(0, |cached| cached.cache().bytes())
    }
}

fn only_guide(rules: Rules) -> bool {
    matches!(rules.variant(), Variant::Oware | Variant::TwosAndThrees)
}

fn without_start(rules: Rules) -> Rules {
    let usual = Rules::from(rules.variant()).option("seeds");
    usual.and_then(|seeds| rules.with_option("seeds", seeds).ok()).unwrap_or(rules)
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tables({}, {} seeds)", self.rules, self.seeds())
    }
}
