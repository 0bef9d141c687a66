use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use ayoayo::{Game, Hole, Position, Rules, Setup};
use ayoayo_engine::tables::Tables;
use ayoayo_engine::{Host, Stopwatch};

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

pub fn random_move(game: &Game, rng: &mut fastrand::Rng) -> Option<Hole> {
    rng.choice(game.legal_moves().iter().collect::<Vec<_>>())
}

/// The mover's final margin by trying every line to the end, or `None` if there are too many.
pub fn brute_force(game: &mut Game, positions_left: &mut u32) -> Option<i32> {
    *positions_left = positions_left.checked_sub(1)?;
    if game.outcome().is_some() {
        return Some(game.score().lead(game.position().turn()));
    }
    let mut values = game.legal_moves().iter().map(|hole| brute_move(game, hole, positions_left));
    values.try_fold(i32::MIN, |best, value| Some(best.max(value?)))
}

pub fn brute_move(game: &mut Game, hole: Hole, positions_left: &mut u32) -> Option<i32> {
    let mover = game.position().turn();
    game.play(hole).unwrap();
    let sign = if game.position().turn() == mover { 1 } else { -1 };
    let value = brute_force(game, positions_left);
    game.undo();
    Some(sign * value?)
}
