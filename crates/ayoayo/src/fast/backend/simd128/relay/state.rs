//! One relay in a vector, whose bytes are laid out as [`tables`](super::tables) says.

use std::marker::PhantomData;

use super::tables::{CAPTURES, CURSORS, FROM_BOARD, TabledSkip};
use crate::fast::backend::simd128::isa::{Isa128, Vector128};
use crate::fast::data::board::Board;
use crate::fast::data::row;

#[derive(Clone, Copy)]
pub(super) struct Relay<I: Isa128, S> {
    isa: I,
    bytes: I::Vector,
    skip: PhantomData<S>,
}

impl<I: Isa128, S: TabledSkip> Relay<I, S> {
    /// Sows a move's first lap. From an empty hole, it gives a relay that has stopped.
    #[inline(always)]
    pub fn begin(isa: I, board: &Board, column: usize) -> Self {
        let seeds = usize::from(row::byte(board.mover, column));
        let before = isa.load_board(board).shuffle(isa.load(&FROM_BOARD));
        let bytes = before.add(isa.load(&S::LAPS.first[seeds][column]));
        Relay { isa, bytes, skip: PhantomData }
    }

    /// Keeps the relay's bytes where its board will go.
    #[inline(always)]
    pub fn park(self, slot: &mut Board) {
        *slot = self.bytes.to_board();
    }

    /// Takes up a relay that was [parked](Self::park). An empty board is one that has stopped.
    #[inline(always)]
    pub fn resume(isa: I, slot: &Board) -> Self {
        Relay { isa, bytes: isa.load_board(slot), skip: PhantomData }
    }

    /// `CURSORS * seeds + cursor`, for the seeds under the cursor.
    #[inline(always)]
    fn next_lap(self) -> usize {
        const LOW_FOUR_BITS: u8 = 0x0f;
        let indices = self.bytes.and(self.isa.splat(LOW_FOUR_BITS));
        usize::from(self.bytes.shuffle(indices).last_pair()) / CURSORS
    }

    #[inline(always)]
    fn cursor(self) -> usize {
        self.next_lap() % CURSORS
    }

    #[inline(always)]
    fn seeds_under_cursor(self) -> usize {
        self.next_lap() / CURSORS
    }

    #[inline(always)]
    pub fn has_stopped(self) -> bool {
        self.seeds_under_cursor() < 2
    }

    /// Sows a lap, unless it has stopped. Returns whether it did.
    #[inline(always)]
    pub fn step(&mut self) -> bool {
        let sows = !self.has_stopped();
        let laps = S::LAPS.later.as_flattened();
        self.bytes = self.bytes.add(self.isa.load(&laps[self.next_lap() % laps.len()]));
        sows
    }

    /// Makes the capture of a relay that has stopped, and gives the board as the opponent sees it.
    #[inline(always)]
    pub fn finish(self, takes_last_seed: bool) -> Board {
        let Relay { isa, bytes, .. } = self;
        let capture = &CAPTURES[self.cursor()];
        let taken = bytes.shuffle(isa.load(&capture.facing_in_store));
        let mut after = bytes.shuffle(isa.load(&capture.rest)).add(taken);
        if takes_last_seed {
            // The last seed goes only if some faced it.
            let one = isa.splat(1);
            let last_seed = bytes.shuffle(isa.load(&capture.facing_at_cursor)).min(one);
            after = after.sub(last_seed).add(taken.min(one));
        }
        after.to_board()
    }
}
