//! A position packed into two words, one for each [`row`].

use std::fmt;

use super::bits::{has_bit, set_bits};
use super::row::{self, COLUMNS, STORE_BYTE, UUR_BYTE};
use crate::{BySide, Hole, MAX_SEEDS, Position, Setup, Side};

/// The holes of both rows.
pub(crate) const HOLE_COUNT: usize = 2 * COLUMNS;

/// The byte of a board where the opponent's row begins.
pub(crate) const OPPONENT_BYTE: usize = size_of::<u64>();

/// Which of a board's sixteen bytes holds a hole.
pub(crate) const fn byte_of_hole(hole: usize) -> usize {
    if hole < COLUMNS { hole } else { OPPONENT_BYTE + hole - COLUMNS }
}

/// A position without its rules, seen from the side to move.
///
/// Its holes are numbered 0 to 5 for the mover and 6 to 11 for the opponent, in sowing order.
///
/// ```
/// use ayoayo::fast::Board;
/// use ayoayo::{Position, Rules};
///
/// let north_to_move = Position::parse(Rules::default(), "1-2-3-0-0-0-0-0-0-0-5-6-20-11-N")?;
/// let board = Board::from(&north_to_move);
/// assert_eq!(board.holes(), [0, 0, 0, 0, 5, 6, 1, 2, 3, 0, 0, 0]);
/// assert_eq!(board.stores(), [11, 20]);
/// assert_eq!(board.lead(), -9);
/// # Ok::<(), ayoayo::PositionError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(C)] // Vector back ends load and store boards as plain bytes.
pub struct Board {
    pub(in crate::fast) mover: u64,
    pub(in crate::fast) opponent: u64,
}

impl Board {
    pub(in crate::fast) const EMPTY: Board = Board { mover: 0, opponent: 0 };

    /// These holes with empty stores, or `None` if they hold more than [`MAX_SEEDS`].
    #[inline]
    pub fn from_holes(holes: [u8; 12]) -> Option<Board> {
        let seeds: u32 = holes.iter().map(|&seeds| u32::from(seeds)).sum();
        if seeds > u32::from(MAX_SEEDS) {
            return None;
        }
        let pack = |holes: &[u8]| {
            let mut bytes = [0; 8];
            bytes[..COLUMNS].copy_from_slice(holes);
            u64::from_le_bytes(bytes)
        };
        Some(Board { mover: pack(&holes[..COLUMNS]), opponent: pack(&holes[COLUMNS..]) })
    }

    /// The board with these [rows](Self::rows) and empty stores, or `None` if they are not six
    /// bytes each or hold more than [`MAX_SEEDS`].
    ///
    /// ```
    /// use ayoayo::fast::Board;
    ///
    /// let board = Board::from_rows([0x03_02_01, 0x09]).unwrap();
    /// assert_eq!(board.holes(), [1, 2, 3, 0, 0, 0, 9, 0, 0, 0, 0, 0]);
    /// ```
    #[inline]
    pub fn from_rows([mover, opponent]: [u64; 2]) -> Option<Board> {
        if (mover | opponent) & !row::in_each_hole(0x7f) != 0 {
            return None;
        }
        // The total may not fit in a byte, so this is `row::sum` on three fields of 16 bits.
        const EVEN_BYTES: u64 = 0x00ff_00ff_00ff;
        let columns = mover + opponent;
        let pairs = (columns & EVEN_BYTES) + ((columns >> 8) & EVEN_BYTES);
        let seeds = (pairs.wrapping_mul(0x0001_0001_0001) >> 32) as u16;
        (seeds <= u16::from(MAX_SEEDS)).then_some(Board { mover, opponent })
    }

    /// The seeds in each hole: the mover's, then the opponent's.
    #[inline]
    pub fn holes(self) -> [u8; 12] {
        let mut holes = [0; HOLE_COUNT];
        holes[..COLUMNS].copy_from_slice(&self.mover.to_le_bytes()[..COLUMNS]);
        holes[COLUMNS..].copy_from_slice(&self.opponent.to_le_bytes()[..COLUMNS]);
        holes
    }

    /// The holes of the mover and of the opponent, a byte each from the lowest.
    #[inline]
    pub fn rows(self) -> [u64; 2] {
        [self.mover & row::HOLES, self.opponent & row::HOLES]
    }

    /// The stores of the mover and of the opponent.
    #[inline]
    pub fn stores(self) -> [u8; 2] {
        [row::byte(self.mover, STORE_BYTE), row::byte(self.opponent, STORE_BYTE)]
    }

    /// The mover's store less the opponent's.
    #[inline]
    pub fn lead(self) -> i32 {
        let [mover, opponent] = self.stores();
        i32::from(mover) - i32::from(opponent)
    }

    /// The seeds in all twelve holes.
    #[inline]
    pub fn seeds(self) -> u8 {
        row::sum(self.mover + self.opponent)
    }

