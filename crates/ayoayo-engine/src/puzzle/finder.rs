//! Finds the puzzles that the solver proves.

use std::cmp::Reverse;
use std::fmt;

use ayoayo::{Game, Hole, HoleSet, Position, Rules};

use super::difficulty::{self, Turn};
use super::self_play::{SelfPlay, is_candidate};
use super::{Puzzle, Step, Theme, play};
use crate::solver::{SolveError, Solver};
use crate::{Host, MoveValue, OutOfMemory, Value, line};

const DEFAULT_MOST_SEEDS: u8 = 20;
const MOST_STEPS: usize = 3;
/// A try's line shows this many moves, the try included.
const LINE_LENGTH: usize = 4;

/// Has the middle levels play each other, and looks for puzzles in their games.
///
/// The same rules and seed give the same puzzles, with any tables and threads.
pub struct Finder {
    self_play: SelfPlay,
    solver: Solver,
    most_seeds: u8,
}

/// A move with its mover's proved final margin.
#[derive(Clone, Copy)]
struct SolvedMove {
    hole: Hole,
    margin: i32,
}

impl Finder {
    /// A finder that proves its puzzles with this solver.
    pub fn new(rules: Rules, solver: Solver, seed: u64) -> Result<Finder, OutOfMemory> {
        let self_play = SelfPlay::new(rules, seed)?;
        Ok(Finder { self_play, solver, most_seeds: DEFAULT_MOST_SEEDS })
    }

    /// Sets the most seeds on a puzzle's board, which is 20 at first. More take longer to prove.
    pub fn set_most_seeds(&mut self, seeds: u8) {
        self.most_seeds = seeds;
    }

    /// Plays one more game, and returns the puzzles in it, which may be none.
    pub fn search_a_game(&mut self, host: &dyn Host) -> Result<Vec<Puzzle>, SolveError> {
        let positions = self.self_play.play_a_game(host)?;
        let mut puzzles = Vec::new();
        // Every game starts alike, so its first position is passed over.
        let mut earliest_start = 1;
        for (ply, position) in positions.into_iter().enumerate() {
            if ply >= earliest_start
                && let Some(puzzle) = self.puzzle_at(position, host)?
            {
                // The positions up to a turn past its end would be the same puzzle again.
                earliest_start = ply + 2 * (puzzle.steps.len() + 1);
                puzzles.push(puzzle);
            }
        }
        Ok(puzzles)
    }

    /// The puzzle that starts here, if one move alone wins or saves a draw.
    fn puzzle_at(
        &mut self,
        position: Position,
        host: &dyn Host,
    ) -> Result<Option<Puzzle>, SolveError> {
        if !is_candidate(position, self.most_seeds) {
            return Ok(None);
        }
        let mut main_line = Game::from(position);
        let solved = self.solve_moves(&main_line, host)?;
        let best = solved[0].margin;
        let second_best = solved[1].margin;
        if best < 0 || second_best.signum() == best.signum() {
            return Ok(None);
        }

        let wins = best > 0;
        let mut puzzle =
            Puzzle { position, wins, steps: Vec::new(), difficulty: 0, themes: Vec::new() };
        let player = position.turn();
        let mut turns = Vec::new();
        while puzzle.steps.len() < MOST_STEPS && main_line.position().turn() == player {
            let tries = self.tries(&main_line, host)?;
            let accepted = accepted_moves(&puzzle, &tries);
            if !is_worth_asking(accepted, &tries) {
                break;
            }
            turns.push(Turn { game: main_line.clone(), accepted });
            play_until_next_turn(&mut main_line, &tries[0]);
            puzzle.steps.push(Step { tries });
        }
        debug_assert!(!puzzle.steps.is_empty(), "one right move in three is worth asking");
        puzzle.themes = Theme::of_solved_puzzle(&main_line);
        puzzle.difficulty = difficulty::grade(&turns, &mut self.self_play, host)?;
        Ok(Some(puzzle))
    }

    /// Every legal move with its value and line, the best first.
    fn tries(&mut self, game: &Game, host: &dyn Host) -> Result<Vec<MoveValue>, SolveError> {
        let mut tries = Vec::new();
        for SolvedMove { hole, margin } in self.solve_moves(game, host)? {
            let line = self.line_from(game, hole, host)?;
            tries.push(MoveValue { hole, value: Value::Exact(margin), line });
        }
        Ok(tries)
    }

    /// A move, and the best play after it.
    fn line_from(
        &mut self,
        game: &Game,
        first: Hole,
        host: &dyn Host,
    ) -> Result<Vec<Hole>, SolveError> {
        line::follow(game, first, LINE_LENGTH, |game| {
            let solved = self.solve_moves(game, host)?;
            Ok(solved.first().map(|best| best.hole))
        })
    }

    /// The best first, and among equals the largest capture, which is the plainest to follow.
    fn solve_moves(&mut self, game: &Game, host: &dyn Host) -> Result<Vec<SolvedMove>, SolveError> {
        let solution = self.solver.solve_moves(game, host)?;
        if solution.out_of_memory {
            return Err(SolveError::TooManyCircles);
        }
        let mut solved = Vec::new();
        for (hole, bounds) in solution.moves {
            let margin = bounds.exact().ok_or(SolveError::Stopped)?;
            solved.push(SolvedMove { hole, margin });
        }
        let seeds_left = |hole| {
            let after = game.position().play(hole).expect("the solver names only legal moves");
            after.seeds_on_board()
        };
        solved.sort_by_key(|solved| (Reverse(solved.margin), seeds_left(solved.hole)));
        Ok(solved)
    }
}

impl fmt::Debug for Finder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Finder")
            .field("rules", &self.self_play.rules())
            .field("most_seeds", &self.most_seeds)
            .finish_non_exhaustive()
    }
}

fn accepted_moves(puzzle: &Puzzle, tries: &[MoveValue]) -> HoleSet {
    tries.iter().filter(|tried| puzzle.accepts(tried)).map(|tried| tried.hole).collect()
}

/// Whether a turn has moves, and at least half of them go wrong.
fn is_worth_asking(accepted: HoleSet, tries: &[MoveValue]) -> bool {
    !tries.is_empty() && 2 * accepted.len() <= tries.len()
}

/// Plays a try, and the opponent's replies from its line.
fn play_until_next_turn(game: &mut Game, tried: &MoveValue) {
    let player = tried.hole.side();
    play(game, tried.hole);
    for &reply in tried.line[1..].iter().take_while(|hole| hole.side() != player) {
        play(game, reply);
    }
}
