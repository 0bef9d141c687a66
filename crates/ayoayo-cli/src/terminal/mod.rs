//! Text for people, and the streams that it goes to.

pub mod board;
pub mod input;
pub mod narrate;
pub mod progress;
pub mod style;

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use ayoayo::{Quoted, Rules, Side};
use serde::Serialize;

/// Standard output, which drops colour where it is not wanted.
pub fn stdout() -> impl Write {
    anstream::stdout()
}

pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    out.write_all(&line)
}

pub fn print_json(value: &impl Serialize) -> anyhow::Result<()> {
    Ok(json_line(&mut io::stdout(), value)?)
}

pub fn note(message: impl Display) {
    to_stderr(&style::paint(style::STRONG, "note:"), message);
}

pub fn warn(message: impl Display) {
    to_stderr(&style::paint(style::WARNING, "warning:"), message);
}

pub fn complain(message: impl Display) {
    to_stderr(&style::paint(style::ERROR, "error:"), message);
}

fn to_stderr(label: &str, message: impl Display) {
    let message = format!("{message:#}");
    // If standard error fails, there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{label} {}", Quoted::escape(&message));
}

/// Breaks prose to fit a terminal. Anywhere else a message stays on one line.
pub fn wrapped(text: &str, indent: &str) -> String {
    if !io::stdout().is_terminal() {
        return format!("{indent}{text}");
    }
    let options = textwrap::Options::new(textwrap::termwidth().min(88).saturating_sub(1));
    textwrap::fill(text, options.initial_indent(indent).subsequent_indent(indent))
}

/// `1 seed`, `1,200 seeds`.
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{} {noun}{}", indicatif::HumanCount(count), if count == 1 { "" } else { "s" })
}

/// `Ayoayo`, and after it the full name of a rule set that has options.
pub fn title(rules: Rules) -> String {
    let title = style::paint(style::STRONG, rules.variant().title());
    if rules == rules.variant().into() { title } else { format!("{title} ({rules})") }
}

/// `South wins by 4`, from a final margin for `side`.
pub fn verdict(side: Side, margin: i32) -> String {
    match margin {
        0 => "a draw".to_owned(),
        _ => format!("{} wins by {}", if margin > 0 { side } else { !side }, margin.abs()),
    }
}

/// `A B C`.
pub fn spaced(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
