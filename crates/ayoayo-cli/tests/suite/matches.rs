//! `ayo match`, with real processes and files.

use std::collections::HashSet;
use std::path::Path;

use serde_json::json;

use crate::common::{AYO, assert_has, assert_refused, json, json_lines, output, quoted, run};

/// This program as a UCI player, in one argument.
fn engine() -> String {
    format!("\"{} uci\"", quoted(Path::new(AYO)))
}

#[test]
fn each_opening_is_played_from_both_sides_and_saved() {
    let folder = tempfile::tempdir().unwrap();
    let file = quoted(&folder.path().join("games.ogn"));
    let arguments =
        format!("match {} random --rules oware --depth 5 --games 6 --save {file}", engine());
    let result = json(&arguments);
    assert_eq!(result["wins"], 6);
    assert_eq!(result["forfeits"], json!([0, 0]));
    assert!(result["error"].as_f64().unwrap() > 0.0);

    let games = json_lines(&output(&format!("replay {file} --json"), ""));
    let openings: Vec<_> = games.iter().map(|game| &game["states"][4]).collect();
    assert!(openings.chunks(2).all(|pair| pair[0] == pair[1]));
    assert_ne!(openings[0], openings[2]);
    let winners =
        games.iter().map(|game| &game["states"].as_array().unwrap().last().unwrap()["winner"]);
    assert_eq!(winners.collect::<Vec<_>>(), ["south", "north"].repeat(3));
    assert_refused(&arguments, "cannot make the new file");
}

#[test]
fn a_seed_repeats_a_match_on_any_number_of_threads() {
    let result = |threads| json(&format!("match 2 3 --games 20 --seed 4 --threads {threads}"));
    assert_eq!(result(1), result(3));
}

#[test]
fn the_top_level_varies_by_the_seed_among_equal_moves() {
    let folder = tempfile::tempdir().unwrap();
    let file = quoted(&folder.path().join("games.ogn"));
    // The book proves that E and F are both best here.
    let terms = "--moves Ba --opening-moves 0 --games 8 --depth 1";
    output(&format!("match 8 8 {terms} --save {file}"), "");

    let games = json_lines(&output(&format!("replay {file} --json"), ""));
    let after_choice: HashSet<_> = games.iter().map(|game| game["states"][3].clone()).collect();
    assert_eq!(after_choice, HashSet::from([json("show --moves BaE"), json("show --moves BaF")]));
}

#[test]
fn a_sequential_test_stops_early() {
    let result = json("match 4 1 --games 1000 --sprt 0,50");
    assert_eq!(result["sprt"]["result"], "high");
    assert!(result["games"].as_u64().unwrap() < 200);
}

/// A shell script that answers its first `go` with `on_go`. Started again, it is the real engine.
#[cfg(unix)]
fn engine_that_fails_once(on_go: &str) -> String {
    let ayo = quoted(Path::new(AYO));
    format!(
        r#"
        [ -e "$0.ran" ] && exec {ayo} uci
        touch "$0.ran"
        while read -r word rest; do
            case $word in
                uci) echo uciok;;
                isready) echo readyok;;
                go) {on_go};;
            esac
        done
        "#
    )
}

#[cfg(unix)]
#[test]
fn an_engine_that_misbehaves_forfeits_that_game_and_the_match_goes_on() {
    let terms = "--games 4 --depth 2 --timeout 3 --opening-moves 0";
    let hole_a_is_empty = "--position 0-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
    for (on_go, cause) in [
        ("exit 3", "exited without sending bestmove"),
        ("exec sleep 100", "did not send bestmove within"),
        ("exec yes info", "did not send bestmove within"),
        ("echo bestmove A", "its move A is illegal"),
        ("echo bestmove pass", "its move 'pass' is not a hole"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let script = folder.path().join("engine.sh");
        std::fs::write(&script, engine_that_fails_once(on_go)).unwrap();
        let script = quoted(&script);

        let run = run(&format!("match \"sh {script}\" 1 {terms} {hole_a_is_empty} --json"), "");
        let [result] = json_lines(&run.out).try_into().unwrap();
        assert_eq!(run.status, 0);
        assert_eq!(result["games"], 4);
        assert_eq!(result["forfeits"], json!([1, 0]));
        assert_has(&run.err, "forfeits game 1: ");
        assert_has(&run.err, cause);
    }
}

#[test]
fn an_engine_that_cannot_start_is_refused() {
    assert_refused("match ./no-such-engine 1", "cannot start './no-such-engine'");
    assert_refused("match 1 2 --first-option Hash=1", "takes no options");
}
