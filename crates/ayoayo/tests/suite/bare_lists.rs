//! Lists of moves as people type them, with no tags.

mod doubts;
mod numbered_holes;
mod shuffled_lines;

use ayoayo::record::{Entry, Reader};
use ayoayo::{Game, Rules, Variant};

use crate::common::random_move;
use crate::records::notes_of;

fn read(rules: &str, text: &str) -> Vec<Result<Entry, String>> {
    let entries = Reader::new(text.as_bytes(), rules.parse().unwrap());
    entries.map(|entry| entry.map_err(|error| error.to_string())).collect()
}

/// The moves of each game of some Oware, which must all read with no warning.
#[track_caller]
fn games(text: &str) -> Vec<String> {
    let moves = |entry: Result<Entry, String>| {
        let entry = entry.unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(entry.warnings, [], "{text:?}");
        entry.record.game().move_list()
    };
    read("oware", text).into_iter().map(moves).collect()
}

#[track_caller]
fn error(text: &str) -> String {
    read("oware", text).remove(0).map(|entry| entry.record.game().move_list()).unwrap_err()
}

/// The notes of the first game of some Oware.
#[track_caller]
fn first_notes(text: &str) -> Vec<String> {
    notes_of(&read("oware", text).remove(0).unwrap())
}

fn listed(text: &str) -> Result<String, String> {
    let mut game = Game::new(Variant::Oware.into());
    game.play_any_list(text, None).map_err(|error| error.to_string())?;
    Ok(game.move_list())
}

fn random_game(rules: Rules, most_moves: usize, rng: &mut fastrand::Rng) -> Game {
    let mut game = Game::new(rules);
    while let Some(hole) = random_move(&game, rng)
        && game.moves().len() < most_moves
    {
        game.play(hole).unwrap();
    }
    game
}

#[test]
fn one_game_is_read_however_it_is_punctuated_and_numbered() {
    for text in [
        "1. F f; 2. B e; 3. A c",
        "1. F f ; 2. B e ;\n3. A c ;",
        "F f; B e; A c",
        "Ff;Be;Ac",
        "1. F f; 2. B e {a; b}; 3. A c; a nice move",
        "1. F f ; a bad face\n2. B e ; why not?\n3. A c",
        "1) F f 2) B e 3) A c",
        "1: F f\n2: B e\n3: A c",
        "1. F 2. f 3. B 4. e 5. A 6. c",
        "1. F\n1. f\n2. B\n2... e\n\n3. A\n3. ... c",
        "11. f f 12. b e 13. a c",
        "F f\nB e\nA c\n",
        "6 6 2 5 1 3",
        "1. 6 6 2. 2 5 3. 1 3",
        "5, 11; 1, 10; 0, 8",
        "6-13-2-12-1-10",
        "662513",
        "1 - F f\n2 - B e\n3 - A c",
        "1,F,f\n2,B,e\n3,A,c",
        "F-f-B-e-A-c",
        "6625\n13",
        "F ; f ; B ; e ; A ; c",
        "1. F f ; 1-0\n2. B e ; !\n3. A c",
    ] {
        assert_eq!(games(text), ["FfBeAc"]);
        assert_eq!(listed(text), Ok("FfBeAc".into()), "{text:?}");
    }
}

#[test]
fn what_may_be_moves_after_a_semicolon_is_never_dropped_in_silence() {
    for text in [
        "1. F f; 2. B x",
        "F f; B x; A c",
        "ff; beac",
        "1. F f ; 2. B e {good}",
        "F f; B e oops",
        "f f ; bec",
        "1. F f\n; 2. A a\n",
        "F f ; a",
        "1. F f ; B e\n2. A a",
        "F f; then B e",
    ] {
        let entry = read("oware", text).remove(0).unwrap();
        assert!(entry.warnings[0].message.contains("after ';'"), "{text}");
        assert_eq!(entry.record.line().moves[1].comments.len(), 1);
        assert!(listed(text).unwrap_err().contains("after a ';'"), "{text}");
    }
}

