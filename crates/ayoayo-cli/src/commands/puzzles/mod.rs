//! `ayo puzzles`: finds positions where only one move wins or saves the game, or, for a rule set
//! that the solver cannot handle, where a win can be forced in a few moves.

mod output;

use std::collections::HashSet;

use anyhow::{Context, Result, bail};
use ayoayo::Rules;
use ayoayo_engine::puzzle::{Finder, ForcedWinFinder};
use ayoayo_engine::tables::{TableError, Tables};

use crate::monitor::Monitor;
use crate::options::{self, RulesOption, SolverOptions};
use crate::terminal::words::counted;
use output::Printable;

/// After so many games in a row with no new puzzle, there are probably no more.
const MAX_FRUITLESS_GAMES: u32 = 2000;

const AFTER_HELP: &str = "For ayoayo, endodoi, awari and kalah, the solver proves that only one \
    move wins or saves the game. The other rule sets have no solver, and ignore its flags. Their \
    puzzles are wins that can be forced within one to four moves.";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Options {
    #[command(flatten)]
    rules: RulesOption,

    /// How many to find
    #[arg(long, value_name = "N", default_value_t = 3)]
    count: usize,

    /// The same seed gives the same puzzles [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The most seeds on a puzzle's board [default: 20, or no limit for forced wins]
    #[arg(long, value_name = "N", value_parser = options::seeds())]
    most_seeds: Option<u8>,

    /// Keep only forced wins that play exactly the same under this rule set too
    #[arg(long, value_name = "RULES")]
    also_under: Option<String>,

    #[command(flatten)]
    solver: SolverOptions,

    /// Print a line of JSON for each puzzle, with every try and its line
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let rules = options.rules.resolve()?;
    let seed = options.seed.unwrap_or_else(|| fastrand::u64(..));
    let lacks_solver = matches!(Tables::new(rules), Err(TableError::Unsupported(..)));
    if lacks_solver {
        find_forced_wins(options, rules, seed)
    } else {
        find_with_solver(options, rules, seed)
    }
}

fn find_with_solver(options: &Options, rules: Rules, seed: u64) -> Result<()> {
    if options.also_under.is_some() {
        bail!("--also-under is for forced wins, but the puzzles of {rules} come from the solver");
    }
    let mut finder = Finder::new(rules, options.solver.build(rules)?, seed)?;
    if let Some(seeds) = options.most_seeds {
        finder.set_most_seeds(seeds);
    }
    print_distinct(options, || Ok(finder.search_a_game(&Monitor::silent())?))
}

fn find_forced_wins(options: &Options, rules: Rules, seed: u64) -> Result<()> {
    let mut finder = ForcedWinFinder::new(rules, seed)?;
    if let Some(seeds) = options.most_seeds {
        finder.set_most_seeds(seeds);
    }
    if let Some(name) = &options.also_under {
        finder.set_second_rules(name.parse().context("--also-under")?);
    }
    print_distinct(options, || Ok(Vec::from_iter(finder.search_a_game(&Monitor::silent())?)))
}

/// Searches game after game, until it has printed enough puzzles with different positions.
fn print_distinct<P: Printable>(
    options: &Options,
    mut search_a_game: impl FnMut() -> Result<Vec<P>>,
) -> Result<()> {
    let print = if options.json { P::print_json } else { P::print_text };
    let mut found = HashSet::new();
    let mut fruitless_games = 0;
    while found.len() < options.count {
        if fruitless_games == MAX_FRUITLESS_GAMES {
            let so_far = counted(found.len() as u64, "puzzle");
            bail!("found {so_far}, and then none in {MAX_FRUITLESS_GAMES} games");
        }
        fruitless_games += 1;
        for puzzle in search_a_game()? {
            let is_new = found.insert(puzzle.position());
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
