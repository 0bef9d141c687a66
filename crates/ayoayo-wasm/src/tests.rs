//! Asks the questions that the page asks, as JSON.

#[path = "../../ayoayo-engine/tests/suite/endings.rs"]
mod endings;

use std::cell::Cell;

use ayoayo::{Game, Hole, Variant};
use serde_json::{Value, json};

use crate::Oracle;

thread_local!(static MILLISECONDS: Cell<f64> = const { Cell::new(0.0) });

/// It gains a millisecond each time that it is read, so that no test is timed.
fn ticking_clock() -> f64 {
    MILLISECONDS.replace(MILLISECONDS.get() + 1.0)
}

fn ask(oracle: &mut Oracle, question: Value) -> Value {
    let mut reply: Value =
        serde_json::from_str(&oracle.ask(question.to_string().as_bytes())).unwrap();
    assert!(reply.get("error").is_none(), "{reply} to {question}");
    reply["answer"].take()
}

fn game_text(game: &Game) -> Value {
    let start = game.positions()[0].to_string();
    json!({ "rules": game.rules().to_string(), "start": start, "moves": game.move_list() })
}

#[test]
fn small_endings_have_the_values_of_minimax_with_and_without_tables() {
    for &variant in Variant::ALL {
        let mut oracle = Oracle::new(ticking_clock);
        let endings = endings::endings(variant.into(), 4, 2);
        for seeds in [0, 5, 9] {
            let prepare =
                json!({ "rules": variant.name(), "seeds": seeds, "milliseconds": 1_000_000 });
            assert_eq!(ask(&mut oracle, json!({ "prepare": prepare })), true);
            for ending in &endings {
                let game = game_text(&ending.game);
                let think = json!({ "game": game, "milliseconds": 2000 });
                let analysis = ask(&mut oracle, json!({ "analyse": think }));
                assert_eq!(analysis["moves"].as_array().unwrap().len(), ending.values.len());
                for valued in analysis["moves"].as_array().unwrap() {
                    let value =
                        ending.value_after(Hole::ALL[valued["hole"].as_u64().unwrap() as usize]);
                    assert_eq!(
                        json!([valued["value"], valued["exact"]]),
                        json!([f64::from(value), true]),
                        "{game}"
                    );
                }
                let choose =
                    json!({ "game": game, "level": 8, "seed": seeds, "milliseconds": 2000 });
                let hole = ask(&mut oracle, json!({ "choose": choose }))["hole"].as_u64().unwrap();
                assert_eq!(ending.value_after(Hole::ALL[hole as usize]), ending.value(), "{game}");
            }
        }
    }
}

#[test]
fn a_game_that_was_drawn_on_time_is_read_and_shown() {
    let mut oracle = Oracle::new(ticking_clock);
    let text = "[Termination \"Time forfeit\"]\n1. B b 1/2-1/2";
    let read = json!({ "read": { "bytes": text, "rules": "ayoayo", "index": 0 } });
    let game = ask(&mut oracle, read)["sheet"]["game"].take();
    let outcome = ask(&mut oracle, json!({ "view": game }))["outcome"].take();
    assert_eq!(json!([outcome["reason"], outcome["winner"]]), json!(["time", null]));
}