    /// The seeds in the mover's own holes less those in the opponent's. An uur is its owner's.
    #[inline]
    pub fn holdings(self) -> i32 {
        let by_row = i32::from(row::sum(self.mover)) - i32::from(row::sum(self.opponent));
        if !self.has_uurs() {
            return by_row;
        }
        // A seed that was counted for the wrong player changes the difference by two.
        by_row + 2 * (self.owned_in_opponents_row() - self.flipped().owned_in_opponents_row())
    }

    /// A bit for each hole that is an uur: the mover's uurs, then the opponent's.
    #[inline]
    pub fn uurs(self) -> [u16; 2] {
        if !self.has_uurs() {
            return [0; 2];
        }
        let holes = |in_movers_row: u8, in_opponents_row: u8| {
            u16::from(in_movers_row) | (u16::from(in_opponents_row) << COLUMNS)
        };
        let mover = row::byte(self.mover, UUR_BYTE);
        let opponent = row::byte(self.opponent, UUR_BYTE);
        [holes(mover, row::facing_columns(mover)), holes(row::facing_columns(opponent), opponent)]
    }

    /// The same board with both stores empty.
    #[inline]
    pub fn without_stores(self) -> Board {
        Board { mover: self.mover & !row::STORE, opponent: self.opponent & !row::STORE }
    }

    /// The same seeds, seen from the other side.
    #[inline]
    pub fn flipped(self) -> Board {
        Board { mover: self.opponent, opponent: self.mover }
    }

    /// A well-mixed hash, the same on every platform.
    #[inline]
    pub fn hash64(self) -> u64 {
        // Xorshift-multiply mixing. Multiplying by a large odd number spreads each bit upward, and
        // the shifts bring the high bits back down.
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        const OPPONENT_FACTOR: u64 = 0xd6e8_feb8_6659_fd93;
        let mix = |word: u64| (word ^ (word >> 32)).wrapping_mul(GOLDEN_RATIO);
        let hash = mix(mix(self.mover).wrapping_add(self.opponent.wrapping_mul(OPPONENT_FACTOR)));
        hash ^ (hash >> 29)
    }

    /// A bit for each column of the mover's row that is an uur, whoever owns it.
    #[inline]
    pub(in crate::fast) fn uur_columns(self) -> u8 {
        row::byte(self.mover, UUR_BYTE) | row::facing_columns(row::byte(self.opponent, UUR_BYTE))
    }

    /// All sixteen bytes as one number, with the mover's row in the low half.
    #[inline(always)]
    pub(in crate::fast) const fn to_u128(self) -> u128 {
        self.mover as u128 | ((self.opponent as u128) << 64)
    }

    #[inline(always)]
    pub(in crate::fast) const fn from_u128(bytes: u128) -> Board {
        Board { mover: bytes as u64, opponent: (bytes >> 64) as u64 }
    }

    /// A valid setup as `mover` sees it, whoever's turn it is.
    pub(in crate::fast) fn from_setup(setup: &Setup, mover: Side) -> Board {
        let pack = |side: Side| {
            let mut bytes = [0; 8];
            for hole in Hole::row(side) {
                bytes[hole.column()] = setup.holes[hole.index()];
                if setup.uurs[hole.index()] == Some(side) {
                    bytes[UUR_BYTE] |= 1 << hole.column();
                }
            }
            bytes[STORE_BYTE] = setup.stores[side];
            u64::from_le_bytes(bytes)
        };
        Board { mover: pack(mover), opponent: pack(!mover) }
    }

    /// This board with South as the mover, so that its holes keep their numbers.
    pub(in crate::fast) fn to_setup(self) -> Setup {
        let mut setup = Setup::new(self.holes());
        let [south, north] = self.stores();
        setup.stores = BySide { south, north };
        for (owner, uurs) in Side::ALL.into_iter().zip(self.uurs()) {
            for hole in set_bits(uurs) {
                setup.uurs[hole] = Some(owner);
            }
        }
        setup
    }

    #[inline]
    fn has_uurs(self) -> bool {
        row::byte(self.mover | self.opponent, UUR_BYTE) != 0
    }

    /// The seeds in those of the mover's uurs that lie in the opponent's row.
    #[inline]
    fn owned_in_opponents_row(self) -> i32 {
        let pairs = row::byte(self.mover, UUR_BYTE);
        (0..COLUMNS)
            .filter(|&column| has_bit(pairs, column))
            .map(|column| i32::from(row::byte(self.opponent, row::facing(column))))
            .sum()
    }
}

impl From<&Position> for Board {
    fn from(position: &Position) -> Board {
        Board::from_setup(&position.setup(), position.turn())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}/{:?}", self.mover.to_le_bytes(), self.opponent.to_le_bytes())
    }
}
