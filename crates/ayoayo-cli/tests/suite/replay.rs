//! `ayo replay`, and the flags that say how moves and records are read.

use serde_json::json;

use crate::common::{assert_has, assert_refused, json, json_lines, output, run};

/// A game with an escape code in a name, one with an illegal move, and one with a wrong capture mark.
const FILE: &str = "[South \"Adé\x1b[2J\"]\n1. B b *\n\n[Event \"bad\"]\n1. B\nB b *\n\n\
                    [Variant \"Oware\"]\n1. A+9 *\n";

#[test]
fn json_has_a_line_for_each_game_good_or_bad() {
    let run = run("replay - --json", FILE);
    let [first, bad, last] = json_lines(&run.out).try_into().unwrap();
    let states = ["''", "B", "Bb"].map(|moves| json(&format!("show --moves {moves}")));
    assert_eq!(first, json!({ "rules": "ayoayo", "states": states }));
    assert_eq!(bad["game"], 2);
    assert_eq!(bad["line"], 6);
    assert_has(bad["error"].as_str().unwrap(), "North is to move");
    assert_eq!(last["rules"], "oware");
    assert_eq!(run.status, 1);
}

#[test]
fn text_names_each_game_and_keeps_names_as_text() {
    let run = run("replay - --tell", FILE);
    insta::assert_snapshot!(run.out + &run.err);
}

#[test]
fn a_warning_is_no_failure() {
    let run = run("replay - --rules kalah --ogn", "1. C+5 F");
    assert_eq!(run.status, 0);
    assert_has(&run.err, "move 1, C, is marked +5 but captures 1");
    assert_eq!(output("replay - --ogn", &run.out), run.out);
}

#[test]
fn what_is_no_record_is_refused() {
    assert_refused("replay no-such-file.ogn", "cannot open no-such-file.ogn");
    assert_refused("replay .", "is a folder");
    assert_refused("replay -", "there is no game here");
}

#[test]
fn each_doubt_is_noted_up_to_a_limit_and_a_numbering_only_once() {
    let labelled = run("replay - --rules oware", "B\n1. F f\n\n".repeat(203));
    assert_has(&labelled.err, "note: game 2: line 4: the text above the game is taken for prose");
    assert_has(&labelled.err, "3 more notes not shown");
    assert_eq!(labelled.err.lines().count(), 201);
    let numbered = run("replay - --rules oware", "0 11 3 *\n".repeat(3));
    assert_eq!(numbered.err, "note: game 1: the holes are read as numbered 0-11\n");
}

#[test]
fn numbered_holes_are_read_with_a_note_or_by_the_flag() {
    let found = run("replay - --rules oware --ogn", "0 11 3");
    assert_has(&found.out, "1. A f 2. D *");
    assert_eq!(found.err, "note: game 1: the holes are read as numbered 0-11\n");
    assert_has(&output("replay - --rules oware --numbers 0-5 --ogn", "3 4 2"), "1. D e 2. C *");
    for command in ["replay -", "review -", "replay - --json"] {
        let unclear = run(&format!("{command} --rules oware"), "3 4 2");
        assert_eq!(unclear.status, 1);
        assert_has(
            &unclear.err,
            "1-6 or 0-5, which give different games (say how they are numbered with --numbers",
        );
    }
    assert_eq!(json("show --moves '2 8' --numbers 1-12"), json("show --moves Bb"));
    assert_has(&run("show --moves '6 6' --rules oware", "").err, "read as numbered 1-6");
    assert_refused("show --rules oware --moves '3 4 2'", "--numbers");
    assert_eq!(run("show --numbers 1-7", "").status, 2);
}

#[test]
fn the_rules_flag_decides_what_a_notation_or_a_name_leaves_open() {
    for flags in ["--moves 'e1d2 d2b1'", "--position 6/1S,4,1S_23_23_S_1"] {
        let shown = run(&format!("show {flags}"), "");
        assert_has(&shown.out, "Rules: oware");
        assert_has(&shown.err, "PlayStrategy's notation is read as oware");
        assert_has(&output(&format!("show {flags} --rules awari"), ""), "Rules: awari");
    }
    let unknown = "[Variant \"Ouril\"]\n1. F f";
    assert_has(&run("replay -", unknown).err, "--rules");
    assert_has(&run("replay - --rules Awalé", unknown).out, "oware, 2 moves");
}

#[test]
fn clean_ogn_keeps_prose_and_holds_nothing_that_acts_on_a_terminal() {
    let text = "The final\n[South \"Adé\x1b[2J\"]\n1. B { \x07\u{9b}bell } *\nStopped for rain.";
    let cleaned = run("replay - --ogn", text);
    for part in ["[Title \"The final\"]", "\"Adé?[2J\"", "{ ??bell } { Stopped for rain. }"] {
        assert_has(&cleaned.out, part);
    }
    assert_has(&cleaned.err, "control characters are written as '?'");
    assert_eq!(output("replay - --ogn", &cleaned.out), cleaned.out);
}

#[test]
fn no_game_is_written_that_could_not_be_read_back() {
    let grows = format!("[Event \"x\"]\n1. B {}\n[Event \"y\"]\n1. C", "{a}".repeat(300_000));
    let cleaned = run("replay - --ogn", grows);
    assert_eq!(cleaned.status, 1);
    assert_has(&cleaned.err, "game 1 is not written: as OGN, the game is over the limit of 1 MiB");
    assert_has(&output("replay -", &cleaned.out), "1 move");
}

#[test]
fn warnings_have_a_cap() {
    let told = run("replay -", "[Event \"x\"]\n1. B+1 *\n".repeat(500)).err;
    assert_eq!(told.lines().count(), 201);
    assert_has(&told, "300 more warnings not shown");
}
