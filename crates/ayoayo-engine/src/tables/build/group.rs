//! Values the open moves of a few hundred boards together. A build spends most of its time here.
//!
//! Each step is done for the whole group before the next begins. That keeps the sower's vector
//! lanes full, and lets the last step compile to vector code. It also keeps each loop short, so
//! that the processor overlaps many rounds of it, and many reads of memory.

use std::hint::select_unpredictable;

use ayoayo::fast::{Batch, Board, Sower};

use super::branchless::Filter;
use super::cells::{ByCell, CELLS, Cell, SLOTS, list_cells};
use super::edge::Edge;
use super::interval::{GainInterval, PackedInterval};
use super::links::Link;
use super::unsolved::UnsolvedLayer;
use crate::row::COLUMNS;
use crate::tables::error::TableError;
use crate::tables::index::BoardIndex;

/// What a move leads to is prefetched this many moves before it is read.
const PREFETCH_DISTANCE: usize = 48;

pub(super) struct Group {
    /// How many slots are in use.
    pub slots: usize,

    // By slot.
    /// Only [`play_moves`](Self::play_moves) needs these.
    pub boards: [Board; SLOTS],
    pub bounds: [PackedInterval; SLOTS],
    /// A bit for each column.
    pub open_moves: [u8; SLOTS],

    /// Where each open move leads.
    links: ByCell<Link>,
    /// Bounds on what each move gains for the opponent. For a quiet move, they are just those of
    /// the board that it leads to.
    losses: ByCell<PackedInterval>,

    // Room for lists.
    batch: Batch,
    cells: [Cell; CELLS],
    edges: Vec<Edge>,
    captures: Vec<Edge>,
}

impl Group {
    /// Plays the open moves, and values each. A quiet move to an index from `unknown_from` up is
    /// left with an unknown gain.
    #[inline(never)]
    pub fn play_moves(
        &mut self,
        layer: &UnsolvedLayer<'_>,
        unknown_from: u64,
    ) -> Result<(), TableError> {
        let boards = &self.boards[..self.slots];
        layer.sower.play_some(boards, &self.open_moves[..self.slots], &mut self.batch);
        list_edges(&self.batch, layer, &mut self.edges);

        self.forget_moves();
        self.captures.resize(COLUMNS * SLOTS, Edge::default());
        let mut captures = Filter::new(&mut self.captures);
        let first_quiet = Edge::first_to(BoardIndex { seeds: layer.seeds, index: 0 });
        let first_unknown = Edge::first_to(BoardIndex { seeds: layer.seeds, index: unknown_from });
        // The quiet moves that are worth a look-up are gathered at the front.
        let mut quiet_count = 0;
        for number in 0..self.edges.len() {
            let edge = self.edges[number];
            self.links[edge.cell()] = edge.successor().index as Link;
            self.losses[edge.cell()] = GainInterval::UNKNOWN.pack();
            captures.push_if(edge < first_quiet, edge);
            self.edges[quiet_count] = edge;
            quiet_count += usize::from((first_quiet..first_unknown).contains(&edge));
        }

        value_captures(captures.finish(), layer, &mut self.losses)?;
        value_quiet_moves(&self.edges[..quiet_count], layer, &mut self.losses);
        Ok(())
    }

    /// Values the open moves by the first of these links, and returns the other links.
    #[inline(never)]
    pub fn follow_links<'l>(&mut self, layer: &UnsolvedLayer<'_>, links: &'l [Link]) -> &'l [Link] {
        self.forget_moves();
        let cells = list_cells(&self.open_moves[..self.slots], &mut self.cells);
        for (number, (&cell, &link)) in cells.iter().zip(links).enumerate() {
            if let Some(&later) = links.get(number + PREFETCH_DISTANCE) {
                layer.prefetch_bounds(later.into());
            }
            self.links[cell] = link;
            self.losses[cell] = layer.bounds[link as usize].load();
        }
        &links[cells.len()..]
    }

    /// Leaves every cell without a move, as a closed or illegal one must be.
    fn forget_moves(&mut self) {
        self.losses.fill(GainInterval::NO_MOVE.negated().pack());
    }

    /// Appends the links of the moves that are still open.
    #[inline(never)]
    pub fn add_links_to(&mut self, links: &mut Vec<Link>) {
        let cells = list_cells(&self.open_moves[..self.slots], &mut self.cells);
        links.extend(cells.iter().map(|&cell| self.links[cell]));
    }

