//! Going through the games of a file, for the commands that read records.

mod output;

use std::fmt::Display;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use ayoayo::record::{Entry, Record};
use ayoayo::{Quoted, Side};

use crate::files;
use crate::options::StartOptions;
use crate::terminal::words::counted;
pub use output::{Format, Output};

/// A record's name for a player who is not known.
pub const UNKNOWN_PLAYER: &str = "?";

#[derive(clap::Args)]
pub struct RecordOptions {
    /// OGN, a PlayStrategy export or bare lists of moves; - is standard input
    file: PathBuf,

    #[command(flatten)]
    start: StartOptions,
}

/// The flags that choose a [`Format`]. Each command gives them its own help.
#[derive(clap::Args)]
pub struct FormatOptions {
    #[arg(long, group = "form")]
    ogn: bool,

    #[arg(long, group = "form")]
    json: bool,
}

impl FormatOptions {
    pub fn chosen(&self) -> Format {
        if self.json {
            Format::Json
        } else if self.ogn {
            Format::Ogn
        } else {
            Format::Text
        }
    }
}

impl RecordOptions {
    /// Hands each good game to `handle`. A bad one is reported in its place, and fails the command
    /// once all the others are done.
    pub fn for_each_game(
        &self,
        format: Format,
        mut handle: impl FnMut(Entry, &mut Output) -> Result<()>,
    ) -> Result<()> {
        let reader = self.start.reader(files::open(&self.file)?)?;
        let mut output = Output::new();
        let mut games = 0_u64;
        let mut unread = 0_u64;
        for entry in reader {
            games += 1;
            match entry {
                Ok(entry) => {
                    output.report_notes(entry.number, texts(&entry.notes))?;
                    output.report_warnings(texts(&entry.warnings))?;
                    handle(entry, &mut output)?;
                }
                Err(error) => {
                    unread += 1;
                    output.report_error(&error, format)?;
                }
            }
        }
        output.finish()?;

        let games = counted(games, "game");
        let unwritten = output.unwritten_games();
        ensure!(unread == 0, "{unread} of {games} could not be read");
        ensure!(unwritten == 0, "{unwritten} of {games} could not be written");
        Ok(())
    }
}

/// The English text of each of an entry's notes or warnings.
pub fn texts(remarks: &[impl Display]) -> Vec<String> {
    remarks.iter().map(|remark| remark.to_string()).collect()
}

/// Today, as a record's `Date` tag has it.
pub fn today() -> String {
    jiff::Zoned::now().strftime("%Y.%m.%d").to_string()
}

/// `Game 1: Adé v North, ayoayo, 31 moves. South wins…`
pub fn heading(entry: &Entry) -> String {
    let game = entry.record.game();
    let south = player_name(&entry.record, Side::South);
    let north = player_name(&entry.record, Side::North);
    let moves = counted(game.moves().len() as u64, "move");
    let result = match game.outcome() {
        Some(outcome) => outcome.to_string(),
        None => format!("Unfinished at {}-{}", game.score().south, game.score().north),
    };
    format!("Game {}: {south} v {north}, {}, {moves}. {result}.", entry.number, game.rules())
}

/// The name of a side's player, safe to print, or else the name of the side.
fn player_name(record: &Record, side: Side) -> String {
    let tag = side.to_string();
    match record.tag(&tag) {
        None | Some(UNKNOWN_PLAYER) => tag,
        Some(name) => Quoted::escape(name).to_string(),
    }
}
