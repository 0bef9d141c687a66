//! The shape of a network, which the engine shares with its trainer. It is not a stable interface.
//!
//! The inputs are one-hot: a board selects one row of weights for each hole, by what is in it, and
//! one for the number of seeds in play. A hidden unit adds up its weight in each of those rows. The
//! sum is clipped and squared (a squared clipped ReLU), and the output is a weighted total of the
//! units, with other weights for each stage of the game. All of it is done in integers.
//!
//! | A file has | Bytes |
//! | --- | --- |
//! | [`MAGIC`] | 8 |
//! | For each stage, its bias and RMS error in hundredths of a seed | 2 little-endian `i16` |
//! | For each block, [`INPUTS`] rows of input weights and [`STAGES`] of output weights | [`BLOCK`] `i8` a row |
//! | The CRC-32 of all that | A little-endian `u32` |

use ayoayo::MAX_SEEDS;
use ayoayo::fast::Board;

use crate::row::COLUMNS;

/// The first bytes of a file. The last is the format's version.
pub const MAGIC: &[u8; 8] = b"AYONET\x00\x01";
/// Hidden units come in blocks of this many.
pub const BLOCK: usize = 64;
/// The most that a network has.
pub const MOST_BLOCKS: usize = 4;
/// The integer that stands for a weight of 1.
pub const ONE: i16 = 64;
/// Where a hidden unit's sum is clipped.
pub const CEILING: i16 = 127;

const HOLES: usize = 2 * COLUMNS;

// A hole's state is its count of seeds, or else whose uur it is.
/// A hole with more seeds looks the same as one with this many.
const MOST_COUNTED: usize = 21;
const OWN_UUR: usize = MOST_COUNTED + 1;
const OPPONENTS_UUR: usize = MOST_COUNTED + 2;
const HOLE_STATES: usize = MOST_COUNTED + 3;

/// The rows for the number of seeds in play come after those for the holes.
const FIRST_SEEDS_ROW: usize = HOLES * HOLE_STATES;
/// The rows of weights that a board chooses among.
pub const INPUTS: usize = FIRST_SEEDS_ROW + MAX_SEEDS as usize + 1;

const SEEDS_PER_STAGE: usize = 4;
/// The stages of a game.
pub const STAGES: usize = stage(MAX_SEEDS) + 1;

/// The stage of a board with this many seeds.
#[inline(always)]
pub const fn stage(seeds: u8) -> usize {
    seeds as usize / SEEDS_PER_STAGE
}

/// What a network sees of a board.
#[derive(Clone, Copy, Debug)]
pub struct Inputs {
    /// The rows of weights to add up.
    pub rows: [usize; HOLES + 1],
    /// The stage of the game.
    pub stage: usize,
    /// The mover's seeds in uurs less the opponent's. They are as good as taken.
    pub banked: i32,
}

impl Inputs {
    /// Reads a board, whatever its stores.
    #[inline(always)]
    pub fn of(board: Board) -> Inputs {
        let rows = board.rows();
        let is_plain = board.uurs() == [0; 2] && !has_uncounted_seeds(rows);
        // Usually each hole's state is just its seeds, and the rows can stay packed in registers.
        if is_plain {
            return Inputs::new(rows, board.seeds(), 0);
        }
        let (states, seeds_in_play, banked) = Inputs::read_hole_by_hole(board);
        Inputs::new(states, seeds_in_play, banked)
    }

    /// The arguments for [`new`](Self::new).
    #[inline(never)]
    fn read_hole_by_hole(board: Board) -> ([u64; 2], u8, i32) {
        let [own_uurs, opponents_uurs] = board.uurs();
        let mut states = [0; HOLES];
        let mut seeds_in_play = board.seeds();
        let mut banked = 0;
        for (hole, seeds) in board.holes().into_iter().enumerate() {
            if own_uurs >> hole & 1 == 1 {
                states[hole] = OWN_UUR;
                seeds_in_play -= seeds;
                banked += i32::from(seeds);
            } else if opponents_uurs >> hole & 1 == 1 {
                states[hole] = OPPONENTS_UUR;
                seeds_in_play -= seeds;
                banked -= i32::from(seeds);
            } else {
                states[hole] = usize::from(seeds).min(MOST_COUNTED);
            }
        }
        let mut packed = [0; 2];
        for (hole, state) in states.into_iter().enumerate() {
            packed[hole / COLUMNS] |= (state as u64) << (8 * (hole % COLUMNS));
        }
        (packed, seeds_in_play, banked)
    }

    /// `states` has a word for each row of the board, and in it a byte for each hole.
    #[inline(always)]
    fn new(states: [u64; 2], seeds_in_play: u8, banked: i32) -> Inputs {
        // The `min` and the mask change nothing, but spare the network its bounds checks.
        const STATE_MASK: usize = HOLE_STATES.next_power_of_two() - 1;
        let seeds_in_play = seeds_in_play.min(MAX_SEEDS);
        let mut rows = [0; HOLES + 1];
        for hole in 0..HOLES {
            let state = (states[hole / COLUMNS] >> (8 * (hole % COLUMNS))) as usize & STATE_MASK;
            rows[hole] = hole * HOLE_STATES + state;
        }
        rows[HOLES] = FIRST_SEEDS_ROW + usize::from(seeds_in_play);
        Inputs { rows, stage: stage(seeds_in_play), banked }
    }
}

/// Whether some hole has more than [`MOST_COUNTED`] seeds.
#[inline(always)]
fn has_uncounted_seeds([mover, opponent]: [u64; 2]) -> bool {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    // Adding this to a hole carries into its top bit if it has too many.
    const HEADROOM: u64 = (0x7f - MOST_COUNTED as u64) * EACH_BYTE;
    ((mover + HEADROOM) | (opponent + HEADROOM)) & (0x80 * EACH_BYTE) != 0
}
