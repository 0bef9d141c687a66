//! A board that can be edited, and its notation.

mod error;
mod notation;
mod playstrategy;

use std::fmt;
use std::str::FromStr;

pub use error::PositionError;
pub(crate) use playstrategy::is_playstrategy;

use crate::{BySide, Side};

/// An editable board that may not be valid. [`Position::new`](crate::Position::new) checks it.
///
/// Its notation is holes A to F, holes a to f, South's store, North's store and the side to move:
/// `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`. An uur carries its owner, as in `2s` or `5n`. PlayStrategy's
/// form, `4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1`, is read too, with spaces or `_`.
///
/// ```
/// use ayoayo::{Position, Rules, Setup, Side};
///
/// let mut setup = Setup::new([1; 12]);
/// setup.stores.south = 20;
/// setup.turn = Side::North;
/// let position = Position::new(Rules::default(), setup)?;
/// assert_eq!(position.to_string(), "1-1-1-1-1-1-1-1-1-1-1-1-20-0-N");
/// # Ok::<(), ayoayo::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The seeds in each hole, by [`Hole::index`](crate::Hole::index).
    pub holes: [u8; 12],
    /// The owner of each hole that is an uur, by [`Hole::index`](crate::Hole::index).
    pub uurs: [Option<Side>; 12],
    /// The captured seeds.
    pub stores: BySide<u8>,
    /// The side to move.
    pub turn: Side,
}

impl Setup {
    /// These holes, with empty stores and South to move.
    pub fn new(holes: [u8; 12]) -> Setup {
        Setup { holes, uurs: [None; 12], stores: BySide::default(), turn: Side::South }
    }

    pub(crate) fn row_is_empty(&self, side: Side) -> bool {
        let row = match side {
            Side::South => &self.holes[..6],
            Side::North => &self.holes[6..],
        };
        row == [0; 6]
    }

    pub(crate) fn seeds_on_board(&self) -> u32 {
        self.holes.iter().map(|&seeds| u32::from(seeds)).sum()
    }

    pub(crate) fn seeds_in_stores(&self) -> u32 {
        u32::from(self.stores.south) + u32::from(self.stores.north)
    }

    pub(crate) fn total_seeds(&self) -> u32 {
        self.seeds_on_board() + self.seeds_in_stores()
    }
}

/// An empty board, with South to move.
impl Default for Setup {
    fn default() -> Setup {
        Setup::new([0; 12])
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        notation::write(self, f)
    }
}

impl FromStr for Setup {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Setup, PositionError> {
        if text.contains('/') { playstrategy::read(text) } else { notation::read(text) }
    }
}
