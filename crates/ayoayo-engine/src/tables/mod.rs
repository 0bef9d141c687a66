//! Endgame tables: the exact value of every board up to some number of seeds.
//!
//! A *board* is the twelve holes, seen from the side to move, without the stores. Its *gain* is how
//! many more seeds than the opponent the mover takes from there on, under best play. A *layer* is
//! all the boards with one number of seeds, and each layer has a table of their gains.
//!
//! [`Tables`] builds them in memory and looks them up, and a [`Folder`] keeps them on disk.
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

// In an order for reading:
//
//   premises        which rule sets can have tables, and why
//   index, boards   a board's index in its layer, and back again
//   build           how a layer's gains are found
//   format, pack    the bytes of a table, and writing them
//   layer, storage  looking up a gain, in memory or in a file
//   folder          the files of a rule set
//   large_files     choosing to cache, load or map them
//   verify          an independent check of the gains
mod boards;
mod build;
mod error;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod format;
mod histogram;
pub(crate) mod index;
mod large_files;
mod layer;
mod pack;
mod premises;
mod size;
mod storage;
mod verify;

use std::collections::BTreeMap;
use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;

use ayoayo::fast::Board;
use ayoayo::{Game, MAX_SEEDS, Position, Rules};

use crate::Host;
use crate::host::NeverStops;
use build::Builder;
pub use error::{FileFault, TableError};
#[cfg(not(target_family = "wasm"))]
pub use folder::{Folder, Needs};
use histogram::Histogram;
use index::BoardIndex;
pub(crate) use layer::{DamagedTable, Layer};
use premises::Support;

/// The tables of one rule set, from 0 seeds up. A clone shares their memory.
#[derive(Clone)]
pub struct Tables {
    rules: Rules,
    /// The tables, by seed count. The empty board's is always there.
    layers: Vec<Arc<Layer>>,
}

impl Tables {
    /// Tables that hold only the empty board, or why these rules can have none.
    ///
    /// ```
    /// use ayoayo_engine::tables::{TableError, Tables};
    ///
    /// assert_eq!(Tables::new("awari".parse()?)?.seeds(), 0);
    /// assert!(matches!(Tables::new("oware".parse()?), Err(TableError::Unsupported(..))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(rules: Rules) -> Result<Tables, TableError> {
        match premises::support(rules) {
            Support::Exact => Tables::of_empty_board(rules),
            Support::GuideOnly { reason } | Support::Unsupported { reason } => {
                Err(TableError::Unsupported(rules, reason))
            }
        }
    }

    /// As [`new`](Self::new), but also for rules such as `oware`, whose tables only guide: they
    /// ignore the stores, and count a repetition for neither side. This is not stable.
    #[doc(hidden)]
    pub fn guide(rules: Rules) -> Result<Tables, TableError> {
        match premises::support(rules) {
            Support::Exact | Support::GuideOnly { .. } => Tables::of_empty_board(rules),
            Support::Unsupported { reason } => Err(TableError::Unsupported(rules, reason)),
        }
    }

    fn of_empty_board(rules: Rules) -> Result<Tables, TableError> {
        let rules = with_default_start(rules);
        let layer = pack::pack(rules, 0, NonZeroUsize::MIN, &NeverStops, |_| 0)?;
        Ok(Tables { rules, layers: vec![Arc::new(layer)] })
    }

    /// How many boards have exactly this many seeds, up to [`MAX_SEEDS`].
    ///
    /// ```
    /// assert_eq!(ayoayo_engine::tables::Tables::boards(2), 78);
    /// ```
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
        self.build_within(seeds, u64::MAX, threads, host)
    }

    /// The bytes of one table's file, if that table is in memory, as those that were built are.
    pub fn file_bytes(&self, seeds: u8) -> Option<&[u8]> {
        self.layer(seeds)?.bytes()
    }

    /// Checks the file of the table for one more seed, and adds it. This needs no file system.
    ///
    /// ```
    /// # use std::num::NonZeroUsize;
    /// # use ayoayo_engine::{Stopwatch, tables::Tables};
    /// let mut built = Tables::new("awari".parse()?)?;
    /// built.build(2, NonZeroUsize::MIN, &Stopwatch::start())?;
    ///
    /// let mut copy = Tables::new("awari".parse()?)?;
    /// assert!(copy.add_file(built.file_bytes(2).unwrap()).is_err());
    /// copy.add_file(built.file_bytes(1).unwrap())?;
    /// assert_eq!(copy.seeds(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn add_file(&mut self, file: &[u8]) -> Result<(), TableError> {
        let seeds = self.seeds() + 1;
        let layer = Layer::from_bytes(file, self.rules, seeds)?;
        self.layers.push(Arc::new(layer));
        Ok(())
    }

    /// How many more seeds than the opponent the mover takes from here on, under best play. It is
    /// `None` if the position has too many seeds or other rules.
    ///
    /// A position knows nothing of earlier moves, so this is the gain when none can be repeated.
    pub fn gain(&self, position: &Position) -> Result<Option<i32>, TableError> {
        if !self.are_for(position.rules()) {
            return Ok(None);
        }
        let board_index = BoardIndex::of(Board::from(position));
        let Some(layer) = self.layer(board_index.seeds) else { return Ok(None) };
        layer.gain(board_index.index).map(Some).map_err(|_| layer.damage_error())
    }

    /// How many boards of this many seeds have each gain. It is empty if they are not in the
    /// tables.
    ///
    /// ```
    /// # use std::num::NonZeroUsize;
    /// # use ayoayo_engine::{Stopwatch, tables::Tables};
    /// let mut tables = Tables::new("ayoayo".parse()?)?;
    /// tables.build(2, NonZeroUsize::MIN, &Stopwatch::start())?;
    /// assert_eq!(tables.counts(2, NonZeroUsize::MIN)?, [(-2, 45), (2, 33)].into());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn counts(
        &self,
        seeds: u8,
        threads: NonZeroUsize,
    ) -> Result<BTreeMap<i32, u64>, TableError> {
        let Some(layer) = self.layers.get(usize::from(seeds)) else { return Ok(BTreeMap::new()) };
        let layer = match layer.cached_file() {
            Some(cached) => &Layer::loaded(cached.file())?,
            None => &**layer,
        };
        let gain_at =
            |index| layer.gain(index).map(|gain| gain as i8).map_err(|_| layer.damage_error());
        let histogram = Histogram::of_layer(seeds, threads, &NeverStops, gain_at)?;
        Ok(histogram.gains().map(|gain| (gain.into(), histogram.count(gain))).collect())
    }

    /// Checks every entry from `fewest` seeds up with the seed-by-seed rules, and that each gain
    /// can be forced. It trusts the entries for fewer seeds.
    pub fn verify(
        &self,
        fewest: u8,
        threads: NonZeroUsize,
        host: &dyn Host,
    ) -> Result<(), TableError> {
        if fewest > self.seeds() {
            return Ok(());
        }
        let mut in_memory = self.clone();
        in_memory.load_files(host)?;
        for seeds in fewest..=self.seeds() {
            let layers = &in_memory.layers[..=usize::from(seeds)];
            verify::largest_layer(self.rules, layers, threads, host)?;
        }
        Ok(())
    }
}

