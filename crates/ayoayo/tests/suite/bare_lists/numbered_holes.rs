//! Lists that give their holes by number.

use ayoayo::record::Reader;
use ayoayo::{Game, Hole, MoveListError, Numbering, Side, Variant};

use super::{error, first_notes, random_game};

/// The moves of a game, with their holes by number.
fn numbered(game: &Game, numbering: Numbering) -> String {
    let number = |hole: &Hole| match numbering.name() {
        "1-6" => hole.column() + 1,
        "0-5" => hole.column(),
        "1-12" => hole.index() + 1,
        "0-11" => hole.index(),
        _ => hole.index() + if hole.side() == Side::South { 1 } else { 2 },
    };
    let numbers: Vec<String> = game.moves().iter().map(|hole| number(hole).to_string()).collect();
    numbers.join(" ")
}

/// Reads a game back in its own numbering, and says whether it is also read with none given.
fn is_read_unaided(played: &Game, numbering: Numbering) -> bool {
    let text = numbered(played, numbering);
    let reader = Reader::new(text.as_bytes(), played.rules());
    let entry = reader.with_numbering(Some(numbering)).next().unwrap().unwrap();
    assert_eq!(entry.record.game(), played);
    assert_eq!(entry.notes, []);

    let mut game = Game::new(played.rules());
    match game.play_any_list(&text, None) {
        Ok(_) => assert_eq!(&game, played, "{text}"),
        Err(MoveListError::NumberingUnclear(fitting)) => assert!(fitting.contains(&numbering)),
        Err(error) => panic!("{text}: {error}"),
    }
    &game == played
}

#[test]
fn numbered_holes_give_the_game_that_was_played_or_ask_for_the_numbering() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut read_unaided = 0;
    for &variant in Variant::ALL {
        for most_moves in [3, 60] {
            for &numbering in Numbering::ALL {
                let played = random_game(variant.into(), most_moves, &mut rng);
                read_unaided += usize::from(is_read_unaided(&played, numbering));
            }
        }
    }
    assert!(read_unaided >= 40, "{read_unaided}");
}

#[test]
fn a_numbering_is_named_when_it_is_found_and_asked_for_when_it_is_not() {
    assert_eq!(first_notes("0 11 3"), ["the holes are read as numbered 0-11"]);
    assert!(error("3 4 2").contains("could be numbered 1-6 or 0-5, which give different games"));
    assert!(
        error("6 6 2 14").contains("1-6 gets furthest, and there no hole is '14'"),
        "{}",
        error("6 6 2 14")
    );
    let mut game = Game::new(Variant::Kalah.into());
    assert!(game.play_any_list("3 7", Some(Numbering::OneToThirteen)).is_err());
}
