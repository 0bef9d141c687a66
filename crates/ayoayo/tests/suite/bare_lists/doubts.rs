//! Lines that may be either moves or prose. No move is lost or invented in silence.

use super::{error, first_notes, games, read};
use crate::records::notes_of;

const TITLE: &str = "the text above the game is taken for prose, though it may be moves";
const AFTERWORD: &str = "the text after its result is taken for prose, though it may be moves";
const REMARK: &str =
    "the text below its moves is taken for the next game's title, though it may name a move";
const WORD: &str = "a line of one word is read as moves, though it may be a title";

/// The notes of each game of some Oware.
#[track_caller]
fn notes(text: &str) -> Vec<Vec<String>> {
    read("oware", text).into_iter().map(|entry| notes_of(&entry.unwrap())).collect()
}

fn at_line(line: u64, note: &str) -> String {
    format!("line {line}: {note}")
}

#[test]
fn a_doubt_gets_one_note_that_names_its_own_line() {
    for (text, line, note) in [
        ("The final\nBad face\n\n1. F f", 2, TITLE),
        ("The final\nBad face\n\n[Event \"x\"]\n1. F f", 2, TITLE),
        ("1. F f\n2. B e 1-0\nWell played\nthen C a", 4, AFTERWORD),
        ("[Event \"x\"]\n1. F f *\n\nBad face\n[Event \"y\"]\n1. C a", 4, AFTERWORD),
        ("1. F f\n2. B e\nEd\n1. C a", 3, WORD),
        ("C a\n\nEd\nFf Be", 3, WORD),
        ("1. F f\n2. B e\nWell played\nEd x Bo\n\n1. C a", 4, REMARK),
        ("1. F f\n2. B e\nC resigns\n1. C a", 3, REMARK),
        ("FfBe\n\nAdCa", 3, "its lines are read as one game; if each is a game, end each with *"),
    ] {
        assert_eq!(notes(text).concat(), [at_line(line, note)], "{text:?}");
    }
}

#[test]
fn a_doubt_goes_to_the_game_that_has_its_line() {
    let text = "A a B b C c D d\n".repeat(3) + "B\n1. S b\n\n";
    let mut entries = read("oware", &text);
    let mistyped = entries.pop().unwrap().unwrap_err();
    assert!(mistyped.starts_with("game 5, line 5: 'S' is not a move"), "{mistyped}");
    let label = entries.pop().unwrap().unwrap();
    assert_eq!(label.record.game().move_list(), "B");
    assert_eq!(notes_of(&label), [at_line(4, WORD)]);
}

#[test]
fn two_doubts_get_two_notes() {
    let text = "1. F f\nA resigns\n\nBad face\n1. C a";
    assert_eq!(notes(text), [[at_line(2, REMARK)], [at_line(4, TITLE)]]);
    let same_line = first_notes("1. F f\n\nB e * then C a");
    assert!(same_line[0].contains("paragraph at line 3"), "{same_line:?}");
    assert_eq!(same_line[1], at_line(3, AFTERWORD));
}

#[test]
fn a_doubt_is_noted_on_the_game_below_it_if_the_one_above_cannot_be_read() {
    let below = read("oware", "1. C C a\n2. S b\n1. E c").pop().unwrap().unwrap();
    assert_eq!(notes_of(&below), [at_line(2, TITLE)]);
}

#[test]
fn a_pairing_is_a_plain_title_unless_it_ends_a_paragraph_of_moves() {
    for pairing in ["A v B", "B vs C", "Ed v Bo"] {
        let text = format!("{pairing}\n1. F f\n\n{pairing}\n1. C a");
        assert!(notes(&text).concat().is_empty(), "{pairing}");
    }
    assert_eq!(notes("1. F f\nA v B\n\n1. C a").concat(), [at_line(2, REMARK)]);
    assert_eq!(notes("A v B+2\n1. C a"), [[at_line(1, TITLE)]]);
}

#[test]
fn the_last_game_has_no_note_about_a_next_one() {
    assert!(first_notes("1. F f\n2.\n\n").is_empty());
}

#[test]
fn titles_with_the_letters_or_digits_of_moves_are_still_titles() {
    for title in ["Ed vs Ade", "2024-05-01", "2026", "Ed", "A draw", "25/12/2026", "Bad face"] {
        let text = format!("{title}\n[Event \"x\"]\n1. F *\n\n{title}\n[Event \"y\"]\n1. B *");
        // After a result, two letters that are moves are more likely to be a mistake.
        let text = text.replace("*\n\nEd\n", "*\n");
        assert_eq!(games(&text), ["F", "B"]);
    }
    for text in ["ffbe\nbdaa\n[Event \"x\"]\n1. F", "1. F f *\nbdaa"] {
        assert!(first_notes(text)[0].contains("may be moves"), "{text}");
    }
}

