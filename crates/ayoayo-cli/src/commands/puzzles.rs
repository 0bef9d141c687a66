use std::collections::HashSet;
use std::io::Write;

use anyhow::{Result, ensure};
use ayoayo::{Game, MAX_SEEDS};
use ayoayo_engine::puzzle::{Finder, Puzzle};
use serde_json::{Value, json};

use crate::json::json_move;
use crate::options::{RulesOption, SolverOptions};
use crate::terminal::{self, board, counted, spaced};
use crate::watch::Watch;

/// After so many games with no new puzzle, there are probably no more.
const PATIENCE: u32 = 2000;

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
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u8).range(..=i64::from(MAX_SEEDS)))]
    most_seeds: u8,

    #[command(flatten)]
    solver: SolverOptions,

    /// Print a line of JSON for each puzzle, with every try and its line
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let (rules, seed) = (options.rules.get()?, options.seed.unwrap_or(fastrand::u64(..)));
    let mut finder = Finder::new(rules, options.solver.get(rules)?, seed)?;
    finder.set_most_seeds(options.most_seeds);
    let (mut found, mut barren_games) = (HashSet::new(), 0);
    while found.len() < options.count {
        let so_far = counted(found.len() as u64, "puzzle");
        ensure!(barren_games < PATIENCE, "found {so_far}, and then none in {PATIENCE} games");
        barren_games += 1;
        for puzzle in finder.search_a_game(&Watch::silent())? {
            if found.len() < options.count && found.insert(puzzle.position) {
                barren_games = 0;
                if options.json {
                    terminal::print_json(&to_json(&puzzle))
                } else {
                    print(&puzzle)
                }?;
            }
        }
    }
    Ok(())
}

fn to_json(puzzle: &Puzzle) -> Value {
    let steps = puzzle.steps.iter().map(|step| step.tries.iter().map(json_move).collect::<Value>());
    json!({
        "rules": puzzle.position.rules().to_string(), "position": puzzle.position.to_string(),
        "goal": if puzzle.wins { "win" } else { "draw" }, "difficulty": puzzle.difficulty,
        "themes": puzzle.themes.iter().map(|it| it.name()).collect::<Value>(),
        "steps": steps.collect::<Value>(),
    })
}

fn print(puzzle: &Puzzle) -> Result<()> {
    let (mut out, position) = (terminal::stdout(), puzzle.position);
    let (goal, player) = (if puzzle.wins { "win" } else { "draw" }, position.turn());
    writeln!(out, "{player} to play and {goal}. Difficulty {} of 100.\n", puzzle.difficulty)?;
    writeln!(out, "{}\n\nPosition: {position}", board::draw(&Game::from(position), player))?;
    if !puzzle.themes.is_empty() {
        writeln!(out, "Themes: {}", spaced(puzzle.themes.iter().map(|it| it.name())))?;
    }
    let answer = &puzzle.steps[0].tries[0];
    Ok(writeln!(out, "Answer: {} ({})\n", spaced(&answer.line), answer.value)?)
}
