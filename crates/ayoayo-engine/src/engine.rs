use std::num::NonZeroUsize;

use ayoayo::fast::Board;
use ayoayo::{Game, Rules};
use fastrand::Rng;

use crate::endgame::{Endgame, NEAR_THE_END, Savings};
use crate::evaluation::Evaluator;
use crate::host::{Silent, Until};
use crate::level::{self, Style};
use crate::proof::Proof;
use crate::search::{self, Allowance, Judge, Request, Root, TranspositionTable};
use crate::solver::Solver;
use crate::tables::{TableError, Tables};
use crate::{Analysis, Evaluation, Host, Level, Limits, OutOfMemory, Value, book};

const NODES_FOR_VARIETY: u64 = 200_000;
/// A first try, before tables are built, may take one part in so many of the limits, and so many nodes.
const SHARE_FOR_FIRST_TRY: u32 = 32;
const NODES_FOR_FIRST_TRY: u64 = 50_000;

/// A searcher that remembers what it has seen from one move to the next.
///
/// Where a rule set has a [solver](crate::solver), that gets a share of each search, and its proofs
/// replace estimates. A search fails only if a table's file is damaged, or there is no memory to start.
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

    /// An engine with a transposition table of so many megabytes. Its solver may take as much for
    /// what it proves, and as much again, or 64 MB if that is more, to settle circles.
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

    /// The most seeds on a board in the tables that it has for these rules, given or built.
    pub fn table_seeds(&self, rules: Rules) -> u8 {
        self.endgame.tables(rules).map_or(0, Tables::seeds)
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

    /// Builds tables in memory now, if the rules can have any. Twelve seeds take about a second.
    pub fn prepare(&mut self, rules: Rules, seeds: u8, host: &dyn Host) -> Result<(), TableError> {
        if !self.aids.tables {
            return Ok(());
        }
        let tables = self.endgame.tables_mut(rules);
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
        self.run(self.request(game, limits, false), self.aids, host)
    }

    /// Values every legal move, the best first.
    pub fn analyse(
        &mut self,
        game: &Game,
        limits: Limits,
        host: &dyn Host,
    ) -> Result<Analysis, TableError> {
        self.run(self.request(game, limits, true), self.aids, host)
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

    /// As [`choose`](Self::choose), but the top level searches within `limits`, and keeps what it
    /// has learnt from earlier moves. The other levels ignore the limits, so that each is as strong
    /// on any machine.
    pub fn choose_within(
        &mut self,
        game: &Game,
        level: Level,
        limits: Limits,
        seed: u64,
        host: &dyn Host,
    ) -> Result<Analysis, TableError> {
        match level {
            Level::TOP => self.vary(game, limits, seed, host),
            _ => self.choose(game, level, seed, host),
        }
    }

    /// As [`search`](Self::search), but the seed chooses among the moves that it proves equal.
    pub fn vary(
        &mut self,
        game: &Game,
        limits: Limits,
        seed: u64,
        host: &dyn Host,
    ) -> Result<Analysis, TableError> {
        let mut found = self.search(game, limits, host)?;
        // In the tables, the search's own choice is the one that heads for a capture.
        let tables = self.endgame.tables(game.rules());
        if found.value.is_exact() && !tables.is_some_and(|it| it.hold(game)) {
            let mut request = self.request(game, limits, true);
            let nodes_left = request.limits.less_nodes(found.nodes).nodes.unwrap_or(u64::MAX);
            request.limits.nodes = Some(nodes_left.min(NODES_FOR_VARIETY));
            let analysis = self.run(request, self.aids, host)?;
            found.nodes += analysis.nodes;
            let mut equals = analysis.moves;
            equals.retain(|it| it.value == found.value);
            let mut rng = rng_for(game, seed);
            found.moves =
                equals.into_iter().max_by_key(|_| rng.u32(..)).map_or(found.moves, |it| vec![it]);
        }
        Ok(found)
    }

    /// Spends what earlier searches have saved on tables that would help with this game.
    pub(crate) fn spend_savings(
        &mut self,
        game: &Game,
        savings: &mut Savings,
        host: &dyn Host,
    ) -> Result<(), TableError> {
        let is_in_book = self.aids.book && book::look_up(game).is_some();
        if is_in_book || !self.aids.tables {
            return Ok(());
        }
        self.endgame.grow_from_savings(game, savings, self.threads, host)
    }

    pub(crate) fn threads(&self) -> NonZeroUsize {
        self.threads
    }

    fn request<'a>(&self, game: &'a Game, limits: Limits, every_move: bool) -> Request<'a> {
        Request { game, limits: limits.for_all(self.threads), every_move, threads: self.threads }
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
        let mut nodes_spent = 0;
        if aids.tables && self.endgame.is_due(request, host) {
            // An ending that a short search proves should not wait for tables.
            let limits = limits_for_first_try(request);
            let tried = self.think(Request { limits, ..request }, aids, &Silent(host))?;
            if tried.is_proved() && !self.may_dawdle(game, &tried) {
                return Ok(tried);
            }
            self.endgame.grow(request, host)?;
            // A stop during the build leaves no time for a better move.
            if host.stop_requested() {
                return Ok(tried);
            }
            nodes_spent = tried.nodes;
        }
        let limits = limits.less_nodes(nodes_spent);
        let mut analysis = self.think(Request { limits, ..request }, aids, host)?;
        analysis.nodes += nodes_spent;
        Ok(analysis)
    }

    /// Whether a choice takes nothing though there are seeds to gain. Any such move may keep the
    /// gain, but only exact tables show which one gets nearer to it.
    fn may_dawdle(&self, game: &Game, analysis: &Analysis) -> bool {
        let position = game.position();
        let has_gain = analysis.value.seeds() > position.stores().lead(position.turn()).into();
        let after = analysis.best().and_then(|best| position.play(best.hole).ok());
        let is_quiet = after.is_some_and(|after| after.stores() == position.stores());
        has_gain && is_quiet && self.endgame.tables(game.rules()).is_some_and(Tables::are_exact)
    }

    /// Searches with the tables that there are now, and with the solver if they are exact.
    fn think(
        &mut self,
        request: Request<'_>,
        aids: Aids,
        host: &dyn Host,
    ) -> Result<Analysis, TableError> {
        let Request { game, limits, .. } = request;
        let tables = if aids.tables { self.endgame.tables(game.rules()) } else { None };
        let in_time = Until(host, limits.time);
        let mut proof = None;
        if let Some(tables) = tables.filter(|tables| tables.are_exact()) {
            let solver = self.solver.take().map_or_else(|| Solver::new(tables.clone()), Ok)?;
            let solver = self.solver.insert(solver);
            solver.assist(tables, &self.evaluation, self.table.bytes());
            proof = Some(Proof::new(solver, request, &in_time)?);
        }
        let evaluator = Evaluator::new(game.rules(), &self.evaluation);
        let judge = Judge::new(&evaluator, tables, Board::from(&game.position()));
        let allowance = Allowance::new(limits, host);
        let searched = search::run(request, (judge, &self.table), &allowance, |root| match proof {
            Some(proof) => deepen_with_proof(root, proof, limits, host),
            None => Ok(deepen(root, host)),
        });
        match (allowance.damage().zip(tables), searched) {
            (Some((damaged, tables)), _) => Err(tables.damage(damaged)),
            (None, searched) => searched.unwrap_or(Err(TableError::Stopped)),
        }
    }
}

