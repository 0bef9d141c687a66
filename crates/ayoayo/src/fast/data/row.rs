//! One player's side of the board, packed into a `u64`.
//!
//! ```text
//! byte   0  1  2  3  4  5    6       7
//!        holes, by column    store   a bit for each column where this player owns a pair of uurs
//! ```
//!
//! The functions here treat all six holes at once with ordinary integer arithmetic, which is known
//! as SWAR (SIMD within a register). It works because a board has at most 72 seeds: no byte carries
//! into the next, and the top bit of each is free to hold the result of a test.

use crate::MAX_SEEDS;

const _: () =
    assert!(MAX_SEEDS < 127, "a hole's top bit must stay clear, even with a seed to come");

/// The holes in a row.
pub(crate) const COLUMNS: usize = 6;
/// A bit for each column.
pub(crate) const ALL_COLUMNS: u8 = (1 << COLUMNS) - 1;

pub(crate) const STORE_BYTE: usize = 6;
pub(crate) const UUR_BYTE: usize = 7;

/// A mask of the six holes.
pub(crate) const HOLES: u64 = in_each_hole(0xff);
/// A mask of the store.
pub(crate) const STORE: u64 = byte_mask(STORE_BYTE);

/// A row with `value` in each hole: a broadcast, by multiplication.
#[inline(always)]
pub(crate) const fn in_each_hole(value: u64) -> u64 {
    value * 0x0101_0101_0101
}

/// A row with `value` in one byte.
#[inline(always)]
pub(crate) const fn in_byte(value: u64, byte: usize) -> u64 {
    value << (8 * byte)
}

/// A row with `seeds` in its store.
#[inline(always)]
pub(crate) const fn in_store(seeds: u64) -> u64 {
    in_byte(seeds, STORE_BYTE)
}

#[inline(always)]
pub(crate) const fn byte_mask(byte: usize) -> u64 {
    in_byte(0xff, byte)
}

#[inline(always)]
pub(crate) const fn byte(row: u64, byte: usize) -> u8 {
    (row >> (8 * byte)) as u8
}

/// The column of the other row that faces this one.
#[inline(always)]
pub(crate) const fn facing(column: usize) -> usize {
    COLUMNS - 1 - column
}

/// [`facing`], for a bit set of columns.
#[inline(always)]
pub(crate) const fn facing_columns(columns: u8) -> u8 {
    columns.reverse_bits() >> (8 - COLUMNS)
}

/// Whether the holes have no seeds.
#[inline(always)]
pub(crate) const fn is_empty(row: u64) -> bool {
    row & HOLES == 0
}

/// The seeds in the holes: a horizontal sum.
///
/// Multiplying by 0x01…01 adds each byte to those above it, so the last hole gets the total.
#[inline(always)]
pub(crate) const fn sum(row: u64) -> u8 {
    byte(row.wrapping_mul(in_each_hole(1)), COLUMNS - 1)
}

/// A one in each hole that is not zero, and nothing elsewhere: the zero-byte test.
///
/// Adding 0x7f carries into a byte's top bit unless the byte is zero.
#[inline(always)]
pub(crate) const fn nonzero_holes(row: u64) -> u64 {
    ((row + in_each_hole(0x7f)) & in_each_hole(0x80)) >> 7
}

/// A one in each hole that holds exactly `seeds`.
#[inline(always)]
pub(crate) const fn holes_equal_to(row: u64, seeds: u64) -> u64 {
    nonzero_holes(row ^ in_each_hole(seeds)) ^ in_each_hole(1)
}

/// A bit for each column that has seeds: a movemask, by multiplication.
#[inline(always)]
pub(crate) const fn occupied_columns(row: u64) -> u8 {
    // Its terms shift the low bit of byte n to bit n of the top byte, and no two products overlap.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    byte(nonzero_holes(row).wrapping_mul(GATHER), 7)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tests_and_sums_see_only_the_holes() {
        let row = u64::from_le_bytes([4, 0, 1, 0, 0, 60, 4, 0b10]);
        assert_eq!(sum(row), 65);
        assert_eq!(nonzero_holes(row).to_le_bytes(), [1, 0, 1, 0, 0, 1, 0, 0]);
        assert_eq!(holes_equal_to(row, 4).to_le_bytes(), [1, 0, 0, 0, 0, 0, 0, 0]);
        assert_eq!(occupied_columns(row), 0b10_0101);
        assert!(is_empty(row & !HOLES));
    }
}
