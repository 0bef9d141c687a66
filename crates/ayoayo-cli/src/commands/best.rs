use std::io::Write;
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Result;
use ayoayo_engine::{Engine, Host, Level, Stopwatch, Value};
use serde_json::json;

use crate::interrupt;
use crate::options::{self, GameOptions, LimitOptions};
use crate::terminal::{self, board, counted, spaced};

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

    /// Print JSON
    #[arg(long)]
    json: bool,
}

struct UntilInterrupted(Stopwatch);

impl Host for UntilInterrupted {
    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }

    fn stop_requested(&self) -> bool {
        interrupt::happened()
    }
}

pub fn run(options: &Options) -> Result<()> {
    let host = UntilInterrupted(Stopwatch::start());
    let game = options.game.get()?;
    interrupt::catch()?;
    let mut engine = Engine::new()?;
    engine.set_threads(options.threads);
    let analysis = match options.level {
        Some(level) => {
            engine.choose(&game, level, options.seed.unwrap_or(fastrand::u64(..)), &host)
        }
        None => engine.search(&game, options.limits.or_movetime(1000), &host),
    };
    let line = analysis.best().map_or(&[][..], |best| &best.line);
    if options.json {
        return terminal::print_json(&json!({
            "move": analysis.best().map(|best| best.hole.letter()),
            "value": json_value(analysis.value),
            "exact": analysis.value.is_exact(),
            "line": line.iter().map(|hole| hole.letter()).collect::<Vec<_>>(),
            "depth": analysis.depth,
            "nodes": analysis.nodes,
        }));
    }
    let mut out = terminal::stdout();
    let Some(best) = analysis.best() else {
        return Ok(writeln!(out, "The game is over.\n{}", board::status(&game))?);
    };
    let kind = if analysis.value.is_exact() { "exact" } else { "an estimate" };
    writeln!(out, "Move: {}", best.hole)?;
    writeln!(out, "Value: {} for {} ({kind})", analysis.value, best.hole.side())?;
    writeln!(out, "Line: {}", spaced(line))?;
    let (nodes, seconds) = (counted(analysis.nodes, "position"), host.elapsed().as_secs_f64());
    Ok(writeln!(out, "Searched {nodes} to depth {} in {seconds:.2} s.", analysis.depth)?)
}

fn json_value(value: Value) -> serde_json::Value {
    match value {
        Value::Exact(seeds) => seeds.into(),
        Value::Estimate(_) => value.seeds().into(),
    }
}
