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
/// The most that a network has.
pub const MOST_BLOCKS: usize = 4;
/// A weight of 1.
pub const ONE: i16 = 64;
/// Where a hidden unit's sum is clipped.
pub const CEILING: i16 = 127;

const MOST_COUNTED: usize = 21;
/// Each count, then an uur of either side.
const HOLE_STATES: usize = MOST_COUNTED + 3;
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
        if board.uurs() != [0; 2] {
            return Inputs::with_uurs(board);
        }
        let (rows, mut states) = (board.rows(), [0; 12]);
        for (hole, state) in states.iter_mut().enumerate() {
            *state = usize::from((rows[hole / 6] >> (8 * (hole % 6))) as u8).min(MOST_COUNTED);
        }
        Inputs::new(states, board.seeds(), 0)
    }

    #[inline(always)]
    fn with_uurs(board: Board) -> Inputs {
        let (holes, [own, other]) = (board.holes(), board.uurs());
        let mut states = holes.map(|seeds| usize::from(seeds).min(MOST_COUNTED));
        let (mut seeds, mut banked) = (board.seeds(), 0);
        for hole in (0..12).filter(|hole| (own | other) >> hole & 1 == 1) {
            let is_own = own >> hole & 1 == 1;
            states[hole] = MOST_COUNTED + if is_own { 1 } else { 2 };
            seeds -= holes[hole];
            banked += i32::from(holes[hole]) * if is_own { 1 } else { -1 };
        }
        Inputs::new(states.map(|state| state.min(HOLE_STATES - 1)), seeds, banked)
    }

    #[inline(always)]
    fn new(states: [usize; 12], seeds: u8, banked: i32) -> Inputs {
        let seeds = seeds.min(MAX_SEEDS);
        let mut rows = [12 * HOLE_STATES + usize::from(seeds); 13];
        for (hole, state) in states.into_iter().enumerate() {
            rows[hole] = hole * HOLE_STATES + state;
        }
        Inputs { rows, stage: stage(seeds), banked }
    }
}
