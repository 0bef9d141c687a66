use std::io::Write;
use std::num::NonZeroUsize;

use anyhow::Result;
use ayoayo_engine::{Engine, Host, Level};
use serde_json::json;

use crate::interrupt;
use crate::json::{json_move, json_value, letters};
use crate::options::{self, GameOptions, LimitOptions, TablesOption};
use crate::terminal::{self, board, counted, spaced};
use crate::watch::Watch;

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

pub fn run(options: &Options) -> Result<()> {
    let host = Watch::silent();
    let game = options.game.get()?;
    interrupt::catch()?;
    let mut engine = Engine::new()?;
    engine.set_threads(options.threads);
    engine.use_book(!options.no_book);
    options.tables.equip(&mut engine, game.rules())?;
    let limits = options.limits.or_movetime(1000, options.threads);
    let analysis = match options.level {
        Some(level) => {
            engine.choose(&game, level, options.seed.unwrap_or(fastrand::u64(..)), &host)
        }
        None if options.all_moves => engine.analyse(&game, limits, &host),
        None => engine.search(&game, limits, &host),
    }?;
    let others = if options.all_moves { &analysis.moves[..] } else { &[] };
    let line = analysis.best().map_or(&[][..], |best| &best.line);
    if options.json {
        let mut answer = json!({
            "move": analysis.best().map(|best| best.hole.letter()),
            "value": json_value(analysis.value),
            "exact": analysis.value.is_exact(),
            "line": letters(line),
            "depth": analysis.depth,
            "nodes": analysis.nodes,
        });
        if options.all_moves {
            answer["moves"] = others.iter().map(json_move).collect();
        }
        return terminal::print_json(&answer);
    }
    let mut out = terminal::stdout();
    let Some(best) = analysis.best() else {
        return Ok(writeln!(out, "The game is over.\n{}", board::status(&game))?);
    };
    let kind = if analysis.value.is_exact() { "exact" } else { "an estimate" };
    writeln!(out, "Move: {}", best.hole)?;
    writeln!(out, "Value: {} for {} ({kind})", analysis.value, best.hole.side())?;
    writeln!(out, "Line: {}", spaced(line))?;
    for it in others {
        let kind = if it.value.is_exact() { "exact" } else { "about" };
        writeln!(out, "  {}  {kind} {:>5}  {}", it.hole, it.value, spaced(&it.line))?;
    }
    if analysis.nodes == 0 && analysis.value.is_exact() {
        return Ok(writeln!(out, "It needed no search.")?);
    }
    let (nodes, seconds) = (counted(analysis.nodes, "position"), host.elapsed().as_secs_f64());
    Ok(writeln!(out, "Searched {nodes} to depth {} in {seconds:.2} s.", analysis.depth)?)
}
