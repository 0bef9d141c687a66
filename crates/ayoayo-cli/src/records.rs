//! Going through the games of a file, for the commands that read records.

use std::collections::HashSet;
use std::io::{self, BufWriter, Stdout, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use ayoayo::Quoted;
use ayoayo::record::{Entry, ReadError};

use crate::files;
use crate::options::{self, StartOptions};
use crate::terminal::{self, counted};

/// The wrong rules draw warnings from every game of a file, and the first ones say it all.
const MOST_WARNINGS: u64 = 200;
/// An odd layout draws a note from every game of a file too.
const MOST_NOTES: usize = 200;

#[derive(clap::Args)]
pub struct RecordOptions {
    /// OGN, a PlayStrategy export or bare lists of moves; - is standard input
    file: PathBuf,

    #[command(flatten)]
    start: StartOptions,
}

/// Standard output, and what has been told on standard error. A command writes to only one of
/// `text` and `raw`.
pub struct Output {
    /// For people.
    pub text: BufWriter<Box<dyn Write>>,
    /// For programs.
    pub raw: BufWriter<Stdout>,
    warnings: u64,
    notes_told: HashSet<String>,
    notes_not_shown: u64,
    unwritten_games: u64,
}

impl Output {
    fn new() -> Output {
        Output {
            text: BufWriter::new(Box::new(terminal::stdout())),
            raw: BufWriter::new(io::stdout()),
            warnings: 0,
            notes_told: HashSet::new(),
            notes_not_shown: 0,
            unwritten_games: 0,
        }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.text.flush()?;
        self.raw.flush()
    }

    /// Writes a game with the prose that came with it, unless it could not be read back.
    pub fn write_ogn(&mut self, mut entry: Entry) -> io::Result<()> {
        let number = entry.number;
        entry.keep_prose();
        let text = match entry.record.to_ogn() {
            Ok(text) => text,
            Err(fault) => {
                self.unwritten_games += 1;
                terminal::complain(format!("game {number} is not written: as OGN, {fault}"));
                return Ok(());
            }
        };
        // Even a pipe may end at a terminal.
        let harmless = text.replace(acts_on_terminal, "?");
        if harmless != text {
            self.warn(format!("game {number}: control characters are written as '?'"))?;
        }
        writeln!(self.raw, "{harmless}")
    }

    /// Tells of a game's warnings, and of those of its notes that are new.
    fn tell_of(&mut self, entry: &Entry) -> io::Result<()> {
        for note in &entry.notes {
            if self.notes_told.contains(note) {
                continue;
            }
            if self.notes_told.len() == MOST_NOTES {
                self.notes_not_shown += 1;
            } else {
                self.notes_told.insert(note.clone());
                self.text.flush()?;
                terminal::note(format!("game {}: {note}", entry.number));
            }
        }
        entry.warnings.iter().try_for_each(|warning| self.warn(warning.to_string()))
    }

    fn warn(&mut self, message: String) -> io::Result<()> {
        self.warnings += 1;
        if self.warnings <= MOST_WARNINGS {
            // Keeps the two streams in order on a terminal.
            self.text.flush()?;
            terminal::warn(message);
        }
        Ok(())
    }

    fn report(&mut self, error: &ReadError, json: bool) -> io::Result<()> {
        let message = options::with_advice(error);
        self.text.flush()?;
        terminal::complain(&message);
        if !json {
            return Ok(());
        }
        let report =
            serde_json::json!({ "error": message, "game": error.game, "line": error.line });
        terminal::json_line(&mut self.raw, &report)
    }
}

/// Whether a letter is a control character or turns the direction of text.
fn acts_on_terminal(letter: char) -> bool {
    !matches!(letter, '\n' | '\t') && Quoted::is_escaped(letter)
}

impl RecordOptions {
    /// Hands over each good game. A bad one is reported in its place, and fails the command at the end.
    pub fn each(
        &self,
        json: bool,
        mut take: impl FnMut(Entry, &mut Output) -> Result<()>,
    ) -> Result<()> {
        let mut out = Output::new();
        let mut games = 0_u64;
        let mut unread_games = 0_u64;
        for entry in self.start.reader(files::open(&self.file)?)? {
            games += 1;
            match entry {
                Ok(entry) => {
                    out.tell_of(&entry)?;
                    take(entry, &mut out)?;
                }
                Err(error) => {
                    unread_games += 1;
                    out.report(&error, json)?;
                }
            }
        }
        out.flush()?;
        if out.notes_not_shown > 0 {
            terminal::note(format!("{} not shown", counted(out.notes_not_shown, "more note")));
        }
        if out.warnings > MOST_WARNINGS {
            terminal::warn(format!(
                "{} not shown",
                counted(out.warnings - MOST_WARNINGS, "more warning")
            ));
        }
        let games = counted(games, "game");
        ensure!(unread_games == 0, "{unread_games} of {games} could not be read");
        ensure!(
            out.unwritten_games == 0,
            "{} of {games} could not be written",
            out.unwritten_games
        );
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
