//! The text of moves, for move lists and records alike.

mod counter;
mod dialect;
mod resemblance;
mod semicolon;
mod tokens;

pub(crate) use counter::{Miscount, MoveCounter};
pub(crate) use dialect::{Dialect, has_squares, wrong_landing};
pub(crate) use resemblance::{LONGEST_TYPO, Resemblance, has_run_of_moves};
pub(crate) use tokens::{Digits, Token, Tokens, Unreadable, Written};

/// White space, and the invisible marks that pasting leaves behind or old editors end a file with.
pub(crate) fn is_blank(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' | '\x1a')
}

/// The words of a comment.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_blank).filter(|word| !word.is_empty())
}

/// The words of a comment, with one space between each and the next.
pub(crate) fn single_spaced(text: &str) -> String {
    words(text).collect::<Vec<_>>().join(" ")
}
