//! Lists of moves as people type them, with no tags.

use ayoayo::record::{Entry, Reader};
use ayoayo::{Game, Hole, MoveListError, Numbering, Rules, Side, Variant};

use crate::common::random_move;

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
    assert!(entry.notes[0].contains("read as one game"));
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
fn titles_with_the_letters_or_digits_of_moves_are_still_titles() {
    for title in ["Ed vs Ade", "2024-05-01", "2026", "Ed", "A draw", "25/12/2026", "Bad face"] {
        let text = format!("{title}\n[Event \"x\"]\n1. F *\n\n{title}\n[Event \"y\"]\n1. B *");
        // After a result, two letters that are moves are more likely to be a mistake.
        let text = text.replace("*\n\nEd\n", "*\n");
        assert_eq!(games(&text), ["F", "B"]);
    }
    for text in ["ffbe\nbdaa\n[Event \"x\"]\n1. F", "1. F f *\nbdaa"] {
        assert!(read("oware", text).remove(0).unwrap().notes[0].contains("may be moves"), "{text}");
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
    for text in ["1. F f\nC a x b\n1. C a", "6625\n\n1. C a"] {
        let last = read("oware", text).pop().unwrap().unwrap();
        assert!(last.notes[0].contains("may be moves"), "{text}");
    }
    assert!(read("oware", "2025\n1. C a").remove(0).unwrap().notes.is_empty());
}

#[test]
fn a_remark_below_the_moves_spoils_no_game_and_gets_a_note_if_it_may_name_a_move() {
    for (remark, notes) in [("South played a blunder.", 1), ("A resigns", 1), ("North gave up.", 0)]
    {
        let text = format!("1. F f 2. B e\n{remark}\n\n1. C a");
        assert_eq!(games(&text), ["FfBe", "Ca"]);
        assert_eq!(read("oware", &text).remove(0).unwrap().notes.len(), notes, "{remark}");
    }
}

#[test]
fn a_remark_below_a_game_on_each_line_is_noted_on_the_last_of_them() {
    let entries = read("oware", "F f B e\nF f B e\nA resigns\n\n1. C a");
    let notes: Vec<_> = entries.into_iter().map(|entry| entry.unwrap().notes.join("; ")).collect();
    assert!(notes[0].contains("read as several"), "{notes:?}");
    assert!(notes[1].contains("may name a move"), "{notes:?}");

    let one_game = read("oware", "F f B e\nC a D b\nA resigns\n\n1. C a").remove(0).unwrap();
    assert!(one_game.notes[0].contains("read as one"), "{:?}", one_game.notes);
    assert!(one_game.notes[1].contains("may name a move"), "{:?}", one_game.notes);
}

#[test]
fn a_lone_move_is_never_taken_for_a_label_in_silence() {
    for [first, second] in [["1. F f 2. B e", "1. C a"], ["1. f f 2. b e", "1. c a"]] {
        for label in ["B\n", "b\n", "B\n\n", "b\r\n\r\n", "Ed\n\n\n"] {
            let text = format!("{label}{first}\n\n{label}{second}");
            assert_eq!(games(&text), ["FfBe", "Ca"], "{text:?}");
            for entry in read("oware", &text).into_iter().flatten() {
                assert_eq!(entry.title, label.trim());
                assert!(entry.notes.iter().any(|note| note.contains("may be moves")), "{text:?}");
            }
        }
    }
    assert_eq!(games("A\n1. f 2. B e"), ["AfBe"]);
    assert!(read("oware", "2\n1. C a").pop().unwrap().unwrap().notes.is_empty());
}

#[test]
fn an_unnumbered_paragraph_never_joins_a_numbered_game_in_silence() {
    let notes = |text: &str| read("oware", text).remove(0).unwrap().notes;
    for (above, line) in [("", 3), ("[Event \"x\"]\n", 4)] {
        for below in ["C a D b", "B\n[Event \"y\"]\n1. C a", "Ed\n\nC a"] {
            let text = format!("{above}1. F f 2. B e\n\n{below}");
            let [note] = &notes(&text)[..] else { panic!("{text:?}: {:?}", notes(&text)) };
            assert!(note.contains(&format!("paragraph at line {line} has no move")), "{note}");
        }
    }
    for text in ["1. F\n\nf 2. B e", "1. F f 2. B\ne", "1. F {a\n\nb} f", "1. F f (\n\ne) *"] {
        assert!(notes(text).is_empty(), "{text:?}");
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
        let notes = read("oware", text).remove(0).unwrap().notes;
        assert!(notes.iter().any(|note| note.contains("paragraph at line 4")), "{text:?}");
    }
    assert!(read("oware", "{Final}\n\nF f B e").remove(0).unwrap().notes.is_empty());
}

#[test]
fn a_turn_with_a_slip_is_noted_if_it_becomes_a_title() {
    assert!(error("1. C a\n2. S b\n\n1. E c").contains("'S' is not a move"));
    for slip in ["2. S b", "2. S resigns", "2 S b", "S b"] {
        let titled = read("oware", &format!("1. C a\n{slip}\n1. E c")).pop().unwrap().unwrap();
        assert!(titled.notes.concat().contains("may be moves"), "{slip}");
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
        let notes = read("oware", text).remove(0).unwrap().notes;
        assert!(notes.concat().contains("taken for the next game's title"), "{text:?}");
    }
    for text in ["1. C a *\n2. Final\n1. E c", "1. C a 2. D b\n2. Final\n1. E c"] {
        assert!(read("oware", text).remove(0).unwrap().notes.is_empty(), "{text:?}");
    }
}

#[test]
fn a_word_above_a_longer_line_is_noted_if_it_is_read_as_moves() {
    for text in ["Ed\nF f B e", "Ed\nFfBe", "Ed\nF f\nB e", "\nEd\r\nF f", "ed\nf f b e"] {
        let entry = read("oware", text).remove(0).unwrap();
        assert!(entry.record.game().move_list().starts_with("EdFf"), "{text:?}");
        assert!(entry.notes.concat().contains("may be a title"), "{text:?}");
    }
    for text in ["Ed\nFf\nBe", "E\nd\nF", "E d\nF f B e", "EdFf\nBe", "Ed"] {
        assert!(read("oware", text).remove(0).unwrap().notes.is_empty(), "{text:?}");
    }
}

#[test]
fn a_label_between_two_games_never_joins_them_in_silence() {
    for text in ["Ca Ff Be\nEd\nFf Be", "1. F f 2. B e\nEd\n1. C a", "Ed\nF! f B e"] {
        let notes = read("oware", text).remove(0).unwrap().notes;
        assert!(notes.concat().contains("may be a title"), "{text:?}");
    }
}

#[test]
fn a_turn_or_a_game_to_a_line_is_not_taken_for_a_title() {
    for text in ["Ff\nBe *", "Ed\nFf!\nBe", "Ed\nFf {good}\nBe", "FfBe\nEdFfBe", "F\n1. f 2. B"] {
        let notes = read("oware", text).remove(0).unwrap().notes;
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
        let notes = read("oware", text).remove(1).unwrap().notes;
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
fn prose_in_the_paragraph_of_a_result_is_an_afterword() {
    let entries = read("oware", "1. F f 1-0\nNorth gave up.\n\nRound two\n1. C a");
    let prose: Vec<_> =
        entries.iter().flatten().map(|entry| [&entry.title, &entry.afterword]).collect();
    assert_eq!(prose, [["", "North gave up."], ["Round two", ""]]);
}

#[test]
fn move_numbers_that_go_on_after_a_result_draw_a_warning() {
    let entries = read("oware", "1. F f 0-0\n2. B e 0-0\n1. C a 0-0");
    let warnings: Vec<_> = entries.into_iter().flat_map(|entry| entry.unwrap().warnings).collect();
    let [warning] = &warnings[..] else { panic!("{warnings:?}") };
    assert_eq!((warning.game, warning.line), (2, 2));
    assert!(warning.message.contains("running score"));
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

fn number(hole: Hole, numbering: Numbering) -> usize {
    match numbering.name() {
        "1-6" => hole.column() + 1,
        "0-5" => hole.column(),
        "1-12" => hole.index() + 1,
        "0-11" => hole.index(),
        _ => hole.index() + if hole.side() == Side::South { 1 } else { 2 },
    }
}

#[test]
fn numbered_holes_give_the_game_that_was_played_or_ask_for_the_numbering() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut found_alone = 0;
    for &variant in Variant::ALL {
        for (most_moves, &numbering) in
            [3, 60].into_iter().flat_map(|most| Numbering::ALL.iter().map(move |n| (most, n)))
        {
            let played = random_game(variant.into(), most_moves, &mut rng);
            let numbers = played.moves().iter().map(|&hole| number(hole, numbering).to_string());
            let text = numbers.collect::<Vec<_>>().join(" ");
            let reader = Reader::new(text.as_bytes(), variant.into());
            let entry = reader.with_numbering(Some(numbering)).next().unwrap().unwrap();
            assert_eq!((entry.record.game(), entry.notes), (&played, vec![]));

            let mut game = Game::new(variant.into());
            match game.play_any_list(&text, None) {
                Ok(_) => assert_eq!(game, played, "{text}"),
                Err(MoveListError::NumberingUnclear(fitting)) => {
                    assert!(fitting.contains(&numbering))
                }
                Err(error) => panic!("{text}: {error}"),
            }
            found_alone += usize::from(game == played);
        }
    }
    assert!(found_alone >= 40, "{found_alone}");
}

#[test]
fn a_numbering_is_named_when_it_is_found_and_asked_for_when_it_is_not() {
    assert_eq!(
        read("oware", "0 11 3").remove(0).unwrap().notes,
        ["the holes are read as numbered 0-11"]
    );
    assert!(error("3 4 2").contains("could be numbered 1-6 or 0-5, which give different games"));
    assert!(
        error("6 6 2 14").contains("1-6 gets furthest, and there no hole is '14'"),
        "{}",
        error("6 6 2 14")
    );
    let mut game = Game::new(Variant::Kalah.into());
    assert!(game.play_any_list("3 7", Some(Numbering::OneToThirteen)).is_err());
}
