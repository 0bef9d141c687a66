//! `cargo lab repertoire`: solves every position that the web app's trainer can reach, until so few
//! seeds are left that the device can prove the rest.
//!
//! The learner may make any move that keeps the win, so all those are followed. The defence is the
//! trainer's to choose, so only a few stubborn replies are.
//!
//! A line of the file is a position with the learner to move: the moves that lead to it, or `-` for
//! none, and then a word for each legal move. A word is the hole, the learner's final margin after it
//! with its sign, and more holes. After a move that wins, those are the replies to choose among. After
//! any other, they are the best play that follows.
//!
//! ```text
//! - A-4aFb B+2bf C+6af D-2bEd E-10bAa F-2eEf
//! ```

use std::collections::HashMap;
use std::fs;

use anyhow::{Context, Result};
use ayoayo::{Game, Hole, Position};
use ayoayo_engine::solver::Solver;

use crate::exact::{MoveValues, TablesOption};
use crate::project;

const FILE: &str = "web/src/train/repertoire.txt";
/// With no more seeds on the board than this, even a slow phone soon proves a position itself.
const DEVICE_SEEDS: u8 = 18;
/// How many moves are given of the best play after a mistake.
const REFUTATION_MOVES: usize = 3;
/// In seeds of margin. No defence gives up more, beside the best.
const MOST_CONCEDED: i32 = 2;
/// The most defences that there are to choose among.
const MOST_DEFENCES: usize = 3;
/// At each of the trainer's first turns, another defence than the most stubborn is kept only if it
/// leaves no more ways to win than this. At later turns there is no other.
const MOST_WAYS_TO_WIN: [f64; 5] = [f64::INFINITY, f64::INFINITY, 600.0, 300.0, 150.0];
/// How many of the learner's moves are looked at, to guess how many ways there are to win.
const LOOKAHEAD: u32 = 2;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    tables: TablesOption,
}

pub fn run(options: &Options) -> Result<()> {
    let solver = options.tables.solver()?;
    let mut writer = Writer { solver, solved: HashMap::new(), lines: Vec::new() };
    let start = Game::default();
    writer.add(&start, 0)?;
    // North learns to punish each first move that loses.
    for (hole, value) in writer.values(&start)? {
        if value < 0 {
            writer.add(&after(&start, hole)?, 1)?;
        }
    }
    let path = project::file(FILE);
    fs::write(&path, writer.lines.join("\n") + "\n")?;
    println!("{}: {} positions", path.display(), writer.lines.len());
    Ok(())
}

struct Writer {
    solver: Solver,
    /// By the positions since the last capture, which are all of a game that its values depend on.
    solved: HashMap<Vec<Position>, Vec<(Hole, i32)>>,
    lines: Vec<String>,
}

/// A reply that concedes little.
struct Defence {
    hole: Hole,
    /// A guess at how many positions the learner's winning moves lead to.
    ways_to_win: f64,
}

impl Writer {
    /// Adds a position that the learner is to move in and can win, and all that follow it.
    /// `trainer_turns` is how many moves the trainer has made.
    fn add(&mut self, game: &Game, trainer_turns: usize) -> Result<()> {
        if !needs_values(game) {
            return Ok(());
        }
        let mut line = if game.moves().is_empty() { "-".to_owned() } else { game.move_list() };
        let mut next_games = Vec::new();
        for (hole, value) in self.values(game)? {
            line += &format!(" {hole}{value:+}");
            let played = after(game, hole)?;
            if value <= 0 {
                line += &self.best_play(played)?;
                continue;
            }
            for defence in self.chosen_defences(&played, trainer_turns)? {
                line.push(defence.hole.letter());
                next_games.push(after(&played, defence.hole)?);
            }
        }
        self.lines.push(line);
        next_games.iter().try_for_each(|next| self.add(next, trainer_turns + 1))
    }

    fn chosen_defences(&mut self, game: &Game, trainer_turns: usize) -> Result<Vec<Defence>> {
        let mut defences = self.defences(game, LOOKAHEAD)?;
        let stubborn = match MOST_WAYS_TO_WIN.get(trainer_turns) {
            Some(&most) => defences.partition_point(|defence| defence.ways_to_win <= most),
            None => 0,
        };
        defences.truncate(stubborn.clamp(1, MOST_DEFENCES));
        Ok(defences)
    }

    /// The most stubborn first: those that leave the fewest ways to win. They also keep the file
    /// small, which the best replies alone would not.
    fn defences(&mut self, game: &Game, depth: u32) -> Result<Vec<Defence>> {
        if is_decided(game) {
            return Ok(Vec::new());
        }
        let (_, best_value) = self.best_move(game)?;
        let mut defences = Vec::new();
        for (hole, value) in self.values(game)? {
            if best_value - value <= MOST_CONCEDED {
                let ways_to_win = self.ways_to_win(&after(game, hole)?, -value, depth)?;
                defences.push(Defence { hole, ways_to_win });
            }
        }
        defences.sort_by(|first, second| first.ways_to_win.total_cmp(&second.ways_to_win));
        Ok(defences)
    }

    /// For a game that the learner is to move in, and wins by `margin`.
    fn ways_to_win(&mut self, game: &Game, margin: i32, depth: u32) -> Result<f64> {
        if !needs_values(game) {
            return Ok(0.0);
        }
        if depth == 0 {
            // A rule of thumb: they grow with the seeds to play for, and with those to spare.
            let seeds_to_go = f64::from(game.position().seeds_on_board() - DEVICE_SEEDS + 1);
            return Ok(seeds_to_go * seeds_to_go.sqrt() * f64::from(margin));
        }
        let mut total = 1.0;
        for (hole, value) in self.values(game)? {
            if value > 0 {
                let defences = self.defences(&after(game, hole)?, depth - 1)?;
                total += defences.first().map_or(0.0, |defence| defence.ways_to_win);
            }
        }
        Ok(total)
    }

    fn best_play(&mut self, mut game: Game) -> Result<String> {
        let mut line = String::new();
        while line.len() < REFUTATION_MOVES && game.outcome().is_none() {
            let (hole, _) = self.best_move(&game)?;
            game.play(hole)?;
            line.push(hole.letter());
        }
        Ok(line)
    }

    /// Of equal moves it takes the last, so that the file is the same on any number of threads.
    fn best_move(&mut self, game: &Game) -> Result<(Hole, i32)> {
        let best = self.values(game)?.into_iter().max_by_key(|&(_, value)| value);
        best.context("a game that goes on has a move")
    }

    fn values(&mut self, game: &Game) -> Result<Vec<(Hole, i32)>> {
        let stores = game.position().stores();
        let mut since_capture = game.positions().to_vec();
        since_capture.retain(|position| position.stores() == stores);
        if let Some(values) = self.solved.get(&since_capture) {
            return Ok(values.clone());
        }
        let values: Vec<_> = MoveValues::solve(&mut self.solver, game)?.iter().collect();
        self.solved.insert(since_capture, values.clone());
        Ok(values)
    }
}

fn needs_values(game: &Game) -> bool {
    !is_decided(game) && game.position().seeds_on_board() > DEVICE_SEEDS
}

fn is_decided(game: &Game) -> bool {
    game.outcome().is_some() || game.position().certain_winner().is_some()
}

fn after(game: &Game, hole: Hole) -> Result<Game> {
    let mut next = game.clone();
    next.play(hole)?;
    Ok(next)
}