#[test]
fn move_numbers_that_are_out_of_step_are_told() {
    for (text, cause) in [
        ("1. f f 2. b 3. c d", "'3.' comes 1 move after '2.'; is a move missing"),
        ("1. f f b 2. c d", "'2.' comes 3 moves after '1.'"),
        ("1. 6 6 2. 2 3. 3 4", "'3.' comes 1 move after '2.'"),
        ("1. F f 2. B e 1. A d", "start again at 1"),
        ("3. 6. 1.", "'3.' has no move"),
    ] {
        assert!(error(text).contains(cause), "{text}: {}", error(text));
        assert!(listed(text).unwrap_err().contains(cause), "{text}");
    }
    let entry = read("oware", "1. F f 3. B e 4. A c").remove(0).unwrap();
    assert_eq!((entry.record.game().moves().len(), entry.warnings.len()), (6, 1));
    assert!(error("[Event \"x\"]\n1. F f 2. B e\n\n1. B d").contains("start again at 1"));
}

#[test]
fn text_with_no_moves_is_no_game() {
    for text in ["{\"moves\": [3, 6, 1]}", "*", "1."] {
        assert!(error(text).contains("no tags and no moves"), "{text}");
    }
    for text in ["{\"moves\": [3, 6, 1]}", "6-6 2-5 3-1", "6 6 2-5"] {
        assert!(listed(text).is_err(), "{text}");
    }
}

#[test]
fn games_that_follow_each_other_are_kept_apart() {
    for text in [
        "1. F f 2. B e\n\n1. B d 2. A a",
        "1. F f\n2. B e\n1) B d\n2) A a\n",
        "FfBe *\nBdAa *",
        "FfBe 1-0\nSouth won easily.\nBdAa",
        "startpos moves FfBe\nposition startpos moves BdAa",
        "Face to face\n1. F f 2. B e\n\nGame 2\n{ from memory }\n1. B d 2. A a",
        "1. F f 2. B e\n\nThe final\n[Event \"x\"]\n1. B d 2. A a",
    ] {
        assert_eq!(games(text), ["FfBe", "BdAa"]);
    }
}

#[test]
fn a_game_to_a_line_is_told_from_a_wrapped_game() {
    let mut rng = fastrand::Rng::with_seed(1);
    for &variant in Variant::ALL {
        let moves_in = |text: &str| -> Vec<String> {
            let entries = read(variant.name(), text).into_iter();
            entries.map(|entry| entry.unwrap().record.game().move_list()).collect()
        };
        let whole: Vec<String> =
            (0..5).map(|_| random_game(variant.into(), 999, &mut rng).move_list()).collect();
        assert_eq!(moves_in(&whole.join("\n")), whole);
        assert_eq!(moves_in(&whole.join("\n\n").to_lowercase()), whole);
        for width in [2, 7, 20] {
            let lines = whole[0].as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
            assert_eq!(moves_in(&lines.collect::<Vec<_>>().join("\n")), whole[..1]);
        }
    }
}

#[test]
fn lines_that_read_both_ways_are_one_game_and_say_so() {
    let entry = read("oware", "FfBe\nAdCa").remove(0).unwrap();
    assert_eq!(entry.record.game().moves().len(), 8);
    assert!(notes_of(&entry)[0].contains("read as one game"));
}

#[test]
fn a_file_of_bare_games_may_be_any_size_and_a_bad_one_names_its_line() {
    let line = format!("1. F f {{{}}} 2. B e\n", "x".repeat(1000));
    let entries = read("oware", &format!("{}1. F F f\n{line}", line.repeat(2500)));
    assert_eq!((entries.len(), entries.iter().flatten().count()), (2502, 2501));
    assert!(entries[2500].as_ref().unwrap_err().starts_with("game 2501, line 2501: "));
}

