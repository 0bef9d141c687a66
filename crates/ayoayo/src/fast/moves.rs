use super::Board;

/// A move that has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
#[derive(Clone, Copy, Debug)]
pub struct Moves {
    /// By column, with room for a vector of eight to be stored at once.
    pub(super) boards: [Board; 8],
    pub(super) legal: u8,
    pub(super) again: u8,
}

impl Moves {
    pub(super) const NONE: Moves =
        Moves { boards: [Board { mover: 0, other: 0 }; 8], legal: 0, again: 0 };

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
        (column < 6 && self.legal >> column & 1 == 1).then(|| self.played(column))
    }

    /// The moves, by column.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Played> + '_ {
        set_bits(self.legal.into()).map(|column| self.played(column))
    }

    #[inline]
    fn played(&self, column: usize) -> Played {
        Played { column, board: self.boards[column & 7], again: self.again >> column & 1 == 1 }
    }
}

/// The places of the set bits, lowest first.
#[inline(always)]
pub(super) fn set_bits(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}
