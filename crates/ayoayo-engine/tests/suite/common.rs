//! Hosts, positions and tables that many tests use.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use ayoayo::{Game, Hole, Position, Rules, Setup};
use ayoayo_engine::tables::Tables;
use ayoayo_engine::{Analysis, Engine, Host, Stopwatch};

pub use crate::endings::{brute_force, brute_move, random_move};

pub const TWO: NonZeroUsize = NonZeroUsize::new(2).unwrap();

/// Rule sets that have exact tables.
pub const SOLVABLE: [&str; 7] = [
    "ayoayo",
    "ayoayo,skip=move,take-last-seed=yes",
    "ayoayo,grand-slam=barred",
    "endodoi",
    "awari",
    "kalah",
    "kalah,empty-capture=yes",
];

/// An engine with little memory, which is quick to make and to clear.
pub fn small_engine() -> Engine {
    Engine::with_hash(1).unwrap()
}

pub fn best_hole(analysis: &Analysis) -> Hole {
    analysis.best().expect("the game is not over").hole
}

/// Plays at random until so many more moves are made or the game is over.
pub fn play_at_random(game: &mut Game, moves: usize, rng: &mut fastrand::Rng) {
    for _ in 0..moves {
        let Some(hole) = random_move(game, rng) else { return };
        game.play(hole).unwrap();
    }
}

pub fn tables(rules: &str, seeds: u8) -> Tables {
    let mut tables = Tables::new(rules.parse().unwrap()).unwrap();
    tables.build(seeds, TWO, &Stopwatch::start()).unwrap();
    tables
}

/// A clock that gains a millisecond each time that it is read, so that no test is timed.
#[derive(Default)]
pub struct TickingClock(pub AtomicU64);

impl Host for TickingClock {
    fn elapsed(&self) -> Duration {
        Duration::from_millis(self.0.fetch_add(1, Relaxed))
    }
}

/// A host that asks for a stop from the start.
pub struct Impatient;

impl Host for Impatient {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }

    fn stop_requested(&self) -> bool {
        true
    }
}

pub fn game(rules: &str, position: &str, moves: &str) -> Game {
    let mut game = Game::from(Position::parse(rules.parse().unwrap(), position).unwrap());
    game.play_list(moves).unwrap();
    game
}

/// So many seeds in random holes, with empty stores.
pub fn scattered(rules: Rules, seeds: u8, rng: &mut fastrand::Rng) -> Position {
    let mut setup = Setup::new([0; 12]);
    for _ in 0..seeds {
        setup.holes[rng.usize(..12)] += 1;
    }
    Position::new(rules, setup).unwrap()
}
