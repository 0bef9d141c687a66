//! Ayoayo's opening book: every position of the first moves, and then those that a player who makes
//! no mistake can meet.

use std::collections::{HashSet, VecDeque};
use std::fmt::Write;

use anyhow::{Context, Result, ensure};
use ayoayo::{BySide, Game, Hole};
use ayoayo_engine::Stopwatch;
use ayoayo_engine::solver::Solver;

use crate::{TablesOption, exact_values, project_file};

/// Every way to play this many moves is in the book.
const FREE_MOVES: usize = 2;
const LONGEST: usize = 7;
/// With fewer, a search of a second is all but perfect.
const FEWEST_SEEDS: u8 = 36;
const POSITIONS_BETWEEN_REPORTS: u32 = 100;

#[derive(clap::Args)]
pub struct Options {
    /// Write nothing. Check each value as `ayo solve --check` does, and compare with the book
    #[arg(long)]
    check: bool,

    #[command(flatten)]
    tables: TablesOption,
}

pub fn run(options: &Options) -> Result<()> {
    let path = project_file("crates/ayoayo-engine/book/ayoayo.txt");
    let mut solver = options.tables.solver()?;
    let text = solve_book(&mut solver, options.check)?;
    let positions = text.lines().count();
    if !options.check {
        std::fs::write(&path, &text)?;
        println!("{}: {positions} positions", path.display());
        return Ok(());
    }
    let book = std::fs::read_to_string(&path)?;
    for (solved, written) in text.lines().zip(book.lines()) {
        ensure!(solved == written, "the book has '{written}', but the solver gives '{solved}'");
    }
    ensure!(book.lines().count() == positions, "the book should have {positions} positions");
    println!("Each move of all {positions} positions is checked, and is as the book has it.");
    println!("That trusts the tables, which `ayo tables verify` checks.");
    Ok(())
}

fn solve_book(solver: &mut Solver, checks: bool) -> Result<String> {
    let mut text = String::new();
    let mut solved = 0;
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(Game::default(), BySide { south: true, north: true })]);
    while let Some((game, flawless)) = queue.pop_front() {
        let solution = solver.solve_moves(&game, &Stopwatch::start())?;
        if checks {
            let checked = solver.check(&game, &solution, &Stopwatch::start());
            checked.with_context(|| format!("the check fails after '{}'", game.move_list()))?;
        }
        let values = exact_values(&solution)?;
        let mover = game.position().turn();
        text += &if game.moves().is_empty() { "-".into() } else { game.move_list() };
        for hole in Hole::row(mover) {
            match values.iter().find(|it| it.0 == hole) {
                Some((_, value)) => write!(text, " {value}")?,
                None => text += " .",
            }
        }
        text += "\n";
        solved += 1;
        if solved % POSITIONS_BETWEEN_REPORTS == 0 {
            eprintln!("{solved} positions are done, and {} are queued", queue.len());
        }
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
    Ok(text)
}
