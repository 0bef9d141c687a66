//! The notation of rule sets, positions and move lists.

use ayoayo::{Game, Position, Quoted, Rules};

use crate::common::{hole, position};

#[test]
fn a_rule_set_prints_without_defaults_in_alphabetical_order() {
    for (given, printed) in [
        ("ayoayo,skip=lap,seeds=4", "ayoayo"),
        ("Ayoayo, take-last-seed=yes, SKIP=move", "ayoayo,skip=move,take-last-seed=yes"),
        (
            "ayoayo,skip=none,seeds=3,grand-slam=barred",
            "ayoayo,grand-slam=barred,seeds=3,skip=none",
        ),
        ("kalah,seeds=6,empty-capture=yes", "kalah,empty-capture=yes,seeds=6"),
    ] {
        assert_eq!(given.parse::<Rules>().unwrap().to_string(), printed);
    }
}

#[test]
fn a_bad_rule_set_names_the_faulty_part() {
    for (given, message) in [
        ("chess", "no rule set is called 'chess'; there are ayoayo, jerin"),
        ("oware,skip=move", "oware has no option 'skip'; it has seeds"),
        ("ayoayo,skip=often", "the option skip takes lap, move or none, not 'often'"),
        ("ayoayo,seeds=7", "the option seeds takes 1, 2, 3, 4, 5 or 6, not '7'"),
        ("ayoayo,skip", "the option skip takes lap, move or none, not ''"),
        ("ayoayo,skip=lap,skip=move", "the option skip is given twice"),
    ] {
        let error = given.parse::<Rules>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_bad_position_names_the_faulty_part() {
    for (rules, given, message) in [
        ("ayoayo", "4-4-4-S", "but this has 4"),
        ("ayoayo", "4-4-x-4-4-4-4-4-4-4-4-4-0-0-S", "hole C is 'x'"),
        ("ayoayo", "4-4-4-4-4-4-4-4-4-4-4-4-0-999-S", "North's store is '999'"),
        ("ayoayo", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-W", "the side to move is 'W'"),
        ("ayoayo", "4-4-4-4-4-4-4-4-4-4-4-4-25-0-S", "73 seeds, over the limit of 72"),
        ("ayoayo", "255-255-0-0-0-0-0-0-0-0-0-0-255-0-S", "765 seeds, over the limit of 72"),
        ("ayoayo", "2s-4-4-4-4-4-4-4-4-4-4-2s-0-0-S", "hole A is an uur, and ayoayo has no uurs"),
        ("layli-goobalay", "2s-4-4-4-4-4-4-4-4-4-4-2n-0-0-S", "the facing hole f must be one"),
        ("oware", "7/6 0 0 S 1", "North's row '7' does not have 6 holes"),
        ("oware", "6/6 0 0", "but this has 3"),
    ] {
        let error = Position::parse(rules.parse().unwrap(), given).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn playstrategy_positions_are_read() {
    let read = position("oware", "1,7S,2,7S,7S/7S,7S,6S,1S,2 2 4 S 4");
    assert_eq!(read.to_string(), "7-7-6-1-0-0-7-7-0-0-7-0-2-4-S");
}

#[test]
fn move_lists_are_read_in_every_form() {
    for list in [
        "BbBd",
        "BBBD",
        "b b b d",
        "B,b, B,d",
        "1. B+6 b+10 2. B+5 d",
        "1.B+6 1...b+10 2.B+5d",
        "1 B b 2 B d",
        "\u{feff}B\u{a0}b\r\nB\td *",
    ] {
        let mut game = Game::default();
        game.play_list(list).unwrap();
        assert_eq!(game.move_list(), "BbBd", "{list}");
    }
}

#[test]
fn a_bad_move_list_names_the_move_and_changes_nothing() {
    for (list, message) in [
        ("BbdA", "move 3 is d, but South is to move; is a move missing before it?"),
        ("BbBaAdB", "move 7, B, is illegal: its relay would never end (a house rule)"),
        ("B c", "move 2, c, is illegal: that hole is empty"),
        ("B b Black", "'Black' is not a move; moves are the letters A to F and a to f"),
        ("B 2 5", "'2' is not a move; moves are the letters A to F and a to f"),
        ("B+ b", "'+' is not a move; moves are the letters A to F and a to f"),
        ("B (C) b", "a move list has no brackets; variations belong in a record"),
    ] {
        let mut game = Game::default();
        assert_eq!(game.play_list(list).unwrap_err().to_string(), message);
        assert_eq!(game, Game::default());
        assert!(game.play_any_list(list, None).is_err(), "{list}");
        assert_eq!(game, Game::default());
    }
}

#[test]
fn a_key_names_the_movers_hole() {
    let north = position("ayoayo", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N");
    let holes = ['1', 'A', 'f', '6', '0', '7', 'g'].map(|key| north.hole_for_key(key));
    let a = Some(hole('a'));
    let f = Some(hole('f'));
    assert_eq!(holes, [a, a, f, f, None, None, None]);
}

#[test]
fn quoted_text_cannot_act_on_a_terminal() {
    assert_eq!(Quoted::new("Bọ́lá\x1b[2J\u{202e}").to_string(), "'Bọ́lá\\u{1b}[2J\\u{202e}'");
    assert_eq!(Quoted::new(&"x".repeat(500)).to_string(), format!("'{}…'", "x".repeat(64)));
}
