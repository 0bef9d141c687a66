//! Text from outside, made safe to print.

use std::fmt::{self, Write};

/// A piece of someone's input, fit to show in a message.
///
/// It prints between quotes, cut to a readable length, with control characters and direction
/// overrides escaped so that they cannot act on a terminal.
///
/// ```
/// let quoted = ayoayo::Quoted::new("ọpọ́n\n\u{1b}[2J");
/// assert_eq!(quoted.to_string(), r"'ọpọ́n\n\u{1b}[2J'");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Quoted(String);

const MOST_CHARACTERS: usize = 64;

impl Quoted {
    /// Keeps the start of `text`.
    pub fn new(text: &str) -> Quoted {
        let mut characters = text.chars();
        let mut kept: String = characters.by_ref().take(MOST_CHARACTERS).collect();
        if characters.next().is_some() {
            kept.push('…');
        }
        Quoted(kept)
    }

    /// The whole of `text` with the same escapes, but uncut and without quotes.
    pub fn escape(text: &str) -> impl fmt::Display + '_ {
        Escaped(text)
    }

    /// Whether a character is one of those that are escaped.
    pub fn is_escaped(character: char) -> bool {
        let breaks_line = matches!(character, '\u{2028}' | '\u{2029}');
        let sets_direction = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        character.is_control() || breaks_line || sets_direction
    }
}

impl fmt::Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{}'", Escaped(&self.0))
    }
}

struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for character in self.0.chars() {
            if Quoted::is_escaped(character) {
                write!(f, "{}", character.escape_default())?;
            } else {
                f.write_char(character)?;
            }
        }
        Ok(())
    }
}
