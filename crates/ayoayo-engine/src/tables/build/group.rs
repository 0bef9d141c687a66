//! Plays and values the open moves of a few hundred boards together. A build spends most of its
//! time here.
//!
//! Each board has a *slot* in the group, and each move a *cell*: its board's slot and its column.
//! Each step is done for the whole group before the next begins. That keeps the sower's vector
//! lanes full, gives prefetches time to arrive, and lets the last step compile to vector code.

use std::hint::select_unpredictable;

use ayoayo::fast::{Batch, Board, Sower};

use super::branchless::Filter;
use super::interval::GainInterval;
use super::unsolved::UnsolvedLayer;
use crate::row::COLUMNS;
use crate::tables::error::TableError;
use crate::tables::index::BoardIndex;

/// Few enough for the whole group to stay in the processor's nearest caches.
pub(super) const MOST_BOARDS: usize = 256;
const CELLS: usize = COLUMNS * MOST_BOARDS;

/// A move's offset in the arrays of [`Moves`]. A column's cells are contiguous.
#[inline(always)]
fn cell(slot: usize, column: usize) -> usize {
    column * MOST_BOARDS + slot
}

pub(super) struct Group {
    // By slot.
    boards: [Board; MOST_BOARDS],
    bounds: IntervalArray<MOST_BOARDS>,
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
    successor_seeds: [u8; CELLS],
    successor_index: [u64; CELLS],
    again: [bool; CELLS],
    /// [`GainInterval::NO_MOVE`] if the move is closed or illegal.
    gains: IntervalArray<CELLS>,
}

impl Group {
    #[inline(always)]
    pub fn fill_slot(&mut self, slot: usize, board: Board, bounds: GainInterval, open_moves: u8) {
        self.boards[slot] = board;
        self.bounds.set(slot, bounds);
        self.open_moves[slot] = open_moves;
    }

    /// Plays the open moves of the first so many slots, and finds the gain of each. A quiet move
    /// to an index from `unknown_from` up is left with an unknown gain.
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
        moves.gains.fill(GainInterval::NO_MOVE);
        let mut captures = Filter::new(&mut self.captures);
        let mut quiet_moves = Filter::new(&mut self.quiet_moves);
        // Note where each move leads, prefetch what is known there, and list the move by its kind.
        // `&` and `|` avoid branches, since captures and quiet moves come in no predictable order.
        for (slot, played) in batch.iter() {
            let successor = BoardIndex::of(played.board);
            let is_capture = successor.seeds != layer.seeds;
            let may_have_bounds = !is_capture & (successor.index < unknown_from);
            debug_assert!(is_capture || !played.again, "a quiet move must pass the turn");

            // Fetching entry 0 again costs less than a branch to fetch nothing.
            let index = select_unpredictable(is_capture | may_have_bounds, successor.index, 0);
            layer.prefetch(BoardIndex { index, ..successor });

            let cell = cell(slot, played.column);
            moves.successor_seeds[cell] = successor.seeds;
            moves.successor_index[cell] = successor.index;
            moves.again[cell] = played.again;
            moves.gains.set(cell, GainInterval::UNKNOWN);
            captures.push_if(is_capture, cell as u16);
            quiet_moves.push_if(may_have_bounds, cell as u16);
        }

        moves.value_captures(captures.finish(), layer)?;
        moves.value_quiet_moves(quiet_moves.finish(), layer);
        Ok(())
    }

    /// Gives the boards in the first so many slots new bounds from their moves' gains, and closes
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
                new = new.best_of(self.moves.gains.get(cell(slot, column)));
            }
            let mut open_moves = 0;
            for column in 0..COLUMNS {
                let move_gain = self.moves.gains.get(cell(slot, column));
                open_moves |= u8::from(move_gain.may_improve(new)) << column;
            }
            self.bounds.set(slot, new);
            self.open_moves[slot] = open_moves;
            changed_a_gain |= new.gain() != old.gain();
            has_finished_game |= new == GainInterval::NO_MOVE;
        }
        if has_finished_game {
            self.score_finished_games(slots, sower);
        }
        changed_a_gain
    }

    /// Gives each board that has no legal move the gain that the rules say. It was given
    /// [`GainInterval::NO_MOVE`] first, so it has already been counted as a change.
    fn score_finished_games(&mut self, slots: usize, sower: &Sower) {
        for slot in 0..slots {
            if self.bounds.get(slot) == GainInterval::NO_MOVE {
                let gain = sower.final_lead(self.boards[slot]);
                self.bounds.set(slot, GainInterval::exactly(gain as i8));
            }
        }
    }

    #[inline(always)]
    pub fn bounds(&self, slot: usize) -> GainInterval {
        self.bounds.get(slot)
    }

    #[inline(always)]
    pub fn open_moves(&self, slot: usize) -> u8 {
        self.open_moves[slot]
    }

    /// The index of the board that a move leads to. It means nothing unless the move was played.
    #[inline(always)]
    pub fn successor_index(&self, slot: usize, column: usize) -> u64 {
        self.moves.successor_index[cell(slot, column)]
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
            let seeds_left = self.successor_seeds[cell];
            let table = &layer.smaller[usize::from(seeds_left)];
            let successor_gain =
                table.gain(self.successor_index[cell]).map_err(|_| table.damage_error())? as i8;
            let taken = (layer.seeds - seeds_left) as i8;
            let move_gain =
                taken + select_unpredictable(self.again[cell], successor_gain, -successor_gain);
            self.gains.set(cell, GainInterval::exactly(move_gain));
        }
        Ok(())
    }

    #[inline(never)]
    fn value_quiet_moves(&mut self, cells: &[u16], layer: &UnsolvedLayer<'_>) {
        for &cell in cells {
            let cell = usize::from(cell);
            let successor = layer.bounds[self.successor_index[cell] as usize].load();
            self.gains.set(cell, successor.negated());
        }
    }
}

impl Default for Group {
    fn default() -> Group {
        Group {
            boards: [Board::default(); MOST_BOARDS],
            bounds: IntervalArray::ZEROS,
            open_moves: [0; MOST_BOARDS],
            moves: Moves {
                successor_seeds: [0; CELLS],
                successor_index: [0; CELLS],
                again: [false; CELLS],
                gains: IntervalArray::ZEROS,
            },
            captures: [0; CELLS],
            quiet_moves: [0; CELLS],
        }
    }
}

/// An array of [`GainInterval`], with the lower bounds apart from the upper ones so that a loop
/// over it can vectorise.
struct IntervalArray<const LEN: usize> {
    lowers: [i8; LEN],
    uppers: [i8; LEN],
}

impl<const LEN: usize> IntervalArray<LEN> {
    const ZEROS: Self = IntervalArray { lowers: [0; LEN], uppers: [0; LEN] };

    #[inline(always)]
    fn get(&self, at: usize) -> GainInterval {
        GainInterval { lower: self.lowers[at], upper: self.uppers[at] }
    }

    #[inline(always)]
    fn set(&mut self, at: usize, bounds: GainInterval) {
        self.lowers[at] = bounds.lower;
        self.uppers[at] = bounds.upper;
    }

    fn fill(&mut self, bounds: GainInterval) {
        self.lowers.fill(bounds.lower);
        self.uppers.fill(bounds.upper);
    }
}
