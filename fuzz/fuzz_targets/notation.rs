//! Three lines: a rule set, a position and a move list. Whatever is accepted round-trips, and
//! plays the same on the fast path.
#![no_main]

use ayoayo::fast::{Board, Sower};
use ayoayo::{Game, Position, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.splitn(3, '\n');
    let rules_text = lines.next().unwrap_or_default();
    let start_text = lines.next().unwrap_or_default();
    let moves_text = lines.next().unwrap_or_default();

    let rules: Rules = rules_text.parse().unwrap_or_default();
    assert_eq!(rules.to_string().parse(), Ok(rules));

    let start = Position::parse(rules, start_text).unwrap_or(Position::start(rules));
    let mut game = Game::from(start);
    if let Err(error) = game.play_any_list(moves_text, None) {
        assert!(!error.to_string().contains(char::is_control));
        assert_eq!(game, Game::from(start), "a refused list must change nothing");
    }
    let position = game.position();
    assert_eq!(Position::parse(rules, &position.to_string()), Ok(position));

    let fast_moves = Sower::new(rules).moves(Board::from(&position));
    let reference_boards = position.successors().map(|(_, after)| Board::from(&after));
    assert!(fast_moves.iter().map(|played| played.board).eq(reference_boards));
});
