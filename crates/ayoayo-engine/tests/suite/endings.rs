//! Small endings with their values by plain minimax. The tests of the command line and of the
//! WebAssembly interface use this file too.

use ayoayo::{Game, Hole, Position, Rules, Setup, Side};

/// The most positions that minimax visits for one move.
const MOST_POSITIONS: u32 = 200;
const MOST_ATTEMPTS: usize = 200_000;

pub struct Ending {
    pub game: Game,
    /// The mover's final margin after each legal move.
    pub values: Vec<(Hole, i32)>,
}

impl Ending {
    pub fn value(&self) -> i32 {
        self.values.iter().map(|&(_, value)| value).max().unwrap()
    }

    pub fn value_after(&self, hole: Hole) -> i32 {
        self.values.iter().find(|&&(other, _)| other == hole).unwrap().1
    }
}

/// Endings with all 48 seeds, a few earlier moves, and a choice that matters.
pub fn endings(rules: Rules, count: usize, seed: u64) -> Vec<Ending> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut found = Vec::new();
    for _ in 0..MOST_ATTEMPTS {
        if found.len() == count {
            break;
        }
        found.extend(random_ending(rules, &mut rng));
    }
    assert_eq!(found.len(), count, "too few endings of {rules}");
    found
}

/// An ending, unless this one is over, too large for minimax, or the same after any move.
fn random_ending(rules: Rules, rng: &mut fastrand::Rng) -> Option<Ending> {
    let mut game = Game::from(near_the_end(rules, rng));
    for _ in 0..rng.u8(..4) {
        game.play(random_move(&game, rng)?).unwrap();
    }
    let moves = game.legal_moves();
    if moves.len() < 2 {
        return None;
    }
    let mut values = Vec::new();
    for hole in moves.iter() {
        let mut positions_left = MOST_POSITIONS;
        values.push((hole, brute_move(&mut game, hole, &mut positions_left)?));
    }
    let choice_matters = values.iter().any(|&(_, value)| value != values[0].1);
    choice_matters.then_some(Ending { game, values })
}

/// A few seeds on the board, and the rest shared so evenly that one capture may decide the game.
pub fn near_the_end(rules: Rules, rng: &mut fastrand::Rng) -> Position {
    let seeds = rng.u8(3..=9);
    let mut setup = Setup::new([0; 12]);
    for _ in 0..seeds {
        setup.holes[rng.usize(..12)] += 1;
    }
    setup.stores.south = rng.u8(24 - seeds..=24);
    setup.stores.north = 48 - seeds - setup.stores.south;
    setup.turn = Side::ALL[rng.usize(..2)];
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
    let mut best = i32::MIN;
    for hole in game.legal_moves().iter() {
        best = best.max(brute_move(game, hole, positions_left)?);
    }
    Some(best)
}

/// As [`brute_force`], for the player of this move.
pub fn brute_move(game: &mut Game, hole: Hole, positions_left: &mut u32) -> Option<i32> {
    let mover = game.position().turn();
    game.play(hole).unwrap();
    let sign = if game.position().turn() == mover { 1 } else { -1 };
    let value = brute_force(game, positions_left);
    game.undo();
    Some(sign * value?)
}
