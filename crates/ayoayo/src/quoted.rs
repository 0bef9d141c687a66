use std::fmt::{self, Write};

/// A piece of someone's input, fit to show in a message.
///
/// It prints between quotes, cut to a readable length, with control characters and direction
/// overrides escaped so that they cannot act on a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quoted(String);

const LONGEST: usize = 64;

impl Quoted {
    /// Keeps the start of `text`.
    pub fn new(text: &str) -> Quoted {
        let mut letters = text.chars();
        let mut kept: String = letters.by_ref().take(LONGEST).collect();
        if letters.next().is_some() {
            kept.push('…');
        }
        Quoted(kept)
    }

    /// The whole of `text` with the same escapes, but uncut and without quotes.
    pub fn escape(text: &str) -> impl fmt::Display + '_ {
        Escaped(text)
    }

    /// Whether a letter is one of those that are escaped.
    pub fn is_escaped(letter: char) -> bool {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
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
        self.0.chars().try_for_each(|letter| {
            if Quoted::is_escaped(letter) {
                write!(f, "{}", letter.escape_default())
            } else {
                f.write_char(letter)
            }
        })
    }
}
