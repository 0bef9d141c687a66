use ayoayo::{Game, Hole, Position, Rules, Setup};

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