/// What the search and the solver need besides.
impl Tables {
    /// Whether the game's present position is in the tables.
    pub(crate) fn cover(&self, game: &Game) -> bool {
        self.are_for(game.rules()) && game.position().seeds_on_board() <= self.seeds()
    }

    /// Whether their entries are true gains, and not [only a guide](Self::guide).
    pub(crate) fn are_exact(&self) -> bool {
        premises::support(self.rules) == Support::Exact
    }

    pub(crate) fn are_for(&self, rules: Rules) -> bool {
        // The first test is only a quick way to the usual answer.
        rules == self.rules || with_default_start(rules) == self.rules
    }

    #[inline(always)]
    pub(crate) fn layer(&self, seeds: u8) -> Option<&Layer> {
        self.layers.get(usize::from(seeds)).map(Arc::as_ref)
    }

    /// The error for a look-up that has failed, which names the file.
    pub(crate) fn damage_error(&self, damaged: DamagedTable) -> TableError {
        self.layers[usize::from(damaged.seeds)].damage_error()
    }

    /// The least memory that it takes to build and hold the tables up to this many seeds.
    pub(crate) fn memory_to_build(&self, seeds: u8) -> u64 {
        size::up_to(self.rules, seeds) + build::least_memory(seeds)
    }

    /// The most memory that building the table for this many seeds can use, with the tables.
    #[cfg(test)]
    pub(crate) fn memory_to_build_quickly(&self, seeds: u8) -> u64 {
        size::up_to(self.rules, seeds) + build::ample_memory(seeds)
    }

    /// Builds the table for one more seed within `memory`, which counts the tables too. It must be
    /// at least their [`memory_to_build`](Self::memory_to_build).
    pub(crate) fn build_next(
        &mut self,
        memory: u64,
        threads: NonZeroUsize,
        host: &dyn Host,
    ) -> Result<(), TableError> {
        self.build_within(self.seeds() + 1, memory, threads, host)
    }

    fn build_within(
        &mut self,
        seeds: u8,
        memory: u64,
        threads: NonZeroUsize,
        host: &dyn Host,
    ) -> Result<(), TableError> {
        if seeds <= self.seeds() {
            return Ok(());
        }
        self.load_files(host)?;
        let work_memory = memory.saturating_sub(size::up_to(self.rules, seeds));
        let mut builder = Builder::new(seeds, work_memory, threads, host);
        while self.seeds() < seeds {
            let layer = builder.next_layer(self.rules, &self.layers)?;
            self.layers.push(Arc::new(layer));
        }
        Ok(())
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tables({}, {} seeds)", self.rules, self.seeds())
    }
}

/// The rules with their `seeds` option at its default. That option changes only the start of a
/// game, so all its values share the same tables.
fn with_default_start(rules: Rules) -> Rules {
    const OPTION: &str = "seeds";
    let Some(default) = Rules::from(rules.variant()).option(OPTION) else { return rules };
    rules.with_option(OPTION, default).expect("an option takes its own default")
}