#[test]
fn a_game_that_is_taken_for_prose_draws_a_warning() {
    for text in
        ["F f B e B c x\n1. B d", "1. F f *\nB d A a x", "1. F f 1-0\nRematch: 1. B d 2. A a 0-1"]
    {
        let entry = read("oware", text).remove(0).unwrap();
        assert!(entry.warnings[0].message.contains("may be moves"), "{text}");
    }
}

#[test]
fn a_faulty_last_line_is_not_taken_for_the_title_of_the_next_game() {
    for next_game in ["1. C a", "Round two\n1. C a", "[Event \"x\"]\n1. C a"] {
        for (line, word) in [("C a x b", "x"), ("C resigns", "resigns"), ("then C a", "then")] {
            let entries = read("oware", &format!("1. F f 2. B e\n{line}\n\n{next_game}"));
            let [Err(error), Ok(next)] = &entries[..] else { panic!("{line}: {entries:?}") };
            assert!(error.contains(&format!("'{word}' is not a move")), "{error}");
            assert_eq!(next.record.game().move_list(), "Ca");
        }
    }
    assert_eq!(notes("1. F f\nC a x b\n1. C a"), [vec![at_line(2, REMARK)], vec![]]);
    assert_eq!(notes("6625\n\n1. C a"), [[at_line(1, TITLE)]]);
    assert!(notes("2025\n1. C a")[0].is_empty());
}

#[test]
fn a_remark_below_the_moves_spoils_no_game_and_gets_a_note_if_it_may_name_a_move() {
    for (remark, count) in [("South played a blunder.", 1), ("A resigns", 1), ("North gave up.", 0)]
    {
        let text = format!("1. F f 2. B e\n{remark}\n\n1. C a");
        assert_eq!(games(&text), ["FfBe", "Ca"]);
        assert_eq!(read("oware", &text).remove(0).unwrap().notes.len(), count, "{remark}");
    }
}

#[test]
fn a_remark_below_a_game_on_each_line_is_noted_on_the_last_of_them() {
    let several = notes("F f B e\nF f B e\nA resigns\n\n1. C a");
    assert!(several[0][0].contains("read as several"), "{several:?}");
    assert_eq!(several[1], [at_line(3, REMARK)]);

    let one_game = &notes("F f B e\nC a D b\nA resigns\n\n1. C a")[0];
    assert!(one_game[0].contains("read as one"), "{one_game:?}");
    assert_eq!(one_game[1], at_line(3, REMARK));
}

#[test]
fn a_lone_move_is_never_taken_for_a_label_in_silence() {
    for [first, second] in [["1. F f 2. B e", "1. C a"], ["1. f f 2. b e", "1. c a"]] {
        for label in ["B\n", "b\n", "B\n\n", "b\r\n\r\n", "Ed\n\n\n"] {
            let text = format!("{label}{first}\n\n{label}{second}");
            assert_eq!(games(&text), ["FfBe", "Ca"], "{text:?}");
            for entry in read("oware", &text).into_iter().flatten() {
                assert_eq!(entry.title, label.trim());
                assert!(notes_of(&entry).concat().contains(TITLE), "{text:?}");
            }
        }
    }
    assert_eq!(games("A\n1. f 2. B e"), ["AfBe"]);
    assert!(read("oware", "2\n1. C a").pop().unwrap().unwrap().notes.is_empty());
}

#[test]
fn an_unnumbered_paragraph_never_joins_a_numbered_game_in_silence() {
    for (above, line) in [("", 3), ("[Event \"x\"]\n", 4)] {
        for below in ["C a D b", "B\n[Event \"y\"]\n1. C a", "Ed\n\nC a"] {
            let text = format!("{above}1. F f 2. B e\n\n{below}");
            let notes = first_notes(&text);
            let [note] = &notes[..] else { panic!("{text:?}: {notes:?}") };
            assert!(note.contains(&format!("paragraph at line {line} has no move")), "{note}");
        }
    }
    for text in ["1. F\n\nf 2. B e", "1. F f 2. B\ne", "1. F {a\n\nb} f", "1. F f (\n\ne) *"] {
        assert!(first_notes(text).is_empty(), "{text:?}");
    }
}

#[test]
fn a_paragraph_that_joins_a_game_is_noted_after_a_comment_or_an_unnumbered_list() {
    for text in [
        "1. F f 2. B e\n\n{Second game}\nC a D b",
        "1. F f 2. B e\n\n; second game\nC a D b",
        "1. F f 2. B e\n\n{Second game}\nC a (1... b) D b",
        "1. F f 2. B e\n\n(2... d)\nC a D b",
        "F f B e\n\n\nB\n[Event \"x\"]\n1. C a",
    ] {
        let notes = first_notes(text);
        assert!(notes.iter().any(|note| note.contains("paragraph at line 4")), "{text:?}");
    }
    assert!(first_notes("{Final}\n\nF f B e").is_empty());
}

