use std::io::Write;

use anyhow::Result;
use ayoayo::Game;
use ayoayo::record::Entry;
use serde::Serialize;

use crate::records::{self, RecordOptions};
use crate::terminal::{self, narrate};
use ayoayo::State;

#[derive(clap::Args)]
#[command(after_help = "--rules, --position and --numbers apply to games whose tags do not say.")]
pub struct Options {
    #[command(flatten)]
    records: RecordOptions,

    /// Tell each move
    #[arg(long, group = "form")]
    tell: bool,

    /// Print the good games as clean OGN
    #[arg(long, group = "form")]
    ogn: bool,

    /// Print a line of JSON for each game, with every state of its main line
    #[arg(long, group = "form")]
    json: bool,
}

#[derive(Serialize)]
struct Replayed {
    rules: String,
    states: Vec<State>,
}

pub fn run(options: &Options) -> Result<()> {
    options.records.each(options.json, |entry, out| match () {
        () if options.json => Ok(terminal::json_line(&mut out.raw, &replay(entry.record.game())?)?),
        () if options.ogn => Ok(out.write_ogn(entry)?),
        () => describe(&mut out.text, &entry, options.tell),
    })
}

fn replay(whole: &Game) -> Result<Replayed> {
    let mut game = Game::from(whole.positions()[0]);
    let mut states = Vec::with_capacity(whole.positions().len());
    for &hole in whole.moves() {
        states.push(State::from(&game));
        game.play(hole)?;
    }
    states.push(State::from(whole));
    Ok(Replayed { rules: whole.rules().to_string(), states })
}

fn describe(out: &mut impl Write, entry: &Entry, tell: bool) -> Result<()> {
    writeln!(out, "{}", records::heading(entry))?;
    let game = entry.record.game();
    if tell {
        let mut told = Game::from(game.positions()[0]);
        for (number, &hole) in (1..).zip(game.moves()) {
            writeln!(out, "{number:5}. {}", narrate::play(&mut told, hole)?.join(" "))?;
        }
    }
    Ok(())
}
