use std::num::NonZeroUsize;

use ayoayo::fast::Board;
use ayoayo::{Game, Rules};
use fastrand::Rng;

use crate::endgame::Endgame;
use crate::evaluation::Evaluator;
use crate::host::Until;
use crate::level::{self, Style};
use crate::proof::Proof;
use crate::search::{self, Allowance, Judge, Request, Root, TranspositionTable};
use crate::solver::Solver;
use crate::tables::{TableError, Tables};
use crate::{Analysis, Evaluation, Host, Level, Limits, OutOfMemory, Value, book};

const NODES_FOR_VARIETY: u64 = 200_000;

/// A searcher that remembers what it has seen from one move to the next.
///
/// Where a rule set has a [solver](crate::solver), that gets a share of each search, and its proofs
/// replace estimates. A search fails only if a table's file is damaged or memory runs out.
pub struct Engine {
    table: TranspositionTable,
    /// The rules that the table's entries and the solver's hold for.
    rules: Option<Rules>,
    solver: Option<Solver>,
    endgame: Endgame,
    evaluation: Evaluation,
    threads: NonZeroUsize,
    aids: Aids,
}

/// What a search may lean on.
#[derive(Clone, Copy)]
struct Aids {
    book: bool,
    tables: bool,
}

impl Aids {
    const NONE: Aids = Aids { book: false, tables: false };
}

impl Engine {
    /// The size of the transposition table, unless another is asked for.
    pub const DEFAULT_HASH_MB: u32 = 16;

    /// An engine on one thread.
    pub fn new() -> Result<Engine, OutOfMemory> {
        Engine::with_hash(Engine::DEFAULT_HASH_MB)
    }

    /// An engine with a transposition table of so many megabytes. Its solver may take as much again.
    pub fn with_hash(megabytes: u32) -> Result<Engine, OutOfMemory> {
        Ok(Engine {
            table: TranspositionTable::new(megabytes)?,
            rules: None,
            solver: None,
            endgame: Endgame::new(None),
            evaluation: Evaluation::default(),
            threads: NonZeroUsize::MIN,
            aids: Aids { book: true, tables: true },
        })
    }

    /// Sets the threads of a search. With more than one, results vary from run to run.
    pub fn set_threads(&mut self, threads: NonZeroUsize) {
        self.threads = threads;
    }

    /// Gives it tables, which it keeps until it searches under other rules. Without any, it builds
    /// small ones in a part of each search's time.
    pub fn set_tables(&mut self, tables: Tables) {
        self.endgame = Endgame::new(Some(tables));
    }

    /// Sets how it judges the positions where its search stops.
    pub fn set_evaluation(&mut self, evaluation: Evaluation) {
        self.evaluation = evaluation;
        self.clear();
    }

    /// Sets whether it takes Ayoayo's first moves from its book of proved values. At first it does.
    pub fn use_book(&mut self, uses_book: bool) {
        self.aids.book = uses_book;
    }

    /// Sets whether it uses endgame tables and the solver. At first it does.
    pub fn use_tables(&mut self, uses_tables: bool) {
        self.aids.tables = uses_tables;
        self.clear();
    }

    /// Builds tables in memory now, if the rules can have any. Twelve seeds take under half a second.
    pub fn prepare(&mut self, rules: Rules, seeds: u8, host: &dyn Host) -> Result<(), TableError> {
        let tables = self.endgame.tables_mut(rules).filter(|_| self.aids.tables);
        tables.map_or(Ok(()), |tables| tables.build(seeds, self.threads, host))
    }

    /// Forgets earlier searches.
    pub fn clear(&mut self) {
        if self.rules.take().is_some() {
            self.table.clear();
            self.solver = None;
        }
    }

    /// Finds the best move and its value.
    pub fn search(
        &mut self,
        game: &Game,
        limits: Limits,
        host: &dyn Host,
    ) -> Result<Analysis, TableError> {
        self.run(
            Request { game, limits, every_move: false, threads: self.threads },
            self.aids,
            host,
        )
    }

    /// Values every legal move, the best first.
    pub fn analyse(
        &mut self,
        game: &Game,
        limits: Limits,
        host: &dyn Host,
    ) -> Result<Analysis, TableError> {
        self.run(Request { game, limits, every_move: true, threads: self.threads }, self.aids, host)
    }

