//! Asks what the page asks, in the forms that it sends and reads.

#[path = "../../../ayoayo-engine/tests/suite/endings.rs"]
mod endings;

use std::cell::Cell;
use std::num::NonZeroUsize;

use ayoayo::{Game, GameText, Hole, Variant};
use ayoayo_engine::Stopwatch;
use ayoayo_engine::tables::Tables;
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

/// Those from one seed up.
fn table_files(rules: &str, seeds: u8) -> Vec<Vec<u8>> {
    let mut tables = Tables::guide(rules.parse().unwrap()).unwrap();
    tables.build(seeds, NonZeroUsize::MIN, &Stopwatch::start()).unwrap();
    (1..=seeds).map(|seeds| tables.file_bytes(seeds).unwrap().to_vec()).collect()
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
            if engine.table_status(variant.name()).unwrap().is_some() {
                engine.set_tables(variant.name(), &table_files(variant.name(), seeds)).unwrap();
            }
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

#[test]
fn tables_are_checked_and_outlast_a_search_under_other_rules() {
    let mut engine = PageEngine::new(ticking_clock).unwrap();
    let files = table_files("ayoayo", 6);
    let mut changed = files.clone();
    changed[5][300] ^= 1;
    let mut cut_short = files.clone();
    cut_short[5].pop();
    let web_page = vec![b"<!doctype html>".to_vec()];
    for wrong in [changed, cut_short, web_page, table_files("endodoi", 6), files[1..].to_vec()] {
        let refusal = engine.set_tables("ayoayo", &wrong).unwrap_err();
        assert_eq!(refusal.message.id(), "page.damaged_table");
    }
    let status = |engine: &PageEngine, rules| json!(engine.table_status(rules).unwrap());
    assert_eq!(status(&engine, "ayoayo"), json!({ "folder": "ayoayo", "seeds": 0 }));

    engine.set_tables("ayoayo", &files).unwrap();
    engine.set_tables("ayoayo", &files[..3]).unwrap();
    assert_eq!(status(&engine, "ayoayo,seeds=3"), json!({ "folder": "ayoayo", "seeds": 6 }));
    assert_eq!(status(&engine, "jerin"), Value::Null);
    for rules in ["ayoayo,seeds=3", "kalah", "ayoayo,seeds=3"] {
        let game = GameText::from(&Game::new(rules.parse().unwrap()));
        engine.analyse(&request(json!({ "game": game, "milliseconds": 2000 }))).unwrap();
    }
    assert_eq!(
        engine.engine.table_seeds(Variant::Ayoayo.into()),
        6,
        "it neither drops nor adds any"
    );
}

#[test]
fn proofs_from_elsewhere_make_a_judgement_exact_and_a_later_look_keeps_them() {
    let mut game = Game::new("oware".parse().unwrap());
    game.play_list("A").unwrap();
    let mut engine = PageEngine::new(ticking_clock).unwrap();
    engine.start_review(&GameText::from(&game)).unwrap();
    let proofs = |values: &[i32]| -> Vec<super::MoveValue> {
        let proof = |(hole, value): (usize, &i32)| {
            let line = format!("{}a", Hole::ALL[hole]);
            request(json!({ "hole": hole, "value": value, "exact": true, "line": line }))
        };
        values.iter().enumerate().map(proof).collect()
    };
    assert!(engine.review_with_proofs(0, &proofs(&[0])).is_err(), "it is not judged yet");
    engine.review_move(0, 5).unwrap();

    let partly = json!(engine.review_with_proofs(0, &proofs(&[-8, 40])).unwrap());
    assert_eq!(partly["judgement"]["loss"], 48.0);
    assert_eq!(partly["judgement"]["exact"], false);

    engine.review_with_proofs(0, &proofs(&[-8, 40, 0, 0, 42, 0])).unwrap();
    let update = json!(engine.review_move(0, 5).unwrap());
    assert_eq!(update["judgement"]["best"]["line"], "Ea");
    assert_eq!(update["summary"]["totalLoss"]["south"], json!({ "seeds": 50.0, "exact": true }));
}
