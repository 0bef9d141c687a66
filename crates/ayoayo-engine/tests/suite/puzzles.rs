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
    (0..games).flat_map(|_| finder.search_a_game(&Stopwatch::start()).unwrap()).collect()
}

#[test]
fn one_move_alone_keeps_the_result_and_every_line_is_best_play() {
    let (puzzles, full) = (find(12, 60), tables("ayoayo", 12));
    assert!(puzzles.len() >= 20);
    for puzzle in &puzzles {
        let (start, tries) = (puzzle.position, &puzzle.steps[0].tries);
        assert_eq!(tries.iter().filter(|it| puzzle.accepts(it)).count(), 1);
        assert_eq!(tries.len(), start.legal_moves().len());
        for it in tries {
            let mut game = Game::from(start);
            it.line.iter().for_each(|&hole| game.play(hole).unwrap());
            let (end, player) = (game.position(), start.turn());
            let gain =
                full.gain(&end).unwrap().unwrap() * if end.turn() == player { 1 } else { -1 };
            assert_eq!(it.value.hundredths(), 100 * (end.stores().lead(player) + gain), "{start}");
        }
        let taken = |hole| start.play(hole).unwrap().stores()[start.turn()];
        let declines = tries.iter().any(|it| taken(it.hole) > taken(tries[0].hole));
        assert_eq!(puzzle.themes.contains(&Theme::DecliningACapture), declines);
    }
    let difficulties: HashSet<_> = puzzles.iter().map(|it| it.difficulty / 34).collect();
    assert!(difficulties.len() >= 2);
}

#[test]
fn tables_do_not_change_the_puzzles() {
    let puzzles = find(12, 12);
    assert!(puzzles.len() >= 3, "only {} puzzles", puzzles.len());
    assert_eq!(puzzles, find(8, 12));
}
