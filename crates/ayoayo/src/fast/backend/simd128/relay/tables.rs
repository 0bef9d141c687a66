//! Every lap and capture of a relay, as rows of bytes that are worked out at compile time.
//!
//! A relay's vector is a board with a *cursor*: the byte where the latest lap ended. These games have
//! no uurs, so the opponent's store moves to byte 7, and that frees the last two bytes for it.
//!
//! ```text
//! byte   0 to 5          6               7                  8 to 13            14                 15
//!        mover's holes   mover's store   opponent's store   opponent's holes   16 * cursor + 14   cursor
//! ```
//!
//! When that vector is shuffled by the low four bits of its own bytes, byte 14 picks itself, and byte
//! 15 picks the seeds under the cursor. Read as one number, the two say which lap comes next.

use crate::fast::backend::simd128::isa::{Bytes, NOWHERE};
use crate::fast::backend::simd128::laps::{COUNT_SLOTS, COUNTS, Lap};
use crate::fast::data::board::{HOLE_COUNT, OPPONENT_BYTE, byte_of_hole};
use crate::fast::data::row::{self, COLUMNS, STORE_BYTE};
use crate::fast::kernel::skip::{SkipLap, SkipNone, SkipRule};
use crate::rules::parts::Skip;

/// A cursor is one of a vector's bytes.
pub(super) const CURSORS: usize = size_of::<Bytes>();

const SELF_PICKING_BYTE: usize = 14;
const CURSOR_BYTE: usize = 15;

/// The shuffle that turns a board into a relay's vector, with no cursor yet.
pub(super) const FROM_BOARD: Bytes =
    [0, 1, 2, 3, 4, 5, 6, 14, 8, 9, 10, 11, 12, 13, NOWHERE, NOWHERE];

/// The shuffle that turns a relay's vector into the board as the opponent sees it.
const TO_NEXT_BOARD: Bytes = [8, 9, 10, 11, 12, 13, 7, NOWHERE, 0, 1, 2, 3, 4, 5, 6, NOWHERE];

/// What a lap adds to a relay's vector, its cursor included.
#[repr(align(64))] // A cache line.
pub(crate) struct LapTables {
    /// By seeds, then column. An empty hole leaves the cursor on itself.
    pub(super) first: [[Bytes; COLUMNS]; COUNTS],
    /// By seeds, then cursor. With fewer than two seeds a relay has stopped, and the row is zero.
    pub(super) later: [[Bytes; CURSORS]; COUNT_SLOTS],
}

impl LapTables {
    const fn new(skip: Skip) -> LapTables {
        let mut first = [[[0; 16]; COLUMNS]; COUNTS];
        let mut later = [[[0; 16]; CURSORS]; COUNT_SLOTS];
        let mut seeds = 0;
        while seeds < COUNTS {
            let mut hole = 0;
            while hole < HOLE_COUNT {
                let lap = Lap::new(hole, seeds, skip);
                if hole < COLUMNS {
                    first[seeds][hole] = with_cursor_moved(&lap, 0);
                    first[seeds][hole][SELF_PICKING_BYTE] += SELF_PICKING_BYTE as u8;
                }
                if seeds > 1 {
                    let cursor = byte_of_hole(hole);
                    later[seeds][cursor] = with_cursor_moved(&lap, cursor);
                }
                hole += 1;
            }
            seeds += 1;
        }
        LapTables { first, later }
    }
}

/// A lap's change to the holes, and to a cursor that was at `from`.
const fn with_cursor_moved(lap: &Lap, from: usize) -> Bytes {
    let distance = lap.last.wrapping_sub(from as u8);
    let mut change = lap.change;
    change[CURSOR_BYTE] = distance;
    change[SELF_PICKING_BYTE] = distance.wrapping_mul(CURSORS as u8);
    change
}

/// A rule under which a lap depends only on its own hole and seeds.
pub(crate) trait TabledSkip: SkipRule {
    const LAPS: &LapTables;
}

static LAPS_THAT_SKIP_THEIR_HOLE: LapTables = LapTables::new(Skip::Lap);
static LAPS_THAT_SKIP_NO_HOLE: LapTables = LapTables::new(Skip::None);

impl TabledSkip for SkipLap {
    const LAPS: &LapTables = &LAPS_THAT_SKIP_THEIR_HOLE;
}

impl TabledSkip for SkipNone {
    const LAPS: &LapTables = &LAPS_THAT_SKIP_NO_HOLE;
}

/// Shuffles of a stopped relay's vector. Each gives a board as the opponent sees it.
#[derive(Clone, Copy)]
pub(super) struct Capture {
    /// All but the seeds that face the cursor.
    pub rest: Bytes,
    /// Only those seeds, in the mover's store.
    pub facing_in_store: Bytes,
    /// Only those seeds, in the cursor's hole.
    pub facing_at_cursor: Bytes,
}

/// By cursor. A relay that stops in the opponent's row captures nothing.
pub(super) static CAPTURES: [Capture; CURSORS] = {
    let nothing = [NOWHERE; 16];
    let none = Capture { rest: TO_NEXT_BOARD, facing_in_store: nothing, facing_at_cursor: nothing };
    let mut captures = [none; CURSORS];
    let mut column = 0;
    while column < COLUMNS {
        let facing = row::facing(column);
        let facing_byte = (OPPONENT_BYTE + facing) as u8;
        captures[column].rest[facing] = NOWHERE;
        captures[column].facing_in_store[OPPONENT_BYTE + STORE_BYTE] = facing_byte;
        captures[column].facing_at_cursor[OPPONENT_BYTE + column] = facing_byte;
        column += 1;
    }
    captures
};
