//! Solves many games, with a different one on each thread.
//!
//! Most take too few nodes for threads to share. So the threads work side by side, with the same
//! tables, until one has to halt. The games that this interrupts are finished in the usual way,
//! which can take more memory and put every thread on one question.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use ayoayo::Game;

use super::Solver;
use super::context::Context;
use super::control::{Control, Halt};
use super::driver::solution_of_finished;
use super::error::SolveError;
use super::prover::Prover;
use super::root::Root;
use crate::analysis::Scope;
use crate::solution::Solution;
use crate::{Host, Status, parallel};

impl Solver {
    /// As [`solve_moves`](Self::solve_moves) for each game, and quicker on several threads. Every
    /// value that it gives is exact. It fails if the host stops it, or memory runs out for a game.
    ///
    /// ```
    /// # use ayoayo::Game;
    /// # use ayoayo_engine::{Stopwatch, solver::Solver, tables::Tables};
    /// let games = [Game::new("kalah,seeds=1".parse()?), Game::new("kalah,seeds=2".parse()?)];
    /// let mut solver = Solver::new(Tables::new("kalah".parse()?)?)?;
    /// let solutions = solver.solve_each(&games, &Stopwatch::start())?;
    /// assert_eq!(solutions[1].value.exact(), Some(6));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_each(
        &mut self,
        games: &[Game],
        host: &dyn Host,
    ) -> Result<Vec<Solution>, SolveError> {
        let mut most_seeds = 0;
        for game in games {
            self.require_rules(game)?;
            most_seeds = most_seeds.max(game.position().seeds_on_board());
        }

        let mut solutions = Vec::with_capacity(games.len());
        while solutions.len() < games.len() {
            self.grow(most_seeds, host)?;
            let first = solutions.len();
            let most_nodes = self.nodes_until_pause(most_seeds);
            let attempts = self.with_unchanged_tables(|solver| {
                solver.attempt_side_by_side(games, first, most_nodes, host)
            });
            for Attempt { index, solution } in attempts {
                debug_assert_eq!(index, solutions.len(), "the threads take the games in order");
                solutions.push(match solution {
                    Some(solution) => solution,
                    None => self.solve_on_all_threads(games, index, host)?,
                });
            }
        }
        Ok(solutions)
    }

    /// Whatever halted the attempt at this game is met again here, and is mended or reported.
    fn solve_on_all_threads(
        &mut self,
        games: &[Game],
        index: usize,
        host: &dyn Host,
    ) -> Result<Solution, SolveError> {
        let solution = self.solve_moves(&games[index], host)?;
        if host.stop_requested() {
            return Err(SolveError::Stopped);
        }
        if solution.moves.iter().any(|(_, value)| value.exact().is_none()) {
            return Err(SolveError::Unproved(index));
        }
        Ok(solution)
    }

    /// Takes the games from `first` on, until they run out or a thread halts. It attempts at least
    /// that one, and gives the attempts in order.
    fn attempt_side_by_side(
        &mut self,
        games: &[Game],
        first: usize,
        most_nodes: u64,
        host: &dyn Host,
    ) -> Vec<Attempt> {
        let context = Context { control: Control::new(host, most_nodes), ..self.context(host) };
        let next_index = AtomicUsize::new(first);
        let by_thread = parallel::on_each_thread(self.threads, |_| {
            attempt_on_this_thread(games, &next_index, &context, host)
        });
        self.nodes += context.control.nodes();

        let mut attempts: Vec<Attempt> = by_thread.into_iter().flatten().collect();
        attempts.sort_by_key(|attempt| attempt.index);
        attempts
    }
}

struct Attempt {
    /// The game's place among all of them.
    index: usize,
    /// `None` if its thread had to halt.
    solution: Option<Solution>,
}

/// Takes one game after another, until they run out or it has to halt, which halts the others too.
fn attempt_on_this_thread(
    games: &[Game],
    next_index: &AtomicUsize,
    context: &Context<'_>,
    host: &dyn Host,
) -> Vec<Attempt> {
    let mut attempts = Vec::new();
    loop {
        let index = next_index.fetch_add(1, Relaxed);
        let Some(game) = games.get(index) else { return attempts };
        host.status(Status::SolvingMany(index as f64 / games.len() as f64));
        let Ok(solution) = solve_on_this_thread(game, context) else {
            attempts.push(Attempt { index, solution: None });
            context.control.finish();
            return attempts;
        };
        attempts.push(Attempt { index, solution: Some(solution) });
    }
}

fn solve_on_this_thread(game: &Game, context: &Context<'_>) -> Result<Solution, Halt> {
    let mut prover = Prover::new(context);
    // A game that needs only look-ups counts no node, and so would never notice a halt.
    prover.nodes.poll()?;
    if game.outcome().is_some() {
        return Ok(solution_of_finished(game));
    }
    let mut root = Root::new(game, Scope::EveryMove, context)?;
    while let Some(question) = root.next_question(game, context.tables) {
        let answer = root.answer(question, game, &mut prover)?;
        root.learn(answer);
    }
    root.nodes = prover.nodes.counted();
    Ok(root.solution())
}
