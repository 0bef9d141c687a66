//! A network's file is accepted, is used, and still knows its game.
//!
//! Its estimates are not noted, since a better search changes them. They are judged by the
//! solver's values instead. That catches a change of layout, though not a slight misreading.

use crate::engine::{Engine, word_after};
use crate::facts::Facts;
use crate::sandbox::Sandbox;

const POSITIONS: usize = 60;
const SEEDS: usize = 7;

pub fn survey(sandbox: &Sandbox) -> Facts {
    let positions = positions();
    let mut facts = Facts::default();
    let probe = "setoption name Evaluation value ayoayo.ayon";

    // Under other rules, the built-in network cannot pass for the file's.
    let from_file = scores(sandbox, "endodoi", "ayoayo.ayon", &positions);
    let built_in = scores(sandbox, "endodoi", "learned", &positions);
    facts.add(probe, format!("replaces the built-in network: {}", from_file != built_in));

    let solve =
        |position| sandbox.json(&format!("solve --position {position} --tables tables --json"));
    let exact: Vec<i64> =
        positions.iter().map(|position| 100 * solve(position)["value"].as_i64().unwrap()).collect();
    let error = |evaluation| -> i64 {
        let estimates = scores(sandbox, "ayoayo", evaluation, &positions);
        estimates.iter().zip(&exact).map(|(estimate, exact)| (estimate - exact).abs()).sum()
    };
    let is_better = 3 * error("ayoayo.ayon") < 2 * error("simple");
    facts.add(probe, format!("errs a third less than a count of seeds: {is_better}"));
    facts
}

/// Random boards with a seed on each side, so that neither game is over.
fn positions() -> Vec<String> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut positions = Vec::new();
    for _ in 0..POSITIONS {
        let mut holes = [0; 12];
        holes[random.usize(..6)] += 1;
        holes[random.usize(6..12)] += 1;
        for _ in 2..SEEDS {
            holes[random.usize(..12)] += 1;
        }
        positions.push(format!("{}-0-0-S", holes.map(|seeds: u8| seeds.to_string()).join("-")));
    }
    positions
}

/// What the shallowest search makes of each position, in hundredths of a seed.
fn scores(sandbox: &Sandbox, rules: &str, evaluation: &str, positions: &[String]) -> Vec<i64> {
    let mut engine = Engine::start(sandbox, &format!("uci --rules {rules}"));
    let evaluation = format!("setoption name Evaluation value {evaluation}");
    let settings = ["setoption name UseLeaves value false", &evaluation, "isready"];
    assert_eq!(engine.ask(&settings, "readyok").pop().unwrap(), "readyok", "{evaluation}");

    let mut scores = Vec::new();
    for position in positions {
        let answers = engine.ask(&[&format!("position fen {position}"), "go depth 1"], "bestmove");
        let score = answers.iter().rev().find_map(|answer| word_after("cp", answer));
        scores.push(score.expect("it reports a score").parse().unwrap());
    }
    scores
}
