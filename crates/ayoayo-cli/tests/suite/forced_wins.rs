//! `ayo puzzles`, for the rule sets that have no solver.

use ayoayo::Setup;

use crate::common::{assert_has, assert_refused, json, json_lines, output};
use crate::shipped_puzzles::assert_proved;

#[test]
fn new_puzzles_are_true_in_every_game_without_a_solver() {
    for rules in ["jerin", "layli-goobalay", "oware", "twos-and-threes"] {
        let lines = output(&format!("puzzles --rules {rules} --count 2 --seed 2 --json"), "");
        assert_eq!(lines.lines().count(), 2);
        assert_proved(&lines, rules);
    }
}

#[test]
fn the_seed_decides_the_puzzles() {
    let find = |seed| output(&format!("puzzles --rules oware --count 2 --seed {seed} --json"), "");
    let puzzles = find(1);
    assert_eq!(puzzles, find(1));
    assert_ne!(puzzles, find(2));
}

#[test]
fn the_text_has_the_goal_and_the_main_line_of_the_json() {
    let arguments = "puzzles --rules oware --count 1 --seed 1";
    let puzzle = json(arguments);
    let mut main_line = Vec::new();
    let mut best = &puzzle["tries"][0];
    while let Some(line) = best["line"].as_array() {
        main_line.extend(line.iter().map(|hole| hole.as_str().unwrap()));
        best = &best["next"][0];
    }

    let text = output(arguments, "");
    assert_has(&text, &format!(" to play and win in {} move", puzzle["moves"]));
    assert_has(&text, &format!("Difficulty {} of 100.\n", puzzle["difficulty"]));
    assert_has(&text, &format!("Position: {}\n", puzzle["position"].as_str().unwrap()));
    assert_has(&text, &format!("Answer: {}", main_line.join(" ")));
}

#[test]
fn a_puzzle_keeps_to_the_most_seeds() {
    let lines = output("puzzles --rules oware --most-seeds 12 --count 2 --seed 1 --json", "");
    for puzzle in json_lines(&lines) {
        let setup: Setup = puzzle["position"].as_str().unwrap().parse().unwrap();
        assert!(setup.holes.iter().sum::<u8>() <= 12, "{setup}");
    }
}

#[test]
fn a_puzzle_holds_under_the_second_rule_set() {
    let arguments = "puzzles --rules twos-and-threes,seeds=2 --count 4 --seed 7 --json";
    let second = "twos-and-threes,grand-slam=allowed";
    let lines = output(&format!("{arguments} --also-under {second}"), "");
    assert_ne!(lines, output(arguments, ""), "this seed has a puzzle that must be left out");
    assert_proved(&lines, second);
}

#[test]
fn a_second_rule_set_must_exist_and_be_for_forced_wins() {
    assert_refused("puzzles --rules jerin --also-under chess", "--also-under");
    assert_refused("puzzles --rules awari --also-under oware", "come from the solver");
}
