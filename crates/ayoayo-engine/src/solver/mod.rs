//! Exact values, for the rule sets that can have [tables](crate::tables).
//!
//! ```
//! use ayoayo::Game;
//! use ayoayo_engine::Stopwatch;
//! use ayoayo_engine::solver::Solver;
//! use ayoayo_engine::tables::Tables;
//!
//! let game = Game::new("kalah,seeds=2".parse()?);
//! let mut solver = Solver::new(Tables::new(game.rules())?)?;
//! let solution = solver.solve(&game, &Stopwatch::start())?;
//! assert_eq!(solution.value.exact(), Some(6));
//! solver.check(&game, &solution, &Stopwatch::start())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # How it works
//!
//! The *gain* of a board or a move is how many more seeds than the opponent its player takes from
//! there on, under best play. A *value* is a gain plus the lead in the stores. The solver narrows a
//! gain by asking whether it reaches one *target* after another. To read the source, start with:
//!
//! | Module | Job |
//! | --- | --- |
//! | `driver` | Puts each question to the threads, and takes more memory as `growth` says |
//! | `root` | Keeps each move's bounds, and chooses the next question with `target` |
//! | `prover` | Answers it down to the tables, by `proof_number` search, or by `alpha_beta` in Kalah |
//! | `cycles` | Decides what those cannot: cycles of quiet moves, and the game's earlier positions |
//! | `check` | Verifies a solution with the reference rules |

mod alpha_beta;
mod busy;
mod check;
mod child;
mod context;
mod control;
mod cutoff;
mod cycles;
mod driver;
mod error;
mod estimator;
mod fresh;
mod growth;
mod many;
mod mapping;
mod memory_plan;
mod order;
mod proof_number;
mod prover;
mod root;
mod search_tables;
mod target;
mod transposition;
mod working_memory;

use std::fmt;
use std::num::NonZeroUsize;

use ayoayo::fast::Sower;
use ayoayo::{Game, MAX_SEEDS};

use crate::analysis::Scope;
pub use crate::bounds::Bounds;
pub use crate::solution::Solution;
use crate::tables::Tables;
use crate::{Evaluation, Host, OutOfMemory};
use busy::BusyBoards;
use context::Context;
use control::{Control, Halt};
pub use error::SolveError;
use estimator::Estimator;
use growth::FIRST_SEARCH_TABLE_BYTES;
use memory_plan::MemoryPlan;
pub(crate) use root::Root;
use search_tables::SearchTables;
use working_memory::WorkingMemory;

const NO_NODE_LIMIT: u64 = u64::MAX;

/// Proves values, and remembers what it has proved for the next position.
///
/// It starts small, and takes more memory and builds larger tables only as its work calls for them.
pub struct Solver {
    /// An engine's may be mapped. The engine then checks their files, and its
    /// [plan](MemoryPlan::for_engine) keeps the solver from building on them.
    tables: Tables,
    /// The same tables with their files mapped, if that was asked for.
    mapped_tables: Option<Tables>,
    search_tables: SearchTables,
    estimator: Estimator,
    threads: NonZeroUsize,
    plan: MemoryPlan,
    most_table_seeds: u8,
    /// The nodes searched for all positions so far.
    nodes: u64,
}

impl Solver {
    /// The bytes that a solver may take, unless told otherwise.
    pub const DEFAULT_MEMORY: u64 = 4 << 30;

    /// A solver on one thread, for the rules of these tables. They may be empty.
    pub fn new(tables: Tables) -> Result<Solver, OutOfMemory> {
        Ok(Solver {
            estimator: Estimator::new(tables.rules(), &Evaluation::Learned),
            search_tables: SearchTables::new(FIRST_SEARCH_TABLE_BYTES, tables.rules())?,
            tables,
            mapped_tables: None,
            threads: NonZeroUsize::MIN,
            plan: MemoryPlan::within(Solver::DEFAULT_MEMORY),
            most_table_seeds: MAX_SEEDS,
            nodes: 0,
        })
    }

    /// Sets the threads. Values are the same with any number.
    pub fn set_threads(&mut self, threads: NonZeroUsize) {
        self.threads = threads;
    }

    /// Sets how many bytes it may take in all: for what it proves, for the tables that it reads and
    /// builds, and for deciding cycles. It may take 9 MB whatever this is, and what it holds
    /// already is not given back.
    pub fn set_memory(&mut self, bytes: u64) {
        self.plan = MemoryPlan::within(bytes);
        self.mapped_tables = None;
        self.tables.set_cache_limit(self.plan.table_cache);
    }

