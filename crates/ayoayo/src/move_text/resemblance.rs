//! Tells moves from prose, where either may stand: after a `;`, or on a line of its own.

use super::tokens::is_separator;
use super::{Digits, Token, Tokens, Unreadable};

/// A longer word that is not a move is taken for prose, and a shorter one for a slip of the finger.
pub(crate) const LONGEST_TYPO: usize = 2;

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
        // Moves that are joined, as in "Be", count as one word.
        let mut move_words = 0;
        let mut has_word = false;
        while let Some(token) = tokens.next() {
            let (before, rest) = line.split_at(tokens.offset());
            match token {
                Ok(Token::MoveNumber { .. }) => is_numbered |= move_words == 0,
                Ok(Token::Move(_)) if before.ends_with(char::is_alphabetic) => {}
                Ok(Token::Move(_)) => {
                    move_words += 1;
                    has_word |= starts_with_word(rest);
                }
                // A comment may go on in the next line.
                Ok(_) | Err(Unreadable::OpenComment) => {}
                Err(Unreadable::Word(_)) => {
                    let began_as_moves = match move_words {
                        0 => false,
                        _ if is_numbered => true,
                        1 => !has_word && has_only_typos(rest),
                        _ => !has_word,
                    };
                    return if began_as_moves {
                        Resemblance::FaultyMoves
                    } else {
                        Resemblance::Prose
                    };
                }
            }
        }
        if has_word && !is_numbered { Resemblance::Words } else { Resemblance::Moves }
    }
}

/// Whether some prose has moves in it: so many words in a row that are moves or their numbers.
pub(crate) fn has_run_of_moves(prose: &str, length: usize) -> bool {
    let mut run = 0;
    for word in
        prose.split(|letter| is_separator(letter) || letter == ';').filter(|word| !word.is_empty())
    {
        let tokens: Result<Vec<Token<'_>>, _> = Tokens::new(word).collect();
        let is_part =
            |token: &&Token<'_>| matches!(token, Token::Move(_) | Token::MoveNumber { .. });
        run = match tokens {
            Ok(tokens) if !starts_with_word(word) => {
                run + tokens.iter().filter(is_part).count().min(1)
            }
            _ => 0,
        };
        if run >= length {
            return true;
        }
    }
    false
}

/// Whether a text starts with three letters or more, in lower case after the first.
fn starts_with_word(text: &str) -> bool {
    let word = text.split(|letter: char| !letter.is_alphabetic()).next();
    word.is_some_and(|word| word.len() >= 3 && word.chars().skip(1).all(char::is_lowercase))
}

fn has_only_typos(text: &str) -> bool {
    let is_readable = |word: &str| Tokens::new(word).all(|token| token.is_ok());
    let before_semicolon = text.split(';').next().unwrap_or_default();
    let mut words = before_semicolon.split(is_separator);
    words.all(|word| word.len() <= LONGEST_TYPO || is_readable(word))
}
