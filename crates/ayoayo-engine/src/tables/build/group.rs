//! Plays and values the open moves of a few hundred boards together. A build spends most of its
//! time here.
//!
//! Each board has a *slot* in the group, and each move a *cell*: its board's slot and its column.
//! Each step is done for the whole group before the next begins. That keeps the sower's vector
//! lanes full, gives prefetches time to arrive, and lets the last step compile to vector code.

use std::hint::select_unpredictable;

use ayoayo::fast::{Batch, Board, Sower};

use super::bounds::Bounds;
use super::branchless::Filter;
use super::unsolved::UnsolvedLayer;
use crate::tables::error::TableError;
use crate::tables::index::BoardIndex;

/// Few enough for the whole group to stay in the processor's nearest caches.
pub(super) const MOST_BOARDS: usize = 256;
pub(super) const COLUMNS: usize = 6;
const CELLS: usize = COLUMNS * MOST_BOARDS;

/// A move's position in the arrays of [`Moves`]. A column's cells are contiguous.
#[inline(always)]
fn cell(slot: usize, column: usize) -> usize {
    column * MOST_BOARDS + slot
}

pub(super) struct Group {
    // By slot.
    boards: [Board; MOST_BOARDS],
    bounds: BoundsArray<MOST_BOARDS>,
    /// A bit for each column.
    open_moves: [u8; MOST_BOARDS],

    moves: Moves,
    // Room for two lists of cells.
    captures: [u16; CELLS],
    quiet_moves: [u16; CELLS],
}

/// The moves that were played, by [`cell`].
struct Moves {
    // The board that each leads to.
    target_seeds: [u8; CELLS],
    target_index: [u64; CELLS],
    earns_another: [bool; CELLS],
    /// [`Bounds::NO_MOVE`] if the move is closed or illegal.
    worth: BoundsArray<CELLS>,
}

impl Group {
    #[inline(always)]
    pub fn fill_slot(&mut self, slot: usize, board: Board, bounds: Bounds, open_moves: u8) {
        self.boards[slot] = board;
        self.bounds.set(slot, bounds);
        self.open_moves[slot] = open_moves;
    }

    /// Plays the open moves of the first so many slots, and finds the worth of each. A quiet move
    /// to an index from `unknown_from` up is left with an unknown worth.
    #[inline(never)]
    pub fn value_moves(
        &mut self,
        slots: usize,
        layer: &UnsolvedLayer<'_>,
        unknown_from: u64,
        batch: &mut Batch,
    ) -> Result<(), TableError> {
        layer.sower.play_some(&self.boards[..slots], &self.open_moves[..slots], batch);

        let moves = &mut self.moves;
        moves.worth.fill(Bounds::NO_MOVE);
        let mut captures = Filter::new(&mut self.captures);
        let mut quiet_moves = Filter::new(&mut self.quiet_moves);
        // Note where each move leads, prefetch what is known there, and list the move by its kind.
        // `&` and `|` avoid branches, since captures and quiet moves come in no predictable order.
        for (slot, played) in batch.iter() {
            let target = BoardIndex::of(played.board);
            let is_capture = target.seeds != layer.seeds;
            let may_have_bounds = !is_capture & (target.index < unknown_from);
            debug_assert!(is_capture || !played.again, "a quiet move must pass the turn");

            // Fetching entry 0 again costs less than a branch to fetch nothing.
            let index = select_unpredictable(is_capture | may_have_bounds, target.index, 0);
            layer.prefetch(BoardIndex { index, ..target });

            let cell = cell(slot, played.column);
            moves.target_seeds[cell] = target.seeds;
            moves.target_index[cell] = target.index;
            moves.earns_another[cell] = played.again;
            moves.worth.set(cell, Bounds::UNKNOWN);
            captures.push_if(is_capture, cell as u16);
            quiet_moves.push_if(may_have_bounds, cell as u16);
        }

        moves.value_captures(captures.finish(), layer)?;
        moves.value_quiet_moves(quiet_moves.finish(), layer);
        Ok(())
    }