    /// Keeps it from building tables for more than this many seeds.
    pub fn set_table_limit(&mut self, seeds: u8) {
        self.most_table_seeds = seeds.min(MAX_SEEDS);
    }

    /// The tables that it was given, with any that it has built in memory.
    pub fn tables(&self) -> &Tables {
        &self.tables
    }

    /// Finds the value and a best move. If the host stops it, or its memory runs out, it gives the
    /// bounds proved so far.
    pub fn solve(&mut self, game: &Game, host: &dyn Host) -> Result<Solution, SolveError> {
        self.solve_within(game, Scope::BestMove, NO_NODE_LIMIT, host)
    }

    /// As [`solve`](Self::solve), with the value of every legal move.
    ///
    /// ```
    /// # use ayoayo::Game;
    /// # use ayoayo_engine::{Stopwatch, solver::Solver, tables::Tables};
    /// let game = Game::new("kalah,seeds=1".parse()?);
    /// let mut solver = Solver::new(Tables::new(game.rules())?)?;
    /// let solution = solver.solve_moves(&game, &Stopwatch::start())?;
    /// assert_eq!(solution.moves.len(), 6);
    /// assert!(solution.moves.iter().all(|(_, value)| value.exact().is_some()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_moves(&mut self, game: &Game, host: &dyn Host) -> Result<Solution, SolveError> {
        self.solve_within(game, Scope::EveryMove, NO_NODE_LIMIT, host)
    }

    /// Walks both sides' strategies for a solution with the seed-by-seed rules, and returns how
    /// many positions that took. It trusts the tables, which have
    /// [their own check](Tables::verify).
    ///
    /// ```
    /// # use ayoayo::Game;
    /// # use ayoayo_engine::{Stopwatch, solver::{SolveError, Solver}, tables::Tables};
    /// let game = Game::new("kalah,seeds=1".parse()?);
    /// let clock = Stopwatch::start();
    /// let mut solver = Solver::new(Tables::new(game.rules())?)?;
    /// let mut solution = solver.solve(&game, &clock)?;
    /// assert!(solver.check(&game, &solution, &clock).is_ok());
    ///
    /// solution.value.lower += 1;
    /// assert!(matches!(solver.check(&game, &solution, &clock), Err(SolveError::Hole(..))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(
        &mut self,
        game: &Game,
        solution: &Solution,
        host: &dyn Host,
    ) -> Result<u64, SolveError> {
        self.require_rules(game)?;
        if host.stop_requested() {
            return Err(SolveError::Stopped);
        }
        self.with_unchanged_tables(|solver| solver.check_claims(game, solution, host))
    }

    /// Makes it an engine's helper, with the engine's tables and so many bytes for what it proves.
    ///
    /// If their files are mapped, the engine looks for a change once for each request. To look
    /// after each of its many small questions would make a short review a third slower.
    pub(crate) fn configure_for_engine(
        &mut self,
        tables: &Tables,
        evaluation: &Evaluation,
        bytes: u64,
    ) {
        self.estimator = Estimator::new(tables.rules(), evaluation);
        self.tables = tables.clone();
        self.plan = MemoryPlan::for_engine(bytes);
    }

    /// A context for one thread, with all the working memory and no limit on nodes.
    fn context<'a>(&'a self, host: &'a dyn Host) -> Context<'a> {
        let tables = self.quickest_tables();
        Context {
            sower: Sower::new(tables.rules()),
            tables,
            transpositions: &self.search_tables.transpositions,
            proof_numbers: &self.search_tables.proof_numbers,
            estimator: &self.estimator,
            memory: WorkingMemory::new(self.working_memory_bytes()),
            control: Control::new(host, NO_NODE_LIMIT),
            busy: BusyBoards::new(NonZeroUsize::MIN),
        }
    }

    fn working_memory_bytes(&self) -> u64 {
        self.plan.working_memory(self.search_tables.bytes() + self.tables.memory())
    }

    fn require_rules(&self, game: &Game) -> Result<(), SolveError> {
        if !self.tables.are_for(game.rules()) {
            return Err(SolveError::OtherRules(game.rules(), self.tables.rules()));
        }
        Ok(())
    }

    fn error_for(&self, halt: Halt) -> SolveError {
        match halt {
            Halt::Stopped | Halt::Paused => SolveError::Stopped,
            Halt::OutOfMemory => SolveError::TooManyCircles,
            Halt::DamagedTable(damaged) => self.tables.damage_error(damaged).into(),
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("tables", &self.tables)
            .field("threads", &self.threads)
            .field("nodes", &self.nodes)
            .finish_non_exhaustive()
    }
}
