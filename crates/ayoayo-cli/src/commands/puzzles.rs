//! `ayo puzzles`: finds positions where only one move wins or saves the game.

use std::collections::HashSet;
use std::io::Write;

use anyhow::{Result, bail};
use ayoayo::Game;
use ayoayo_engine::puzzle::{Finder, Puzzle};
use serde_json::json;

use crate::json::{self, ValuedMove};
use crate::monitor::Monitor;
use crate::options::{self, RulesOption, SolverOptions};
use crate::terminal::words::{counted, spaced};
use crate::terminal::{self, board};

/// After so many games in a row with no new puzzle, there are probably no more.
const MAX_FRUITLESS_GAMES: u32 = 2000;

#[derive(clap::Args)]
#[command(after_help = "It works for ayoayo, endodoi, awari and kalah.")]
pub struct Options {
    #[command(flatten)]
    rules: RulesOption,

    /// How many to find
    #[arg(long, value_name = "N", default_value_t = 3)]
    count: usize,

    /// The same seed gives the same puzzles [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The most seeds on a puzzle's board
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = options::seeds())]
    most_seeds: u8,

    #[command(flatten)]
    solver: SolverOptions,

    /// Print a line of JSON for each puzzle, with every try and its line
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let rules = options.rules.resolve()?;
    let seed = options.seed.unwrap_or_else(|| fastrand::u64(..));
    let mut finder = Finder::new(rules, options.solver.build(rules)?, seed)?;
    finder.set_most_seeds(options.most_seeds);
    let print = if options.json { print_json } else { print_text };

    let mut found = HashSet::new();
    let mut fruitless_games = 0;
    while found.len() < options.count {
        if fruitless_games == MAX_FRUITLESS_GAMES {
            let so_far = counted(found.len() as u64, "puzzle");
            bail!("found {so_far}, and then none in {MAX_FRUITLESS_GAMES} games");
        }
        fruitless_games += 1;
        for puzzle in finder.search_a_game(&Monitor::silent())? {
            let is_new = found.insert(puzzle.position);
            if is_new {
                fruitless_games = 0;
                print(&puzzle)?;
            }
            if found.len() == options.count {
                break;
            }
        }
    }
    Ok(())
}

fn goal(puzzle: &Puzzle) -> &'static str {
    if puzzle.wins { "win" } else { "draw" }
}

fn theme_names(puzzle: &Puzzle) -> Vec<&'static str> {
    puzzle.themes.iter().map(|theme| theme.name()).collect()
}

fn print_json(puzzle: &Puzzle) -> Result<()> {
    let steps: Vec<_> = puzzle.steps.iter().map(|step| ValuedMove::list(&step.tries)).collect();
    json::print(&json!({
        "rules": puzzle.position.rules().to_string(),
        "position": puzzle.position.to_string(),
        "goal": goal(puzzle),
        "difficulty": puzzle.difficulty,
        "themes": theme_names(puzzle),
        "steps": steps,
    }))
}

fn print_text(puzzle: &Puzzle) -> Result<()> {
    let Puzzle { position, difficulty, .. } = *puzzle;
    let player = position.turn();
    // A puzzle has at least one step, whose tries are listed best first.
    let answer = &puzzle.steps[0].tries[0];

    let mut out = terminal::stdout();
    writeln!(out, "{player} to play and {}. Difficulty {difficulty} of 100.\n", goal(puzzle))?;
    writeln!(out, "{}\n", board::draw(&Game::from(position), player))?;
    writeln!(out, "Position: {position}")?;
    if !puzzle.themes.is_empty() {
        writeln!(out, "Themes: {}", spaced(theme_names(puzzle)))?;
    }
    writeln!(out, "Answer: {} ({})\n", spaced(&answer.line), answer.value)?;
    Ok(())
}
