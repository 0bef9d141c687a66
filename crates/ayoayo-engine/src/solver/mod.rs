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

mod bounds;
mod check;
mod growth;
mod history;
mod known;
mod mapping;
mod order;
mod prover;
mod race;
mod root;
mod solution;
mod step;
mod target;
mod team;
mod workspace;

use std::num::NonZeroUsize;
use std::sync::atomic::Ordering::Relaxed;

use ayoayo::{Game, MAX_SEEDS};

use crate::tables::Tables;
use crate::{Evaluation, Host, OutOfMemory, Status, parallel};
pub use bounds::Bounds;
use check::{Fault, Walker};
use growth::{FIRST_BOUNDS_BYTES, MemoryPlan};
pub(crate) use history::History;
use known::Known;
use order::Order;
use prover::Prover;
pub(crate) use root::Root;
use root::{Finding, Question};
pub use solution::{Solution, SolveError};
use team::{Halt, Team};
use workspace::Workspace;

/// A question that takes fewer nodes is not worth starting threads for.
const NODES_ALONE: u64 = 2048;

/// Proves values, and remembers what it has proved for the next position.
///
/// It starts small, and takes more memory and builds larger tables only as its work calls for them.
pub struct Solver {
    tables: Tables,
    /// The same tables with their files mapped, if that was asked for.
    mapped_tables: Option<Tables>,
    known: Known,
    order: Order,
    threads: NonZeroUsize,
    plan: MemoryPlan,
    most_table_seeds: u8,
    nodes: u64,
}

impl Solver {
    /// The bytes that a solver may take, unless told otherwise.
    pub const DEFAULT_MEMORY: u64 = 4 << 30;

