//! `ayo play`: a game in the terminal.

mod console;
mod request;
mod save;
mod seating;
mod session;

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result};
use ayoayo::record::Record;
use ayoayo_engine::{Engine, Level};

use crate::options::{self, GameOptions, TablesOption};
use crate::{records, terminal};
use save::SaveFile;
use seating::{Human, Seating, SeatingFlags};
use session::Session;

#[derive(clap::Args)]
#[command(
    after_help = "At a terminal, a game with no --save or --resume is saved in the data folder."
)]
pub struct Options {
    /// The side that you play, or both for two people [default: south]
    #[arg(long, ignore_case = true)]
    side: Option<Human>,

    /// The computer's strength, from 1 to 8 [default: 3]
    #[arg(long, value_name = "N", value_parser = options::level)]
    level: Option<Level>,

    /// Make the computer's moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    game: GameOptions,

    /// Save the game to this new file after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Go on with the game in this file, and keep saving there unless --save names another
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    resume: Option<PathBuf>,

    /// Threads for level 8. With more than one, --seed no longer repeats its games
    #[arg(long, value_name = "N", value_parser = options::threads)]
    threads: Option<NonZeroUsize>,

    #[command(flatten)]
    tables: TablesOption,
}

pub fn run(options: &Options) -> Result<()> {
    let (mut record, resumed_file) = open_game(options)?;
    let flags = SeatingFlags { human: options.side, level: options.level, seed: options.seed };
    let seating = Seating::choose(flags, &record)?;

    let mut engine = Engine::new()?;
    engine.set_threads(options.threads.unwrap_or(NonZeroUsize::MIN));
    options.tables.load_into(&mut engine, record.game().rules())?;

    seating.write_to(&mut record)?;
    if resumed_file.is_none() {
        record.set_tag("Date", &records::today())?;
    }
    // This comes last, so that refused input leaves no file behind.
    let file = choose_save_file(options, resumed_file, &record)?;
    Session::new(record, seating, engine, file).run(&mut io::stdin().lock())
}

/// The game so far, and the file that it came from if it is resumed.
fn open_game(options: &Options) -> Result<(Record, Option<SaveFile>)> {
    let Some(path) = &options.resume else {
        return Ok((Record::new(&options.game.resolve()?), None));
    };
    let (record, file) = SaveFile::resume(path, &options.game.start)?;
    Ok((record, Some(file)))
}

/// The file of `--save`, or else that of `--resume`, or else at a terminal one in the data folder.
fn choose_save_file(
    options: &Options,
    resumed_file: Option<SaveFile>,
    record: &Record,
) -> Result<Option<SaveFile>> {
    if let Some(path) = &options.save {
        return match resumed_file {
            Some(file) if file.is_at(path) => Ok(Some(file)),
            _ => Ok(Some(SaveFile::create(path, record)?)),
        };
    }
    if resumed_file.is_some() || !io::stdin().is_terminal() {
        return Ok(resumed_file);
    }
    // Nobody asked for this file, so the game can do without it.
    match SaveFile::in_data_folder().context("the game will not be saved") {
        Ok(file) => Ok(Some(file)),
        Err(error) => {
            terminal::warn(error);
            Ok(None)
        }
    }
}
