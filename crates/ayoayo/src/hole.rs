//! Holes, which are also moves.

use std::fmt;
use std::str::FromStr;

use crate::catalogue::position as say;
use crate::message::Argument;
use crate::{Message, Quoted, Side};

/// One of the twelve holes, and so also a move.
///
/// ```text
/// f  e  d  c  b  a     North
/// A  B  C  D  E  F     South
/// ```
///
/// ```
/// use ayoayo::{Hole, Side};
///
/// let hole: Hole = "b".parse()?;
/// assert_eq!(hole.side(), Side::North);
/// assert_eq!(hole.column(), 1);
/// assert_eq!(hole.index(), 7);
/// assert_eq!(hole.facing().letter(), 'E');
/// # Ok::<(), ayoayo::ParseHoleError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hole(u8);

/// Some text is not a hole's letter.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct ParseHoleError(Quoted);

impl ParseHoleError {
    /// What it prints, for translating.
    pub fn message(&self) -> Message {
        say::not_a_hole(&self.0)
    }
}

impl Hole {
    /// Every hole in sowing order: A to F, then a to f.
    pub const ALL: [Hole; 12] = {
        let mut holes = [Hole(0); 12];
        let mut index = 0;
        while index < 12 {
            holes[index] = Hole(index as u8);
            index += 1;
        }
        holes
    };

    /// The holes of one side, in sowing order. A hole's place here is its [column](Self::column).
    ///
    /// ```
    /// use ayoayo::{Hole, Side};
    ///
    /// assert_eq!(Hole::row(Side::North).map(Hole::letter), ['a', 'b', 'c', 'd', 'e', 'f']);
    /// ```
    pub fn row(side: Side) -> [Hole; 6] {
        std::array::from_fn(|column| Hole(side as u8 * 6 + column as u8))
    }

    /// The hole that a letter names: `A` to `F` are South's, `a` to `f` North's.
    pub fn from_letter(letter: char) -> Option<Hole> {
        match letter {
            'A'..='F' => Some(Hole(letter as u8 - b'A')),
            'a'..='f' => Some(Hole(letter as u8 - b'a' + 6)),
            _ => None,
        }
    }

    /// The hole's letter.
    pub fn letter(self) -> char {
        char::from(b"ABCDEFabcdef"[self.index()])
    }

    /// The hole's place in [`Hole::ALL`], 0 to 11.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The hole's place in its own row, 0 (A or a) to 5 (F or f).
    pub fn column(self) -> usize {
        self.index() % 6
    }

    /// The owner of the hole's row.
    pub fn side(self) -> Side {
        if self.0 < 6 { Side::South } else { Side::North }
    }

    /// The hole across the board: A faces f, and F faces a.
    pub fn facing(self) -> Hole {
        Hole(11 - self.0)
    }

    /// The hole that is sown after this one.
    pub(crate) fn next(self) -> Hole {
        Hole(if self.0 == 11 { 0 } else { self.0 + 1 })
    }
}

impl FromStr for Hole {
    type Err = ParseHoleError;

    fn from_str(text: &str) -> Result<Hole, ParseHoleError> {
        let letter: Option<char> = text.parse().ok();
        letter.and_then(Hole::from_letter).ok_or_else(|| ParseHoleError(Quoted::new(text)))
    }
}

impl From<Hole> for Argument {
    fn from(hole: Hole) -> Argument {
        Argument::Text(hole.to_string())
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl fmt::Debug for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
