//! Records in OGN: reading, changing and writing them.

mod messages;

use ayoayo::record::{Annotated, Entry, Line, MAX_MOVES, Reader, Record};
use ayoayo::{EarlyEnd, Game, Rules, Side};
use proptest::prelude::*;

use crate::common::{any_game, hole, position, random_move, seeded};

pub const EXAMPLE: &str = r#"[Variant "Ayoayo"]
[Event "?"]
[Site "?"]
[Date "2026.12.25"]
[Round "?"]
[South "Adé"]
[North "Bọ́lá"]
[Result "*"]
[Rules "ayoayo"]

1. B+6 { a comment } b+10 ( 1... a+1 ) 2. B+5 *
"#;

pub fn read_all(bytes: impl AsRef<[u8]>) -> Vec<Result<Entry, String>> {
    let entries = Reader::new(bytes.as_ref(), Rules::default());
    entries.map(|entry| entry.map_err(|error| error.to_string())).collect()
}

pub fn read_one(bytes: impl AsRef<[u8]>) -> Entry {
    let [entry] = read_all(bytes).try_into().unwrap();
    entry.unwrap()
}

pub fn notes_of(entry: &Entry) -> Vec<String> {
    entry.notes.iter().map(ToString::to_string).collect()
}

pub fn warnings(text: &str) -> Vec<String> {
    read_one(text).warnings.iter().map(ToString::to_string).collect()
}

#[test]
fn the_example_is_written_as_it_was_read() {
    let entry = read_one(EXAMPLE);
    assert_eq!(entry.record.to_string(), EXAMPLE);
    assert_eq!((entry.record.game().move_list().as_str(), entry.warnings), ("BbB", vec![]));
}

#[test]
fn rules_come_from_the_rules_tag_then_the_variant_then_the_caller() {
    for (tags, rules) in [
        ("[Variant \"Oware\"]\n[Rules \"kalah,seeds=3\"]", "kalah,seeds=3"),
        ("[Variant \"Oware Abapa\"]", "oware"),
        ("[variant \"oware\"]", "oware"),
        ("[Event \"x\"]", "jerin"),
        ("", "jerin"),
    ] {
        let text = format!("{tags}\nA");
        let entry = Reader::new(text.as_bytes(), "jerin".parse().unwrap()).next().unwrap().unwrap();
        assert_eq!(entry.record.game().rules().to_string(), rules);
    }
}

#[test]
fn playstrategy_games_and_positions_are_read() {
    let text = "[Variant \"Oware\"]\n[P1 \"one\"]\n[P2 \"two\"]\n[Result \"1-0\"]\n\n\
                1. e1d2 d2b1 2. a1f1 a2e1 1-0";
    let record = read_one(text).record;
    assert_eq!(record.game().move_list(), "EcAf");
    assert_eq!((record.tag("South"), record.tag("North")), (Some("one"), Some("two")));
    assert_eq!(record.game().outcome().unwrap().winner, Some(Side::South));

    let text = "[Variant \"Oware\"]\n[FEN \"1,7S,2,7S,7S/7S,7S,6S,1S,2 2 4 S 4\"]\n*";
    let start = position("oware", "7-7-6-1-0-0-7-7-0-0-7-0-2-4-S");
    assert_eq!(read_one(text).record.game().position(), start);
}

#[test]
fn an_early_ending_gives_the_stores_and_is_decided_by_its_termination() {
    let mut game = Game::default();
    game.play_list("Bb").unwrap();
    game.end_early(EarlyEnd::Resignation(Side::North)).unwrap();
    let text = Record::new(&game).to_string();
    assert!(text.contains(
        "[Result \"6-10\"]\n[Rules \"ayoayo\"]\n[Termination \"resignation, South wins\"]"
    ));
    assert_eq!(read_one(text).record.game(), &game);
}

#[test]
fn what_disagrees_with_the_replay_is_a_warning() {
    assert_eq!(
        warnings("[Event \"x\"]\n\n1. B+6\nb+3 *"),
        ["game 1, line 4: move 2, b, is marked +3 but captures 10 in ayoayo"]
    );
    assert_eq!(
        warnings("[Result \"25-23\"]\n1. B b 25-23"),
        ["game 1, line 1: the result is given as 25-23, but after move 2 ayoayo goes on at 6-10"]
    );
}