/// A small part of the limits, for a search before tables are built.
fn limits_for_first_try(request: Request<'_>) -> Limits {
    let Request { game, limits, .. } = request;
    // After a try at full depth, the transposition table would answer the real search, and the new
    // tables would go unread.
    let half_depth = limits.depth.map(|depth| depth.div_ceil(2));
    // The full depth is worth trying only for a proof that makes the tables needless.
    let may_spare_a_long_build =
        game.position().seeds_on_board() <= NEAR_THE_END && limits.bound_work();
    let share_of_nodes = limits.nodes.unwrap_or(u64::MAX) / u64::from(SHARE_FOR_FIRST_TRY);
    Limits {
        depth: if may_spare_a_long_build { limits.depth } else { half_depth },
        nodes: Some(share_of_nodes.min(NODES_FOR_FIRST_TRY)),
        time: limits.time.map(|time| time / SHARE_FOR_FIRST_TRY),
    }
}

fn deepen(mut root: Root<'_>, host: &dyn Host) -> Analysis {
    host.progress(&root.analysis());
    while root.deepen() {
        host.progress(&root.analysis());
    }
    root.analysis()
}

/// Deepens the search and the proof by turns, until either is done.
fn deepen_with_proof(
    mut root: Root<'_>,
    mut proof: Proof<'_>,
    limits: Limits,
    host: &dyn Host,
) -> Result<Analysis, TableError> {
    proof.go_first_in_tables(root.budget())?;
    while !proof.is_complete() {
        host.progress(&proof.improve(root.analysis(), root.budget())?);
        if !root.deepen() {
            if !root.analysis().is_proved() && limits.depth.is_none() {
                proof.finish(root.budget())?;
            }
            break;
        }
        proof.keep_up(root.budget())?;
    }
    proof.improve(root.analysis(), root.budget())
}

fn rng_for(game: &Game, seed: u64) -> Rng {
    Rng::with_seed(seed ^ Board::from(&game.position()).hash64())
}
