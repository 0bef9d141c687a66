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
mod history;
mod known;
mod order;
mod prover;
mod race;
mod root;
mod solution;
mod step;
mod team;

use std::num::NonZeroUsize;
use std::sync::atomic::Ordering::Relaxed;

use ayoayo::{Game, MAX_SEEDS, Variant};

use crate::tables::{TableError, Tables};
use crate::{Evaluation, Host, OutOfMemory, Status, parallel};
pub use bounds::Bounds;
use check::{Fault, Walker};
pub(crate) use history::History;
use known::Known;
use order::Order;
use prover::Prover;
use root::Root;
pub use solution::{Solution, SolveError};
use team::{Halt, Team};

const FIRST_HASH_BYTES: u64 = 1 << 20;
/// A question that takes fewer nodes is not worth starting threads for.
const NODES_ALONE: u64 = 2048;

/// Proves values, and remembers what it has proved for the next position.
///
/// It starts small, and takes more memory and builds larger tables only as its work calls for them.
pub struct Solver {
    tables: Tables,
    known: Known,
    order: Order,
    threads: NonZeroUsize,
    memory: u64,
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
            known: Known::new(FIRST_HASH_BYTES)?,
            threads: NonZeroUsize::MIN,
            memory: Solver::DEFAULT_MEMORY,
            most_table_seeds: MAX_SEEDS,
            nodes: 0,
        })
    }

    /// Sets the threads. Values are the same with any number.
    pub fn set_threads(&mut self, threads: NonZeroUsize) {
        self.threads = threads;
    }

    /// Sets roughly how many bytes it may take: half for what it proves, and half for tables.
    pub fn set_memory(&mut self, bytes: u64) {
        self.memory = bytes;
    }

    /// Keeps it from building tables for more than this many seeds.
    pub fn set_table_limit(&mut self, seeds: u8) {
        self.most_table_seeds = seeds.min(MAX_SEEDS);
    }

    /// The tables that it was given, with any that it has built in memory.
    pub fn tables(&self) -> &Tables {
        &self.tables
    }

    /// Finds the value and a best move. If the host stops it, it gives the bounds proved so far.
    pub fn solve(&mut self, game: &Game, host: &dyn Host) -> Result<Solution, SolveError> {
        self.narrow(game, false, u64::MAX, host)
    }

    /// As [`solve`](Self::solve), with the value of every legal move.
    pub fn solve_moves(&mut self, game: &Game, host: &dyn Host) -> Result<Solution, SolveError> {
        self.narrow(game, true, u64::MAX, host)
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
        let (claims, notes) = (solution.claims(game)?, Known::new(self.known.bytes())?);
        let team = Team::new(self, host, 1);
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
        (self.tables, self.memory, self.most_table_seeds) = (tables.clone(), 2 * bytes, 0);
    }

    pub(crate) fn narrow(
        &mut self,
        game: &Game,
        every_move: bool,
        most_nodes: u64,
        host: &dyn Host,
    ) -> Result<Solution, SolveError> {
        self.require_rules(game)?;
        if game.outcome().is_some() {
            let value = Bounds::around(game.score().lead(game.position().turn()), 0);
            return Ok(Solution { value, best: None, moves: Vec::new(), nodes: 0 });
        }
        let mut root = Root::new(game, every_move, &self.order);
        let (seeds, nodes_before) = (game.position().seeds_on_board(), self.nodes);
        let last_node = nodes_before.saturating_add(most_nodes);
        while let Some((at, target)) = root.next_question().filter(|_| self.nodes < last_node) {
            host.status(Status::Solving(&root.solution(self.nodes - nodes_before)));
            let (turn, it) = ((root.mover, root.moves[at].step), &mut root.moves[at]);
            let question = |prover: &mut Prover<'_>| History::of(game).worth(prover, turn, target);
            let went_on = match self.ask(question, self.next_pause(seeds).min(last_node), host) {
                Ok(answer) => {
                    it.worth = it.worth.and(Bounds::from_answer(answer, target));
                    Ok(())
                }
                Err(Halt::Paused) => self.grow(seeds, host),
                Err(Halt::Tangled) if self.may_build(seeds) => self.build(host),
                Err(halt) => Err(self.error(halt)),
            };
            match went_on {
                Err(SolveError::Stopped) => break,
                other => other?,
            }
        }
        let mut solution = root.solution(self.nodes - nodes_before);
        let need = solution.value.exact().map(|value| value - root.lead).filter(|&need| need > 0);
        if let Some(need) = need.filter(|_| self.tables.hold(game)) {
            let team = Team::new(self, host, 1);
            match History::of(game).way_to_capture(&mut Prover::new(&team), need) {
                Err(Halt::Damaged(damaged)) => return Err(self.tables.damage(damaged).into()),
                way => solution.best = way.ok().flatten().or(solution.best),
            }
        }
        Ok(solution)
    }

    /// Every thread takes the same question, and the first answer ends it for all.
    fn ask(
        &mut self,
        question: impl Fn(&mut Prover<'_>) -> Result<i32, Halt> + Sync,
        pause_at: u64,
        host: &dyn Host,
    ) -> Result<i32, Halt> {
        let threads = self.threads;
        let mut attempt = |threads: NonZeroUsize, most_nodes: u64| {
            let mut team = Team::new(self, host, threads.get());
            team.most_nodes = most_nodes.min(pause_at.saturating_sub(self.nodes));
            let answers = parallel::on_each(threads, |_| {
                let answer = question(&mut Prover::new(&team));
                team.finished.store(true, Relaxed);
                answer
            });
            self.nodes += team.nodes.into_inner();
            answers.into_iter().find(|it| !matches!(it, Err(Halt::Paused)))
        };
        let alone = (threads.get() > 1).then(|| attempt(NonZeroUsize::MIN, NODES_ALONE));
        alone.flatten().or_else(|| attempt(threads, u64::MAX)).unwrap_or(Err(Halt::Paused))
    }

    /// The node count at which more room or a larger table is due.
    fn next_pause(&self, seeds: u8) -> u64 {
        self.nodes_for_more_room().min(self.nodes_for_next_table(seeds))
    }

    fn nodes_for_more_room(&self) -> u64 {
        if self.known.bytes() < self.memory / 2 { self.known.bytes() / 16 } else { u64::MAX }
    }

    /// A table is built once the search has taken about as long as building it would. Kalah can
    /// wait longer, since it has no circling play for a table to cut short.
    fn nodes_for_next_table(&self, seeds: u8) -> u64 {
        let boards = Tables::boards(self.tables.seeds() + 1);
        let boards_for_node = if self.tables.rules().variant() == Variant::Kalah { 1 } else { 16 };
        if self.may_build(seeds) { boards / boards_for_node } else { u64::MAX }
    }

    fn may_build(&self, seeds: u8) -> bool {
        let next = self.tables.seeds() + 1;
        next <= seeds.min(self.most_table_seeds) && self.tables.memory_for(next) <= self.memory / 2
    }

    fn grow(&mut self, seeds: u8, host: &dyn Host) -> Result<(), SolveError> {
        if self.nodes >= self.nodes_for_more_room() {
            self.known = self.known.grown((4 * self.known.bytes()).min(self.memory / 2 + 64))?;
        }
        while self.nodes >= self.nodes_for_next_table(seeds) {
            self.build(host)?;
        }
        Ok(())
    }

    fn build(&mut self, host: &dyn Host) -> Result<(), SolveError> {
        match self.tables.build(self.tables.seeds() + 1, self.threads, host) {
            Err(TableError::Stopped) => Err(SolveError::Stopped),
            built => Ok(built?),
        }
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
            Halt::Tangled => SolveError::TooManyCircles,
            Halt::Damaged(damaged) => self.tables.damage(damaged).into(),
        }
    }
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