#[test]
fn a_position_may_come_before_the_moves() {
    let start = "4-4-4-4-4-0-5-5-5-5-4-4-0-0-N";
    for text in [
        format!("{start} moves fB"),
        format!("position fen {start} moves f B"),
        format!("{start}\n1... f 2. B"),
        format!("{} moves f b", start.replace('-', " - ")),
    ] {
        let game = read("oware", &text).remove(0).unwrap().record.game().clone();
        assert_eq!([game.positions()[0].to_string(), game.move_list()], [start, "fB"], "{text}");
    }
    assert_eq!(games(start), [""]);
    assert!(error("4-4-4-4-4-4-4-S moves C").contains("a position has 15 parts"));
}

#[test]
fn prose_is_kept_with_its_game() {
    let text = "Face to face\n1. F f 1-0 North gave up.\n\nRound two\n[Event \"x\"]\n1. B *\nTo be continued\n\n\
                Round three\n[Event \"y\"]\n1. C *";
    let mut entries: Vec<Entry> = read("oware", text).into_iter().map(Result::unwrap).collect();
    let prose: Vec<_> = entries.iter().map(|entry| [&entry.title, &entry.afterword]).collect();
    assert_eq!(
        prose,
        [["Face to face", "North gave up."], ["Round two", "To be continued"], ["Round three", ""]]
    );
    entries[1].keep_prose();
    let written = entries[1].record.to_string();
    assert!(written.contains("[Title \"Round two\"]") && written.contains("B { To be continued }"));
}

#[test]
fn prose_in_the_paragraph_of_a_result_is_an_afterword() {
    let entries = read("oware", "1. F f 1-0\nNorth gave up.\n\nRound two\n1. C a");
    let prose: Vec<_> =
        entries.iter().flatten().map(|entry| [&entry.title, &entry.afterword]).collect();
    assert_eq!(prose, [["", "North gave up."], ["Round two", ""]]);
}

#[test]
fn a_short_label_above_a_numbered_game_is_its_title() {
    let text = "A\n1. F f 2. B e\n\nB\n1. C a\n\nEd\n1) D b";
    assert_eq!(games(text), ["FfBe", "Ca", "Db"]);
    let titles: Vec<_> =
        read("oware", text).into_iter().map(|entry| entry.unwrap().title).collect();
    assert_eq!(titles, ["A", "B", "Ed"]);
    assert_eq!(games("1. F f\nB\n1. C a"), ["FfB", "Ca"]);
}

#[test]
fn prose_among_the_moves_is_named_though_it_starts_with_their_letters() {
    for (line, word) in [("Ade thought long", "thought"), ("A bad move.", "move")] {
        let error = error(&format!("1. F f\n{line}\n2. A a"));
        assert!(error.contains(&format!("line 2: '{word}")), "{error}");
    }
    assert!(error("1. F f 2. F x").contains("is illegal"));
}

#[test]
fn a_list_that_is_laid_out_in_another_way_is_told_how_to_be_read() {
    for (text, cause) in [
        ("1\t6\t6\n2\t2\t5", "put a full stop after each move number"),
        ("6-6 2-5", "part holes with spaces or commas"),
        ("Face to face\nF f B e", "'Face' is not a move; a title needs"),
    ] {
        assert!(error(text).contains(cause), "{text}: {}", error(text));
    }
    let too_long = listed("EbAfCaEdDdFfBcBfEdFbCeFaAcBdA e B").unwrap_err();
    assert!(
        too_long.ends_with("the game is over, since North has captured over half of the seeds")
    );
}

#[test]
fn a_list_may_be_only_a_comment_unless_that_may_be_its_moves() {
    for text in ["{hi}", "{}", "; a good start", "{ A draw } *", "{2026}", "{3 seeds} {each}"] {
        assert_eq!(listed(text).as_deref(), Ok(""), "{text}");
        assert_eq!(Game::default().play_list(text), Ok(()), "{text}");
    }
    for text in ["{F}", "{F,f,B}", "{ffbe}", "{6 6 2 5}", "{3}", ";; F f", "; then F f", "{F} {hi}"]
    {
        assert_eq!(listed(text).unwrap_err(), "there is no move here, only a comment", "{text}");
    }
    assert!(listed(r#"{"moves": "FfBe"}"#).is_err());
    assert_eq!(listed("{F f} B").as_deref(), Ok("B"));
}
