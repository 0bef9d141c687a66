//! `ayo replay`: checks every game of a record, and writes it as text, OGN or JSON.

use std::io::Write;

use anyhow::Result;
use ayoayo::record::Entry;
use ayoayo::{Game, State};
use serde::Serialize;

use crate::json;
use crate::records::{self, Format, FormatOptions, Output, RecordOptions};
use crate::terminal::narrate;

const OGN_HELP: &str = "Print the good games as clean OGN";
const JSON_HELP: &str = "Print a line of JSON for each game, with every state of its main line";

#[derive(clap::Args)]
#[command(after_help = "--rules, --position and --numbers apply to games whose tags do not say.")]
#[command(mut_arg("ogn", |flag| flag.help(OGN_HELP)))]
#[command(mut_arg("json", |flag| flag.help(JSON_HELP)))]
pub struct Options {
    #[command(flatten)]
    records: RecordOptions,

    /// Tell each move
    #[arg(long, group = "form")]
    tell: bool,

    #[command(flatten)]
    format: FormatOptions,
}

#[derive(Serialize)]
struct Answer {
    rules: String,
    states: Vec<State>,
}

pub fn run(options: &Options) -> Result<()> {
    options
        .records
        .for_each_game(options.format.chosen(), |entry, out| write_game(entry, out, options))
}

fn write_game(entry: Entry, out: &mut Output, options: &Options) -> Result<()> {
    let game = entry.record.game();
    match options.format.chosen() {
        Format::Json => {
            let answer = Answer { rules: game.rules().to_string(), states: states(game)? };
            json::write_line(&mut out.raw, &answer)?;
        }
        Format::Ogn => out.write_ogn(entry)?,
        Format::Text => {
            writeln!(out.text, "{}", records::heading(&entry))?;
            if options.tell {
                tell_moves(&mut out.text, game)?;
            }
        }
    }
    Ok(())
}

/// The state before each move, and then the last.
fn states(game: &Game) -> Result<Vec<State>> {
    let mut replayed = Game::from(game.positions()[0]);
    let mut states = Vec::with_capacity(game.positions().len());
    for &hole in game.moves() {
        states.push(State::from(&replayed));
        replayed.play(hole)?;
    }
    // The moves alone would not show an early ending, such as a resignation.
    states.push(State::from(game));
    Ok(states)
}

fn tell_moves(out: &mut impl Write, game: &Game) -> Result<()> {
    let mut replayed = Game::from(game.positions()[0]);
    for (number, &hole) in (1..).zip(game.moves()) {
        let sentences = narrate::play(&mut replayed, hole)?;
        writeln!(out, "{number:5}. {}", sentences.join(" "))?;
    }
    Ok(())
}
