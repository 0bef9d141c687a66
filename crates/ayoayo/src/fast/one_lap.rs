//! Games of one lap: a table gives the whole lap, and the capture is found without a branch.

use super::Board;
use super::board::{HOLES, ONES, STORE, nonzero, row_sum};
use super::kernel::Kernel;
use crate::rules::parts::Parts;

/// What a lap does, by its column and its seeds.
#[derive(Clone, Copy)]
struct Lap {
    /// Added to the rows. The lifted seeds are subtracted here, so the sum wraps.
    mover: u64,
    other: u64,
    /// Where the last seed falls, in the form that each game's capture wants.
    last: u64,
    facing: u64,
}

/// A power of two, so that a mask can stand in for the bounds check.
const HANDS: usize = 128;

type Laps = [[Lap; HANDS]; 6];

/// Sows every lap once, at compile time. Places are bytes of a board: 6 is the mover's store.
const fn laps(through_store: bool) -> Laps {
    let mut laps = [[Lap { mover: 0, other: 0, last: 0, facing: 0 }; HANDS]; 6];
    let mut column = 0;
    while column < 6 {
        let (mut place, mut sown, mut seeds) = (column, 0_u128, 1);
        while seeds <= crate::MAX_SEEDS as usize {
            place = (place + 1) % 14;
            if place == 7 || (!through_store && (place == 6 || place == column)) {
                continue;
            }
            sown += 1 << (8 * place);
            let (last, facing) = match (through_store, place) {
                (true, 0..6) => (0xff << (8 * place), 0xff << (8 * (5 - place))),
                (true, 6) => (STORE, 0),
                (false, 8..) => (HOLES >> (8 * (13 - place)), 0),
                _ => (0, 0),
            };
            let mover = (sown as u64).wrapping_sub((seeds as u64) << (8 * column));
            laps[column][seeds] = Lap { mover, other: (sown >> 64) as u64, last, facing };
            seeds += 1;
        }
        column += 1;
    }
    laps
}

#[inline(always)]
fn sow_lap(laps: &'static Laps, board: Board, column: usize) -> (Board, &'static Lap) {
    let lap = &laps[column][(board.mover >> (8 * column)) as usize % HANDS];
    (Board { mover: board.mover.wrapping_add(lap.mover), other: board.other + lap.other }, lap)
}

/// Oware and its kin. `last` covers the opponent's holes up to the last seed.
pub(super) struct TwosAndThrees<const SPARES_WHOLE_ROW: bool>;

static SKIPPING: Laps = laps(false);

impl<const SPARES_WHOLE_ROW: bool> Kernel for TwosAndThrees<SPARES_WHOLE_ROW> {
    const STRAIGHT_LINE: bool = true;

    #[inline(always)]
    fn sow(_: &Parts, board: Board, column: usize) -> Option<(Board, bool)> {
        let (mut after, lap) = sow_lap(&SKIPPING, board, column);
        let neither_two_nor_three = nonzero((after.other | ONES) ^ (3 * ONES)) & lap.last;
        // With the bytes reversed, the run is everything below the lowest hole that breaks it.
        let breaks = neither_two_nor_three.swap_bytes() >> 7;
        let run = (breaks.wrapping_sub(1) & !breaks).swap_bytes() & lap.last;
        let mut taken = after.other & run;
        if SPARES_WHOLE_ROW && taken == after.other & HOLES {
            taken = 0;
        }
        after.other -= taken;
        after.mover += u64::from(row_sum(taken)) * STORE;
        Some((after, false))
    }
}

/// Kalah. `last` covers the mover's hole that the last seed falls in, or is [`STORE`].
pub(super) struct ThroughStore<const EMPTY_CAPTURE: bool>;

static STORING: Laps = laps(true);

impl<const EMPTY_CAPTURE: bool> Kernel for ThroughStore<EMPTY_CAPTURE> {
    const STRAIGHT_LINE: bool = true;

    #[inline(always)]
    fn sow(_: &Parts, board: Board, column: usize) -> Option<(Board, bool)> {
        let (mut after, lap) = sow_lap(&STORING, board, column);
        let (last, facing) = (after.mover & lap.last & HOLES, after.other & lap.facing);
        let captures = (last == lap.last & ONES) & (EMPTY_CAPTURE | (facing != 0));
        let keep = u64::from(captures).wrapping_neg();
        let (last, facing) = (last & keep, facing & keep);
        after.mover = after.mover - last + u64::from(row_sum(last + facing)) * STORE;
        after.other -= facing;
        Some((after, lap.last == STORE))
    }
}
