//! `ayo uci`, as a GUI speaks to it.

use crate::common::{Dialogue, assert_has, json, output, quoted, rule_sets};

fn best_move(text: &str) -> &str {
    text.split("bestmove ").nth(1).unwrap().split_whitespace().next().unwrap()
}

#[test]
fn it_introduces_itself_and_plays_every_rule_set() {
    let mut engine = Dialogue::start("uci");
    assert_has(&engine.say("uci").until("uciok"), "option name Rules type string default ayoayo");
    for rules in rule_sets() {
        engine.say(&format!("setoption name Rules value {rules}"));
        engine.say("setoption name OwnBook value false");
        let text = engine.say("position startpos moves A\ngo depth 5").until("bestmove");
        let expected = json(&format!("best --rules {rules} --moves A --depth 5 --no-book"));
        assert_eq!(best_move(&text), expected["move"]);
        for word in ["info depth 5 score cp ", " nodes ", " time ", " pv "] {
            assert_has(&text, word);
        }
    }
}

#[test]
fn moves_may_be_joined_or_spaced_and_follow_a_position() {
    let answer = |position: &str| {
        let text = output("uci --rules oware", &format!("position {position}\ngo depth 6"));
        best_move(&text).to_owned()
    };
    let reached = json("show --rules oware --moves FfB")["position"].as_str().unwrap().to_owned();
    let expected = answer(&format!("fen {reached}"));
    assert!(expected.chars().all(char::is_lowercase));
    assert_eq!(answer("startpos moves FfB"), expected);
    assert_eq!(answer("fen 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S moves F f B"), expected);
    assert_eq!(answer("fen 1-0-0-0-0-0-1-0-0-0-0-0-25-21-S"), "0000");
}

#[test]
fn the_same_commands_give_the_same_choice_among_equal_moves() {
    // The book proves that E and F are both best here.
    let commands = format!("position startpos moves Ba\n{}", "go depth 1\n".repeat(12));
    let transcript = output("uci", &commands) + &output("uci", &commands);
    let answers = transcript.lines().filter(|line| line.starts_with("bestmove"));
    let choices: Vec<&str> = answers.map(best_move).collect();

    let choice = choices[0];
    assert!(["E", "F"].contains(&choice), "{choice}");
    assert_eq!(choices, [choice; 24]);
    let [.., last_info, _answer] = transcript.lines().collect::<Vec<_>>()[..] else {
        panic!("{transcript}")
    };
    assert_has(last_info, &format!(" pv {choice}"));
}

/// Each `info` line of a search, without its time and speed.
fn findings(text: &str) -> Vec<String> {
    let without_time = |line: &str| {
        let (depth_to_nodes, rest) = line.split_once(" time ")?;
        let (_, moves) = rest.split_once(" pv ")?;
        Some(format!("{depth_to_nodes} pv {moves}"))
    };
    text.lines().filter_map(without_time).collect()
}

fn assert_last_finding_comes_once(text: &str) {
    let findings = findings(text);
    let (last, earlier) = findings.split_last().expect(text);
    assert_has(last, &format!(" pv {}", best_move(text)));
    assert_ne!(earlier.last(), Some(last), "{text}");
}

#[test]
fn the_last_info_is_sent_once_and_a_finished_game_has_none() {
    for rules in ["ayoayo", "oware", "kalah"] {
        assert_last_finding_comes_once(&output(&format!("uci --rules {rules}"), "go depth 4"));
    }
    let finished = "position fen 1-0-0-0-0-0-1-0-0-0-0-0-25-21-S\ngo depth 4";
    assert_eq!(output("uci --rules oware", finished), "bestmove 0000\n");
}

#[test]
fn it_answers_while_thinking() {
    let mut engine = Dialogue::start("uci --rules oware");
    for (go, ending) in [("go infinite", "stop"), ("go ponder movetime 1", "ponderhit")] {
        engine.say(go).until("info depth 3");
        assert!(!engine.say("isready").until("readyok").contains("bestmove"));
        assert_eq!(best_move(&engine.say(ending).until("bestmove")).len(), 1);
    }
    engine.say("go wtime 60 btime 9999999 winc 0 binc 0 movestogo 5").until("bestmove");
    engine.say("go infinite\nquit").until("bestmove");
    assert!(engine.child.wait().unwrap().success());
}