    /// Gives the boards new bounds from their moves' gains, and closes the moves that cannot improve
    /// them. Returns whether any provisional gain changed.
    pub fn tighten(&mut self, sower: &Sower) -> bool {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            #[target_feature(enable = "avx2")]
            fn with_avx2(group: &mut Group, sower: &Sower) -> bool {
                group.tighten_slots(sower)
            }
            // SAFETY: the processor has AVX2.
            return unsafe { with_avx2(self, sower) };
        }
        self.tighten_slots(sower)
    }

    #[inline(always)]
    fn tighten_slots(&mut self, sower: &Sower) -> bool {
        assert!(self.slots <= SLOTS, "a group has no more slots");
        let losses = &self.losses;
        let move_gain = |slot: usize, column: usize| losses.column(column)[slot].unpack().negated();
        let mut changed_a_gain = false;
        let mut has_finished_game = false;
        for slot in 0..self.slots {
            let old = self.bounds[slot].unpack();
            let mut new = old.secured();
            for column in 0..COLUMNS {
                new = new.best_of(move_gain(slot, column));
            }
            let mut open_moves = 0;
            for column in 0..COLUMNS {
                open_moves |= u8::from(move_gain(slot, column).may_improve(new)) << column;
            }
            self.bounds[slot] = new.pack();
            self.open_moves[slot] = open_moves;
            changed_a_gain |= new.gain() != old.gain();
            has_finished_game |= new == GainInterval::NO_MOVE;
        }
        if has_finished_game {
            self.score_finished_games(sower);
        }
        changed_a_gain
    }

    /// Gives each board that has no legal move the gain that the rules say. It was given
    /// [`GainInterval::NO_MOVE`] first, so it has already been counted as a change. Only the first
    /// sweep meets such a board, and that sweep has the boards, since it plays their moves.
    fn score_finished_games(&mut self, sower: &Sower) {
        for (bounds, &board) in self.bounds.iter_mut().zip(&self.boards[..self.slots]) {
            if *bounds == GainInterval::NO_MOVE.pack() {
                *bounds = GainInterval::exactly(sower.final_lead(board) as i8).pack();
            }
        }
    }
}

#[inline(never)]
fn list_edges(batch: &Batch, layer: &UnsolvedLayer<'_>, edges: &mut Vec<Edge>) {
    let locator = &layer.locator;
    edges.clear();
    edges.extend(batch.iter().map(|(slot, played)| {
        Edge::new(Cell::new(slot, played.column), played.again, locator.locate(played.board))
    }));
}

#[inline(never)]
fn value_captures(
    captures: &[Edge],
    layer: &UnsolvedLayer<'_>,
    losses: &mut ByCell<PackedInterval>,
) -> Result<(), TableError> {
    for capture in captures {
        layer.prefetch_gain(capture.successor());
    }
    for capture in captures {
        let successor = capture.successor();
        let table = &layer.smaller[usize::from(successor.seeds)];
        let successor_gain = table.gain(successor.index).map_err(|_| table.damage_error())? as i8;
        let taken = (layer.seeds - successor.seeds) as i8;
        let gain = taken + select_unpredictable(capture.again(), successor_gain, -successor_gain);
        losses[capture.cell()] = GainInterval::exactly(-gain).pack();
    }
    Ok(())
}

#[inline(never)]
fn value_quiet_moves(
    quiet_moves: &[Edge],
    layer: &UnsolvedLayer<'_>,
    losses: &mut ByCell<PackedInterval>,
) {
    for (number, quiet_move) in quiet_moves.iter().enumerate() {
        debug_assert!(!quiet_move.again(), "a quiet move must pass the turn");
        if let Some(later) = quiet_moves.get(number + PREFETCH_DISTANCE) {
            layer.prefetch_bounds(later.successor().index);
        }
        losses[quiet_move.cell()] = layer.bounds[quiet_move.successor().index as usize].load();
    }
}

impl Default for Group {
    fn default() -> Group {
        Group {
            slots: 0,
            boards: [Board::default(); SLOTS],
            bounds: [PackedInterval::default(); SLOTS],
            open_moves: [0; SLOTS],
            links: ByCell::default(),
            losses: ByCell::default(),
            batch: Batch::default(),
            cells: [Cell::default(); CELLS],
            edges: Vec::new(),
            captures: Vec::new(),
        }
    }
}
