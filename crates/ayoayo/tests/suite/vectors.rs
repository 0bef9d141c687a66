//! Values from outside the project: see data/README.md.

use ayoayo::fast::{Backend, Board, Sower};
use ayoayo::{Game, Position, perft};
use serde_json::{Value, json};

use crate::common::position;

#[test]
fn named_cases_reach_their_states() {
    let cases = include_str!("../data/cases.jsonl").lines();
    assert_eq!(cases.clone().count(), 47);
    for case in cases.map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let text = |field: &str| case[field].as_str().unwrap();
        let mut game = Game::from(position(text("rules"), text("start")));
        game.play_list(text("moves")).unwrap();
        let state = json!({
            "position": game.position().to_string(),
            "legal": game.legal_moves().iter().map(|hole| hole.letter()).collect::<Vec<_>>(),
            "over": game.outcome().is_some(),
            "score": [game.score().south, game.score().north],
        });
        assert_eq!(state, case["state"], "{}: {}", text("rules"), text("name"));
    }
}

#[test]
fn perft_counts_match_on_every_back_end() {
    let rows = include_str!("../data/perft.tsv").lines().skip(1);
    assert_eq!(rows.clone().count(), 107);
    for row in rows {
        let [rules, depth, nodes] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let start = Position::start(rules.parse().unwrap());
        let depth: u8 = depth.parse().unwrap();
        let nodes: u64 = nodes.parse().unwrap();
        if depth <= 9 {
            assert_eq!(perft::reference(&start, depth), nodes, "{row}");
        }
        for backend in Backend::available() {
            let sower = Sower::with_backend(start.rules(), backend).unwrap();
            assert_eq!(
                perft::fast(&sower, &[Board::from(&start)], depth),
                nodes,
                "{row} {backend}"
            );
        }
    }
}
