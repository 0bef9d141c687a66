use ayoayo::{BySide, Game, Hole, Position, Rules};
use fastrand::Rng;

use super::{Puzzle, Step, Theme};
use crate::solver::{SolveError, Solver};
use crate::{Engine, Host, Level, MoveValue, OutOfMemory, Value};

const FEWEST_MOVES: usize = 3;
const MOST_STEPS: usize = 3;
/// A try's line shows this many moves, the try included.
const LINE: usize = 4;
/// How often each level tries a puzzle, to grade it.
const ATTEMPTS: u64 = 6;
const LONGEST_GAME: usize = 300;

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

impl Finder {
    /// A finder that proves its puzzles with this solver.
    pub fn new(rules: Rules, solver: Solver, seed: u64) -> Result<Finder, OutOfMemory> {
        let (engine, rng) = (Engine::with_hash(1)?, Rng::with_seed(seed));
        Ok(Finder { rules, solver, engine, rng, most_seeds: 20 })
    }

    /// Sets the most seeds on a puzzle's board, which is 20 at first. More take longer to prove.
    pub fn set_most_seeds(&mut self, seeds: u8) {
        self.most_seeds = seeds;
    }

    /// Plays one more game, and returns the puzzles in it, which may be none.
    pub fn search_a_game(&mut self, host: &dyn Host) -> Result<Vec<Puzzle>, SolveError> {
        let levels = BySide::from_fn(|_| Level::new(self.rng.u8(3..=6)).unwrap_or(Level::TOP));
        let (mut game, seed) = (Game::new(self.rules), self.rng.u64(..));
        let (mut puzzles, mut next_start) = (Vec::new(), 1);
        while let Some(hole) = self.choose(&game, levels[game.position().turn()], seed, host)? {
            if game.moves().len() >= next_start
                && let Some(puzzle) = self.puzzle(game.position(), host)?
            {
                // The positions just after a puzzle would be the same puzzle again.
                next_start = game.moves().len() + 2 * puzzle.steps.len() + 2;
                puzzles.push(puzzle);
            }
            if game.play(hole).is_err() || game.moves().len() > LONGEST_GAME {
                break;
            }
        }
        Ok(puzzles)
    }

    fn puzzle(
        &mut self,
        position: Position,
        host: &dyn Host,
    ) -> Result<Option<Puzzle>, SolveError> {
        let is_open =
            position.certain_winner().is_none() && position.legal_moves().len() >= FEWEST_MOVES;
        if !is_open || position.seeds_on_board() > self.most_seeds {
            return Ok(None);
        }
        let mut game = Game::from(position);
        let values = self.values(&game, host)?;
        if values[0].1 < 0 || values[1].1.signum() == values[0].1.signum() {
            return Ok(None);
        }
        let wins = values[0].1 > 0;
        let mut puzzle =
            Puzzle { position, wins, steps: Vec::new(), difficulty: 0, themes: Vec::new() };
        let mut turns = Vec::new();
        while puzzle.steps.len() < MOST_STEPS && game.position().turn() == position.turn() {
            let tries = self.tries(&game, host)?;
            // A turn is worth asking only if most of its moves go wrong.
            if tries.is_empty()
                || 2 * tries.iter().filter(|it| puzzle.accepts(it)).count() > tries.len()
            {
                break;
            }
            turns.push(game.clone());
            let replies = tries[0].line[1..].iter().take_while(|it| it.side() != position.turn());
            play_on(&mut game, [&tries[0].hole].into_iter().chain(replies));
            puzzle.steps.push(Step { tries });
        }
        puzzle.themes = Theme::of(&game);
        puzzle.difficulty = self.difficulty(&puzzle, &turns, host)?;
        Ok(Some(puzzle))
    }

    fn difficulty(
        &mut self,
        puzzle: &Puzzle,
        turns: &[Game],
        host: &dyn Host,
    ) -> Result<u8, SolveError> {
        let (mut attempts, mut failures) = (0, 0);
        for level in Level::all().filter(|&level| level < Level::TOP) {
            for seed in 0..ATTEMPTS {
                attempts += 1;
                for (game, step) in turns.iter().zip(&puzzle.steps) {
                    let choice = self.choose(game, level, seed, host)?;
                    if !step.tries.iter().any(|it| Some(it.hole) == choice && puzzle.accepts(it)) {
                        failures += 1;
                        break;
                    }
                }
            }
        }
        Ok((100 * failures / attempts) as u8)
    }

    fn tries(&mut self, game: &Game, host: &dyn Host) -> Result<Vec<MoveValue>, SolveError> {
        let mut tries = Vec::new();
        for (hole, value) in self.values(game, host)? {
            let (mut after, mut line, mut next) = (game.clone(), Vec::new(), Some(hole));
            while let Some(hole) = next {
                play_on(&mut after, [&hole]);
                line.push(hole);
                let replies =
                    if line.len() < LINE { self.values(&after, host)? } else { Vec::new() };
                next = replies.first().map(|&(hole, _)| hole);
            }
            tries.push(MoveValue { hole, value: Value::Exact(value), line });
        }
        Ok(tries)
    }

    /// The best first, and among equals the largest capture, which is the plainest to follow.
    fn values(&mut self, game: &Game, host: &dyn Host) -> Result<Vec<(Hole, i32)>, SolveError> {
        let solution = self.solver.solve_moves(game, host)?;
        if solution.out_of_memory {
            return Err(SolveError::TooManyCircles);
        }
        let exact = solution.moves.into_iter().map(|(hole, value)| Some((hole, value.exact()?)));
        let mut values = exact.collect::<Option<Vec<_>>>().ok_or(SolveError::Stopped)?;
        let left = |hole| game.position().play(hole).map_or(u8::MAX, |it| it.seeds_on_board());
        values.sort_by_key(|&(hole, value)| (-value, left(hole)));
        Ok(values)
    }

    fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        host: &dyn Host,
    ) -> Result<Option<Hole>, SolveError> {
        let choice = self.engine.choose(game, level, seed, host)?;
        if host.stop_requested() {
            Err(SolveError::Stopped)
        } else {
            Ok(choice.best().map(|it| it.hole))
        }
    }
}

fn play_on<'a>(game: &mut Game, holes: impl IntoIterator<Item = &'a Hole>) {
    for &hole in holes {
        game.play(hole).expect("the solver names only legal moves");
    }
}
