//! `ayo review`: what each move of a game cost, and where the result turned.

use std::io::Write;
use std::num::NonZeroUsize;

use anyhow::Result;
use ayoayo::Side;
use ayoayo::record::Entry;
use ayoayo_engine::review::{MoveReview, Review, Severity};
use ayoayo_engine::tables::{FileFault, TableError};
use ayoayo_engine::{Engine, Limits, Value};
use serde_json::json;

use crate::json::{self, Seeds};
use crate::mapping;
use crate::monitor::Monitor;
use crate::options::{self, LimitOptions, PerThread, TablesOption};
use crate::records::{self, Format, FormatOptions, RecordOptions};
use crate::terminal::style::{self, paint};
use crate::terminal::words::spaced;

const DEFAULT_NODES: u64 = 2_000_000;
/// More than for one search, since the moves of a game share a transposition table.
const HASH_MB: u32 = 64;
/// In hundredths of a seed. A smaller loss is only noise in the estimates.
const SMALLEST_LOSS_SHOWN: i32 = 50;
/// The moves of a better line that are shown, so that its row fits a terminal.
const LINE_MOVES_SHOWN: usize = 8;

const OGN_HELP: &str = "Print the games as OGN, with marks, comments and the better lines";
const JSON_HELP: &str = "Print a line of JSON for each game";

#[derive(clap::Args)]
#[command(after_help = "Limits are for each move, and the default is --nodes 2000000.\n\
    With larger tables on disk, more of the values are exact.")]
#[command(mut_arg("ogn", |flag| flag.help(OGN_HELP)))]
#[command(mut_arg("json", |flag| flag.help(JSON_HELP)))]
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

    #[command(flatten)]
    format: FormatOptions,
}

pub fn run(options: &Options) -> Result<()> {
    let limits = options.limits.or(Limits::nodes(DEFAULT_NODES));
    let PerThread { limits, threads } = options::per_thread(limits, options.threads);
    let mut engine = Engine::with_hash(HASH_MB)?;
    engine.set_threads(threads);
    let mut rules_of_tables = None;

    options.records.for_each_game(options.format.chosen(), |mut entry, out| {
        let monitor = Monitor::with_spinner();
        let game = entry.record.game();
        if rules_of_tables != Some(game.rules()) {
            options.tables.load_into(&mut engine, game.rules())?;
            mapping::map_for_engine(&mut engine);
            rules_of_tables = Some(game.rules());
        }
        engine.clear();
        let review = match Review::of(game, &mut engine, limits, &monitor) {
            // The engine has stopped mapping files, so this cannot happen twice.
            Err(TableError::File(_, FileFault::Changed)) => {
                Review::of(game, &mut engine, limits, &monitor)?
            }
            reviewed => reviewed?,
        };
        monitor.clear();

        match options.format.chosen() {
            Format::Json => json::write_line(&mut out.raw, &review_json(&review))?,
            Format::Ogn => {
                review.annotate(&mut entry.record)?;
                out.write_ogn(entry)?;
            }
            Format::Text => write_text(&mut out.text, &entry, &review)?,
        }
        // The next game may take a long while.
        out.flush()?;
        Ok(())
    })
}

fn review_json(review: &Review) -> serde_json::Value {
    json!({
        "moves": review.moves.iter().map(move_json).collect::<Vec<_>>(),
        "losses": Side::ALL.map(|side| Seeds(review.total_loss(side))),
        "turning_point": review.turning_point(),
        "turning_point_exact": review.is_turning_point_exact(),
    })
}

fn move_json(reviewed: &MoveReview) -> serde_json::Value {
    json!({
        "move": reviewed.played.hole.letter(),
        "value": Seeds(reviewed.played.value),
        "best": reviewed.best.hole.letter(),
        "line": json::letters(&reviewed.best.line),
        "loss": Seeds(reviewed.loss),
        "exact": reviewed.loss.is_exact(),
        "severity": reviewed.severity().map(Severity::name),
    })
}

fn write_text(out: &mut impl Write, entry: &Entry, review: &Review) -> Result<()> {
    writeln!(out, "{}", records::heading(entry))?;
    writeln!(out, "Values are South's final margin. Those with a decimal point are estimates.\n")?;
    writeln!(out, "       Move  Value   Loss  Better")?;
    for (number, reviewed) in (1..).zip(&review.moves) {
        writeln!(out, "{}", table_row(number, reviewed))?;
    }
    let south = unsigned(review.total_loss(Side::South));
    let north = unsigned(review.total_loss(Side::North));
    writeln!(out, "\nSeeds of margin lost: South {south}, North {north}.")?;
    writeln!(out, "{}\n", describe_turning_point(review))?;
    Ok(())
}

fn table_row(number: usize, reviewed: &MoveReview) -> String {
    let MoveReview { played, best, loss, .. } = reviewed;
    let mark = reviewed.severity().map_or("", Severity::mark);
    let value_for_south = match played.hole.side() {
        Side::South => played.value,
        Side::North => -played.value,
    };
    let mut row = format!("{number:5}. {}{mark:3} {value_for_south:>6}", played.hole);
    if loss.hundredths() >= SMALLEST_LOSS_SHOWN {
        let better_line = spaced(best.line.iter().take(LINE_MOVES_SHOWN));
        row += &format!(" {:>6}  {better_line}", unsigned(*loss));
    }
    if reviewed.severity() == Some(Severity::Blunder) { paint(style::STRONG, row) } else { row }
}

fn describe_turning_point(review: &Review) -> String {
    let is_exact = review.is_turning_point_exact();
    let Some(index) = review.turning_point() else {
        if is_exact {
            return "No move changed the result.".to_owned();
        }
        return "No turning point was found, but some values are only estimates.".to_owned();
    };
    let MoveReview { played, best, .. } = &review.moves[index];
    let turned = if is_exact { "turned" } else { "seems to have turned" };
    let mistake = format!("{} played {} for {}", played.hole.side(), played.hole, played.value);
    let better = format!("{} was worth {}", best.hole, best.value);
    format!("The result {turned} at move {}: {mistake}, when {better}.", index + 1)
}

/// A loss is an amount, so it goes without the plus sign that a value has.
fn unsigned(loss: Value) -> String {
    loss.to_string().replace('+', "")
}
