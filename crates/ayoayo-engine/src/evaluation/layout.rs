//! The shape of a network, which the engine shares with its trainer. It is not a stable interface.
//!
//! A hidden unit adds up one weight for each hole's count and one for the seeds on the board. The sum
//! is clipped, squared and weighted for the stage of the game. All of it is done in integers.

use ayoayo::MAX_SEEDS;
use ayoayo::fast::Board;

/// The first bytes of a file. The last is the format's version.
pub const MAGIC: &[u8; 8] = b"AYONET\x00\x01";
/// Hidden units come in blocks of this many.
pub const BLOCK: usize = 64;
/// A weight of 1.
pub const ONE: i16 = 64;
/// Where a hidden unit's sum is clipped.
pub const CEILING: i16 = 127;

const MOST_COUNTED: u8 = 21;
/// Each count, then an uur of either side.
const HOLE_STATES: usize = MOST_COUNTED as usize + 3;
/// The rows of weights that a board chooses among.
pub const INPUTS: usize = 12 * HOLE_STATES + MAX_SEEDS as usize + 1;
/// The stages of a game.
pub const STAGES: usize = stage(MAX_SEEDS) + 1;

/// The stage of a board with this many seeds.
#[inline(always)]
pub const fn stage(seeds: u8) -> usize {
    seeds as usize / 4
}

/// What a network sees of a board.
#[derive(Clone, Copy)]
pub struct Inputs {
    /// The rows of weights to add up.
    pub rows: [usize; 13],
    /// The stage of the game.
    pub stage: usize,
    /// The mover's seeds in uurs less the opponent's. They are as good as taken.
    pub banked: i32,
}

impl Inputs {
    /// Reads a board, whatever its stores.
    #[inline(always)]
    pub fn of(board: Board) -> Inputs {
        let (holes, uurs) = (board.holes(), board.uurs());
        let (mut states, mut seeds) = (holes.map(|seeds| seeds.min(MOST_COUNTED)), board.seeds());
        let mut banked = 0;
        if uurs != [0; 2] {
            for (owner, sign) in [(0, 1), (1, -1)] {
                for hole in (0..12).filter(|hole| uurs[owner] >> hole & 1 == 1) {
                    states[hole] = MOST_COUNTED + 1 + owner as u8;
                    seeds -= holes[hole];
                    banked += sign * i32::from(holes[hole]);
                }
            }
        }
        let seeds = seeds.min(MAX_SEEDS);
        let mut rows = [12 * HOLE_STATES + usize::from(seeds); 13];
        for hole in 0..12 {
            rows[hole] = hole * HOLE_STATES + usize::from(states[hole].min(MOST_COUNTED + 2));
        }
        Inputs { rows, stage: stage(seeds), banked }
    }
}
