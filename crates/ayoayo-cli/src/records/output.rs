//! What a command writes while it goes through a file of games: its answers on standard output, and
//! the reader's notes, warnings and errors on standard error.

use std::collections::HashSet;
use std::io::{self, BufWriter, Stdout, Write};

use ayoayo::Quoted;
use ayoayo::record::{Entry, ReadError};
use serde_json::json;

use crate::terminal::words::counted;
use crate::{json, options, terminal};

/// The wrong rules draw warnings from every game of a file, and the first ones say it all.
const MAX_WARNINGS: u64 = 200;
/// An odd layout draws a note from every game of a file too.
const MAX_NOTES: usize = 200;

/// The form of a command's answers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Ogn,
    Json,
}

/// Standard output, buffered, and a count of what has gone to standard error. A command writes to
/// only one of `text` and `raw`, so the two buffers never interleave.
pub struct Output {
    /// For people. Colour is dropped where it is not wanted.
    pub text: BufWriter<Box<dyn Write>>,
    /// For programs.
    pub raw: BufWriter<Stdout>,
    notes_shown: HashSet<String>,
    notes_not_shown: u64,
    /// Whether shown or not.
    warnings: u64,
    unwritten_games: u64,
}

impl Output {
    pub(super) fn new() -> Output {
        Output {
            text: BufWriter::new(Box::new(terminal::stdout())),
            raw: BufWriter::new(io::stdout()),
            notes_shown: HashSet::new(),
            notes_not_shown: 0,
            warnings: 0,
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
                terminal::error(format!("game {number} is not written: as OGN, {fault}"));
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

    /// The games that [`write_ogn`](Self::write_ogn) has refused.
    pub(super) fn unwritten_games(&self) -> u64 {
        self.unwritten_games
    }

    /// Shows those of a game's notes that no earlier game has had.
    pub(super) fn report_notes(&mut self, game_number: u64, notes: Vec<String>) -> io::Result<()> {
        for note in notes {
            if self.notes_shown.contains(&note) {
                continue;
            }
            if self.notes_shown.len() == MAX_NOTES {
                self.notes_not_shown += 1;
                continue;
            }
            self.keep_streams_in_order()?;
            terminal::note(format!("game {game_number}: {note}"));
            self.notes_shown.insert(note);
        }
        Ok(())
    }

    pub(super) fn report_warnings(&mut self, warnings: Vec<String>) -> io::Result<()> {
        for warning in warnings {
            self.warn(warning)?;
        }
        Ok(())
    }

    /// Reports a game that could not be read. In JSON it also gets a line, as every game does.
    pub(super) fn report_error(&mut self, error: &ReadError, format: Format) -> io::Result<()> {
        let message = options::with_advice(error);
        self.keep_streams_in_order()?;
        terminal::error(&message);
        if format == Format::Json {
            let answer = json!({ "error": message, "game": error.game, "line": error.line });
            json::write_line(&mut self.raw, &answer)?;
        }
        Ok(())
    }

    /// Flushes the answers, and says how many notes and warnings were left out.
    pub(super) fn finish(&mut self) -> io::Result<()> {
        self.flush()?;
        if self.notes_not_shown > 0 {
            terminal::note(format!("{} not shown", counted(self.notes_not_shown, "more note")));
        }
        let warnings_not_shown = self.warnings.saturating_sub(MAX_WARNINGS);
        if warnings_not_shown > 0 {
            terminal::warn(format!("{} not shown", counted(warnings_not_shown, "more warning")));
        }
        Ok(())
    }

    fn warn(&mut self, message: String) -> io::Result<()> {
        self.warnings += 1;
        if self.warnings <= MAX_WARNINGS {
            self.keep_streams_in_order()?;
            terminal::warn(message);
        }
        Ok(())
    }

    /// A terminal shows both streams, and a remark should follow the text of the games before it.
    fn keep_streams_in_order(&mut self) -> io::Result<()> {
        self.text.flush()
    }
}

/// Whether a letter is a control character or turns the direction of text.
fn acts_on_terminal(letter: char) -> bool {
    !matches!(letter, '\n' | '\t') && Quoted::is_escaped(letter)
}
