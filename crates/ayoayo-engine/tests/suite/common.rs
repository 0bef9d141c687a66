use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use ayoayo::{Game, Position, Rules, Setup};
use ayoayo_engine::tables::Tables;
use ayoayo_engine::{Host, Stopwatch};

pub use crate::endings::{brute_force, brute_move, random_move};

pub const TWO: NonZeroUsize = NonZeroUsize::new(2).unwrap();

pub const SOLVABLE: [&str; 7] = [
    "ayoayo",
    "ayoayo,skip=move,take-last-seed=yes",
    "ayoayo,grand-slam=barred",
    "endodoi",
    "awari",
    "kalah",
    "kalah,empty-capture=yes",
];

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

pub fn scattered(rules: Rules, seeds: u8, rng: &mut fastrand::Rng) -> Position {
    let mut setup = Setup::new([0; 12]);
    (0..seeds).for_each(|_| setup.holes[rng.usize(..12)] += 1);
    Position::new(rules, setup).unwrap()
}
