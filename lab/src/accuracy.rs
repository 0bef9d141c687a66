//! How often the engine's move is optimal, in positions from random games.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::{Context, Result};
use ayoayo::{Game, Hole};
use ayoayo_engine::{Engine, Evaluation, Limits, Stopwatch};
use fastrand::Rng;

use crate::{TablesOption, random_move, solve_moves};

#[derive(clap::Args)]
pub struct Options {
    /// How many positions, evenly spread over 22 to 36 seeds, each from a game of its own
    #[arg(long, default_value_t = 1000)]
    positions: usize,

    /// Milliseconds for each, building tables in memory included
    #[arg(long, default_value_t = 100)]
    movetime: u64,

    /// Chooses the games
    #[arg(long, default_value_t = 2026)]
    seed: u64,

    #[command(flatten)]
    tables: TablesOption,
}

pub fn run(options: &Options) -> Result<()> {
    let (mut solver, mut rng) = (options.tables.solver()?, Rng::with_seed(options.seed));
    let (mut solved, mut seen) = (Vec::new(), HashSet::new());
    while solved.len() < options.positions {
        let game = position_with(22 + (solved.len() % 15) as u8, &mut rng)?;
        if seen.insert(game.position()) {
            solved.push((solve_moves(&mut solver, &game)?, game));
        }
    }
    drop(solver);
    let limits = Limits::time(Duration::from_millis(options.movetime));
    for (name, is_plain) in [("The engine", false), ("Plain alpha-beta", true)] {
        let (mut optimal, mut proved) = (0, 0);
        for (values, game) in &solved {
            let (hole, is_exact) = choose(game, limits, is_plain)?;
            let best = values.iter().map(|it| it.1).max();
            optimal += usize::from(values.iter().any(|it| it.0 == hole && Some(it.1) == best));
            proved += usize::from(is_exact);
        }
        let share = 100.0 * optimal as f64 / solved.len() as f64;
        println!(
            "{name}: optimal in {optimal} of {} ({share:.1}%), proved in {proved}",
            solved.len()
        );
    }
    Ok(())
}

/// A position with so many seeds and at least three legal moves.
fn position_with(seeds: u8, rng: &mut Rng) -> Result<Game> {
    let mut game = Game::default();
    while game.position().seeds_on_board() != seeds || game.legal_moves().len() < 3 {
        match random_move(&game, rng).filter(|_| game.position().seeds_on_board() >= seeds) {
            Some(hole) => game.play(hole)?,
            None => game = Game::default(),
        }
    }
    Ok(Game::from(game.position()))
}

/// A new engine's move, with no book, and whether its value is proved.
fn choose(game: &Game, limits: Limits, is_plain: bool) -> Result<(Hole, bool)> {
    let (clock, mut engine) = (Stopwatch::start(), Engine::new()?);
    engine.use_book(false);
    if is_plain {
        engine.set_evaluation(Evaluation::Simple);
        engine.use_tables(false);
    }
    let analysis = engine.search(game, limits, &clock)?;
    Ok((analysis.best().context("it found no move")?.hole, analysis.value.is_exact()))
}
