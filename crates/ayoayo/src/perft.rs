//! Perft: counts of move sequences, which test a move generator and measure it.
//!
//! Every move is played, the last one too. Nothing is cached, and repetition is ignored.
//!
//! ```
//! use ayoayo::fast::{Board, Sower};
//! use ayoayo::{Position, Variant, perft};
//!
//! let start = Position::start(Variant::Oware.into());
//! assert_eq!(perft::reference(&start, 5), 5219);
//! assert_eq!(perft::fast(&Sower::new(start.rules()), &[Board::from(&start)], 5), 5219);
//! ```

use crate::fast::{Batch, Board, Sower};
use crate::rules::parts::Parts;
use crate::{Hole, Position, Setup};

/// Enough boards to keep the vectors full, and few enough to stay in the cache.
const MAX_CHUNK: usize = 1024;

/// The sequences of exactly `depth` moves, by the seed-by-seed rules.
pub fn reference(position: &Position, depth: u8) -> u64 {
    count_by_reference(&position.rules().parts, &position.setup(), depth)
}

fn count_by_reference(parts: &Parts, setup: &Setup, depth: u8) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut sequences = 0;
    for hole in Hole::row(setup.turn) {
        let mut after = *setup;
        if crate::reference::play(parts, &mut after, hole).is_ok() {
            sequences += count_by_reference(parts, &after, depth - 1);
        }
    }
    sequences
}

/// The sequences of exactly `depth` moves from each of `boards`, added up.
pub fn fast(sower: &Sower, boards: &[Board], depth: u8) -> u64 {
    let mut batches = vec![Batch::default(); depth.into()];
    count_in_batches(sower, boards, &mut batches)
}

/// Goes depth first, a chunk of boards at a time. There is one batch for each move still to play.
fn count_in_batches(sower: &Sower, boards: &[Board], batches: &mut [Batch]) -> u64 {
    let Some((batch, deeper)) = batches.split_first_mut() else {
        return boards.len() as u64;
    };
    if boards.is_empty() {
        return 0;
    }
    // The chunks are equal, since a short last one would cost nearly as much as a full one.
    let chunk_count = boards.len().div_ceil(MAX_CHUNK);
    let chunk_len = boards.len().div_ceil(chunk_count);
    let mut sequences = 0;
    for chunk in boards.chunks(chunk_len) {
        sower.play_all(chunk, batch);
        sequences += count_in_batches(sower, batch.boards(), deeper);
    }
    sequences
}
