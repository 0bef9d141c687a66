//! Speaking to the player, and hearing what they type.

use std::io::{self, BufRead, IsTerminal, Write};

use anyhow::{Context, Result};
use ayoayo::Quoted;

use crate::terminal::input::{self, Line};
use crate::terminal::{self, wrapped};

/// Writes prose, with each of its lines broken to fit the terminal.
pub fn say(text: &str) -> Result<()> {
    let mut out = terminal::stdout();
    for line in text.split('\n') {
        writeln!(out, "{}", wrapped(line, ""))?;
    }
    Ok(())
}

/// Shows a prompt and reads a line. It gives `None` at the end of the input.
pub fn ask(prompt: &str, input: &mut impl BufRead) -> Result<Option<Line>> {
    let mut out = terminal::stdout();
    write!(out, "{prompt}> ")?;
    out.flush()?;
    let line = input::read_line(input).context("cannot read the input")?;

    let was_echoed = line.is_some() && io::stdin().is_terminal();
    if !was_echoed {
        // Through a pipe, this makes the output a transcript of both sides.
        match &line {
            Some(Line::Text(text)) => writeln!(out, "{}", Quoted::escape(text))?,
            Some(Line::TooLong) | None => writeln!(out)?,
        }
    }
    Ok(line)
}
