//! `cargo lab book`: solves Ayoayo's opening book.
//!
//! The book has every position of the first moves, and then those that a player who makes no mistake
//! can meet, and those of the published perfect game. They are found breadth first. Each is a line
//! of text: the moves that lead to it, and then the value of each of the mover's six holes, with a
//! dot for one that cannot be played.

use std::collections::{HashSet, VecDeque};
use std::fs;

use anyhow::{Context, Result, ensure};
use ayoayo::{BySide, Game, Hole};
use ayoayo_engine::Stopwatch;

use crate::exact::{MoveValues, TablesOption};
use crate::project;

const BOOK_FILE: &str = "crates/ayoayo-engine/book/ayoayo.txt";
/// Every way to play this many moves is in the book, and none of them counts as a mistake.
const FREE_MOVES: usize = 2;
/// No position in the book is further from the start, but for the perfect game's.
const MAX_MOVES: usize = 7;
/// With fewer, a search of a second is all but perfect.
const FEWEST_SEEDS: u8 = 36;
/// As docs/solution.md and the web app show it.
const PERFECT_GAME: &str = "CfBbEaDdFaBeCeDcEcBbAfAdFdEbBeBaAbC";
const POSITIONS_BETWEEN_REPORTS: usize = 100;

#[derive(clap::Args)]
pub struct Options {
    /// Write nothing. Check each value as `ayo solve --check` does, and compare with the book
    #[arg(long)]
    check: bool,

    #[command(flatten)]
    tables: TablesOption,
}

/// Some first moves.
struct Opening {
    game: Game,
    /// Whether each side has made no mistake in them.
    is_flawless: BySide<bool>,
}

impl Opening {
    fn start() -> Opening {
        Opening { game: Game::default(), is_flawless: BySide { south: true, north: true } }
    }

    /// The opening one move longer. `values` are those of the moves from this one.
    fn after(&self, hole: Hole, values: &MoveValues) -> Result<Opening> {
        let mut game = self.game.clone();
        game.play(hole)?;
        let mut is_flawless = self.is_flawless;
        if game.moves().len() > FREE_MOVES && !values.is_optimal(hole) {
            is_flawless[hole.side()] = false;
        }
        Ok(Opening { game, is_flawless })
    }

    fn belongs_in_book(&self) -> bool {
        let moves = self.game.moves().len();
        let is_in_perfect_game = PERFECT_GAME.starts_with(&self.game.move_list());
        if moves <= FREE_MOVES || (is_in_perfect_game && self.game.outcome().is_none()) {
            return true;
        }
        (self.is_flawless.south || self.is_flawless.north)
            && moves <= MAX_MOVES
            && self.game.position().seeds_on_board() >= FEWEST_SEEDS
    }
}

pub fn run(options: &Options) -> Result<()> {
    let path = project::file(BOOK_FILE);
    let lines = solve_book(options)?;
    if options.check {
        return compare(&lines, &fs::read_to_string(&path)?);
    }
    fs::write(&path, lines.join("\n") + "\n")?;
    println!("{}: {} positions", path.display(), lines.len());
    Ok(())
}

fn solve_book(options: &Options) -> Result<Vec<String>> {
    let mut solver = options.tables.solver()?;
    book_lines(|game| {
        let solution = solver.solve_moves(game, &Stopwatch::start())?;
        if options.check {
            solver
                .check(game, &solution, &Stopwatch::start())
                .with_context(|| format!("the check fails after '{}'", game.move_list()))?;
        }
        MoveValues::from_solution(&solution)
    })
}

/// Walks the openings that belong in the book, and gives a line for each.
fn book_lines(mut solve: impl FnMut(&Game) -> Result<MoveValues>) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([Opening::start()]);
    while let Some(opening) = queue.pop_front() {
        let values = solve(&opening.game)?;
        lines.push(book_line(&opening.game, &values));
        if lines.len() % POSITIONS_BETWEEN_REPORTS == 0 {
            eprintln!("{} positions are done, and {} are queued", lines.len(), queue.len());
        }

        for (hole, _) in values.iter() {
            let next = opening.after(hole, &values)?;
            if next.belongs_in_book() && !seen.contains(&next.game.position()) {
                seen.insert(next.game.position());
                queue.push_back(next);
            }
        }
    }
    Ok(lines)
}

fn book_line(game: &Game, values: &MoveValues) -> String {
    let mut line = if game.moves().is_empty() { "-".to_owned() } else { game.move_list() };
    for hole in Hole::row(game.position().turn()) {
        match values.get(hole) {
            Some(value) => line += &format!(" {value}"),
            None => line += " .",
        }
    }
    line
}

fn compare(solved_lines: &[String], book: &str) -> Result<()> {
    for (solved, written) in solved_lines.iter().zip(book.lines()) {
        ensure!(solved == written, "the book has '{written}', but the solver gives '{solved}'");
    }
    let positions = solved_lines.len();
    ensure!(book.lines().count() == positions, "the book should have {positions} positions");
    println!("Each move of all {positions} positions is checked, and is as the book has it.");
    println!("That trusts the tables, which `ayo tables verify` checks.");
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn the_books_own_values_lead_to_its_own_lines() {
        let book = fs::read_to_string(project::file(BOOK_FILE)).unwrap();
        let values_after: HashMap<&str, &str> = book
            .lines()
            .map(|line| line.trim_start_matches('-').split_once(' ').unwrap())
            .collect();
        let look_up = |game: &Game| {
            let words = values_after[game.move_list().as_str()].split(' ');
            let holes = Hole::row(game.position().turn()).into_iter().zip(words);
            Ok(holes.filter_map(|(hole, word)| Some((hole, word.parse().ok()?))).collect())
        };
        assert_eq!(book_lines(look_up).unwrap(), book.lines().collect::<Vec<_>>());
    }
}
