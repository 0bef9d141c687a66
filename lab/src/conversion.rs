//! Whether the engine, with no tables on disk, holds each opening's value against perfect play.

use std::time::Duration;

use anyhow::{Context, Result};
use ayoayo::{Game, Side};
use ayoayo_engine::solver::Solver;
use ayoayo_engine::{Engine, Limits, Stopwatch};
use fastrand::Rng;

use crate::{TablesOption, random_move, solve_moves};

#[derive(clap::Args)]
pub struct Options {
    /// How many random openings of two moves. Each is played from both sides
    #[arg(long, default_value_t = 50)]
    openings: usize,

    /// The engine's milliseconds for a move
    #[arg(long, default_value_t = 1000)]
    movetime: u64,

    /// Chooses the openings, and the opponent's move among equals
    #[arg(long, default_value_t = 2026)]
    seed: u64,

    /// Search from the first move
    #[arg(long)]
    no_book: bool,

    #[command(flatten)]
    tables: TablesOption,
}

pub fn run(options: &Options) -> Result<()> {
    let (mut solver, mut rng) = (options.tables.solver()?, Rng::with_seed(options.seed));
    let mut held = 0;
    for _ in 0..options.openings {
        let mut opening = Game::default();
        for _ in 0..2 {
            opening.play(random_move(&opening, &mut rng).context("the game is over")?)?;
        }
        let value = solver.solve(&opening, &Stopwatch::start())?.value.lower;
        for (side, due) in [(Side::South, value), (Side::North, -value)] {
            let game = play(opening.clone(), side, &mut solver, &mut rng, options)?;
            match game.score().lead(side) {
                margin if margin >= due => held += 1,
                margin => {
                    println!("As {side} it ends on {margin}, not {due}: {}", game.move_list())
                }
            }
        }
    }
    println!(
        "It ends on the opening's value or better in {held} of {} games",
        2 * options.openings
    );
    Ok(())
}

fn play(
    mut game: Game,
    side: Side,
    solver: &mut Solver,
    rng: &mut Rng,
    options: &Options,
) -> Result<Game> {
    let (mut engine, limits) =
        (Engine::new()?, Limits::time(Duration::from_millis(options.movetime)));
    engine.use_book(!options.no_book);
    while game.outcome().is_none() {
        let hole = if game.position().turn() == side {
            engine.search(&game, limits, &Stopwatch::start())?.best().map(|best| best.hole)
        } else {
            let values = solve_moves(solver, &game)?;
            values.into_iter().max_by_key(|&(_, value)| (value, rng.u32(..))).map(|it| it.0)
        };
        game.play(hole.context("a player found no move")?)?;
    }
    Ok(game)
}
