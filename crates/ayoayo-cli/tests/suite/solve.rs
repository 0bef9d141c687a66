//! `ayo solve` and `ayo puzzles`.

use serde_json::{Value, json};

use crate::common::{AYO, assert_has, command, json, json_lines, quoted, run};

/// Unlike `json`, it allows the note about tables that were built in memory.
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
    assert_has(&run.err, "`ayo tables build --rules kalah --seeds ");
}

#[test]
fn each_move_is_worth_what_follows_it_and_the_line_ends_on_the_value() {
    let rules = "--rules ayoayo,seeds=1";
    let all = solve(&format!("{rules} --all-moves --line --check"));
    let moves = all["moves"].as_object().unwrap();
    assert_eq!(moves.len(), 6);
    assert_eq!(all["checked"], true);
    for (hole, value) in moves {
        assert_eq!(solve(&format!("{rules} --moves {hole}"))["value"], -value.as_i64().unwrap());
    }
    let line: String =
        all["line"].as_array().unwrap().iter().map(|hole| hole.as_str().unwrap()).collect();
    let end = json(&format!("show {rules} --moves {line}"));
    assert_eq!(end["over"], true);
    assert_eq!(all["value"], end["score"][0].as_i64().unwrap() - end["score"][1].as_i64().unwrap());
}

/// Awari's cycles fill any memory long before anything is proved of its start.
#[cfg(target_os = "linux")]
#[track_caller]
fn assert_out_of_memory(output: &std::process::Output) {
    assert!(output.status.success(), "{output:?}");
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(answer["value"], json!(null));
    assert_eq!(answer["out_of_memory"], true);
    assert!(answer["lower"].is_i64() && answer["upper"].is_i64() && answer["best"].is_string());
    assert_has(&String::from_utf8_lossy(&output.stderr), "memory ran out");
}

#[test]
fn a_time_limit_gives_the_bounds_proved_so_far() {
    let bounds_within = |seconds: f64| {
        let answer = solve(&format!("--table-seeds 8 --time-limit {seconds}"));
        assert!(answer["value"].is_null(), "{answer}");
        ["lower", "upper"].map(|bound| answer[bound].as_i64().unwrap())
    };
    let [first_lower, first_upper] = bounds_within(0.0);
    // A slow or busy machine needs longer to prove anything.
    let mut later = [0.3, 2.0, 20.0].into_iter().map(bounds_within);
    let [lower, upper] =
        later.find(|[lower, upper]| upper - lower < first_upper - first_lower).unwrap();
    assert!(lower <= 6 && 6 <= upper, "{lower} to {upper}");
}

#[test]
fn a_check_says_which_tables_it_trusted_and_fails_if_it_is_unfinished() {
    let folder = tempfile::tempdir().unwrap();
    let game = format!("--rules kalah,seeds=2 --tables {}", quoted(folder.path()));
    assert_eq!(solve(&format!("{game} --check"))["trusted_tables"], 0);
    json(&format!("tables build {game} --seeds 5"));
    assert_eq!(solve(&format!("{game} --check"))["trusted_tables"], 5);
    assert_has(&run(&format!("solve {game} --check"), "").out, "trusted the tables on disk, to 5");

    let unfinished = run("solve --rules awari --check --time-limit 0.1 --json", "");
    assert_eq!(unfinished.status, 1);
    assert_eq!(json_lines(&unfinished.out)[0]["checked"], false);
    assert_has(&unfinished.err, "stopped before the check was done");
}

#[cfg(target_os = "linux")]
#[test]
fn memory_stays_within_a_fifth_of_its_limit_and_20_mb() {
    let arguments = "solve --rules awari --memory 20 --threads 4 --table-seeds 11 --json";
    let mut solving = command(arguments).spawn().unwrap();
    let mut peak_kb = 0;
    while solving.try_wait().unwrap().is_none() {
        peak_kb = crate::common::peak_memory_kb(&solving).unwrap_or(peak_kb);
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    assert!((10 << 10..=44 << 10).contains(&peak_kb), "{peak_kb} kB");
    assert_out_of_memory(&solving.wait_with_output().unwrap());
}

#[cfg(target_os = "linux")]
#[test]
fn a_limit_on_address_space_gives_bounds_too() {
    let script = format!(
        "ulimit -v 100000; exec '{AYO}' solve --rules awari --table-seeds 8 --tables none --json"
    );
    let output = std::process::Command::new("sh").args(["-c", &script]).output().unwrap();
    assert_out_of_memory(&output);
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

#[cfg(target_os = "linux")]
#[test]
fn a_table_that_is_cut_short_in_mid_proof_is_an_error_and_no_crash() {
    let folder = tempfile::tempdir().unwrap();
    let tables = format!("--rules kalah --tables {}", quoted(folder.path()));
    json(&format!("tables build --seeds 14 {tables}"));
    // A file that has only just been written is not mapped.
    std::thread::sleep(std::time::Duration::from_millis(50));
    let solving =
        command(&format!("solve {tables} --table-seeds 14 --time-limit 100")).spawn().unwrap();
    let is_mapped = || {
        std::fs::read_to_string(format!("/proc/{}/maps", solving.id())).unwrap().contains("14.ayot")
    };
    for _ in 0..10_000 {
        if is_mapped() {
            break;
        }
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    assert!(is_mapped());
    std::fs::write(folder.path().join("kalah/14.ayot"), "").unwrap();
    let output = solving.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    assert!(output.stdout.is_empty(), "{output:?}");
    assert_has(&String::from_utf8_lossy(&output.stderr), "building the tables again replaces it");
}
