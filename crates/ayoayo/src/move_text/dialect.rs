//! How a text names its holes: by letters in one case or two, by squares, or by numbers.

use super::error::MoveListError;
use super::token::{Digits, WrittenMove};
use super::tokens::Tokens;
use crate::catalogue::move_list as say;
use crate::{Hole, Numbering, Quoted, Side};

/// No numbering needs more digits than this for a hole.
const MOST_DIGITS_OF_A_HOLE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// Squares, or letters whose case says whose hole each is.
    SidedLetters,
    /// Letters that all have one case. Each names the mover's hole.
    MoversLetters,
    Numbers(Numbering),
}

impl Dialect {
    pub fn numbering(self) -> Option<Numbering> {
        match self {
            Dialect::Numbers(numbering) => Some(numbering),
            Dialect::SidedLetters | Dialect::MoversLetters => None,
        }
    }

    /// Whether each move says whose it is. If not, a missing move changes all those after it.
    pub fn names_sides(self) -> bool {
        match self {
            Dialect::SidedLetters => true,
            Dialect::MoversLetters => false,
            Dialect::Numbers(numbering) => numbering.names_sides(),
        }
    }

    pub fn tokens(self, text: &str) -> Tokens<'_> {
        let digits = match self {
            Dialect::SidedLetters | Dialect::MoversLetters => Digits::MoveNumbers,
            // These numberings have holes of two digits, so their numbers cannot be joined.
            Dialect::Numbers(numbering) if numbering.names_sides() => Digits::Holes,
            Dialect::Numbers(_) => joined_or_separate_holes(text),
        };
        Tokens::with_digits(text, digits)
    }

    /// The hole that one of its own tokens means, when it is `turn`'s move.
    pub fn hole(self, written: WrittenMove<'_>, turn: Side) -> Result<Hole, MoveListError> {
        match (written, self) {
            (WrittenMove::Letter(hole), Dialect::MoversLetters) => {
                Ok(Hole::row(turn)[hole.column()])
            }
            (WrittenMove::Letter(hole) | WrittenMove::Squares { from: hole, .. }, _) => Ok(hole),
            (WrittenMove::HoleNumber(digits), Dialect::Numbers(numbering)) => {
                numbered_hole(digits, numbering, turn)
            }
            (WrittenMove::HoleNumber(_), _) => {
                unreachable!("letters are scanned with no hole numbers")
            }
        }
    }
}

fn numbered_hole(digits: &str, numbering: Numbering, turn: Side) -> Result<Hole, MoveListError> {
    if let Ok(hole_number) = digits.parse()
        && let Some(hole) = numbering.hole(hole_number, turn)
    {
        return Ok(hole);
    }
    Err(MoveListError::unreadable(say::no_such_hole(Quoted::new(digits), numbering.name())))
}

/// Whether each digit is a hole, in a text whose holes are numbers. It is if the text has only one
/// number, or one that is too long for a hole. "12" among others may be a hole in another
/// numbering.
pub(super) fn joined_or_separate_holes(text: &str) -> Digits {
    let mut count = 0;
    for written in Tokens::with_digits(text, Digits::Holes).moves() {
        if matches!(written, WrittenMove::HoleNumber(digits) if digits.len() > MOST_DIGITS_OF_A_HOLE)
        {
            return Digits::JoinedHoles;
        }
        count += 1;
    }
    if count == 1 { Digits::JoinedHoles } else { Digits::Holes }
}
