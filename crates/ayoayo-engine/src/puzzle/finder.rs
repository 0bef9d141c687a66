//! Finds puzzles in games that the engine plays against itself, then proves and grades them.

use std::cmp::Reverse;
use std::fmt;
use std::ops::RangeInclusive;

use ayoayo::{BySide, Game, Hole, Position, Rules};
use fastrand::Rng;

use super::{Puzzle, Step, Theme};
use crate::solver::{SolveError, Solver};
use crate::{Engine, Host, Level, MoveValue, OutOfMemory, Value, line};

/// The levels whose games are searched. They play plausibly, and still err.
const PLAYERS: RangeInclusive<u8> = 3..=6;
/// A game of more moves than this is making no progress, and is abandoned.
const LONGEST_GAME: usize = 300;
const DEFAULT_MOST_SEEDS: u8 = 20;
/// With fewer legal moves, a guess would do too well.
const FEWEST_MOVES: usize = 3;
const MOST_STEPS: usize = 3;
/// A try's line shows this many moves, the try included.
const LINE_LENGTH: usize = 4;
/// How often each level attempts a puzzle, to grade it.
const ATTEMPTS_PER_LEVEL: u64 = 6;

/// Has the middle levels play each other, and looks for puzzles in their games.
///
/// The same rules and seed give the same puzzles, with any tables and threads.
pub struct Finder {
    rules: Rules,
    solver: Solver,
    engine: Engine,
    rng: Rng,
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
        Ok(Finder {
            rules,
            solver,
            engine: Engine::with_hash(1)?,
            rng: Rng::with_seed(seed),
            most_seeds: DEFAULT_MOST_SEEDS,
        })
    }

    /// Sets the most seeds on a puzzle's board, which is 20 at first. More take longer to prove.
    pub fn set_most_seeds(&mut self, seeds: u8) {
        self.most_seeds = seeds;
    }

    /// Plays one more game, and returns the puzzles in it, which may be none.
    pub fn search_a_game(&mut self, host: &dyn Host) -> Result<Vec<Puzzle>, SolveError> {
        let south = self.random_level();
        let north = self.random_level();
        let levels = BySide { south, north };
        let seed = self.rng.u64(..);

        let mut game = Game::new(self.rules);
        let mut puzzles = Vec::new();
        // Every game starts alike, so its first position is passed over.
        let mut earliest_start = 1;
        while let Some(hole) = self.choose(&game, levels[game.position().turn()], seed, host)? {
            let moves_played = game.moves().len();
            if moves_played >= earliest_start
                && let Some(puzzle) = self.puzzle_at(game.position(), host)?
            {
                // The positions up to a turn past its end would be the same puzzle again.
                earliest_start = moves_played + 2 * (puzzle.steps.len() + 1);
                puzzles.push(puzzle);
            }
            play(&mut game, hole);
            if game.moves().len() > LONGEST_GAME {
                break;
            }
        }
        Ok(puzzles)
    }

    fn random_level(&mut self) -> Level {
        Level::new(self.rng.u8(PLAYERS)).expect("the players are levels")
    }

    /// The puzzle that starts here, if one move alone wins or saves a draw.
    fn puzzle_at(
        &mut self,
        position: Position,
        host: &dyn Host,
    ) -> Result<Option<Puzzle>, SolveError> {
        if position.certain_winner().is_some()
            || position.legal_moves().len() < FEWEST_MOVES
            || position.seeds_on_board() > self.most_seeds
        {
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
        let mut games_at_steps = Vec::new();
        while puzzle.steps.len() < MOST_STEPS && main_line.position().turn() == player {
            let tries = self.tries(&main_line, host)?;
            if !is_worth_asking(&puzzle, &tries) {
                break;
            }
            games_at_steps.push(main_line.clone());
            play_until_next_turn(&mut main_line, &tries[0]);
            puzzle.steps.push(Step { tries });
        }
        debug_assert!(!puzzle.steps.is_empty(), "one right move in three is worth asking");
        puzzle.themes = Theme::of(&main_line);
        puzzle.difficulty = self.difficulty(&puzzle, &games_at_steps, host)?;
        Ok(Some(puzzle))
    }

    /// The percentage of attempts that fail, by every level below the top.
    fn difficulty(
        &mut self,
        puzzle: &Puzzle,
        games_at_steps: &[Game],
        host: &dyn Host,
    ) -> Result<u8, SolveError> {
        let mut attempts = 0;
        let mut failures = 0;
        for level in Level::all().filter(|&level| level < Level::TOP) {
            for seed in 0..ATTEMPTS_PER_LEVEL {
                attempts += 1;
                if !self.level_solves(puzzle, games_at_steps, level, seed, host)? {
                    failures += 1;
                }
            }
        }
        Ok((100 * failures / attempts) as u8)
    }

    fn level_solves(
        &mut self,
        puzzle: &Puzzle,
        games_at_steps: &[Game],
        level: Level,
        seed: u64,
        host: &dyn Host,
    ) -> Result<bool, SolveError> {
        for (game, step) in games_at_steps.iter().zip(&puzzle.steps) {
            let choice = self.choose(game, level, seed, host)?;
            let tried = step.tries.iter().find(|tried| Some(tried.hole) == choice);
            if !tried.is_some_and(|tried| puzzle.accepts(tried)) {
                return Ok(false);
            }
        }
        Ok(true)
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

    /// A level's move, unless the game is over.
    fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        host: &dyn Host,
    ) -> Result<Option<Hole>, SolveError> {
        let choice = self.engine.choose(game, level, seed, host)?;
        // A choice that was cut short would not be the same on another run.
        if host.stop_requested() {
            return Err(SolveError::Stopped);
        }
        Ok(choice.best().map(|best| best.hole))
    }
}

impl fmt::Debug for Finder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Finder")
            .field("rules", &self.rules)
            .field("most_seeds", &self.most_seeds)
            .finish_non_exhaustive()
    }
}

/// Whether a turn has moves, and at least half of them go wrong.
fn is_worth_asking(puzzle: &Puzzle, tries: &[MoveValue]) -> bool {
    let accepted = tries.iter().filter(|tried| puzzle.accepts(tried)).count();
    !tries.is_empty() && 2 * accepted <= tries.len()
}

/// Plays a try, and the opponent's replies from its line.
fn play_until_next_turn(game: &mut Game, tried: &MoveValue) {
    let player = tried.hole.side();
    play(game, tried.hole);
    for &reply in tried.line[1..].iter().take_while(|hole| hole.side() != player) {
        play(game, reply);
    }
}

fn play(game: &mut Game, hole: Hole) {
    game.play(hole).expect("the engine and the solver name only legal moves");
}
