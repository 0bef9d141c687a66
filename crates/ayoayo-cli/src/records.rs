//! Going through the games of a file, for the commands that read records.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use ayoayo::Quoted;
use ayoayo::record::{Entry, Reader, Record};

use crate::files;
use crate::options::StartOptions;
use crate::terminal::{self, counted};

#[derive(clap::Args)]
pub struct RecordOptions {
    /// OGN, a PlayStrategy export or a bare move list; - is standard input
    file: PathBuf,

    #[command(flatten)]
    start: StartOptions,
}

/// Standard output. A command writes to only one of the two.
pub struct Output {
    /// For people.
    pub text: BufWriter<Box<dyn Write>>,
    /// For programs.
    pub raw: BufWriter<Stdout>,
}

impl Output {
    pub fn flush(&mut self) -> io::Result<()> {
        self.text.flush()?;
        self.raw.flush()
    }

    pub fn write_ogn(&mut self, record: &Record) -> io::Result<()> {
        let text = record.to_string();
        if !io::stdout().is_terminal() {
            return writeln!(self.raw, "{text}");
        }
        text.split('\n').try_for_each(|line| writeln!(self.raw, "{}", Quoted::escape(line)))
    }
}

impl RecordOptions {
    /// Hands over each good game. A bad one is reported in its place, and fails the command at the end.
    pub fn each(
        &self,
        json: bool,
        mut take: impl FnMut(Entry, &mut Output) -> Result<()>,
    ) -> Result<()> {
        let start = self.start.get()?;
        let text: Box<dyn Write> = Box::new(terminal::stdout());
        let mut out = Output { text: BufWriter::new(text), raw: BufWriter::new(io::stdout()) };
        let (mut games, mut bad) = (0_u64, 0_u64);
        for entry in Reader::starting_from(files::open(&self.file)?, start) {
            games += 1;
            bad += u64::from(entry.is_err());
            if !entry.as_ref().is_ok_and(|entry| entry.warnings.is_empty()) {
                // Keeps the two streams in order on a terminal.
                out.text.flush()?;
            }
            entry.iter().flat_map(|entry| &entry.warnings).for_each(terminal::warn);
            entry.as_ref().err().into_iter().for_each(terminal::complain);
            match entry {
                Ok(entry) => take(entry, &mut out)?,
                Err(error) if json => {
                    let (game, line) = (error.game, error.line);
                    let report = serde_json::json!({ "error": error.to_string(), "game": game, "line": line });
                    terminal::json_line(&mut out.raw, &report)?;
                }
                Err(_) => {}
            }
        }
        out.flush()?;
        ensure!(bad == 0, "{bad} of {} could not be read", counted(games, "game"));
        Ok(())
    }
}

/// `Game 1: Adé v North, ayoayo, 31 moves. South wins…`
pub fn heading(entry: &Entry) -> String {
    let game = entry.record.game();
    let [south, north] = ["South", "North"].map(|side| {
        Quoted::escape(entry.record.tag(side).filter(|&name| name != "?").unwrap_or(side))
    });
    let moves = counted(game.moves().len() as u64, "move");
    let result = match game.outcome() {
        Some(outcome) => outcome.to_string(),
        None => format!("Unfinished at {}-{}", game.score().south, game.score().north),
    };
    format!("Game {}: {south} v {north}, {}, {moves}. {result}.", entry.number, game.rules())
}
