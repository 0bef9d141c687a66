//! Counts of move sequences, which test a move generator and measure it.
//!
//! Every move is played, the last one too. Nothing is cached, and repetition is ignored.

use crate::fast::{Batch, Board, Sower};
use crate::rules::parts::Parts;
use crate::{Hole, Position, Setup};

/// Enough to keep the vectors full, and few enough to stay in the cache.
const BOARDS_AT_ONCE: usize = 1024;

/// The sequences of exactly `depth` moves, by the seed-by-seed rules.
pub fn reference(position: &Position, depth: u8) -> u64 {
    count_plainly(&position.rules().parts, &position.setup(), depth)
}

fn count_plainly(parts: &Parts, board: &Setup, depth: u8) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut sequences = 0;
    for hole in Hole::row(board.turn) {
        let mut after = *board;
        if crate::reference::play(parts, &mut after, hole).is_ok() {
            sequences += count_plainly(parts, &after, depth - 1);
        }
    }
    sequences
}

/// The sequences of exactly `depth` moves from each of `boards`, added up.
pub fn fast(sower: &Sower, boards: &[Board], depth: u8) -> u64 {
    let mut batches: Vec<Batch> = (0..depth).map(|_| Batch::default()).collect();
    count(sower, boards, &mut batches)
}

fn count(sower: &Sower, boards: &[Board], batches: &mut [Batch]) -> u64 {
    let Some((batch, deeper)) = batches.split_first_mut() else {
        return boards.len() as u64;
    };
    // Equal shares, since a short last one would cost nearly as much as a full one.
    let share = boards.len().div_ceil(boards.len().div_ceil(BOARDS_AT_ONCE).max(1)).max(1);
    let counts = boards.chunks(share).map(|boards| {
        sower.play_all(boards, batch);
        count(sower, batch.boards(), deeper)
    });
    counts.sum()
}
