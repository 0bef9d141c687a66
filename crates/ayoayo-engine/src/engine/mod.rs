//! The engine's public face: its settings, and the requests that it takes.
//!
//! [`steps`] has what it does with a request, and [`choice`] how it plays at a level.

mod choice;
mod endgame;
mod proof;
mod steps;

use std::fmt;
use std::num::NonZeroUsize;

use ayoayo::{Game, Rules};

use crate::analysis::Scope;
use crate::budget::Budget;
use crate::budget::policy::{self, Savings};
use crate::search::TranspositionTable;
use crate::solver::Solver;
use crate::tables::{TableError, Tables};
use crate::{Analysis, Evaluation, Host, Limits, OutOfMemory, book};
use endgame::Endgame;
use steps::Request;

/// A searcher that remembers what it has seen from one move to the next.
///
/// Where a rule set has a [solver](crate::solver), that gets a share of each search, and its proofs
/// replace estimates. A search fails only if a table's file is damaged, or changes while it is
/// [mapped](Self::map_tables), or there is no memory to start.
///
/// ```
/// use ayoayo::Game;
/// use ayoayo_engine::{Engine, Limits, Stopwatch, Value};
///
/// let mut engine = Engine::new()?;
/// let analysis = engine.search(&Game::default(), Limits::depth(8), &Stopwatch::start())?;
/// assert_eq!(analysis.value, Value::Exact(6));
/// assert_eq!(analysis.moves[0].hole.letter(), 'C');
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    evaluation: Evaluation,
    threads: NonZeroUsize,
    uses_book: bool,
    uses_tables: bool,
    endgame: Endgame,
    transpositions: TranspositionTable,
    /// The solver is made when a search first has exact tables.
    solver: Option<Solver>,
    /// The rules that the transposition table and the solver have results for, if they have any.
    searched_rules: Option<Rules>,
}

impl Engine {
    /// The size of the transposition table, unless another is asked for.
    pub const DEFAULT_HASH_MB: u32 = 16;

    /// An engine on one thread.
    pub fn new() -> Result<Engine, OutOfMemory> {
        Engine::with_hash(Engine::DEFAULT_HASH_MB)
    }

    /// An engine with a transposition table of so many megabytes. Its solver may take as much for
    /// what it proves, and as much again, or 64 MB if that is more, for positions where play can
    /// cycle.
    pub fn with_hash(megabytes: u32) -> Result<Engine, OutOfMemory> {
        Ok(Engine {
            evaluation: Evaluation::default(),
            threads: NonZeroUsize::MIN,
            uses_book: true,
            uses_tables: true,
            endgame: Endgame::default(),
            transpositions: TranspositionTable::new(megabytes)?,
            solver: None,
            searched_rules: None,
        })
    }

    /// Sets the threads of a search. With more than one, results vary from run to run.
    pub fn set_threads(&mut self, threads: NonZeroUsize) {
        self.threads = threads;
    }

    /// Gives it tables, which it keeps until it searches under other rules. Without any, it builds
    /// small ones in a part of each search's time.
    pub fn set_tables(&mut self, tables: Tables) {
        self.endgame = Endgame::with_tables(tables);
    }

    /// Keeps its searches from building tables for more than this many seeds. It holds for the
    /// tables that it has now, so call it after [`set_tables`](Self::set_tables).
    pub fn set_table_limit(&mut self, seeds: u8) {
        self.endgame.set_most_seeds(seeds);
    }

    /// Maps the large files of the tables that it [was given](Self::set_tables), as
    /// [`Solver::map_tables`] does. That makes its first searches quicker.
    ///
    /// If a file changes, the request that notices fails with
    /// [`FileFault::Changed`](crate::tables::FileFault::Changed), and the progress that it has
    /// reported is void. Later requests go back to copying.
    ///
    /// # Safety
    ///
    /// If a file is cut short while the engine lives, the process gets `SIGBUS`. The caller must
    /// rule that out, or handle the signal by ending the process.
    #[cfg(not(target_family = "wasm"))]
    pub unsafe fn map_tables(&mut self) {
        // SAFETY: the caller has promised the same, and the map never leaves this engine.
        unsafe { self.endgame.map_files() };
    }

