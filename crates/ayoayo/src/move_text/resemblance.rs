//! Tells moves from prose, where either may stand: after a `;`, or on a line of its own.
//!
//! The letters of the holes also spell words, and people mistype moves. So it is not enough to ask
//! whether a text scans.

use super::scanner::Scanner;
use super::spacing::{is_separator, leading_letters, offset_in};
use super::token::{Digits, Token, Unreadable};

/// A longer word that is not a move is taken for prose, and a shorter one for a slip of the finger.
pub(crate) const LONGEST_TYPO: usize = 2;

/// So many moves in a row make a comment doubtful, as in `F f; then B e`.
pub(crate) const DOUBTFUL_RUN: usize = 2;

/// Fewer letters than this, such as "Be", are more likely a turn than a word.
const SHORTEST_WORD: usize = 3;

/// What a line looks like, up to its first `;`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Resemblance {
    /// It all scans, or it is empty: `2. B e!`.
    Moves,
    /// It starts as moves do, but part of it does not scan: `2. B x`.
    MistypedMoves,
    /// It all scans, but is spelt as words are: `a bad face`.
    Words,
    Prose,
}

impl Resemblance {
    pub fn of(line: &str, digits: Digits) -> Resemblance {
        let mut scanner = Scanner::new(line, digits);
        let mut opening = Opening::default();
        while let Some(token) = scanner.next() {
            let from_token = &line[scanner.token_start()..];
            match token {
                Ok(Token::MoveNumber(_)) if opening.move_groups == 0 => opening.is_numbered = true,
                Ok(Token::Move(_)) if !scanner.before_token().ends_with(char::is_alphabetic) => {
                    opening.move_groups += 1;
                    opening.has_word |= starts_with_word(from_token);
                }
                Err(Unreadable::Word(_)) => return opening.followed_by_unreadable(from_token),
                // An unclosed comment may go on in the next line.
                Ok(_) | Err(Unreadable::UnclosedComment) => {}
            }
        }
        if opening.has_word && !opening.is_numbered {
            return Resemblance::Words;
        }
        Resemblance::Moves
    }
}

/// The part of a line that has scanned so far.
#[derive(Default)]
struct Opening {
    /// Whether a move number comes before its first move.
    is_numbered: bool,
    /// Its moves, with those that are joined, as in "Be", counted as one.
    move_groups: usize,
    /// Whether one of those is spelt as a word is.
    has_word: bool,
}

impl Opening {
    /// What the whole line looks like, if `rest` is the part from the first unreadable word on.
    fn followed_by_unreadable(&self, rest: &str) -> Resemblance {
        if self.move_groups == 0 {
            return Resemblance::Prose;
        }
        if self.is_numbered {
            return Resemblance::MistypedMoves;
        }
        // Much prose opens with one word that scans, such as "A" or "Be".
        let is_convincing = self.move_groups > 1 || has_only_typos(rest);
        if is_convincing && !self.has_word {
            return Resemblance::MistypedMoves;
        }
        Resemblance::Prose
    }
}

/// Whether every word before the first `;` scans, or is short enough to be a slip.
fn has_only_typos(text: &str) -> bool {
    let scans = |word| Scanner::new(word, Digits::MoveNumbers).all(|token| token.is_ok());
    let before_semicolon = text.split(';').next().unwrap_or_default();
    before_semicolon.split(is_separator).all(|word| word.len() <= LONGEST_TYPO || scans(word))
}

/// Whether a text starts with enough letters for a word, in lower case after the first.
fn starts_with_word(text: &str) -> bool {
    let letters = leading_letters(text);
    letters.len() >= SHORTEST_WORD && letters.chars().skip(1).all(char::is_lowercase)
}

/// Words in a row that are moves or move numbers, in the middle of prose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Run {
    /// The byte offset of the first.
    pub start: usize,
    pub words: usize,
}

/// The first of the longest runs in some prose. It has no words if the prose names no move.
pub(crate) fn longest_run_of_moves(prose: &str) -> Run {
    let mut longest = Run::default();
    let mut current = Run::default();
    for word in prose.split(|character| is_separator(character) || character == ';') {
        match WordKind::of(word) {
            WordKind::Move => {
                if current.words == 0 {
                    current.start = offset_in(prose, word);
                }
                current.words += 1;
            }
            WordKind::Neutral => {}
            WordKind::Prose => current.words = 0,
        }
        if current.words > longest.words {
            longest = current;
        }
    }
    longest
}

enum WordKind {
    /// It has a move or a move number.
    Move,
    /// It scans but has neither, as a mark does. It neither lengthens a run nor ends one.
    Neutral,
    Prose,
}

impl WordKind {
    fn of(word: &str) -> WordKind {
        if starts_with_word(word) {
            return WordKind::Prose;
        }
        let mut kind = WordKind::Neutral;
        for token in Scanner::new(word, Digits::MoveNumbers) {
            match token {
                Ok(Token::Move(_) | Token::MoveNumber(_)) => kind = WordKind::Move,
                Ok(_) => {}
                Err(_) => return WordKind::Prose,
            }
        }
        kind
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_judged_by_how_it_opens() {
        for (line, resemblance) in [
            ("2. B e! ; why not", Resemblance::Moves),
            ("2. bad", Resemblance::Moves),
            ("2. B resigns", Resemblance::MistypedMoves),
            ("B e oops", Resemblance::MistypedMoves),
            ("B x", Resemblance::MistypedMoves),
            ("a bad face", Resemblance::Words),
            ("A good move", Resemblance::Prose),
            ("A bad move", Resemblance::Prose),
            ("2. My best game", Resemblance::Prose),
        ] {
            assert_eq!(Resemblance::of(line, Digits::MoveNumbers), resemblance, "{line}");
        }
    }

    #[test]
    fn a_run_passes_over_marks_and_ends_at_a_word() {
        assert_eq!(longest_run_of_moves("a try: 1. B ! d bad C"), Run { start: 7, words: 3 });
        assert_eq!(longest_run_of_moves("Bad face").words, 0);
    }
}
