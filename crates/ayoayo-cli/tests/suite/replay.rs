use serde_json::json;

use crate::common::{assert_has, assert_refused, json, json_lines, output, run};

const FILE: &str = "[South \"Adé\x1b[2J\"]\n1. B b *\n\n[Event \"bad\"]\n1. B\nB b *\n\n\
                    [Variant \"Oware\"]\n1. A+9 *\n";

#[test]
fn json_has_a_line_for_each_game_good_or_bad() {
    let run = run("replay - --json", FILE);
    let [first, bad, last] = json_lines(&run.out).try_into().unwrap();
    let states = ["''", "B", "Bb"].map(|moves| json(&format!("show --moves {moves}")));
    assert_eq!(first, json!({ "rules": "ayoayo", "states": states }));
    assert_eq!((&bad["game"], &bad["line"]), (&json!(2), &json!(6)));
    assert_has(bad["error"].as_str().unwrap(), "North is to move");
    assert_eq!((&last["rules"], run.status), (&json!("oware"), 1));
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
