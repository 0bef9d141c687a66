//! Three lines: a rule set, a position and a move list. Whatever is accepted round-trips, and
//! plays the same on the fast path.
#![no_main]

use ayoayo::fast::{Board, Sower};
use ayoayo::{Game, Position, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.splitn(3, '\n');
    let mut next = || lines.next().unwrap_or_default();
    let rules: Rules = next().parse().unwrap_or_default();
    assert_eq!(rules.to_string().parse(), Ok(rules));
    let mut game = Game::from(Position::parse(rules, next()).unwrap_or(Position::start(rules)));
    if let Err(error) = game.play_any_list(next(), None) {
        assert!(!error.to_string().contains(char::is_control));
    }
    let position = game.position();
    assert_eq!(Position::parse(rules, &position.to_string()), Ok(position));
    let fast = Sower::new(rules).moves(Board::from(&position));
    let plain = position.successors().map(|(_, after)| Board::from(&after));
    assert!(fast.iter().map(|played| played.board).eq(plain));
});
