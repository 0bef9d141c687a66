//! Ayoayo's opening book: every position of the first moves, and then those that a player who makes
//! no mistake can meet.

use std::collections::{HashSet, VecDeque};
use std::fmt::Write;

use anyhow::Result;
use ayoayo::{BySide, Game, Hole};

use crate::{TablesOption, project_file, solve_moves};

/// Every way to play this many moves is in the book.
const FREE_MOVES: usize = 2;
const LONGEST: usize = 7;
/// With fewer, a search of a second is all but perfect.
const FEWEST_SEEDS: u8 = 36;

pub fn run(options: &TablesOption) -> Result<()> {
    let (mut solver, mut text, mut seen) = (options.solver()?, String::new(), HashSet::new());
    let mut queue = VecDeque::from([(Game::default(), BySide { south: true, north: true })]);
    while let Some((game, flawless)) = queue.pop_front() {
        let (values, mover) = (solve_moves(&mut solver, &game)?, game.position().turn());
        text += &if game.moves().is_empty() { "-".into() } else { game.move_list() };
        for hole in Hole::row(mover) {
            match values.iter().find(|it| it.0 == hole) {
                Some((_, value)) => write!(text, " {value}")?,
                None => text += " .",
            }
        }
        text += "\n";
        let best = values.iter().map(|it| it.1).max();
        for (hole, value) in values {
            let (mut next, mut flawless) = (game.clone(), flawless);
            next.play(hole)?;
            let (moves, seeds) = (next.moves().len(), next.position().seeds_on_board());
            flawless[mover] &= moves <= FREE_MOVES || Some(value) == best;
            let is_wanted =
                (flawless.south || flawless.north) && moves <= LONGEST && seeds >= FEWEST_SEEDS;
            if (moves <= FREE_MOVES || is_wanted) && seen.insert(next.position()) {
                queue.push_back((next, flawless));
            }
        }
    }
    let path = project_file("crates/ayoayo-engine/book/ayoayo.txt");
    std::fs::write(&path, &text)?;
    println!("{}: {} positions", path.display(), text.lines().count());
    Ok(())
}
