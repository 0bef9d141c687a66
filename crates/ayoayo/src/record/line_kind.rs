//! Classifies a line of text, where either moves or prose may stand.

use super::preamble::Preamble;
use crate::Side;
use crate::move_text::{
    Digits, MoveNumber, Resemblance, Token, Tokens, Unreadable, WrittenMove, leading_move_number,
};

/// The length of "defaced". A longer run of the letters A to F is taken for moves, not for a word.
pub(super) const LONGEST_WORD: usize = 7;
/// So few letters may be a title such as "Ed", though they spell moves.
pub(super) const LONGEST_LABEL: usize = 3;
/// No numbering has a higher hole.
const HIGHEST_HOLE: u32 = 13;
const DIGITS_OF_A_YEAR: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineKind {
    Blank,
    /// A position or `startpos`, perhaps with moves after it.
    Position,
    /// Moves, be they right or wrong: `2. B e`, `2. B x`, `6 6 2 5`.
    Moves,
    /// A short word that spells moves, directly above a game that starts at `1.`: `B`, `Ed`.
    Label,
    /// Comments, marks, brackets or a result, with no move.
    Annotation,
    Prose,
}

impl LineKind {
    /// `below` is the text after the line. Only a [`Label`](Self::Label) depends on it.
    pub fn of(line: &str, below: &str) -> LineKind {
        if line.trim().is_empty() {
            LineKind::Blank
        } else if Preamble::parse(line).is_some() {
            LineKind::Position
        } else if is_moves(line) {
            if is_label(line, below) { LineKind::Label } else { LineKind::Moves }
        } else if Tokens::new(line).all(is_annotation) {
            LineKind::Annotation
        } else {
            LineKind::Prose
        }
    }
}

/// Whether a line is moves, be they right or wrong, and not prose.
pub(super) fn is_moves(line: &str) -> bool {
    let digits = Digits::of(line);
    match Resemblance::of(line, digits) {
        Resemblance::Moves if digits == Digits::Holes => are_holes(line),
        Resemblance::Moves => Tokens::new(line).moves().next().is_some(),
        Resemblance::MistypedMoves => leading_move_number(line).is_some(),
        Resemblance::Words => !line.trim().contains(' ') && line.trim().len() > LONGEST_WORD,
        Resemblance::Prose => false,
    }
}

/// Whether a line of numbers is a list of holes, and not a year or a date.
fn are_holes(line: &str) -> bool {
    let mut hole_numbers = Vec::new();
    for written in Tokens::with_digits(line, Digits::Holes).moves() {
        if let WrittenMove::HoleNumber(digits) = written {
            hole_numbers.push(digits);
        }
    }
    if let [joined] = hole_numbers[..] {
        return leading_move_number(line).is_some() || joined.len() > DIGITS_OF_A_YEAR;
    }
    let is_hole = |digits: &&str| digits.parse().is_ok_and(|hole: u32| hole <= HIGHEST_HOLE);
    let is_date = line.contains('-') && !hole_numbers.iter().all(is_hole);
    !is_date
}

fn is_label(line: &str, below: &str) -> bool {
    let word = line.trim();
    if word.len() > LONGEST_LABEL || !word.chars().all(char::is_alphabetic) {
        return false;
    }
    let next_line = below.trim_start().lines().next().unwrap_or_default();
    // "1. f 2. B" answers a move on the line above. "1. f 2. b" may be a game in lower case.
    let mut sides = Tokens::new(next_line).letter_sides();
    let is_reply = sides.next() == Some(Side::North) && sides.any(|side| side == Side::South);
    leading_move_number(next_line) == Some(MoveNumber::FIRST) && !is_reply
}

fn is_annotation(token: Result<Token<'_>, Unreadable<'_>>) -> bool {
    match token {
        Ok(Token::Move(_) | Token::MoveNumber(_)) | Err(Unreadable::Word(_)) => false,
        Ok(_) | Err(Unreadable::UnclosedComment) => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_line_is_known() {
        for (kind, lines) in [
            (LineKind::Blank, &["", " \n"][..]),
            (LineKind::Position, &["startpos moves Ff", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"]),
            (LineKind::Moves, &["FfBe", "2. B x", "6 6 2 5", "66251", "1. 6", "ffbeacdd"]),
            (LineKind::Label, &["B", "Ed\n"]),
            (LineKind::Annotation, &["{ a comment", "!? 1-0", "; from memory"]),
            (LineKind::Prose, &["Bo", "Bad face", "B x", "2026", "2026-12-25", "2. Final"]),
        ] {
            for line in lines {
                assert_eq!(LineKind::of(line, "\n1. C a"), kind, "{line}");
            }
        }
    }

    #[test]
    fn a_letter_is_a_move_unless_a_game_starts_below_it() {
        for below in ["", "2. C a", "1... f", "1. f 2. B"] {
            assert_eq!(LineKind::of("F", below), LineKind::Moves, "{below}");
        }
    }
}
