use std::io::Write;
use std::num::NonZeroUsize;

use anyhow::Result;
use ayoayo::Side;
use ayoayo::record::Entry;
use ayoayo_engine::review::{MoveReview, Review, Severity};
use ayoayo_engine::{Engine, Value};
use serde_json::json;

use crate::json::{json_value, letters};
use crate::options::{self, LimitOptions, TablesOption};
use crate::records::{self, RecordOptions};
use crate::terminal::{self, spaced, style};
use crate::watch::Watch;

const NODES: u64 = 2_000_000;

#[derive(clap::Args)]
#[command(after_help = "Limits are for each move, and the default is --nodes 2000000.\n\
    With larger tables on disk, more of the values are exact.")]
pub struct Options {
    #[command(flatten)]
    records: RecordOptions,

    #[command(flatten)]
    limits: LimitOptions,

    #[command(flatten)]
    tables: TablesOption,

    /// Threads to search on. With more than one, estimates vary from run to run
    #[arg(long, value_name = "N", default_value = "1", value_parser = options::threads)]
    threads: NonZeroUsize,

    /// Print the games as OGN, with marks, comments and the better lines
    #[arg(long, group = "form")]
    ogn: bool,

    /// Print a line of JSON for each game
    #[arg(long, group = "form")]
    json: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let (mut engine, mut equipped_for) = (Engine::with_hash(64)?, None);
    engine.set_threads(options.threads);
    let limits = options.limits.or_nodes(NODES, options.threads);
    options.records.each(options.json, |mut entry, out| {
        let (game, watch) = (entry.record.game(), Watch::spinning());
        if equipped_for.replace(game.rules()) != Some(game.rules()) {
            options.tables.equip(&mut engine, game.rules())?;
        }
        engine.clear();
        let review = Review::of(game, &mut engine, limits, &watch)?;
        watch.clear();
        if options.json {
            terminal::json_line(&mut out.raw, &to_json(&review))?;
        } else if options.ogn {
            review.annotate(&mut entry.record)?;
            out.write_ogn(entry)?;
        } else {
            describe(&mut out.text, &entry, &review)?;
        }
        Ok(out.flush()?)
    })
}

fn to_json(review: &Review) -> serde_json::Value {
    let describe = |it: &MoveReview| {
        json!({
            "move": it.played.hole.letter(), "best": it.best.hole.letter(),
            "loss": json_value(it.loss), "exact": it.loss.is_exact(),
            "value": json_value(it.played.value), "line": letters(&it.best.line),
            "severity": it.severity().map(Severity::name),
        })
    };
    let [south, north] = Side::ALL.map(|side| json_value(review.total_loss(side)));
    json!({
        "moves": review.moves.iter().map(describe).collect::<Vec<_>>(),
        "losses": [south, north],
        "turning_point": review.turning_point(),
        "turning_point_exact": review.is_turning_point_exact(),
    })
}

fn describe(out: &mut impl Write, entry: &Entry, review: &Review) -> Result<()> {
    writeln!(out, "{}", records::heading(entry))?;
    writeln!(out, "Values are South's final margin. Those with a decimal point are estimates.\n")?;
    writeln!(out, "       Move  Value   Loss  Better")?;
    for (number, it) in (1..).zip(&review.moves) {
        let (hole, mark) = (it.played.hole, it.severity().map_or("", Severity::mark));
        let value = if hole.side() == Side::South { it.played.value } else { -it.played.value };
        let mut row = format!("{number:5}. {hole}{mark:3} {value:>6}");
        if it.loss.hundredths() >= 50 {
            row += &format!(" {:>6}  {}", amount(it.loss), spaced(it.best.line.iter().take(8)));
        }
        let is_blunder = it.severity() == Some(Severity::Blunder);
        writeln!(out, "{}", if is_blunder { style::paint(style::STRONG, row) } else { row })?;
    }
    let [south, north] = Side::ALL.map(|side| amount(review.total_loss(side)));
    writeln!(out, "\nSeeds of margin lost: South {south}, North {north}.")?;
    let is_exact = review.is_turning_point_exact();
    match review.turning_point().map(|at| (at + 1, &review.moves[at])) {
        Some((number, MoveReview { played, best, .. })) => writeln!(
            out,
            "The result {} at move {number}: {} played {} for {}, when {} was worth {}.\n",
            if is_exact { "turned" } else { "seems to have turned" },
            played.hole.side(),
            played.hole,
            played.value,
            best.hole,
            best.value
        )?,
        None if is_exact => writeln!(out, "No move changed the result.\n")?,
        None => writeln!(out, "No turning point was found, but some values are only estimates.\n")?,
    }
    Ok(())
}

fn amount(loss: Value) -> String {
    loss.to_string().replace('+', "")
}
