//! Tells moves from prose, where either may stand: after a `;`, or on a line of its own.

use super::tokens::is_separator;
use super::{Digits, Token, Tokens, Unreadable};

/// A longer word that is not a move is taken for prose, and a shorter one for a slip of the finger.
const LONGEST_TYPO: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Resemblance {
    /// It all reads as moves and their notes, or it is empty.
    Moves,
    /// It starts as moves do, but part of it is unreadable: `2. B x`.
    FaultyMoves,
    /// It reads as moves, but is spelt as words are: `a bad face`.
    Words,
    Prose,
}

impl Resemblance {
    /// Judges a line of text by its part before any `;`.
    pub fn up_to_semicolon(line: &str, digits: Digits) -> Resemblance {
        let mut tokens = Tokens::reading(line, digits).until_semicolon();
        let mut is_numbered = false;
        let mut has_move = false;
        let mut has_word = false;
        while let Some(token) = tokens.next() {
            match token {
                Ok(Token::MoveNumber { .. }) => is_numbered |= !has_move,
                Ok(Token::Move(_)) => {
                    has_move = true;
                    has_word |= starts_word(line, tokens.offset());
                }
                // A comment may go on in the next line.
                Ok(_) | Err(Unreadable::OpenComment) => {}
                Err(Unreadable::Word(_)) => {
                    let is_typo = has_move && !has_word && has_only_typos(&line[tokens.offset()..]);
                    return match (is_numbered && has_move) || is_typo {
                        true => Resemblance::FaultyMoves,
                        false => Resemblance::Prose,
                    };
                }
            }
        }
        if has_word && !is_numbered { Resemblance::Words } else { Resemblance::Moves }
    }
}

/// Whether three letters or more start here, in lower case after the first.
fn starts_word(line: &str, offset: usize) -> bool {
    if line[..offset].ends_with(char::is_alphabetic) {
        return false;
    }
    let word = line[offset..].split(|letter: char| !letter.is_alphabetic()).next();
    word.is_some_and(|word| word.len() >= 3 && word.chars().skip(1).all(char::is_lowercase))
}

fn has_only_typos(text: &str) -> bool {
    let is_readable = |word: &str| Tokens::new(word).all(|token| token.is_ok());
    let before_semicolon = text.split(';').next().unwrap_or_default();
    let mut words = before_semicolon.split(is_separator);
    words.all(|word| word.len() <= LONGEST_TYPO || is_readable(word))
}
