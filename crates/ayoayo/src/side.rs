//! The two players, and values that each has one of.

use std::fmt;
use std::ops::{Index, IndexMut, Not};
use std::str::FromStr;

use crate::message::Argument;
use crate::{Message, Quoted, catalogue};

/// One of the two players. `!side` is the opponent.
///
/// ```
/// use ayoayo::Side;
///
/// let side: Side = "south".parse()?;
/// assert_eq!(!side, Side::North);
/// assert_eq!(side.to_string(), "South");
/// # Ok::<(), ayoayo::ParseSideError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Deserialize, serde::Serialize),
    serde(rename_all = "lowercase")
)]
pub enum Side {
    /// Owns holes A to F, and moves first.
    South,
    /// Owns holes a to f.
    North,
}

/// Some text is neither `south` nor `north`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct ParseSideError(Quoted);

impl ParseSideError {
    /// What it prints, for translating.
    pub fn message(&self) -> Message {
        catalogue::position::not_a_side(&self.0)
    }
}

impl Side {
    /// Both sides, South first.
    pub const ALL: [Side; 2] = [Side::South, Side::North];

    /// `south` or `north`, for programs.
    pub fn name(self) -> &'static str {
        match self {
            Side::South => "south",
            Side::North => "north",
        }
    }

    fn message(self) -> Message {
        match self {
            Side::South => catalogue::common::south(),
            Side::North => catalogue::common::north(),
        }
    }
}

/// Reads a side's [name](Side::name), in either case.
impl FromStr for Side {
    type Err = ParseSideError;

    fn from_str(text: &str) -> Result<Side, ParseSideError> {
        let found = Side::ALL.into_iter().find(|side| side.name().eq_ignore_ascii_case(text));
        found.ok_or_else(|| ParseSideError(Quoted::new(text)))
    }
}

impl From<Side> for Argument {
    fn from(side: Side) -> Argument {
        side.message().into()
    }
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        match self {
            Side::South => Side::North,
            Side::North => Side::South,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.message().plain_english())
    }
}

/// A value for each player, indexed by [`Side`].
///
/// ```
/// use ayoayo::{BySide, Side};
///
/// let mut stores = BySide { south: 10, north: 4 };
/// stores[Side::North] += 2;
/// assert_eq!(stores.lead(Side::North), -4);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
pub struct BySide<T> {
    /// South's value.
    pub south: T,
    /// North's value.
    pub north: T,
}

impl<T> BySide<T> {
    /// Computes South's value, then North's.
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> BySide<T> {
        BySide { south: value(Side::South), north: value(Side::North) }
    }

    /// The same values, each for the other side, as when the players change sides.
    ///
    /// ```
    /// use ayoayo::BySide;
    ///
    /// let names = BySide { south: "first", north: "second" };
    /// assert_eq!(names.swapped().south, "second");
    /// ```
    pub fn swapped(self) -> BySide<T> {
        BySide { south: self.north, north: self.south }
    }
}

impl BySide<u8> {
    /// How many seeds `side` is ahead by. Negative when it is behind.
    pub fn lead(self, side: Side) -> i32 {
        i32::from(self[side]) - i32::from(self[!side])
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::South => &self.south,
            Side::North => &self.north,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::South => &mut self.south,
            Side::North => &mut self.north,
        }
    }
}
