//! The opening book: proved values for the first moves of Ayoayo, and for one perfect game.
//!
//! A line of its file is a move list from the start, or `-` for none. Then comes the mover's final
//! margin after each of their six holes, or `.` where it cannot be played:
//!
//! ```text
//! A 4 0 . . 2 -10
//! ```

use std::cmp::Reverse;
use std::convert::Infallible;
use std::sync::LazyLock;

use ayoayo::fast::Board;
use ayoayo::{Game, Hole, Rules};
use rustc_hash::FxHashMap;

use crate::repetition::repeatable_positions;
use crate::row::COLUMNS;
use crate::{Analysis, MoveValue, Value, line};

const FILE: &str = include_str!("../book/ayoayo.txt");

/// The boards since the last capture, without their stores. They alone decide what can still be
/// gained, so games that transpose share an entry.
type Key = Vec<Board>;
/// For each column that can be played, its final margin less the mover's lead in the stores.
type Gains = [Option<i32>; COLUMNS];

static BOOK: LazyLock<FxHashMap<Key, Gains>> = LazyLock::new(|| {
    FILE.lines().map(|line| read_line(line).expect("a test reads every line")).collect()
});

/// Every move's exact value, if the game is in the book.
pub(crate) fn look_up(game: &Game) -> Option<Analysis> {
    if game.rules() != Rules::default() {
        return None;
    }
    let mut moves = Vec::new();
    for (hole, margin) in margins(game)? {
        moves.push(MoveValue { hole, value: Value::Exact(margin), line: line_from(game, hole) });
    }
    let depth = moves.first()?.line.len() as u32;
    Some(Analysis::of_every_move(moves, depth, 0))
}

/// Each legal move with its final margin, the best first.
fn margins(game: &Game) -> Option<Vec<(Hole, i32)>> {
    let gains = BOOK.get(&key(game))?;
    let mut margins = Vec::new();
    for (hole, gain) in Hole::row(game.position().turn()).into_iter().zip(gains) {
        if let Some(gain) = gain {
            margins.push((hole, store_lead(game) + gain));
        }
    }
    margins.sort_by_key(|&(_, margin)| Reverse(margin));
    Some(margins)
}

/// A move, and the best play after it for as long as the book has any.
fn line_from(game: &Game, first: Hole) -> Vec<Hole> {
    let Ok(line) = line::follow::<Infallible>(game, first, usize::MAX, |game| Ok(best_move(game)));
    line
}

fn best_move(game: &Game) -> Option<Hole> {
    let &(hole, _) = margins(game)?.first()?;
    Some(hole)
}

fn read_line(line: &str) -> Option<(Key, Gains)> {
    let mut words = line.split(' ');
    let mut game = Game::default();
    game.play_list(words.next()?.trim_start_matches('-')).ok()?;
    let mut gains = Gains::default();
    for gain in &mut gains {
        let word = words.next()?;
        if word != "." {
            *gain = Some(word.parse::<i32>().ok()? - store_lead(&game));
        }
    }
    Some((key(&game), gains))
}

fn key(game: &Game) -> Key {
    let positions = repeatable_positions(game).iter();
    positions.map(|position| Board::from(position).without_stores()).collect()
}

fn store_lead(game: &Game) -> i32 {
    game.position().stores().lead(game.position().turn())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::NeverStops;
    use crate::solver::Solver;
    use crate::tables::Tables;

    #[test]
    fn every_line_is_read_and_agrees_with_the_lines_after_it() {
        let mut links = 0;
        for line in FILE.lines() {
            let mut game = Game::default();
            game.play_list(line.split(' ').next().unwrap().trim_start_matches('-')).unwrap();
            let moves = look_up(&game).expect(line).moves;
            assert_eq!(moves.len(), game.legal_moves().len(), "{line}");
            for valued in moves {
                game.play(valued.hole).unwrap();
                if let Some(next) = look_up(&game) {
                    assert_eq!(valued.value.hundredths(), -next.value.hundredths(), "{line}");
                    links += 1;
                }
                game.undo();
            }
        }
        assert!(links >= FILE.lines().count() - 1 && links > 100);
    }

    /// The other lines take too long without large tables, and `cargo lab book --check` does them.
    #[test]
    fn the_line_with_fewest_seeds_is_what_the_solver_finds() {
        let mut game = Game::default();
        game.play_list("Bb").unwrap();
        let mut solver = Solver::new(Tables::new(game.rules()).unwrap()).unwrap();
        solver.set_threads(2.try_into().unwrap());
        let solution = solver.solve_moves(&game, &NeverStops).unwrap();
        solver.check(&game, &solution, &NeverStops).unwrap();
        let mut in_book = margins(&game).unwrap();
        in_book.sort_by_key(|(hole, _)| hole.column());
        let solved = solution.moves.iter().map(|&(hole, value)| (hole, value.exact().unwrap()));
        assert_eq!(solved.collect::<Vec<_>>(), in_book);
    }
}