#[test]
fn bad_input_is_reported_and_changes_nothing() {
    let mut engine = Dialogue::start("uci");
    engine.say("position startpos moves B");
    for (line, cause) in [
        ("position startpos moves BbBaAdB", "never end"),
        ("position fen 4-4", "15 parts"),
        ("position", "the form is"),
        ("setoption name Rules value chess", "no rule set is called 'chess'"),
        ("setoption name Hash value 0", "Hash is 1 to"),
        ("setoption name Colour value red", "no option 'Colour'"),
        ("dance", "no command 'dance'"),
    ] {
        assert_has(&engine.say(line).until("info string error"), cause);
    }
    let text = engine.say("go depth 3").until("bestmove");
    assert_eq!(best_move(&text), json("best --moves B --depth 3")["move"]);
}

#[test]
fn a_go_always_gets_a_move() {
    let mut engine = Dialogue::start("uci --rules oware");
    for (go, told) in [
        ("go searchmoves A B depth 4", "go skips 'searchmoves A B'"),
        ("go mate 3 depth 4", "go skips 'mate 3'"),
        ("go nodes depth 4", "error: nodes needs a number"),
        ("joho go depth 4 movetime 99999999999999999999", "info depth 4"),
    ] {
        let text = engine.say(go).until("bestmove");
        assert_has(&text, told);
        assert_has(&text, "info depth 4");
        assert!(!text.contains("info depth 5"), "{text}");
    }
}

#[test]
fn a_damaged_table_is_reported_and_a_move_is_still_given() {
    let folder = tempfile::tempdir().unwrap();
    let tables = format!("--rules kalah --tables {}", quoted(folder.path()));
    json(&format!("tables build --seeds 14 {tables}"));
    let mut engine = Dialogue::start(&format!("uci {tables}"));
    engine.say("position fen 2-1-1-1-1-1-1-1-1-1-1-3-16-17-S\nisready").until("readyok");
    std::fs::write(folder.path().join("kalah/14.ayot"), "").unwrap();
    let text = engine.say("go nodes 1000").until("bestmove");
    assert_has(&text, "14.ayot: it is damaged");
    assert_last_finding_comes_once(&text);
    assert_eq!(best_move(&text).len(), 1);
}

#[test]
fn pondering_thinks_and_does_not_build() {
    let mut engine = Dialogue::start("uci --rules oware");
    // With a clock that reads zero, a search of a minute could afford every table there is.
    engine.say("position fen 2-2-1-2-1-2-2-1-2-1-2-2-14-14-S\ngo ponder movetime 60000");
    engine.until("info depth 10");
    #[cfg(target_os = "linux")]
    {
        let peak_kb = crate::common::peak_memory_kb(&engine.child).unwrap();
        assert!(peak_kb < 70 << 10, "{peak_kb} kB");
    }
    assert_eq!(best_move(&engine.say("stop").until("bestmove")).len(), 1);
}

#[test]
fn a_new_game_has_its_tables_later_and_not_at_once() {
    let mut engine = Dialogue::start("uci --rules awari");
    let ending = "1-1-1-1-1-1-1-1-1-1-1-1-18-18-S";
    let glance = format!("position fen {ending}\ngo nodes 1");
    let estimate = json(&format!("best --rules awari --position {ending} --nodes 1"));
    let hundredths = (100.0 * estimate["value"].as_f64().unwrap()).round();
    let score_without_tables = format!("score cp {hundredths} ");

    assert_has(&engine.say("ucinewgame").say(&glance).until("bestmove"), &score_without_tables);
    // More nodes than the tables have boards, so that they are due.
    engine.say("position startpos\ngo nodes 3000000").until("bestmove");
    assert!(!engine.say(&glance).until("bestmove").contains(&score_without_tables));
}
