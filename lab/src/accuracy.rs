//! `cargo lab accuracy`: how often the engine's move is optimal, in positions from random games.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::{Context, Result};
use ayoayo::Game;
use ayoayo_engine::{Analysis, Engine, Evaluation, Limits, Stopwatch};
use fastrand::Rng;

use crate::exact::{MoveValues, TablesOption};
use crate::random::random_move;

/// The seeds on a position's board.
const FEWEST_SEEDS: u8 = 22;
const MOST_SEEDS: u8 = 36;
/// With fewer, a guess would often be right.
const FEWEST_LEGAL_MOVES: usize = 3;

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

struct SolvedPosition {
    game: Game,
    values: MoveValues,
}

/// Who is measured. Neither has the book.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Player {
    Engine,
    /// The baseline: it counts seeds, and has no network, tables or solver.
    PlainAlphaBeta,
}

impl Player {
    fn name(self) -> &'static str {
        match self {
            Player::Engine => "The engine",
            Player::PlainAlphaBeta => "Plain alpha-beta",
        }
    }

    /// Searches with a new engine, whose making counts against the time.
    fn search(self, game: &Game, limits: Limits) -> Result<Analysis> {
        let clock = Stopwatch::start();
        let mut engine = Engine::new()?;
        engine.use_book(false);
        if self == Player::PlainAlphaBeta {
            engine.set_evaluation(Evaluation::Simple);
            engine.use_tables(false);
        }
        Ok(engine.search(game, limits, &clock)?)
    }
}

pub fn run(options: &Options) -> Result<()> {
    let positions = solve_positions(options)?;
    let limits = Limits::time(Duration::from_millis(options.movetime));
    for player in [Player::Engine, Player::PlainAlphaBeta] {
        measure(player, &positions, limits)?;
    }
    Ok(())
}

/// Finds and solves distinct positions, taking each number of seeds in turn.
fn solve_positions(options: &Options) -> Result<Vec<SolvedPosition>> {
    let mut solver = options.tables.solver()?;
    let mut rng = Rng::with_seed(options.seed);
    let mut seen = HashSet::new();
    let mut positions = Vec::new();
    for seeds in (FEWEST_SEEDS..=MOST_SEEDS).cycle().take(options.positions) {
        let mut game = random_position(seeds, &mut rng)?;
        while seen.contains(&game.position()) {
            game = random_position(seeds, &mut rng)?;
        }
        seen.insert(game.position());
        let values = MoveValues::solve(&mut solver, &game)?;
        positions.push(SolvedPosition { game, values });
    }
    Ok(positions)
}

/// Plays random games until one reaches a position with so many seeds, and enough legal moves.
/// That position is given with no history.
fn random_position(seeds: u8, rng: &mut Rng) -> Result<Game> {
    let mut game = Game::default();
    loop {
        let seeds_now = game.position().seeds_on_board();
        if seeds_now == seeds && game.legal_moves().len() >= FEWEST_LEGAL_MOVES {
            return Ok(Game::from(game.position()));
        }
        match random_move(&game, rng) {
            Some(hole) if seeds_now >= seeds => game.play(hole)?,
            _ => game = Game::default(),
        }
    }
}

fn measure(player: Player, positions: &[SolvedPosition], limits: Limits) -> Result<()> {
    let mut optimal = 0;
    let mut proved = 0;
    for SolvedPosition { game, values } in positions {
        let analysis = player.search(game, limits)?;
        let choice = analysis.best().context("it found no move")?;
        optimal += usize::from(values.is_optimal(choice.hole));
        proved += usize::from(analysis.value.is_exact());
    }
    let name = player.name();
    let total = positions.len();
    let percentage = 100.0 * optimal as f64 / total as f64;
    println!("{name}: optimal in {optimal} of {total} ({percentage:.1}%), proved in {proved}");
    Ok(())
}
