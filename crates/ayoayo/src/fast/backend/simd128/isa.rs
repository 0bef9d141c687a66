//! What an instruction set must supply: a vector of sixteen bytes.

use std::mem::transmute;

use crate::fast::data::board::Board;

/// A vector as it is kept in memory.
pub(crate) type Bytes = [u8; 16];

/// An index that [`Vector128::shuffle`] reads as zero.
pub(crate) const NOWHERE: u8 = 0x80;

/// A token that proves that the processor has an instruction set. It is the only source of that
/// set's vectors, so a vector is a proof too, and its operations are safe to call.
pub(crate) trait Isa128: Copy {
    type Vector: Vector128;

    fn load(self, bytes: &Bytes) -> Self::Vector;

    /// The mover's row is bytes 0 to 7, and the opponent's 8 to 15.
    #[inline(always)]
    fn load_board(self, board: &Board) -> Self::Vector {
        // SAFETY: a board is sixteen bytes, with no padding.
        self.load(unsafe { transmute::<&Board, &Bytes>(board) })
    }

    #[inline(always)]
    fn splat(self, byte: u8) -> Self::Vector {
        self.load(&[byte; 16])
    }
}

/// Operations on each byte. Arithmetic wraps.
pub(crate) trait Vector128: Copy {
    fn add(self, other: Self) -> Self;

    fn sub(self, other: Self) -> Self;

    fn and(self, other: Self) -> Self;

    fn min(self, other: Self) -> Self;

    /// Gives each place the byte at that place's index. An index from 0 to 15 is a place, and
    /// [`NOWHERE`] gives zero. Any other may give anything.
    fn shuffle(self, indices: Self) -> Self;

    /// A bit for each of the first eight bytes, which are the mover's row, where the two are equal.
    fn equal_columns(self, other: Self) -> u8;

    /// Bytes 14 and 15, as a little-endian number.
    fn last_pair(self) -> u16;

    fn to_bytes(self) -> Bytes;

    /// The inverse of [`Isa128::load_board`].
    #[inline(always)]
    fn to_board(self) -> Board {
        // SAFETY: a board is two integers, which may hold any bytes.
        unsafe { transmute(self.to_bytes()) }
    }
}