#[test]
fn a_turn_with_a_slip_is_noted_once_if_it_becomes_a_title() {
    assert!(error("1. C a\n2. S b\n\n1. E c").contains("'S' is not a move"));
    for (slip, note) in
        [("2. S b", REMARK), ("2. S resigns", REMARK), ("2 S b", TITLE), ("S b", TITLE)]
    {
        assert_eq!(
            notes(&format!("1. C a\n{slip}\n1. E c")).concat(),
            [at_line(2, note)],
            "{slip}"
        );
    }
}

#[test]
fn a_title_that_has_the_next_move_number_is_noted() {
    for text in [
        "1. C a\n2. Dbx\n1. E c",
        "1. C a\n\n2. Dbx\n\n1. E c",
        "1. C a (1... b 2. A c)\n2. Dbx\n1. E c",
        "1. C a\n\nPage 2\n2. Dbx\n\n1. E c",
        "1. C a 2. D\n2... bxx\n1. E c",
        "1. C a\n2. Dbx\n[Event \"x\"]\n1. E c",
    ] {
        let notes = first_notes(text);
        assert!(notes.concat().contains("taken for the next game's title"), "{text:?}");
    }
    for text in ["1. C a *\n2. Final\n1. E c", "1. C a 2. D b\n2. Final\n1. E c"] {
        assert!(first_notes(text).is_empty(), "{text:?}");
    }
}

#[test]
fn a_word_above_a_longer_line_is_noted_if_it_is_read_as_moves() {
    for text in ["Ed\nF f B e", "Ed\nFfBe", "Ed\nF f\nB e", "\nEd\r\nF f", "ed\nf f b e"] {
        let entry = read("oware", text).remove(0).unwrap();
        assert!(entry.record.game().move_list().starts_with("EdFf"), "{text:?}");
        assert!(notes_of(&entry).concat().contains("may be a title"), "{text:?}");
    }
    for text in ["Ed\nFf\nBe", "E\nd\nF", "E d\nF f B e", "EdFf\nBe", "Ed"] {
        assert!(first_notes(text).is_empty(), "{text:?}");
    }
}

#[test]
fn a_label_between_two_games_never_joins_them_in_silence() {
    for text in ["Ca Ff Be\nEd\nFf Be", "1. F f 2. B e\nEd\n1. C a", "Ed\nF! f B e"] {
        let notes = first_notes(text);
        assert!(notes.concat().contains("may be a title"), "{text:?}");
    }
}

#[test]
fn a_turn_or_a_game_to_a_line_is_not_taken_for_a_title() {
    for text in ["Ff\nBe *", "Ed\nFf!\nBe", "Ed\nFf {good}\nBe", "FfBe\nEdFfBe", "F\n1. f 2. B"] {
        let notes = first_notes(text);
        assert!(!notes.concat().contains("may be a title"), "{text:?}");
    }
}

#[test]
fn a_title_of_short_words_spoils_no_game() {
    for title in ["A v B", "Ed v Bo", "B2"] {
        assert_eq!(games(&format!("1. F f 2. B e\n{title}\n\n1. C a")), ["FfBe", "Ca"]);
    }
}

#[test]
fn numbered_headings_are_titles() {
    for heading in ["2. Yaw v Kofi", "2. K. Mensah v Y. Boateng", "2. My best game", "R2"] {
        let titled = read("oware", &format!("1. F f 2. B e\n\n{heading}\n1. C a"));
        assert!(titled.into_iter().all(|entry| entry.unwrap().notes.is_empty()), "{heading}");
        assert_eq!(games(&format!("1. F f 2. B e\n{heading}\n\n1. C a")), ["FfBe", "Ca"]);
    }
}

#[test]
fn a_single_unnumbered_turn_after_a_game_gets_a_note() {
    for text in ["F f 0-0\nB e 0-0", "1. F f 2. B e 1-0\n\nB.\n1. C a"] {
        let notes = notes_of(&read("oware", text).remove(1).unwrap());
        assert!(notes[0].contains("a label or a turn with a running score"), "{text:?}");
    }
    assert!(read("oware", "F f *\nC a D b *").iter().flatten().all(|entry| entry.notes.is_empty()));
}

#[test]
fn a_running_score_is_named_when_it_parts_the_moves_of_a_turn() {
    let error = read("oware", "1. F f 2. B 0-0\n2... e 3. A a 0-0").pop().unwrap().unwrap_err();
    assert!(error.contains("South is to move") && error.contains("running score"), "{error}");
    let rest = read("oware", "1. F 0-0\n1... f 0-0").pop().unwrap().unwrap();
    assert!(rest.warnings[0].message.contains("running score"));
}

#[test]
fn move_numbers_that_go_on_after_a_result_draw_a_warning() {
    let entries = read("oware", "1. F f 0-0\n2. B e 0-0\n1. C a 0-0");
    let warnings: Vec<_> = entries.into_iter().flat_map(|entry| entry.unwrap().warnings).collect();
    let [warning] = &warnings[..] else { panic!("{warnings:?}") };
    assert_eq!((warning.game, warning.line), (2, 2));
    assert!(warning.message.contains("running score"));
}
