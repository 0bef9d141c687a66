//! The moves of one board.

use std::fmt;

use super::bits::{SetBits, has_bit, set_bits};
use super::board::Board;
use super::row::COLUMNS;

/// Room for the moves of one board, rounded up to a power of two. A vector of eight boards can then
/// be stored at once, and `% MOVE_SLOTS` is a cheap mask that spares a bounds check.
pub(crate) const MOVE_SLOTS: usize = COLUMNS.next_power_of_two();

/// A move that has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Played {
    /// The hole of the mover's row that it started from, 0 to 5.
    pub column: usize,
    /// The board after it, seen from whoever moves next.
    pub board: Board,
    /// Whether that is the same player again.
    pub again: bool,
}

/// The legal moves of one board, each already played.
///
/// ```
/// use ayoayo::fast::{Board, Sower};
/// use ayoayo::Variant;
///
/// let board = Board::from_holes([0, 0, 4, 0, 0, 2, 4, 4, 4, 4, 4, 4]).unwrap();
/// let moves = Sower::new(Variant::Kalah.into()).moves(board);
/// assert_eq!(moves.columns(), 0b10_0100);
/// // Four seeds from column 2 end in the store, which earns another move.
/// assert!(moves.get(2).unwrap().again);
/// for played in &moves {
///     assert_eq!(played.board.seeds(), board.seeds() - 1);
/// }
/// ```
#[derive(Clone, Copy)]
pub struct Moves {
    /// The board after each column's move. It means nothing unless the move is legal.
    pub(in crate::fast) boards: [Board; MOVE_SLOTS],
    /// A bit for each column whose move is legal.
    pub(in crate::fast) legal: u8,
    /// A bit for each column whose move earns another.
    pub(in crate::fast) again: u8,
}

impl Moves {
    pub(in crate::fast) const NONE: Moves =
        Moves { boards: [Board::EMPTY; MOVE_SLOTS], legal: 0, again: 0 };

    /// A bit for each column that may be played.
    #[inline]
    pub fn columns(&self) -> u8 {
        self.legal
    }

    /// How many there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.legal.count_ones() as usize
    }

    /// Whether there are none, which means that the game is over.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.legal == 0
    }

    /// The move from a column, if it is legal.
    #[inline]
    pub fn get(&self, column: usize) -> Option<Played> {
        let is_legal = column < COLUMNS && has_bit(self.legal, column);
        is_legal.then(|| self.played(column))
    }

    /// The moves, by column.
    #[inline]
    pub fn iter(&self) -> MovesIter<'_> {
        MovesIter { moves: self, columns: set_bits(self.legal) }
    }

    #[inline]
    fn played(&self, column: usize) -> Played {
        let board = self.boards[column % MOVE_SLOTS];
        Played { column, board, again: has_bit(self.again, column) }
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

impl<'a> IntoIterator for &'a Moves {
    type Item = Played;
    type IntoIter = MovesIter<'a>;

    #[inline]
    fn into_iter(self) -> MovesIter<'a> {
        self.iter()
    }
}

/// The iterator that [`Moves::iter`] gives.
#[derive(Clone, Debug)]
pub struct MovesIter<'a> {
    moves: &'a Moves,
    columns: SetBits,
}

impl Iterator for MovesIter<'_> {
    type Item = Played;

    #[inline]
    fn next(&mut self) -> Option<Played> {
        let column = self.columns.next()?;
        Some(self.moves.played(column))
    }
}
