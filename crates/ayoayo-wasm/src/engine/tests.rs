//! Asks what the page asks, in the forms that it sends and reads.

#[path = "../../../ayoayo-engine/tests/suite/endings.rs"]
mod endings;

use std::cell::Cell;

use ayoayo::{Game, GameText, Hole, Variant};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::PageEngine;

thread_local!(static MILLISECONDS: Cell<f64> = const { Cell::new(0.0) });

/// It gains a millisecond each time that it is read, so that no test is timed.
fn ticking_clock() -> f64 {
    MILLISECONDS.replace(MILLISECONDS.get() + 1.0)
}

fn request<T: DeserializeOwned>(json: Value) -> T {
    serde_json::from_value(json).unwrap()
}

fn hole_of(valued: &Value) -> Hole {
    Hole::ALL[valued["hole"].as_u64().unwrap() as usize]
}

#[test]
fn small_endings_have_the_values_of_minimax_with_and_without_tables() {
    for &variant in Variant::ALL {
        let mut engine = PageEngine::new(ticking_clock).unwrap();
        let endings = endings::endings(variant.into(), 4, 2);
        for seeds in [0, 5, 9] {
            let tables =
                json!({ "rules": variant.name(), "seeds": seeds, "milliseconds": 1_000_000 });
            assert_eq!(engine.build_tables(&request(tables)), Ok(true));
            for ending in &endings {
                let game = json!(GameText::from(&ending.game));

                let analyse = json!({ "game": game, "milliseconds": 2000 });
                let analysis = json!(engine.analyse(&request(analyse)).unwrap());
                let moves = analysis["moves"].as_array().unwrap();
                assert_eq!(moves.len(), ending.values.len());
                for valued in moves {
                    let expected = f64::from(ending.value_after(hole_of(valued)));
                    assert_eq!(valued["value"], expected, "{game}");
                    assert_eq!(valued["exact"], true, "{game}");
                }

                let choose =
                    json!({ "game": game, "level": 8, "seed": seeds, "milliseconds": 2000 });
                let choice = json!(engine.choose(&request(choose)).unwrap());
                assert_eq!(ending.value_after(hole_of(&choice)), ending.value(), "{game}");
            }
        }
    }
}

#[test]
fn a_review_is_summed_up_by_ply_and_is_exact_only_once_it_is_whole() {
    // By the book, C wins by 6, and E loses by 10.
    let mut game = Game::default();
    game.play_list("E").unwrap();
    let mut engine = PageEngine::new(ticking_clock).unwrap();
    let best_reply = json!({ "game": GameText::from(&game), "milliseconds": 100 });
    let replies = json!(engine.analyse(&request(best_reply)).unwrap());
    let worst_reply = replies["moves"].as_array().unwrap().last().unwrap();
    assert!(worst_reply["value"].as_f64().unwrap() < 0.0, "it throws the win away");
    game.play(hole_of(worst_reply)).unwrap();
    engine.start_review(&GameText::from(&game)).unwrap();

    let update = json!(engine.review_move(1, 100).unwrap());
    assert_eq!(update["judgement"]["mark"], "??");
    assert_eq!(update["summary"]["turningPoint"], 1);
    assert_eq!(update["summary"]["isTurningPointExact"], false);
    assert_eq!(update["summary"]["totalLoss"]["south"], json!({ "seeds": 0.0, "exact": false }));

    let update = json!(engine.review_move(0, 100).unwrap());
    assert_eq!(update["summary"]["turningPoint"], 1);
    assert_eq!(update["summary"]["isTurningPointExact"], true);
    assert_eq!(update["summary"]["totalLoss"]["south"], json!({ "seeds": 16.0, "exact": true }));

    assert_eq!(engine.review_move(2, 100).unwrap_err().message.id(), "page.no_such_move");
}
