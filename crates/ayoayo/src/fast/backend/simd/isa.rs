//! What an instruction set architecture (ISA) must supply: vectors with lanes of 32 bits.
//!
//! A *mask* is a vector that is all ones in some lanes and zero in the rest. A *bitmask* is an
//! integer with a bit for each lane.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shl, Shr, Sub};

use crate::fast::data::board::Board;
use crate::fast::data::scratch::MAX_LANES;

/// A token that proves that the processor has an instruction set. It is the only source of that
/// set's vectors, so a vector is a proof too, and its operations are safe to call.
///
/// A function that takes a slice uses the first [`LANES`](Self::LANES) entries, and panics if there
/// are fewer.
pub(crate) trait Isa: Copy {
    type Vector: Vector;

    /// A power of two, and at most [`MAX_LANES`].
    const LANES: usize;

    /// The bitmask of every lane.
    const ALL_LANES: u32 = (1 << Self::LANES) - 1;

    /// The same value in every lane.
    fn splat(self, value: u32) -> Self::Vector;

    fn load(self, from: &[u32]) -> Self::Vector;

    /// Widens a byte into each lane.
    fn load_bytes(self, from: &[u8]) -> Self::Vector;

    /// Transposes boards, so that vector n has the nth 32-bit word of each, a board to a lane.
    fn load_boards(self, from: &[Board]) -> [Self::Vector; 4];

    /// The inverse of [`load_boards`](Self::load_boards).
    fn store_boards(self, words: [Self::Vector; 4], to: &mut [Board]);

    /// `first`, `first + 1` and so on.
    #[inline(always)]
    fn count_from(self, first: usize) -> Self::Vector {
        const LANE_NUMBERS: [u32; MAX_LANES] =
            [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
        self.splat(first as u32) + self.load(&LANE_NUMBERS)
    }

    /// Subtracts `modulus` from each lane that is at least as great.
    #[inline(always)]
    fn wrap_once(self, values: Self::Vector, modulus: u32) -> Self::Vector {
        // A lane that is smaller wraps round to a huge number, and so loses.
        values.min_unsigned(values - self.splat(modulus))
    }

    /// How often a lap of `seeds` goes right round a ring of `length` places before the round in
    /// which its last seed falls. That is `(seeds - 1) / length`, or zero for no seeds.
    #[inline(always)]
    fn whole_rounds(self, seeds: Self::Vector, length: usize) -> Self::Vector {
        // Division by a fixed-point reciprocal. This one is just too small, which gives the `- 1`.
        seeds.mul_high_u16(self.splat(0xffff / length as u32))
    }
}

/// Operations on each lane. Arithmetic wraps, and shifts bring in zeros.
pub(crate) trait Vector:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// Shifts each lane left by its own count. A count outside 0 to 31 must give zero.
    fn shl_each(self, counts: Self) -> Self;

    /// Shifts each lane right by its own count. A count outside 0 to 31 must give zero.
    fn shr_each(self, counts: Self) -> Self;

    /// Subtracts each byte on its own, with no borrow from the next.
    fn sub_bytes(self, other: Self) -> Self;

    /// Multiplies each 16-bit half on its own, and keeps the high 16 bits of the product.
    fn mul_high_u16(self, other: Self) -> Self;

    fn min_unsigned(self, other: Self) -> Self;

    fn max_signed(self, other: Self) -> Self;

    /// The mask of lanes that are equal.
    fn eq(self, other: Self) -> Self;

    /// The mask of lanes that are greater, as signed numbers.
    fn gt(self, other: Self) -> Self;

    /// The mask of lanes that are negative. On AVX-512 this is quicker than a comparison.
    fn is_negative(self) -> Self;

    /// The top bit of each lane, also known as a movemask.
    fn bitmask(self) -> u32;

    /// Moves the lanes of a bitmask to the front, in order. The other lanes may hold anything.
    fn compress(self, lanes: u32) -> Self;

    /// Writes every lane, and panics if the slice is too short.
    fn store(self, to: &mut [u32]);
}