#[test]
fn tags_are_escaped_and_checked() {
    let mut record = Record::new(&Game::default());
    record.set_tag("south", "a \"b\" \\ c\n[Rules \"oware\"]").unwrap();
    assert!(record.to_string().contains(r#"[South "a \"b\" \\ c [Rules \"oware\"]"]"#));
    assert_eq!(read_one(record.to_string()).record.game().rules(), Rules::default());
    assert!(record.set_tag("North", &"ọ".repeat(64)).is_ok());
    for (name, value) in [("North", "x".repeat(65)), ("Rules", "oware".into()), ("a b", "".into())]
    {
        assert!(record.set_tag(name, &value).is_err(), "{name}");
    }
}

fn take_back(game: &mut Game, moves: usize) {
    for _ in 0..moves {
        game.undo();
    }
}

#[test]
fn a_continued_game_keeps_its_notes() {
    let record = read_one(EXAMPLE).record;
    let moves_after = |undos: usize, moves: &str| {
        let mut game = record.game().clone();
        take_back(&mut game, undos);
        game.play_list(moves).unwrap();
        record.continued(&game).to_string().lines().last().unwrap().to_owned()
    };
    assert_eq!(moves_after(0, "a"), "1. B+6 { a comment } b+10 ( 1... a+1 ) 2. B+5 a *");
    assert_eq!(moves_after(2, "a"), "1. B+6 { a comment } a+1 ( 1... b+10 ( 1... a+1 ) 2. B+5 ) *");
    assert_eq!(moves_after(2, ""), "1. B+6 { a comment } ( 1. B+6 b+10 ( 1... a+1 ) 2. B+5 ) *");
    assert_eq!(moves_after(3, ""), "*");
}

#[test]
fn an_illegal_line_is_refused_and_changes_nothing() {
    let mut record = read_one(EXAMPLE).record;
    let mut line = record.line().clone();
    line.moves[1].variations.push([hole('A')].into_iter().collect());
    assert!(record.set_line(line).unwrap_err().to_string().contains("North is to move"));
    assert_eq!(record.to_string(), EXAMPLE);
}

/// A game that goes on for ever so long, by never capturing if it can help it.
fn long_game(moves: usize) -> Game {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut game = Game::from(position("awari", "2-1-1-0-2-1-1-0-2-1-1-2-0-0-S"));
    while game.moves().len() < moves {
        game.play(random_move(&game, &mut rng).unwrap()).unwrap();
        if game.outcome().is_some() || game.score() != Default::default() {
            take_back(&mut game, rng.usize(1..4));
        }
    }
    game
}

#[test]
fn a_game_may_have_as_many_moves_as_the_limit_and_no_more() {
    let mut game = long_game(MAX_MOVES + 1);
    let too_long = read_all(Record::new(&game).to_string());
    assert!(too_long[0].as_ref().unwrap_err().contains("over the limit of 20000 moves"));
    game.undo();
    assert_eq!(read_one(Record::new(&game).to_string()).record.game(), &game);
}

fn random_text(rng: &mut fastrand::Rng) -> String {
    const PIECES: [&str; 20] = [
        "ọ̀ta",
        "B",
        " ",
        " ",
        "\n",
        "{",
        "}",
        "(",
        ")",
        "[",
        "]",
        "\"",
        "\\",
        ";",
        "*",
        "1-0",
        "“",
        "”",
        "[Event \"x\"]",
        "word",
    ];
    (0..rng.usize(..12)).map(|_| PIECES[rng.usize(..PIECES.len())]).collect()
}

fn one_in(chances: u8, rng: &mut fastrand::Rng) -> bool {
    rng.u8(..chances) == 0
}

fn line_with_comment_lines(text: &str) -> Line {
    let mut reader = Reader::new(text.as_bytes(), Rules::default()).with_comment_lines(true);
    reader.next().unwrap().unwrap().record.line().clone()
}

#[test]
fn a_comment_keeps_the_line_breaks_that_wrapping_does_not_explain() {
    // After "1. B { ", these fill a line to the 71st column, and far beyond the 79th.
    let nearly_full = ["word"; 13].join(" ");
    let too_long = ["word"; 30].join(" ");
    let cases = [
        ("one\ntwo".to_owned(), vec!["one", "two"]),
        ("one\r\n  two\rthree".to_owned(), vec!["one", "two", "three"]),
        ("\none\n\nọ̀ta\n".to_owned(), vec!["one", "", "ọ̀ta"]),
        (String::new(), vec![""]),
        (format!("{nearly_full}\nfitting"), vec![&nearly_full, "fitting"]),
        (format!("{nearly_full}\n\noverflow"), vec![&nearly_full, "", "overflow"]),
        (format!("{too_long}\nnext"), vec![&too_long, "next"]),
    ];
    for (comment, lines) in cases {
        for tags in ["", "[South \"Adé\"]\n\n"] {
            let text = format!("{tags}1. B {{ {comment} }} b *");
            assert_eq!(line_with_comment_lines(&text).moves[0].comments, lines, "{text}");
        }
    }

    let wrapped = line_with_comment_lines(&format!("1. B {{ {nearly_full}\noverflow }} b *"));
    assert_eq!(wrapped.moves[0].comments, [format!("{nearly_full} overflow")]);
    let long_word = "w".repeat(90);
    let wrapped = line_with_comment_lines(&format!("1. B {{ see\n{long_word}\nthere }} b *"));
    assert_eq!(wrapped.moves[0].comments, [format!("see {long_word} there")]);
    let by_default = read_one("1. B { one\ntwo } b *").record;
    assert_eq!(by_default.line().moves[0].comments, ["one two"]);
}

/// A few random moves that could follow a game.
fn random_line(mut game: Game, rng: &mut fastrand::Rng) -> Line {
    let mut line = Line::default();
    for _ in 0..rng.u8(1..5) {
        let Some(hole) = random_move(&game, rng) else { break };
        game.play(hole).unwrap();
        line.moves.push(hole.into());
    }
    line
}

/// Adds random marks, comments and variations, nested so deep, to a line that follows `game`.
fn annotate(mut game: Game, line: &mut Line, depth: u8, rng: &mut fastrand::Rng) {
    if one_in(4, rng) {
        line.comments.push(random_text(rng));
    }
    for Annotated { hole, marks, comments, variations, .. } in &mut line.moves {
        for mark in ["!?", "$4", "??"] {
            if one_in(9, rng) {
                marks.push(mark.to_owned());
            }
        }
        if one_in(4, rng) {
            comments.push(random_text(rng));
        }
        while depth > 0 && one_in(6, rng) {
            let mut variation = random_line(game.clone(), rng);
            annotate(game.clone(), &mut variation, depth - 1, rng);
            variations.push(variation);
        }
        game.play(*hole).unwrap();
    }
}

/// Gives a line's comments the spacing that they are read back with.
fn use_single_spaces(line: &mut Line) {
    let tidy = |comments: &mut Vec<String>| {
        for comment in comments {
            *comment = comment.split_whitespace().collect::<Vec<_>>().join(" ");
        }
    };
    tidy(&mut line.comments);
    for annotated in &mut line.moves {
        tidy(&mut annotated.comments);
        annotated.variations.iter_mut().for_each(use_single_spaces);
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn records_round_trip(mut game in any_game(), seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let side = Side::ALL[rng.usize(..2)];
        let endings = [EarlyEnd::Resignation(side), EarlyEnd::Time(side), EarlyEnd::Forfeit(side),
            EarlyEnd::Agreement(Some(side)), EarlyEnd::Agreement(None)];
        if let Some(&how) = endings.get(rng.usize(..2 * endings.len()))
            && game.outcome().is_none()
        {
            game.end_early(how).unwrap();
        }
        let mut record = Record::new(&game);
        let mut line = record.line().clone();
        annotate(Game::from(game.positions()[0]), &mut line, 3, &mut rng);
        record.set_line(line.clone()).unwrap();
        record.set_tag("Unknown", &random_text(&mut rng)).unwrap();
        use_single_spaces(&mut line);

        let text = record.to_string();
        let entries = read_all(format!("{text}\n{text}"));
        prop_assert_eq!(entries.len(), 2, "{}", text);
        for entry in entries {
            let entry = entry.unwrap();
            prop_assert_eq!((entry.record.game(), entry.record.line()), (&game, &line));
            prop_assert_eq!(entry.record.tag("Unknown"), record.tag("Unknown"));
            prop_assert_eq!((entry.record.to_string(), entry.warnings), (text.clone(), vec![]));
        }
        // No break that wrapping made is taken for the author's.
        prop_assert_eq!(line_with_comment_lines(&text), line, "{}", text);
        let mut breakable = text.lines().filter(|line| !line.contains('['));
        prop_assert!(breakable.all(|line| line.chars().count() < 80), "{}", text);
    }
}