    /// A solver on one thread, for the rules of these tables. They may be empty.
    pub fn new(tables: Tables) -> Result<Solver, OutOfMemory> {
        Ok(Solver {
            order: Order::new(tables.rules(), &Evaluation::Learned),
            tables,
            mapped_tables: None,
            known: Known::new(FIRST_BOUNDS_BYTES)?,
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
    /// builds, and for settling circles. It may take 9 MB whatever this is, and what it holds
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
        self.solve_within(game, false, u64::MAX, host)
    }

    /// As [`solve`](Self::solve), with the value of every legal move.
    pub fn solve_moves(&mut self, game: &Game, host: &dyn Host) -> Result<Solution, SolveError> {
        self.solve_within(game, true, u64::MAX, host)
    }

    /// Walks both sides' strategies for a solution with the seed-by-seed rules, and returns how many
    /// positions that took. It trusts the tables, which have [their own check](Tables::verify).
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
        self.with_unchanged_tables(|solver| solver.walk_strategies(game, solution, host))
    }

    fn walk_strategies(
        &self,
        game: &Game,
        solution: &Solution,
        host: &dyn Host,
    ) -> Result<u64, SolveError> {
        let claims = solution.claims(game)?;
        let notes = Known::new(self.known.bytes().min(self.workspace_bytes() / 2))?;
        let mut team = Team::new(self, host, 1);
        team.workspace = Workspace::new(self.workspace_bytes().saturating_sub(notes.bytes()));
        let walks = parallel::on_each(self.threads, |first_reply| {
            let adviser = Prover::new(&team);
            let mut walker = Walker { adviser, notes: &notes, first_reply, positions: 0 };
            let walked = claims.iter().enumerate().try_for_each(|(done, &(after, claim))| {
                host.status(Status::Checking(done as f64 / claims.len() as f64));
                let is_quiet = after.stores() == game.position().stores();
                let history = if is_quiet { History::of(game) } else { History::default() };
                walker.walk(after, claim, history).map_err(|fault| (claim.side, fault))
            });
            team.finished.fetch_or(walked.is_err(), Relaxed);
            walked.map(|()| walker.positions)
        });
        let is_cause = |walk: &Result<_, _>| !matches!(walk, Err((_, Fault::Halted(Halt::Paused))));
        walks.into_iter().filter(is_cause).sum::<Result<u64, _>>().map_err(|it| match it {
            (side, Fault::Hole(position, why)) => SolveError::Hole(side, position, why),
            (_, Fault::Halted(halt)) => self.error(halt),
        })
    }

    /// Makes it an engine's helper, with the engine's tables and so many bytes for what it proves.
    pub(crate) fn assist(&mut self, tables: &Tables, evaluation: &Evaluation, bytes: u64) {
        self.order = Order::new(tables.rules(), evaluation);
        self.tables = tables.clone();
        self.plan = MemoryPlan::beside_search(bytes);
    }

    pub(crate) fn solve_within(
        &mut self,
        game: &Game,
        every_move: bool,
        most_nodes: u64,
        host: &dyn Host,
    ) -> Result<Solution, SolveError> {
        self.require_rules(game)?;
        if game.outcome().is_some() {
            let value = Bounds::around(game.score().lead(game.position().turn()), 0);
            let moves = Vec::new();
            return Ok(Solution { value, best: None, moves, nodes: 0, out_of_memory: false });
        }
        let mut root = self.start(game, every_move, host)?;
        self.narrow(game, &mut root, most_nodes, host)?;
        Ok(root.solution())
    }

    /// What is known at once of a game that has the solver's rules and is not over.
    pub(crate) fn start(
        &mut self,
        game: &Game,
        every_move: bool,
        host: &dyn Host,
    ) -> Result<Root, SolveError> {
        self.with_unchanged_tables(|solver| {
            let team = Team::new(solver, host, 1);
            Root::new(game, every_move, &Prover::new(&team)).map_err(|halt| solver.error(halt))
        })
    }

    /// Asks questions until none is left, the nodes are spent or the host stops it.
    pub(crate) fn narrow(
        &mut self,
        game: &Game,
        root: &mut Root,
        most_nodes: u64,
        host: &dyn Host,
    ) -> Result<(), SolveError> {
        let last_node = self.nodes.saturating_add(most_nodes);
        while self.nodes < last_node
            && let Some(question) = root.next_question(self.tables.hold(game))
        {
            host.status(Status::Solving(&root.solution()));
            match self.work_on(game, root, question, last_node, host) {
                Err(SolveError::Stopped) => break,
                worked => worked?,
            }
        }
        Ok(())
    }

    /// Answers a question, or takes more memory so that it can be asked again, or gives it up.
    fn work_on(
        &mut self,
        game: &Game,
        root: &mut Root,
        question: Question,
        last_node: u64,
        host: &dyn Host,
    ) -> Result<(), SolveError> {
        let seeds = game.position().seeds_on_board();
        let nodes_before = self.nodes;
        let answer = |prover: &mut Prover<'_>| answer(question, game, root, prover);
        let found = self.with_unchanged_tables(|solver| {
            if solver.tables.hold(game) {
                // All the work here is a race, which neither threads nor more room for bounds can help.
                solver.ask(&answer, NonZeroUsize::MIN, last_node, host)
            } else {
                solver.ask_on_all_threads(&answer, solver.next_pause(seeds).min(last_node), host)
            }
        });
        root.nodes += self.nodes - nodes_before;
        match found {
            Ok(finding) => root.learn(finding),
            Err(Halt::Paused) => self.grow(seeds, host)?,
            Err(Halt::OutOfMemory) if self.may_build(seeds) => self.build(host)?,
            Err(Halt::OutOfMemory) => root.give_up(question),
            Err(halt) => return Err(self.error(halt)),
        }
        Ok(())
    }

    fn ask_on_all_threads(
        &mut self,
        answer: &(impl Fn(&mut Prover<'_>) -> Result<Finding, Halt> + Sync),
        last_node: u64,
        host: &dyn Host,
    ) -> Result<Finding, Halt> {
        let alone = NonZeroUsize::MIN;
        if self.threads == alone {
            return self.ask(answer, alone, last_node, host);
        }
        match self.ask(answer, alone, last_node.min(self.nodes + NODES_ALONE), host) {
            Err(Halt::Paused) => {}
            found => return found,
        }
        match self.ask(answer, self.threads, last_node, host) {
            // One thread has the whole workspace to itself.
            Err(Halt::OutOfMemory) => self.ask(answer, alone, last_node, host),
            found => found,
        }
    }

    /// Every thread takes the same question, and the first answer ends it for all.
    fn ask(
        &mut self,
        answer: &(impl Fn(&mut Prover<'_>) -> Result<Finding, Halt> + Sync),
        threads: NonZeroUsize,
        last_node: u64,
        host: &dyn Host,
    ) -> Result<Finding, Halt> {
        let mut team = Team::new(self, host, threads.get());
        team.most_nodes = last_node.saturating_sub(self.nodes);
        let results = parallel::on_each(threads, |_| {
            let found = answer(&mut Prover::new(&team));
            team.finished.store(true, Relaxed);
            found
        });
        self.nodes += team.nodes.into_inner();
        let cause = results.into_iter().find(|found| !matches!(found, Err(Halt::Paused)));
        cause.unwrap_or(Err(Halt::Paused))
    }

    fn require_rules(&self, game: &Game) -> Result<(), SolveError> {
        match self.tables.are_for(game.rules()) {
            true => Ok(()),
            false => Err(SolveError::OtherRules(game.rules(), self.tables.rules())),
        }
    }

    fn error(&self, halt: Halt) -> SolveError {
        match halt {
            Halt::Stopped | Halt::Paused => SolveError::Stopped,
            Halt::OutOfMemory => SolveError::TooManyCircles,
            Halt::Damaged(damaged) => self.tables.damage(damaged).into(),
        }
    }
}

fn answer(
    question: Question,
    game: &Game,
    root: &Root,
    prover: &mut Prover<'_>,
) -> Result<Finding, Halt> {
    let history = History::of(game);
    Ok(match question {
        Question::Worth { at, target } => {
            let worth = history.worth(prover, (root.mover, root.moves[at].step), target)?;
            Finding::Worth { at, bounds: Bounds::from_answer(worth, target) }
        }
        Question::WayToCapture { need } => match history.way_to_capture(prover, need)? {
            Some(column) => Finding::Way { column, gain: need },
            None => Finding::NoWay { gain: need },
        },
    })
}

#[cfg(test)]
mod tests {
    use ayoayo::fast::Board;

    use super::*;
    use crate::Stopwatch;
    use crate::tables::index::Place;

    #[test]
    fn the_check_catches_an_error_planted_deep_in_the_search() {
        let (game, clock) = (Game::new("ayoayo,seeds=1".parse().unwrap()), Stopwatch::start());
        let solver = || {
            let mut tables = Tables::new(game.rules()).unwrap();
            tables.build(6, NonZeroUsize::MIN, &clock).unwrap();
            let mut solver = Solver::new(tables).unwrap();
            solver.set_table_limit(0);
            solver
        };
        let truth = solver().solve(&game, &clock).unwrap();
        let (mut line, mut poisoned) = (game.clone(), solver());
        line.play(truth.best.unwrap()).unwrap();
        // Whatever the opponent replies, the search now believes that the mover takes everything.
        for (_, after) in line.position().successors() {
            let place = Place::of(Board::from(&after));
            poisoned.known.put(place.rank(), Bounds::around(place.seeds.into(), 0));
        }
        let wrong = poisoned.solve(&game, &clock).unwrap();
        assert!(wrong.value.lower > truth.value.upper);
        assert!(matches!(poisoned.check(&game, &wrong, &clock), Err(SolveError::Hole(..))));
        assert!(solver().check(&game, &truth, &clock).is_ok());
    }
}
