//! A game in the terminal.

mod draft;
mod request;
mod save;
mod seating;
mod session;

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use ayoayo::record::Record;
use ayoayo_engine::{Engine, Level};

use crate::files;
use crate::options::{self, GameOptions, TablesOption};
use save::SaveFile;
use seating::{Human, Seating};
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
    let (mut record, resumed) = match &options.resume {
        Some(path) => {
            let (record, file) = SaveFile::resume(path, &options.game.start)?;
            (record, Some(file))
        }
        None => (Record::new(&options.game.get()?), None),
    };
    let seating = Seating::choose(options, &record)?;
    let mut engine = Engine::new()?;
    engine.set_threads(options.threads.unwrap_or(NonZeroUsize::MIN));
    options.tables.equip(&mut engine, record.game().rules())?;
    seating.write_to(&mut record)?;
    if resumed.is_none() {
        record.set_tag("Date", &files::today())?;
    }
    let file = match (&options.save, resumed) {
        (Some(path), Some(resumed)) if resumed.is_at(path) => Some(resumed),
        (Some(path), _) => Some(SaveFile::create(path, &record)?),
        (None, None) if io::stdin().is_terminal() => SaveFile::automatic(),
        (None, resumed) => resumed,
    };
    Session::new(record, seating, engine, file).run(&mut io::stdin().lock())
}
