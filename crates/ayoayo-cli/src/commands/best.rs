//! `ayo best`: the move that a level would play, or an analysis at full strength.

use std::io::Write;
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Result;
use ayoayo::Game;
use ayoayo_engine::{Analysis, Engine, Host, Level, Limits, MoveValue};
use serde::Serialize;

use crate::interrupt;
use crate::json::{self, ValuedMove};
use crate::mapping;
use crate::monitor::Monitor;
use crate::options::{self, GameOptions, LimitOptions, PerThread, TablesOption};
use crate::terminal::words::{counted, spaced};
use crate::terminal::{self, board};

const DEFAULT_TIME: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
#[command(
    after_help = "With no limit or level, it thinks for a second. Ctrl-C gives the best so far."
)]
pub struct Options {
    #[command(flatten)]
    game: GameOptions,

    #[command(flatten)]
    limits: LimitOptions,

    /// Move as this level would, from 1 to 8
    #[arg(long, value_name = "N", value_parser = options::level, conflicts_with_all = ["movetime", "depth", "nodes"])]
    level: Option<Level>,

    /// Make a level's choice repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Threads to search on. With more than one, results vary from run to run
    #[arg(long, value_name = "N", default_value = "1", value_parser = options::threads)]
    threads: NonZeroUsize,

    #[command(flatten)]
    tables: TablesOption,

    /// Search even where the opening book has the answer
    #[arg(long)]
    no_book: bool,

    /// Value every legal move, and not only the best
    #[arg(long, conflicts_with = "level")]
    all_moves: bool,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    choice: ValuedMove,
    depth: u32,
    nodes: u64,
    /// With `--all-moves`.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<ValuedMove>>,
}

pub fn run(options: &Options) -> Result<()> {
    // The clock starts first, so that `--movetime` covers opening the tables too.
    let monitor = Monitor::silent();
    let game = options.game.resolve()?;
    interrupt::catch()?;
    let analysis = think(options, &game, &monitor)?;

    let listed_moves = if options.all_moves { Some(analysis.moves.as_slice()) } else { None };
    if options.json {
        return json::print_sorted(&Answer {
            choice: ValuedMove::chosen_by(&analysis),
            depth: analysis.depth,
            nodes: analysis.nodes,
            moves: listed_moves.map(ValuedMove::list),
        });
    }
    print_text(&game, &analysis, listed_moves.unwrap_or_default(), monitor.elapsed())
}

fn think(options: &Options, game: &Game, host: &dyn Host) -> Result<Analysis> {
    let mut engine = Engine::new()?;
    engine.use_book(!options.no_book);
    options.tables.load_into(&mut engine, game.rules())?;
    mapping::map_for_engine(&mut engine);

    if let Some(level) = options.level {
        let seed = options.seed.unwrap_or_else(|| fastrand::u64(..));
        engine.set_threads(options.threads);
        return Ok(engine.choose(game, level, seed, host)?);
    }
    let limits = options.limits.or(Limits::time(DEFAULT_TIME));
    let PerThread { limits, threads } = options::per_thread(limits, options.threads);
    engine.set_threads(threads);
    if options.all_moves {
        return Ok(engine.analyse(game, limits, host)?);
    }
    Ok(engine.search(game, limits, host)?)
}

fn print_text(
    game: &Game,
    analysis: &Analysis,
    listed_moves: &[MoveValue],
    time: Duration,
) -> Result<()> {
    let mut out = terminal::stdout();
    let Some(best) = analysis.best() else {
        writeln!(out, "The game is over.\n{}", board::status(game))?;
        return Ok(());
    };

    let certainty = if analysis.value.is_exact() { "exact" } else { "an estimate" };
    writeln!(out, "Move: {}", best.hole)?;
    writeln!(out, "Value: {} for {} ({certainty})", analysis.value, best.hole.side())?;
    writeln!(out, "Line: {}", spaced(&best.line))?;
    for MoveValue { hole, value, line, .. } in listed_moves {
        let certainty = if value.is_exact() { "exact" } else { "about" };
        writeln!(out, "  {hole}  {certainty} {value:>5}  {}", spaced(line))?;
    }

    if analysis.nodes == 0 && analysis.value.is_exact() {
        writeln!(out, "It needed no search.")?;
    } else {
        let positions = counted(analysis.nodes, "position");
        let seconds = time.as_secs_f64();
        writeln!(out, "Searched {positions} to depth {} in {seconds:.2} s.", analysis.depth)?;
    }
    Ok(())
}
