use ayoayo::{Game, Hole, Position, Rules, Setup, Side, Variant};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Every combination of options but `seeds`, which only sets the start.
pub fn all_rules() -> Vec<Rules> {
    Variant::ALL.iter().flat_map(|&variant| Rules::all_of(variant)).collect()
}

pub fn hole(letter: char) -> Hole {
    Hole::from_letter(letter).unwrap()
}

pub fn position(rules: &str, text: &str) -> Position {
    Position::parse(rules.parse().unwrap(), text).unwrap()
}

/// Any valid position: seeds spread evenly or heaped up, with stores, and uurs where they exist.
pub fn random_position(rules: Rules, rng: &mut fastrand::Rng) -> Position {
    let mut setup = Setup::new([0; 12]);
    let places: Vec<usize> = (0..rng.usize(1..30)).map(|_| rng.usize(0..14)).collect();
    for _ in 0..rng.u8(0..=72) {
        match places[rng.usize(..places.len())] {
            12 => setup.stores.south += 1,
            13 => setup.stores.north += 1,
            place => setup.holes[place] += 1,
        }
    }
    setup.turn = Side::ALL[rng.usize(..2)];
    if rules.has_uurs() {
        for _ in 0..rng.usize(..3) {
            let hole = Hole::ALL[rng.usize(..6)];
            let owner = Some(Side::ALL[rng.usize(..2)]);
            setup.uurs[hole.index()] = owner;
            setup.uurs[hole.facing().index()] = owner;
        }
    }
    Position::new(rules, setup).unwrap()
}

pub fn random_move(game: &Game, rng: &mut fastrand::Rng) -> Option<Hole> {
    rng.choice(game.legal_moves())
}

/// A game of random moves under any rules, from the start or from any position.
pub fn any_game() -> impl Strategy<Value = Game> {
    let rules = proptest::sample::select(all_rules());
    (rules, 1..=6u8, any::<bool>(), 0..300, any::<u64>()).prop_map(
        |(rules, seeds, from_start, length, seed)| {
            let mut rng = fastrand::Rng::with_seed(seed);
            let rules = rules.with_option("seeds", &seeds.to_string()).unwrap();
            let start =
                if from_start { Position::start(rules) } else { random_position(rules, &mut rng) };
            let mut game = Game::from(start);
            for _ in 0..length {
                let Some(hole) = random_move(&game, &mut rng) else { break };
                game.play(hole).unwrap();
            }
            game
        },
    )
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2026);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}
