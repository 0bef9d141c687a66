use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use ayoayo::Side;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const WOOD: Style = AnsiColor::Yellow.on_default().dimmed();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();
pub const ERROR: Style = AnsiColor::Red.on_default().bold();

pub fn of(side: Side) -> Style {
    match side {
        Side::South => AnsiColor::Cyan.on_default().bold(),
        Side::North => AnsiColor::Magenta.on_default().bold(),
    }
}

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub fn name(side: Side) -> String {
    paint(of(side), side)
}
