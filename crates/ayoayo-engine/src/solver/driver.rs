//! The solver's main loop. It takes the root's next question, has the threads answer it, and grows
//! or gives the question up if they cannot.

use std::num::NonZeroUsize;

use ayoayo::Game;

use super::Solver;
use super::busy::BusyBoards;
use super::context::Context;
use super::control::{Control, Halt};
use super::error::SolveError;
use super::prover::Prover;
use super::root::{Answer, Question, Root};
use crate::analysis::Scope;
use crate::bounds::Bounds;
use crate::solution::Solution;
use crate::{Host, Status, parallel};

const ONE_THREAD: NonZeroUsize = NonZeroUsize::MIN;
/// A question that takes fewer nodes is not worth starting threads for.
const NODES_BEFORE_THREADS: u64 = 2048;

/// A question, with all that it takes to answer it.
#[derive(Clone, Copy)]
struct Job<'a> {
    question: Question,
    root: &'a Root,
    game: &'a Game,
    host: &'a dyn Host,
    /// The search pauses when the solver's count of nodes reaches this.
    last_node: u64,
}

impl Job<'_> {
    fn pausing_by(self, last_node: u64) -> Self {
        Job { last_node: self.last_node.min(last_node), ..self }
    }
}

impl Solver {
    /// Solves a game as far as so many nodes allow.
    pub(crate) fn solve_within(
        &mut self,
        game: &Game,
        scope: Scope,
        most_nodes: u64,
        host: &dyn Host,
    ) -> Result<Solution, SolveError> {
        self.require_rules(game)?;
        if game.outcome().is_some() {
            return Ok(solution_of_finished(game));
        }
        let mut root = self.new_root(game, scope, host)?;
        self.narrow(game, &mut root, most_nodes, host)?;
        Ok(root.solution())
    }

    /// What is known at once of a game that has the solver's rules and is not over.
    pub(crate) fn new_root(
        &mut self,
        game: &Game,
        scope: Scope,
        host: &dyn Host,
    ) -> Result<Root, SolveError> {
        self.with_unchanged_tables(|solver| {
            Root::new(game, scope, &solver.context(host)).map_err(|halt| solver.error_for(halt))
        })
    }

    /// Answers questions until none is left, the nodes are spent or the host stops it.
    pub(crate) fn narrow(
        &mut self,
        game: &Game,
        root: &mut Root,
        most_nodes: u64,
        host: &dyn Host,
    ) -> Result<(), SolveError> {
        let last_node = self.nodes.saturating_add(most_nodes);
        while self.nodes < last_node
            && let Some(question) = root.next_question(game, &self.tables)
        {
            host.status(Status::Solving(&root.solution()));
            match self.work_on(question, game, root, last_node, host) {
                Ok(()) => {}
                Err(SolveError::Stopped) => break,
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Answers a question, or grows so that it can be asked again, or gives it up.
    fn work_on(
        &mut self,
        question: Question,
        game: &Game,
        root: &mut Root,
        last_node: u64,
        host: &dyn Host,
    ) -> Result<(), SolveError> {
        let job = Job { question, root, game, host, last_node };
        let nodes_before = self.nodes;
        let result = self.with_unchanged_tables(|solver| solver.run(job));
        root.nodes += self.nodes - nodes_before;

        let seeds = game.position().seeds_on_board();
        match result {
            Ok(answer) => root.learn(answer),
            Err(Halt::OutOfMemory) if !self.may_build_next_table(seeds) => root.give_up(question),
            Err(halt) => self.grow_after(halt, seeds, host)?,
        }
        Ok(())
    }

    /// Runs a job until it is answered, growth is due or the memory is not enough for it.
    fn run(&mut self, job: Job<'_>) -> Result<Answer, Halt> {
        if self.tables.cover(job.game) {
            // All the work is one attractor, which neither threads nor growth can speed up.
            return self.run_on(ONE_THREAD, job);
        }
        let seeds = job.game.position().seeds_on_board();
        self.search_within_limits(seeds, job.root.effort_for(job.question), |solver, last_node| {
            solver.run_on_enough_threads(job.pausing_by(last_node))
        })
    }

    /// Runs a job on as many threads as will help it.
    fn run_on_enough_threads(&mut self, job: Job<'_>) -> Result<Answer, Halt> {
        if self.threads == ONE_THREAD {
            return self.run_on(ONE_THREAD, job);
        }

        let first_try = self.run_on(ONE_THREAD, job.pausing_by(self.nodes + NODES_BEFORE_THREADS));
        if !matches!(first_try, Err(Halt::Paused)) {
            return first_try;
        }
        match self.run_on(self.threads, job) {
            // One thread has all the working memory to itself.
            Err(Halt::OutOfMemory) => self.run_on(ONE_THREAD, job),
            result => result,
        }
    }

    /// Every thread takes the same question, and the first to finish ends it for all.
    fn run_on(&mut self, threads: NonZeroUsize, job: Job<'_>) -> Result<Answer, Halt> {
        let context = Context {
            control: Control::new(job.host, job.last_node.saturating_sub(self.nodes)),
            busy: BusyBoards::new(threads),
            ..self.context(job.host)
        };
        let results = parallel::on_each_thread(threads, |_| {
            let result = job.root.answer(job.question, job.game, &mut Prover::new(&context));
            context.control.finish();
            result
        });
        self.nodes += context.control.nodes();

        // A thread that was paused by another's finish has nothing to tell.
        let telling = results.into_iter().find(|result| !matches!(result, Err(Halt::Paused)));
        telling.unwrap_or(Err(Halt::Paused))
    }
}

pub(super) fn solution_of_finished(game: &Game) -> Solution {
    let margin = game.score().lead(game.position().turn());
    Solution {
        value: Bounds::exactly(margin),
        best: None,
        moves: Vec::new(),
        nodes: 0,
        out_of_memory: false,
    }
}
