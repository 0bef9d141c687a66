//! Text for people, and the streams that it goes to.

pub mod board;
pub mod input;
pub mod narrate;
pub mod progress;
pub mod rules;
pub mod style;
pub mod words;

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anstyle::Style;
use ayoayo::Quoted;

/// Prose is hard to read in longer lines, however wide the terminal is.
const MAX_COLUMNS: usize = 88;

/// Standard output, which drops colour where it is not wanted.
pub fn stdout() -> impl Write {
    anstream::stdout()
}

/// Writes `note: …` on standard error.
pub fn note(message: impl Display) {
    to_stderr(style::STRONG, "note:", message);
}

/// Writes `warning: …` on standard error.
pub fn warn(message: impl Display) {
    to_stderr(style::WARNING, "warning:", message);
}

/// Writes `error: …` on standard error.
pub fn error(message: impl Display) {
    to_stderr(style::ERROR, "error:", message);
}

fn to_stderr(label_style: Style, label: &str, message: impl Display) {
    let label = style::paint(label_style, label);
    // The alternate form of an `anyhow` error lists its causes too.
    let message = format!("{message:#}");
    // If standard error fails, there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{label} {}", Quoted::escape(&message));
}

/// Breaks prose to fit a terminal. Anywhere else it stays on one line, for programs to search.
pub fn wrapped(text: &str, indent: &str) -> String {
    if !io::stdout().is_terminal() {
        return format!("{indent}{text}");
    }
    // Some terminals add an empty line after one that fills the last column.
    let columns = textwrap::termwidth().min(MAX_COLUMNS).saturating_sub(1);
    let options = textwrap::Options::new(columns).initial_indent(indent).subsequent_indent(indent);
    textwrap::fill(text, options)
}
