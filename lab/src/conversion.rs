//! `cargo lab conversion`: whether the engine, with no tables on disk, gets all that each opening
//! is worth against perfect play.

use std::time::Duration;

use anyhow::{Context, Result};
use ayoayo::{Game, Hole, Side};
use ayoayo_engine::solver::Solver;
use ayoayo_engine::{Engine, Limits, Stopwatch};
use fastrand::Rng;

use crate::exact::{MoveValues, TablesOption};
use crate::random::random_move;

/// An even number, so that South is to move after them.
const OPENING_MOVES: usize = 2;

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
    let mut solver = options.tables.solver()?;
    let mut rng = Rng::with_seed(options.seed);
    let mut converted = 0;
    for _ in 0..options.openings {
        let opening = random_opening(&mut rng)?;
        let value_for_south = solver.solve(&opening, &Stopwatch::start())?.value.lower;
        for (side, value) in [(Side::South, value_for_south), (Side::North, -value_for_south)] {
            let game = play_out(opening.clone(), side, &mut solver, &mut rng, options)?;
            let margin = game.score().lead(side);
            if margin >= value {
                converted += 1;
            } else {
                println!("As {side} it ends on {margin}, not {value}: {}", game.move_list());
            }
        }
    }
    let games = 2 * options.openings;
    println!("It ends on the opening's value or better in {converted} of {games} games");
    Ok(())
}

fn random_opening(rng: &mut Rng) -> Result<Game> {
    let mut game = Game::default();
    for _ in 0..OPENING_MOVES {
        let hole = random_move(&game, rng).context("the game is over")?;
        game.play(hole)?;
    }
    Ok(game)
}

/// Finishes a game between a new engine and the solver.
fn play_out(
    mut game: Game,
    engines_side: Side,
    solver: &mut Solver,
    rng: &mut Rng,
    options: &Options,
) -> Result<Game> {
    let mut engine = Engine::new()?;
    engine.use_book(!options.no_book);
    let limits = Limits::time(Duration::from_millis(options.movetime));
    while game.outcome().is_none() {
        let hole = if game.position().turn() == engines_side {
            let analysis = engine.search(&game, limits, &Stopwatch::start())?;
            analysis.best().map(|best| best.hole)
        } else {
            random_optimal_move(&MoveValues::solve(solver, &game)?, rng)
        };
        game.play(hole.context("a player found no move")?)?;
    }
    Ok(game)
}

/// Each move draws a lot, which breaks a tie between equal values.
fn random_optimal_move(values: &MoveValues, rng: &mut Rng) -> Option<Hole> {
    let mut lots = Vec::new();
    for (hole, value) in values.iter() {
        lots.push((hole, value, rng.u32(..)));
    }
    let (hole, ..) = lots.into_iter().max_by_key(|&(_, value, lot)| (value, lot))?;
    Some(hole)
}
