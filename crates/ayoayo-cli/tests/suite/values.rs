//! The values that `best` and `uci` give, against plain minimax.

#[path = "../../../ayoayo-engine/tests/suite/endings.rs"]
mod endings;

use ayoayo::{Hole, Variant};

use crate::common::{Dialogue, assert_has, json, quoted, run};
use endings::{Ending, endings};

fn hole(letter: &str) -> Hole {
    letter.parse().unwrap()
}

/// Asserts that `best` gives the ending's value, and the exact value of each move.
fn assert_best_is_exact(ending: &Ending, flags: &str) {
    let rules = ending.game.rules();
    let start = ending.game.positions()[0];
    let moves = ending.game.move_list();
    let arguments =
        format!("best --rules {rules} --position {start} --moves '{moves}' --all-moves {flags}");
    let answer = json(&arguments);
    assert_eq!(answer["value"], ending.value(), "{arguments}");
    for valued in answer["moves"].as_array().unwrap() {
        let expected = ending.value_after(hole(valued["move"].as_str().unwrap()));
        assert_eq!(valued["value"], expected, "{arguments}");
        assert_eq!(valued["exact"], true, "{arguments}");
    }
}

#[test]
fn best_values_every_move_as_minimax_does_with_and_without_tables() {
    let empty_folder = tempfile::tempdir().unwrap();
    let tables_folder = tempfile::tempdir().unwrap();
    let no_tables = quoted(empty_folder.path());
    let tables = quoted(tables_folder.path());
    for &variant in Variant::ALL {
        // Four of the games can have none on disk, and the engine builds what it can for itself.
        let built = run(&format!("tables build --rules {variant} --seeds 6 --tables {tables}"), "");
        let has_tables = ["ayoayo", "endodoi", "awari", "kalah"].contains(&variant.name());
        assert_eq!(built.status == 0, has_tables, "{built:?}");
        for ending in endings(variant.into(), 3, 3) {
            assert_best_is_exact(&ending, &format!("--nodes 100000 --tables {no_tables}"));
            assert_best_is_exact(&ending, &format!("--depth 120 --tables {tables}"));
        }
    }
}

#[test]
fn uci_plays_the_move_of_minimax_with_and_without_tables() {
    for &variant in Variant::ALL {
        let mut engine = Dialogue::start(&format!("uci --rules {variant}"));
        let endings = endings(variant.into(), 5, 4);
        for uses_tables in [false, true] {
            engine.say(&format!("setoption name UseLeaves value {uses_tables}\nucinewgame"));
            for ending in &endings {
                let start = ending.game.positions()[0];
                let position = format!("position fen {start} moves {}", ending.game.move_list());
                let text = engine.say(&position).say("go nodes 200000").until("bestmove");
                let [.., info, answer] = text.lines().collect::<Vec<_>>()[..] else {
                    panic!("{text}")
                };
                assert_has(info, &format!(" score cp {} ", 100 * ending.value()));
                let best = hole(answer.split(' ').nth(1).unwrap());
                assert_has(info, &format!(" pv {best}"));
                assert_eq!(ending.value_after(best), ending.value(), "{variant} {position}");
            }
        }
    }
}

#[test]
fn a_limit_of_nodes_is_for_all_threads_together() {
    let answer = json("best --rules oware --nodes 90000 --threads 3");
    assert!((80_000..=90_000).contains(&answer["nodes"].as_u64().unwrap()), "{answer}");
}
