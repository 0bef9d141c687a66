use serde_json::{Value, json};

use crate::common::{assert_has, json, json_lines, run};

fn solve(arguments: &str) -> Value {
    let run = run(&format!("solve --json {arguments}"), "");
    assert_eq!(run.status, 0, "{run:?}");
    serde_json::from_str(&run.out).unwrap()
}

#[test]
fn with_no_tables_it_builds_some_and_says_so() {
    let run = run("solve --rules kalah,seeds=3 --check", "");
    assert_has(&run.out, "Value: +2 for South (South wins by 2)");
    assert_has(&run.out, "both strategies hold");
    assert_has(&run.err, "built tables to");
}

#[test]
fn each_move_is_worth_what_follows_it_and_the_line_ends_on_the_value() {
    let rules = "--rules ayoayo,seeds=1";
    let all = solve(&format!("{rules} --all-moves --line --check"));
    assert_eq!((all["moves"].as_object().unwrap().len(), &all["checked"]), (6, &json!(true)));
    for (hole, value) in all["moves"].as_object().unwrap() {
        assert_eq!(solve(&format!("{rules} --moves {hole}"))["value"], -value.as_i64().unwrap());
    }
    let line: String =
        all["line"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect();
    let end = json(&format!("show {rules} --moves {line}"));
    assert_eq!(end["over"], true);
    assert_eq!(all["value"], end["score"][0].as_i64().unwrap() - end["score"][1].as_i64().unwrap());
}

#[test]
fn a_time_limit_gives_bounds() {
    let answer = solve("--rules awari --time-limit 0.2");
    assert_eq!(answer["value"], Value::Null);
    // Romein and Bal (2002) proved that Awari is a draw.
    assert!(answer["lower"].as_i64() <= Some(0) && answer["upper"].as_i64() >= Some(0));
}

#[test]
fn a_puzzle_has_the_values_that_solve_gives() {
    let found = run("puzzles --rules ayoayo,seeds=2 --count 2 --most-seeds 10 --seed 1 --json", "");
    let puzzles = json_lines(&found.out);
    assert_eq!(puzzles.len(), 2);
    for puzzle in puzzles {
        let values = solve(&format!("--all-moves --position {}", puzzle["position"]));
        for tried in puzzle["steps"][0].as_array().unwrap() {
            assert_eq!(tried["value"], values["moves"][tried["move"].as_str().unwrap()]);
        }
    }
    assert_has(&run("puzzles --rules kalah,seeds=1 --most-seeds 1", "").err, "none in 2000 games");
}
