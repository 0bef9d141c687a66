//! Colours. Text is always painted, and the stream drops the colour where it is not wanted.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use ayoayo::Side;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
/// The frame of the board.
pub const WOOD: Style = AnsiColor::Yellow.on_default().dimmed();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();
pub const ERROR: Style = AnsiColor::Red.on_default().bold();

/// The colour of all that belongs to a side.
pub fn of(side: Side) -> Style {
    match side {
        Side::South => AnsiColor::Cyan.on_default().bold(),
        Side::North => AnsiColor::Magenta.on_default().bold(),
    }
}

/// The text between the escape codes that turn a style on and off.
pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// A side's name, in its colour.
pub fn name(side: Side) -> String {
    paint(of(side), side)
}
