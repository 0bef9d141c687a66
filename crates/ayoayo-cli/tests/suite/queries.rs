//! The commands that answer one question, and what all commands have in common.

use serde_json::json;

use crate::common::{assert_has, assert_refused, command, finish, json, output, rule_sets, run};

const FINISHED: &str = "--position 0-0-0-1-0-0-2-1-0-0-0-1-26-17-N --moves b";

#[test]
fn show_gives_a_state() {
    assert_eq!(
        json("show --moves '1. B b 2. B a 3. A d'"),
        json!({
            "position": "1-3-4-3-1-5-2-1-2-1-0-2-13-10-S",
            "legal": ["A", "C", "D", "E", "F"], "over": false, "score": [13, 10],
        })
    );
    insta::assert_snapshot!(output("show --moves Bb", ""));
}

#[test]
fn a_final_position_loads_again_without_counting_leftovers_twice() {
    let state = json(&format!("show {FINISHED}"));
    assert_eq!(state["score"], json!([26, 22]));
    assert_eq!(state["winner"], "south");
    assert_eq!(state["reason"], "no-move");
    assert_eq!(state["legal"], json!([]));
    assert_eq!(json(&format!("show --position {}", state["position"])), state);
}

#[test]
fn bad_input_names_the_faulty_part_and_exits_1() {
    for command in ["show", "play", "best", "perft 1", "show --json"] {
        for (arguments, cause) in [
            ("--rules ayo", "no rule set is called 'ayo'"),
            ("--rules oware,skip=move", "oware has no option 'skip'"),
            ("--rules ayoayo,skip=all", "takes lap, move or none, not 'all'"),
            ("--position 4-4-x-4-4-4-4-4-4-4-4-4-0-0-S", "hole C is 'x'"),
            ("--position 44-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "limit of 72"),
            ("--moves BbBaAdB", "move 7"),
            ("--moves 'B \x1b[2J'", "'\\u{1b}[2J' is not a move"),
        ] {
            assert_refused(&format!("{command} {arguments}"), cause);
        }
    }
}

#[test]
fn wrong_usage_exits_2() {
    for arguments in ["dance", "perft", "play --level 9", "best --threads 0", "match 1 2 --games 3"]
    {
        assert_eq!(run(arguments, "").status, 2, "{arguments}");
    }
}

#[test]
fn perft_is_the_same_by_every_route() {
    let expected = json("perft 8 --reference");
    assert!(expected["nodes"].as_u64().unwrap() > 100_000);
    for arguments in ["--threads 1", "--threads 3", "--backend portable"] {
        assert_eq!(json(&format!("perft 8 {arguments}")), expected);
    }
    assert_eq!(json("perft 0"), json!({ "nodes": 1 }));
}

#[test]
fn best_gives_a_legal_move_under_every_limit_and_rule_set() {
    for rules in rule_sets() {
        let game = format!("--rules {rules} --moves A");
        let legal = json(&format!("show {game}"))["legal"].clone();
        for limit in ["--depth 4", "--nodes 500", "--movetime 10", "--level 2"] {
            let best = json(&format!("best {game} {limit}"));
            assert!(legal.as_array().unwrap().contains(&best["move"]), "{game} {limit}: {best}");
        }
        assert_has(&output(&format!("rules {rules}"), ""), "Capturing");
    }
    let over = json(&format!("best {FINISHED}"));
    assert_eq!(over["move"], json!(null));
    assert_eq!(over["value"], 4);
    assert_eq!(over["exact"], true);
}

#[test]
fn bench_reports_each_routine_against_the_reference() {
    let report = json("bench --depth 6 --runs 1 --threads 1");
    assert_eq!(report["nodes"], json("perft 6")["nodes"]);
    let routines = report["perft"].as_array().unwrap();
    assert_eq!(routines[0]["routine"], "reference");
    assert_eq!(routines[0]["times_reference"], json!(1.0));
    assert_eq!(routines.last().unwrap()["routine"], report["backend"]);
}

#[test]
fn colour_is_for_terminals_and_yields_to_no_color() {
    let coloured = |variables: &[&str]| {
        let run = finish(command("show").envs(variables.iter().map(|name| (name, "1"))), "");
        run.out.contains('\x1b')
    };
    assert!(coloured(&["CLICOLOR_FORCE"]));
    assert!(!coloured(&[]));
    assert!(!coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn a_closed_pipe_is_quiet() {
    for arguments in ["rules oware", "completions bash", "show --json", "play"] {
        let (_, writer) = std::io::pipe().unwrap();
        let run = finish(command(arguments).stdout(writer), "");
        assert_eq!(run.err, "", "{arguments}");
        assert_eq!(run.status, 0, "{arguments}");
    }
    assert_has(&output("completions bash", ""), "--movetime");
}

#[test]
fn fewer_nodes_than_threads_are_still_searched() {
    let answer = json("best --rules oware --nodes 3 --threads 4");
    let nodes = answer["nodes"].as_u64().unwrap();
    assert!((1..=3).contains(&nodes), "{answer}");
}
