use std::fmt;

use crate::{BySide, Hole, MAX_SEEDS, Position, Side};

/// The six holes of a row.
pub(super) const HOLES: u64 = 0x0000_ffff_ffff_ffff;
/// One seed in each hole of a row.
pub(super) const ONES: u64 = 0x0000_0101_0101_0101;
/// One seed in a row's store.
pub(super) const STORE: u64 = 1 << 48;

/// A position without its rules, seen from the side to move.
///
/// Its holes are numbered 0 to 5 for the mover and 6 to 11 for the opponent, in sowing order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Board {
    // A row is six bytes of holes, one for the store, and one with a bit for each column of this
    // row where its player owns a pair of uurs.
    pub(super) mover: u64,
    pub(super) other: u64,
}

impl Board {
    /// These holes with empty stores, or `None` if they hold more than [`MAX_SEEDS`].
    #[inline]
    pub fn from_holes(holes: [u8; 12]) -> Option<Board> {
        let seeds: u32 = holes.iter().map(|&seeds| u32::from(seeds)).sum();
        (seeds <= u32::from(MAX_SEEDS)).then(|| Board::pack(holes))
    }

    /// The board with these [rows](Self::rows) and empty stores, or `None` if they are not six
    /// bytes each or hold more than [`MAX_SEEDS`].
    #[inline]
    pub fn from_rows([mover, other]: [u64; 2]) -> Option<Board> {
        const EVEN: u64 = 0x00ff_00ff_00ff;
        let columns = mover.wrapping_add(other);
        let pairs = (columns & EVEN) + (columns >> 8 & EVEN);
        let seeds = (pairs.wrapping_mul(0x0001_0001_0001) >> 32) as u16;
        let valid = (mover | other) & !(0x7f * ONES) == 0 && seeds <= MAX_SEEDS.into();
        valid.then_some(Board { mover, other })
    }

    /// The seeds in each hole: the mover's, then the opponent's.
    #[inline]
    pub fn holes(self) -> [u8; 12] {
        let [a, b, c, d, e, f, ..] = self.mover.to_le_bytes();
        let [g, h, i, j, k, l, ..] = self.other.to_le_bytes();
        [a, b, c, d, e, f, g, h, i, j, k, l]
    }

    /// The holes of the mover and of the opponent, a byte each from the lowest.
    #[inline]
    pub fn rows(self) -> [u64; 2] {
        [self.mover & HOLES, self.other & HOLES]
    }

    /// The stores of the mover and of the opponent.
    #[inline]
    pub fn stores(self) -> [u8; 2] {
        [(self.mover >> 48) as u8, (self.other >> 48) as u8]
    }

    /// The mover's store less the opponent's.
    #[inline]
    pub fn lead(self) -> i32 {
        let [mover, other] = self.stores();
        i32::from(mover) - i32::from(other)
    }

    /// The seeds in all twelve holes.
    #[inline]
    pub fn seeds(self) -> u8 {
        row_sum(self.mover + self.other)
    }

    /// The seeds in the mover's own holes less those in the opponent's. An uur is its owner's.
    #[inline]
    pub fn holdings(self) -> i32 {
        let rows = i32::from(row_sum(self.mover)) - i32::from(row_sum(self.other));
        if (self.mover | self.other) >> 56 == 0 {
            return rows;
        }
        let held_across = |owner: u64, row: u64| -> i32 {
            let columns = (0..6).filter(|column| owner >> (56 + column) & 1 == 1);
            columns.map(|column| i32::from(row.to_le_bytes()[5 - column])).sum()
        };
        rows + 2 * (held_across(self.mover, self.other) - held_across(self.other, self.mover))
    }

    /// A bit for each hole that is an uur: the mover's uurs, then the opponent's.
    #[inline]
    pub fn uurs(self) -> [u16; 2] {
        let [mover, other] = [(self.mover >> 56) as u16, (self.other >> 56) as u16];
        if mover | other == 0 {
            return [0; 2];
        }
        [mover | mover.reverse_bits() >> 4, other << 6 | other.reverse_bits() >> 10]
    }

    /// The same board with both stores empty.
    #[inline]
    pub fn without_stores(self) -> Board {
        Board { mover: self.mover & !(0xff * STORE), other: self.other & !(0xff * STORE) }
    }

    /// The same seeds, seen from the other side.
    #[inline]
    pub fn flipped(self) -> Board {
        Board { mover: self.other, other: self.mover }
    }

    /// A well-mixed hash, the same on every platform.
    #[inline]
    pub fn hash64(self) -> u64 {
        let mix = |word: u64| (word ^ word >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed =
            mix(mix(self.mover).wrapping_add(self.other.wrapping_mul(0xd6e8_feb8_6659_fd93)));
        mixed ^ mixed >> 29
    }

    #[inline]
    pub(super) fn pack(holes: [u8; 12]) -> Board {
        let [a, b, c, d, e, f, g, h, i, j, k, l] = holes;
        Board {
            mover: u64::from_le_bytes([a, b, c, d, e, f, 0, 0]),
            other: u64::from_le_bytes([g, h, i, j, k, l, 0, 0]),
        }
    }

    /// A bit for each column of the mover's row that is an uur, whoever owns it.
    #[inline]
    pub(super) fn uur_columns(self) -> u8 {
        (self.mover >> 56) as u8 | ((self.other >> 56) as u8).reverse_bits() >> 2
    }
}

/// The seeds in the holes of a row.
#[inline(always)]
pub(super) fn row_sum(row: u64) -> u8 {
    (row.wrapping_mul(ONES) >> 40) as u8
}

/// The top bit of each hole that is not zero. No byte may be over 128.
#[inline(always)]
pub(super) fn nonzero(row: u64) -> u64 {
    (row + 0x7f * ONES) & (0x80 * ONES)
}

/// A bit for each column of a row that has seeds.
#[inline(always)]
pub(super) fn occupied(row: u64) -> u8 {
    ((nonzero(row) >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

impl From<&Position> for Board {
    fn from(position: &Position) -> Board {
        let rows = BySide::from_fn(|side: Side| {
            let mut bytes = [0; 8];
            for hole in Hole::row(side) {
                bytes[hole.column()] = position.seeds(hole);
                bytes[7] |= u8::from(position.uur(hole) == Some(side)) << hole.column();
            }
            bytes[6] = position.stores()[side];
            u64::from_le_bytes(bytes)
        });
        Board { mover: rows[position.turn()], other: rows[!position.turn()] }
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}/{:?}", self.mover.to_le_bytes(), self.other.to_le_bytes())
    }
}