    /// Gives the boards in the first so many slots new bounds from their moves' worth, and closes
    /// the moves that cannot improve them. Returns whether any provisional gain changed.
    #[inline(never)]
    pub fn tighten(&mut self, slots: usize, sower: &Sower) -> bool {
        assert!(slots <= MOST_BOARDS, "a group has no more slots");
        let mut changed_a_gain = false;
        let mut has_finished_game = false;
        for slot in 0..slots {
            let old = self.bounds.get(slot);
            let mut new = old.secured();
            for column in 0..COLUMNS {
                new = new.best_of(self.moves.worth.get(cell(slot, column)));
            }
            let mut open_moves = 0;
            for column in 0..COLUMNS {
                let worth = self.moves.worth.get(cell(slot, column));
                open_moves |= u8::from(worth.may_improve(new)) << column;
            }
            self.bounds.set(slot, new);
            self.open_moves[slot] = open_moves;
            changed_a_gain |= new.gain() != old.gain();
            has_finished_game |= new == Bounds::NO_MOVE;
        }
        if has_finished_game {
            self.score_finished_games(slots, sower);
        }
        changed_a_gain
    }

    /// Gives each board that has no legal move the gain that the rules say. It was given
    /// [`Bounds::NO_MOVE`] first, so it has already been counted as a change.
    fn score_finished_games(&mut self, slots: usize, sower: &Sower) {
        for slot in 0..slots {
            if self.bounds.get(slot) == Bounds::NO_MOVE {
                let gain = sower.final_lead(self.boards[slot]);
                self.bounds.set(slot, Bounds::exactly(gain as i8));
            }
        }
    }

    #[inline(always)]
    pub fn bounds(&self, slot: usize) -> Bounds {
        self.bounds.get(slot)
    }

    #[inline(always)]
    pub fn open_moves(&self, slot: usize) -> u8 {
        self.open_moves[slot]
    }

    /// The index of the board that a move leads to. It means nothing unless the move was played.
    #[inline(always)]
    pub fn target_index(&self, slot: usize, column: usize) -> u64 {
        self.moves.target_index[cell(slot, column)]
    }
}

impl Moves {
    #[inline(never)]
    fn value_captures(
        &mut self,
        cells: &[u16],
        layer: &UnsolvedLayer<'_>,
    ) -> Result<(), TableError> {
        for &cell in cells {
            let cell = usize::from(cell);
            let seeds_left = self.target_seeds[cell];
            let table = &layer.smaller[usize::from(seeds_left)];
            let gain = table.gain(self.target_index[cell]).map_err(|_| table.damage())? as i8;
            let taken = (layer.seeds - seeds_left) as i8;
            let worth = taken + select_unpredictable(self.earns_another[cell], gain, -gain);
            self.worth.set(cell, Bounds::exactly(worth));
        }
        Ok(())
    }

    #[inline(never)]
    fn value_quiet_moves(&mut self, cells: &[u16], layer: &UnsolvedLayer<'_>) {
        for &cell in cells {
            let cell = usize::from(cell);
            let target = layer.bounds[self.target_index[cell] as usize].load();
            self.worth.set(cell, target.negated());
        }
    }
}

impl Default for Group {
    fn default() -> Group {
        Group {
            boards: [Board::default(); MOST_BOARDS],
            bounds: BoundsArray::ZEROS,
            open_moves: [0; MOST_BOARDS],
            moves: Moves {
                target_seeds: [0; CELLS],
                target_index: [0; CELLS],
                earns_another: [false; CELLS],
                worth: BoundsArray::ZEROS,
            },
            captures: [0; CELLS],
            quiet_moves: [0; CELLS],
        }
    }
}

/// An array of [`Bounds`], with the lows apart from the highs so that a loop over it can vectorise.
struct BoundsArray<const LEN: usize> {
    lows: [i8; LEN],
    highs: [i8; LEN],
}

impl<const LEN: usize> BoundsArray<LEN> {
    const ZEROS: Self = BoundsArray { lows: [0; LEN], highs: [0; LEN] };

    #[inline(always)]
    fn get(&self, at: usize) -> Bounds {
        Bounds { low: self.lows[at], high: self.highs[at] }
    }

    #[inline(always)]
    fn set(&mut self, at: usize, bounds: Bounds) {
        self.lows[at] = bounds.low;
        self.highs[at] = bounds.high;
    }

    fn fill(&mut self, bounds: Bounds) {
        self.lows.fill(bounds.low);
        self.highs.fill(bounds.high);
    }
}