    /// Chooses a move as a player of this level would, and gives their opinion of it. Below the top
    /// level, the choice depends only on the game, the level and the seed. The top level varies by
    /// the seed among moves that it proves equal.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        host: &dyn Host,
    ) -> Result<Analysis, TableError> {
        self.clear();
        let mut rng = rng_for(game, seed);
        match level.style(game.rules().variant()) {
            _ if game.outcome().is_some() => self.search(game, Limits::default(), host),
            Style::Human(sight) => {
                let evaluator = Evaluator::new(game.rules(), &self.evaluation);
                Ok(sight.judge(game.position(), &evaluator, &mut rng))
            }
            Style::Search(nodes) => {
                let (limits, threads) = (Limits::nodes(nodes), NonZeroUsize::MIN);
                let request = Request { game, limits, every_move: true, threads };
                let Analysis { mut moves, depth, nodes, .. } =
                    self.run(request, Aids::NONE, host)?;
                moves.sort_by_cached_key(|it| level::whim(&mut rng) - it.value.hundredths());
                Ok(Analysis::of(moves, depth, nodes))
            }
            Style::Full(nodes) => self.vary(game, Limits::nodes(nodes), seed, host),
        }
    }

    /// As [`search`](Self::search), but the seed chooses among the moves that it proves equal.
    pub fn vary(
        &mut self,
        game: &Game,
        mut limits: Limits,
        seed: u64,
        host: &dyn Host,
    ) -> Result<Analysis, TableError> {
        let mut found = self.search(game, limits, host)?;
        // In the tables, the search's own choice is the one that heads for a capture.
        let tables = self.endgame.tables(game.rules());
        if found.value.is_exact() && !tables.is_some_and(|it| it.hold(game)) {
            limits.nodes = Some(limits.nodes.unwrap_or(u64::MAX).min(NODES_FOR_VARIETY));
            let mut equals = self.analyse(game, limits, host)?.moves;
            equals.retain(|it| it.value == found.value);
            let mut rng = rng_for(game, seed);
            found.moves =
                equals.into_iter().max_by_key(|_| rng.u32(..)).map_or(found.moves, |it| vec![it]);
        }
        Ok(found)
    }

    fn run(
        &mut self,
        request: Request<'_>,
        aids: Aids,
        host: &dyn Host,
    ) -> Result<Analysis, TableError> {
        let Request { game, limits, every_move, .. } = request;
        if game.outcome().is_some() {
            let value = Value::Exact(game.score().lead(game.position().turn()));
            return Ok(Analysis { value, moves: Vec::new(), depth: 0, nodes: 0 });
        } else if let Some(mut analysis) = aids.book.then(|| book::look_up(game)).flatten() {
            analysis.moves.truncate(if every_move { usize::MAX } else { 1 });
            return Ok(analysis);
        }
        if self.rules != Some(game.rules()) {
            self.clear();
            self.rules = Some(game.rules());
        }
        self.table.age();
        if aids.tables {
            self.endgame.grow(request, host)?;
        }
        let tables = self.endgame.tables(game.rules()).filter(|_| aids.tables);
        if let Some(tables) = tables.filter(|tables| tables.are_exact()) {
            let solver = self.solver.take().map_or_else(|| Solver::new(tables.clone()), Ok)?;
            self.solver.insert(solver).assist(tables, &self.evaluation, self.table.bytes());
        }
        let (evaluator, in_time) =
            (Evaluator::new(game.rules(), &self.evaluation), Until(host, limits.time));
        let judge = Judge::new(&evaluator, tables, Board::from(&game.position()));
        let mut proof = self.solver.as_mut().map(|solver| Proof::new(solver, request, &in_time));
        if let Some(proof) = proof.as_mut().filter(|_| tables.is_some_and(|it| it.hold(game))) {
            // Only the solver is sure to convert, and here it is quick, so no limit cuts it short.
            proof.try_with(u64::MAX, host)?;
        }
        let allowance = Allowance::new(limits, host);
        let searched = search::run(request, (judge, &self.table), &allowance, |root| {
            lead(root, proof, limits, host)
        });
        match (allowance.damage().zip(tables), searched) {
            (Some((damaged, tables)), _) => Err(tables.damage(damaged)),
            (None, searched) => searched.unwrap_or(Err(TableError::Stopped)),
        }
    }
}

/// Deepens the search and the proof by turns, until either is done.
fn lead(
    mut root: Root<'_>,
    proof: Option<Proof<'_>>,
    limits: Limits,
    host: &dyn Host,
) -> Result<Analysis, TableError> {
    let Some(mut proof) = proof else {
        host.progress(&root.analysis());
        while root.deepen() {
            host.progress(&root.analysis());
        }
        return Ok(root.analysis());
    };
    while !proof.is_complete() {
        host.progress(&proof.improve(root.analysis())?);
        if !root.deepen() {
            let is_proved = root.analysis().moves.iter().all(|it| it.value.is_exact());
            if !is_proved && limits.depth.is_none() {
                proof.finish(&mut root)?;
            }
            break;
        }
        proof.keep_up(&mut root)?;
    }
    proof.improve(root.analysis())
}

fn rng_for(game: &Game, seed: u64) -> Rng {
    Rng::with_seed(seed ^ Board::from(&game.position()).hash64())
}
