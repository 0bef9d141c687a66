//! Games of one lap. A lookup table gives the whole lap, by its column and its seeds, and the
//! capture is found without a branch.

use super::ring::Ring;
use super::{Kernel, Sown};
use crate::MAX_SEEDS;
use crate::fast::data::board::{Board, OPPONENT_BYTE};
use crate::fast::data::row::{self, COLUMNS};
use crate::rules::parts::Parts;

/// Awari and Oware: `Sowing::OneLap`, then `Capture::TwosAndThrees`.
pub(crate) struct TwosAndThrees<const SPARES_WHOLE_ROW: bool>;

impl<const SPARES_WHOLE_ROW: bool> Kernel for TwosAndThrees<SPARES_WHOLE_ROW> {
    const BRANCHLESS: bool = true;

    #[inline(always)]
    fn sow(_: &Parts, board: Board, column: usize) -> Option<Sown> {
        static LAPS: LapTable = LapTable::new(Ring::SkipsOwnHole);
        let lap = LAPS.get(board, column);
        let mut board = lap.sow(board);

        let mut taken = board.opponent & run_of_twos_and_threes(board.opponent, lap.opponent_mask);
        if SPARES_WHOLE_ROW && taken == board.opponent & row::HOLES {
            taken = 0;
        }
        board.opponent -= taken;
        board.mover += row::in_store(row::sum(taken).into());
        Some(Sown { board, again: false })
    }
}

/// A mask of the unbroken run of twos and threes that ends at the last hole of `reached`.
///
/// ```text
/// holes     2   5   3   2   2   1
/// reached   ff  ff  ff  ff  0   0     the last seed fell in the fourth hole
/// breaks    0   1   0   0   0   0
/// run       0   0   ff  ff  0   0
/// ```
#[inline(always)]
fn run_of_twos_and_threes(holes: u64, reached: u64) -> u64 {
    // Setting the low bit turns a two into a three, so one comparison finds both.
    let breaks =
        row::nonzero_holes((holes | row::in_each_hole(1)) ^ row::in_each_hole(3)) & reached;
    // The run is above the highest break. `(x - 1) & !x` masks what is below the lowest set bit, so
    // it is applied with the bytes reversed.
    let reversed = breaks.swap_bytes();
    let above_breaks = (reversed.wrapping_sub(1) & !reversed).swap_bytes();
    above_breaks & reached
}

/// Kalah: `Sowing::ThroughStore`, then `Capture::Facing` with `LastSeed::Taken`, or with
/// `AlwaysTaken` if `EMPTY_CAPTURE`.
pub(crate) struct ThroughStore<const EMPTY_CAPTURE: bool>;

impl<const EMPTY_CAPTURE: bool> Kernel for ThroughStore<EMPTY_CAPTURE> {
    const BRANCHLESS: bool = true;

    #[inline(always)]
    fn sow(_: &Parts, board: Board, column: usize) -> Option<Sown> {
        static LAPS: LapTable = LapTable::new(Ring::ThroughStore);
        let lap = LAPS.get(board, column);
        let mut board = lap.sow(board);

        // Both are zero unless the lap ended in one of the mover's holes, so nothing else is taken.
        let last = board.mover & lap.mover_mask & row::HOLES;
        let facing = board.opponent & lap.opponent_mask;
        let last_is_alone = last == lap.mover_mask & row::in_each_hole(1);
        let captures = last_is_alone & (EMPTY_CAPTURE | (facing != 0));

        let all_or_nothing = u64::from(captures).wrapping_neg();
        let last_taken = last & all_or_nothing;
        let facing_taken = facing & all_or_nothing;
        board.mover -= last_taken;
        board.mover += row::in_store(row::sum(last_taken + facing_taken).into());
        board.opponent -= facing_taken;
        Some(Sown { board, again: lap.mover_mask == row::STORE })
    }
}

/// What one lap does.
#[derive(Clone, Copy)]
struct Lap {
    /// What is added to each row. The lifted seeds are subtracted, so the mover's sum wraps.
    change: Board,
    /// The byte of the mover's row where the last seed falls, if it does: a hole or the store.
    mover_mask: u64,
    /// The opponent's holes that the lap may capture.
    opponent_mask: u64,
}

impl Lap {
    /// The lap of an empty hole.
    const NOTHING: Lap = Lap { change: Board::EMPTY, mover_mask: 0, opponent_mask: 0 };

    const fn new(ring: Ring, column: usize, seeds: usize) -> Lap {
        let mut dropped: u128 = 0;
        let mut nth = 1;
        while nth <= seeds {
            dropped += 1 << (8 * ring.byte_of_seed(column, nth));
            nth += 1;
        }
        let mut change = Board::from_u128(dropped);
        change.mover = change.mover.wrapping_sub(row::in_byte(seeds as u64, column));

        let last = ring.byte_of_seed(column, seeds);
        let mover_mask = if last < OPPONENT_BYTE { row::byte_mask(last) } else { 0 };
        let opponent_mask = match ring {
            // Twos and threes: their holes up to the last seed.
            Ring::SkipsOwnHole if last >= OPPONENT_BYTE => {
                row::in_byte(1, last - OPPONENT_BYTE + 1) - 1
            }
            // Kalah: the hole that faces the last seed.
            Ring::ThroughStore if last < COLUMNS => row::byte_mask(row::facing(last)),
            Ring::SkipsOwnHole | Ring::ThroughStore => 0,
        };
        Lap { change, mover_mask, opponent_mask }
    }

    #[inline(always)]
    fn sow(&self, board: Board) -> Board {
        Board {
            mover: board.mover.wrapping_add(self.change.mover),
            opponent: board.opponent + self.change.opponent,
        }
    }
}

/// A power of two, so that a mask can stand in for the bounds check.
const LAPS_PER_COLUMN: usize = (MAX_SEEDS as usize + 1).next_power_of_two();

/// Every lap, by its column and its seeds.
struct LapTable {
    laps: [[Lap; LAPS_PER_COLUMN]; COLUMNS],
}

impl LapTable {
    const fn new(ring: Ring) -> LapTable {
        let mut laps = [[Lap::NOTHING; LAPS_PER_COLUMN]; COLUMNS];
        let mut column = 0;
        while column < COLUMNS {
            let mut seeds = 1;
            while seeds <= MAX_SEEDS as usize {
                laps[column][seeds] = Lap::new(ring, column, seeds);
                seeds += 1;
            }
            column += 1;
        }
        LapTable { laps }
    }

    #[inline(always)]
    fn get(&self, board: Board, column: usize) -> &Lap {
        let seeds = usize::from(row::byte(board.mover, column));
        &self.laps[column][seeds % LAPS_PER_COLUMN]
    }
}
