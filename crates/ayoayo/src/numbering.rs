//! The ways in which people and programs number the holes.

use std::fmt;
use std::str::FromStr;

use crate::catalogue::common::alternatives;
use crate::catalogue::move_list as say;
use crate::{Hole, Message, Quoted, Side};

/// A way to number the holes. Each runs in sowing order from A, and is written as its range.
///
/// ```
/// use ayoayo::{Game, Numbering};
///
/// let mut game = Game::new("oware".parse()?);
/// game.play_any_list("6 12 2", Some("1-12".parse()?))?;
/// assert_eq!(game.move_list(), "FfB");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Numbering {
    /// `1-6`: the mover's holes.
    OneToSix,
    /// `0-5`: the mover's holes.
    ZeroToFive,
    /// `1-12`: South's holes, and then North's.
    OneToTwelve,
    /// `0-11`: South's holes, and then North's.
    ZeroToEleven,
    /// `1-13`: 1 to 6 and 8 to 13, as Kalah programs count, with South's store as 7.
    OneToThirteen,
}

/// No numbering has this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct UnknownNumbering(Quoted);

impl UnknownNumbering {
    /// What it prints, for translating.
    pub fn message(&self) -> Message {
        let names = Numbering::ALL.iter().map(|numbering| numbering.name());
        say::unknown_numbering(alternatives(names), &self.0)
    }
}

impl Numbering {
    /// Every numbering.
    pub const ALL: &[Numbering] = &[
        Numbering::OneToSix,
        Numbering::ZeroToFive,
        Numbering::OneToTwelve,
        Numbering::ZeroToEleven,
        Numbering::OneToThirteen,
    ];

    /// Its range, such as `1-6`.
    pub fn name(self) -> &'static str {
        match self {
            Numbering::OneToSix => "1-6",
            Numbering::ZeroToFive => "0-5",
            Numbering::OneToTwelve => "1-12",
            Numbering::ZeroToEleven => "0-11",
            Numbering::OneToThirteen => "1-13",
        }
    }

    /// The note for someone who named no numbering, when this one was inferred from their moves.
    ///
    /// ```
    /// let mut game = ayoayo::Game::new("oware".parse()?);
    /// let numbering = game.play_any_list("0 11 3", None)?.unwrap();
    /// assert_eq!(numbering.inferred_note().to_string(), "the holes are read as numbered 0-11");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn inferred_note(self) -> Message {
        say::inferred_numbering(self.name())
    }

    /// The hole that a number names when it is `turn`'s move, if any.
    pub(crate) fn hole(self, hole_number: usize, turn: Side) -> Option<Hole> {
        let (side, column) = match (self, hole_number) {
            (Numbering::OneToSix, 1..=6) => (turn, hole_number - 1),
            (Numbering::ZeroToFive, 0..=5) => (turn, hole_number),
            (Numbering::OneToTwelve | Numbering::OneToThirteen, 1..=6) => {
                (Side::South, hole_number - 1)
            }
            (Numbering::OneToTwelve, 7..=12) => (Side::North, hole_number - 7),
            (Numbering::OneToThirteen, 8..=13) => (Side::North, hole_number - 8),
            (Numbering::ZeroToEleven, 0..=5) => (Side::South, hole_number),
            (Numbering::ZeroToEleven, 6..=11) => (Side::North, hole_number - 6),
            _ => return None,
        };
        Some(Hole::row(side)[column])
    }

    /// Whether a number says whose hole it is.
    pub(crate) fn names_sides(self) -> bool {
        match self {
            Numbering::OneToSix | Numbering::ZeroToFive => false,
            Numbering::OneToTwelve | Numbering::ZeroToEleven | Numbering::OneToThirteen => true,
        }
    }
}

impl fmt::Display for Numbering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Numbering {
    type Err = UnknownNumbering;

    fn from_str(text: &str) -> Result<Numbering, UnknownNumbering> {
        let found = Numbering::ALL.iter().find(|numbering| numbering.name() == text);
        found.copied().ok_or_else(|| UnknownNumbering(Quoted::new(text)))
    }
}