    /// The most seeds on a board in the tables that it has for these rules, given or built.
    pub fn table_seeds(&self, rules: Rules) -> u8 {
        self.endgame.tables(rules).map_or(0, Tables::seeds)
    }

    /// Sets how it values the positions where its search stops.
    pub fn set_evaluation(&mut self, evaluation: Evaluation) {
        self.evaluation = evaluation;
        self.clear();
    }

    /// Sets whether it takes Ayoayo's first moves from its book of proved values. At first it does.
    pub fn use_book(&mut self, uses_book: bool) {
        self.uses_book = uses_book;
    }

    /// Sets whether it uses endgame tables and the solver. At first it does.
    pub fn use_tables(&mut self, uses_tables: bool) {
        self.uses_tables = uses_tables;
        self.clear();
    }

    /// Builds tables in memory now, if the rules can have any. Twelve seeds take about a second.
    /// This is no part of a search, so no limit applies but the host's stop.
    pub fn prepare(&mut self, rules: Rules, seeds: u8, host: &dyn Host) -> Result<(), TableError> {
        if !self.uses_tables {
            return Ok(());
        }
        self.endgame.switch_to(rules);
        let Some(tables) = self.endgame.tables_mut(rules) else { return Ok(()) };
        tables.build(seeds, self.threads, host)
    }

    /// Forgets earlier searches. It keeps its endgame tables.
    pub fn clear(&mut self) {
        if self.searched_rules.is_none() {
            return;
        }
        self.transpositions.clear();
        self.solver = None;
        self.searched_rules = None;
    }

    /// Finds the best move and its value.
    pub fn search(
        &mut self,
        game: &Game,
        limits: Limits,
        host: &dyn Host,
    ) -> Result<Analysis, TableError> {
        let budget = self.budget(limits, host);
        self.answer(self.request(game, Scope::BestMove), budget.whole())
    }

    /// Values every legal move, the best first.
    ///
    /// ```
    /// use ayoayo::Game;
    /// use ayoayo_engine::{Engine, Limits, Stopwatch};
    ///
    /// let mut engine = Engine::new()?;
    /// let analysis = engine.analyse(&Game::default(), Limits::depth(8), &Stopwatch::start())?;
    /// let order: String = analysis.moves.iter().map(|valued| valued.hole.letter()).collect();
    /// assert_eq!(order, "CBDFAE");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn analyse(
        &mut self,
        game: &Game,
        limits: Limits,
        host: &dyn Host,
    ) -> Result<Analysis, TableError> {
        let budget = self.budget(limits, host);
        self.answer(self.request(game, Scope::EveryMove), budget.whole())
    }

    /// As [`analyse`](Self::analyse), and adds what it does not need of its limits to the savings.
    pub(crate) fn analyse_and_save(
        &mut self,
        game: &Game,
        limits: Limits,
        savings: &mut Savings,
        host: &dyn Host,
    ) -> Result<Analysis, TableError> {
        let budget = self.budget(limits, host);
        let analysis = self.answer(self.request(game, Scope::EveryMove), budget.whole())?;
        savings.add_unspent(&budget);
        Ok(analysis)
    }

    /// Spends savings on tables that would help with this game.
    pub(crate) fn spend_savings(
        &mut self,
        game: &Game,
        savings: &mut Savings,
        host: &dyn Host,
    ) -> Result<(), TableError> {
        if self.is_in_book(game) || !self.uses_tables {
            return Ok(());
        }
        self.endgame.switch_to(game.rules());
        let unlimited = self.budget(Limits::default(), host);
        self.endgame.grow_from_savings(game, savings, unlimited.whole())
    }

    fn is_in_book(&self, game: &Game) -> bool {
        self.uses_book && book::look_up(game).is_some()
    }

    fn budget<'a>(&self, limits: Limits, host: &'a dyn Host) -> Budget<'a> {
        Budget::new(limits, self.threads, policy::memory(self.transpositions.bytes()), host)
    }

    fn request<'a>(&self, game: &'a Game, scope: Scope) -> Request<'a> {
        Request { game, scope, uses_book: self.uses_book, uses_tables: self.uses_tables }
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine")
            .field("evaluation", &self.evaluation)
            .field("threads", &self.threads)
            .field("uses_book", &self.uses_book)
            .field("uses_tables", &self.uses_tables)
            .finish_non_exhaustive()
    }
}
