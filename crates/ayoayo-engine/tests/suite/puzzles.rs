//! Puzzles are sound, and depend only on the rules and the seed.

use std::collections::HashSet;

use ayoayo::Game;
use ayoayo_engine::Stopwatch;
use ayoayo_engine::puzzle::{Finder, Puzzle, Theme};
use ayoayo_engine::solver::Solver;

use crate::common::tables;

fn find(table_seeds: u8, games: usize) -> Vec<Puzzle> {
    let solver = Solver::new(tables("ayoayo", table_seeds)).unwrap();
    let mut finder = Finder::new("ayoayo,seeds=2".parse().unwrap(), solver, 1).unwrap();
    finder.set_most_seeds(12);
    let mut puzzles = Vec::new();
    for _ in 0..games {
        puzzles.extend(finder.search_a_game(&Stopwatch::start()).unwrap());
    }
    puzzles
}

#[test]
fn one_move_alone_keeps_the_result_and_every_line_is_best_play() {
    let puzzles = find(12, 60);
    let full = tables("ayoayo", 12);
    assert!(puzzles.len() >= 20);
    for puzzle in &puzzles {
        let start = puzzle.position;
        let player = start.turn();
        let tries = &puzzle.steps[0].tries;
        assert_eq!(tries.iter().filter(|tried| puzzle.accepts(tried)).count(), 1);
        assert_eq!(tries.len(), start.legal_moves().len());
        for tried in tries {
            let mut game = Game::from(start);
            for &hole in &tried.line {
                game.play(hole).unwrap();
            }
            let end = game.position();
            let movers_gain = full.gain(&end).unwrap().unwrap();
            let gain = if end.turn() == player { movers_gain } else { -movers_gain };
            let margin = end.stores().lead(player) + gain;
            assert_eq!(tried.value.hundredths(), 100 * margin, "{start}");
        }
        let taken = |hole| start.play(hole).unwrap().stores()[player];
        let declines = tries.iter().any(|tried| taken(tried.hole) > taken(tries[0].hole));
        assert_eq!(puzzle.themes.contains(&Theme::DecliningACapture), declines);
    }
    let difficulties: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.difficulty / 34).collect();
    assert!(difficulties.len() >= 2);
}

#[test]
fn tables_do_not_change_the_puzzles() {
    let puzzles = find(12, 12);
    assert!(puzzles.len() >= 3, "only {} puzzles", puzzles.len());
    assert_eq!(puzzles, find(8, 12));
}
