//! What one of many games remembers of its past, in few enough bytes that thousands stay in cache.

use std::hint::select_unpredictable;

use crate::fast::{Board, Sower};

/// A *run* is the boards since a seed was last stored. Seeds never leave a store, so only those can
/// come back.
///
/// A repetition is found in three stages, each slower and rarer than the last: a Bloom filter of
/// the run, then its boards' hashes, and then the boards themselves, which alone decide.
#[derive(Clone, Default)]
pub(super) struct History {
    /// Every move so far.
    columns: Vec<u8>,
    /// The first board of the run. The others can be found again by playing on from it.
    run_start: Board,
    /// A short hash of each board of the run, the present one included.
    run_hashes: Vec<u16>,
    /// The [`filter_bits`] of all those hashes.
    run_filter: u64,
}

impl History {
    /// Forgets everything but a first board.
    pub fn restart(&mut self, board: Board) {
        self.columns.clear();
        self.run_start = board;
        self.run_hashes.clear();
        self.run_hashes.push(short_hash(board));
        self.run_filter = filter_bits(short_hash(board));
    }

    pub fn columns(&self) -> &[u8] {
        &self.columns
    }

    /// Records a move and the board that it leaves, and says whether that is a repetition. A quiet
    /// move is one that stores no seed.
    #[inline]
    pub fn push(&mut self, column: u8, board: Board, is_quiet: bool, sower: &Sower) -> bool {
        // No processor can predict which moves are quiet, so the others start a run with no branch.
        self.run_start = select_unpredictable(is_quiet, self.run_start, board);
        self.run_hashes.truncate(select_unpredictable(is_quiet, self.run_hashes.len(), 0));
        self.run_filter = select_unpredictable(is_quiet, self.run_filter, 0);

        let hash = short_hash(board);
        let bits = filter_bits(hash);
        let may_be_repetition = self.run_filter & bits == bits && self.run_hashes.contains(&hash);

        self.columns.push(column);
        self.run_hashes.push(hash);
        self.run_filter |= bits;
        may_be_repetition && self.is_repetition(board, sower)
    }

    /// Plays the run again, to see whether the side to move has had its last board before.
    #[cold]
    fn is_repetition(&self, last_board: Board, sower: &Sower) -> bool {
        let move_count = self.run_hashes.len() - 1;
        let run_columns = &self.columns[self.columns.len() - move_count..];
        let mut board = self.run_start;
        for (ply, &column) in run_columns.iter().enumerate() {
            // Quiet moves pass the turn, so that side had every second board.
            let is_same_side = ply % 2 == move_count % 2;
            if is_same_side && board == last_board {
                return true;
            }
            board = sower.moves(board).get(column.into()).expect("it has been played").board;
        }
        false
    }
}

#[inline]
fn short_hash(board: Board) -> u16 {
    board.hash64() as u16
}

/// Two bits, which the hash chooses.
#[inline]
fn filter_bits(hash: u16) -> u64 {
    (1 << (hash % 64)) | (1 << (hash / 64 % 64))
}
