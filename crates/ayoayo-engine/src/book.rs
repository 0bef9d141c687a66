//! Proved values for the first moves of Ayoayo.
//!
//! A line of the book is a move list from the start, or `-`, then the final margin for the mover
//! after each of their six holes, or `.` where it cannot be played.

use std::sync::LazyLock;

use ayoayo::fast::Board;
use ayoayo::{Game, Hole, Rules};
use rustc_hash::FxHashMap;

use crate::repetition::repeatable_positions;
use crate::{Analysis, MoveValue, Value};

/// The boards since the last capture, which decide a value along with the lead.
type Key = Vec<Board>;
/// What each column gains for the mover.
type Gains = [Option<i32>; 6];

static BOOK: LazyLock<FxHashMap<Key, Gains>> =
    LazyLock::new(|| include_str!("../book/ayoayo.txt").lines().filter_map(read).collect());

/// A test holds the book to having no line that this refuses.
fn read(line: &str) -> Option<(Key, Gains)> {
    let (mut words, mut game) = (line.split(' '), Game::default());
    game.play_list(words.next()?.trim_start_matches('-')).ok()?;
    let gain = |word: &str| word.parse().ok().map(|value: i32| value - lead(&game));
    Some((key(&game), words.map(gain).collect::<Vec<_>>().try_into().ok()?))
}

fn key(game: &Game) -> Key {
    repeatable_positions(game)
        .iter()
        .map(|position| Board::from(position).without_stores())
        .collect()
}

fn lead(game: &Game) -> i32 {
    game.position().stores().lead(game.position().turn())
}

/// Each legal move with its value, the best first.
fn values(game: &Game) -> Option<Vec<(Hole, i32)>> {
    let gains = Hole::row(game.position().turn()).into_iter().zip(BOOK.get(&key(game))?);
    let mut values: Vec<_> =
        gains.filter_map(|(hole, &gain)| Some((hole, gain? + lead(game)))).collect();
    values.sort_by_key(|&(_, value)| -value);
    Some(values)
}

/// Every move's exact value, if the game is in the book.
pub(crate) fn look_up(game: &Game) -> Option<Analysis> {
    if game.rules() != Rules::default() {
        return None;
    }
    let describe = |(hole, value)| {
        let (mut game, mut line, mut next) = (game.clone(), Vec::new(), Some(hole));
        while let Some(hole) = next.filter(|&hole| game.play(hole).is_ok()) {
            line.push(hole);
            next = values(&game).and_then(|values| Some(values.first()?.0));
        }
        MoveValue { hole, value: Value::Exact(value), line }
    };
    let moves: Vec<MoveValue> = values(game)?.into_iter().map(describe).collect();
    let depth = moves.first()?.line.len() as u32;
    Some(Analysis::of(moves, depth, 0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::Patient;
    use crate::solver::Solver;
    use crate::tables::Tables;

    #[test]
    fn every_line_is_read_and_agrees_with_the_lines_after_it() {
        let (mut links, text) = (0, include_str!("../book/ayoayo.txt"));
        for line in text.lines() {
            let mut game = Game::default();
            game.play_list(line.split(' ').next().unwrap().trim_start_matches('-')).unwrap();
            let moves = look_up(&game).expect(line).moves;
            assert_eq!(moves.len(), game.legal_moves().len(), "{line}");
            for it in moves {
                game.play(it.hole).unwrap();
                if let Some(next) = look_up(&game) {
                    assert_eq!(it.value.hundredths(), -next.value.hundredths(), "{line}");
                    links += 1;
                }
                game.undo();
            }
        }
        assert!(links >= text.lines().count() - 1 && links > 100);
    }

    /// The other lines take too long without large tables, and `cargo lab book --check` does them.
    #[test]
    fn the_line_with_fewest_seeds_is_what_the_solver_finds() {
        let mut game = Game::default();
        game.play_list("Bb").unwrap();
        let mut solver = Solver::new(Tables::new(game.rules()).unwrap()).unwrap();
        solver.set_threads(2.try_into().unwrap());
        let solution = solver.solve_moves(&game, &Patient).unwrap();
        solver.check(&game, &solution, &Patient).unwrap();
        let mut in_book = values(&game).unwrap();
        in_book.sort_by_key(|(hole, _)| hole.column());
        let solved = solution.moves.iter().map(|&(hole, value)| (hole, value.exact().unwrap()));
        assert_eq!(solved.collect::<Vec<_>>(), in_book);
    }
}
