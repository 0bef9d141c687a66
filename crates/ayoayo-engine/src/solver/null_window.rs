//! Null-window search: does a gain reach a target?
//!
//! This is fail-soft negamax alpha-beta with the window `(target - 1, target)` and no depth limit.
//! A result that reaches the target is a lower bound on the gain, and any other is an upper bound.
//!
//! The search keeps no path and never scores a repetition. It uses only that a board's gain is that
//! of its best move, so all that it stores is true of the board itself. Left alone it would follow
//! a cycle for ever, so after a long run of quiet moves it hands the question to [`cycles`]. That
//! calls back here only for captures, which leave fewer seeds, so the recursion ends.

use ayoayo::fast::Board;

use super::child::Child;
use super::context::Context;
use super::control::{Halt, NodeCounter};
use super::cycles;
use crate::bounds::Bounds;
use crate::row::COLUMNS;

/// After more quiet moves in a row than this, play may be in a cycle. Any limit gives the same
/// values: a lower one builds more graphs, and a higher one goes round each cycle more often.
const LONGEST_QUIET_RUN: u32 = 32;

/// One thread's search. Nothing here allows for the game's earlier positions: for that, see
/// [`History`](cycles::History).
pub(super) struct Prover<'a> {
    pub context: &'a Context<'a>,
    pub nodes: NodeCounter<'a>,
}

/// The result of searching a board's moves.
#[derive(Clone, Copy)]
struct BoardResult {
    /// A fail-soft bound.
    gain: i32,
    /// The column of the move that reached the target, if one did.
    cutoff: Option<u8>,
}

impl<'a> Prover<'a> {
    pub fn new(context: &'a Context<'a>) -> Prover<'a> {
        Prover { context, nodes: NodeCounter::new(&context.control) }
    }

    /// A fail-soft bound on a move's gain.
    pub fn search_move(&mut self, child: Child, target: i32) -> Result<i32, Halt> {
        match self.context.look_up_move(child)?.decide(target) {
            Some(gain) => Ok(gain),
            None => self.search_child(child, target, 0),
        }
    }

    /// The column of a move whose gain reaches the target, if the board has one.
    pub fn find_move(&mut self, board: Board, target: i32) -> Result<Option<u8>, Halt> {
        Ok(self.search_board(board, target, 0)?.cutoff)
    }

    /// Searches a move that no look-up has decided, and stores the result. It follows `quiet_run`
    /// quiet moves in a row.
    #[inline(always)]
    fn search_child(&mut self, child: Child, target: i32, quiet_run: u32) -> Result<i32, Halt> {
        let target = child.board_target(target);
        let quiet_run = if child.is_quiet() { quiet_run + 1 } else { 0 };
        let gain = if quiet_run > LONGEST_QUIET_RUN {
            cycles::decide_gain(self, child.board, target)?
        } else {
            self.search_board(child.board, target, quiet_run)?.gain
        };
        self.context
            .transpositions
            .store(child.board_index.rank(), Bounds::from_fail_soft(gain, target));
        Ok(child.move_gain(gain))
    }

    /// Tries a board's moves, whatever is stored for the board itself.
    fn search_board(
        &mut self,
        board: Board,
        target: i32,
        quiet_run: u32,
    ) -> Result<BoardResult, Halt> {
        self.nodes.count()?;
        let context = self.context;
        let moves = context.sower.moves(board);
        if moves.is_empty() {
            return Ok(BoardResult { gain: context.sower.final_lead(board), cutoff: None });
        }

        let mut children = [Child::default(); COLUMNS];
        for (child, played) in children.iter_mut().zip(moves.iter()) {
            *child = Child::new(played);
            context.prefetch(child.board_index);
        }

        // Enhanced transposition cutoffs: look up every child before searching any. Those that
        // stay undecided are gathered at the front.
        let mut best = i32::MIN;
        let mut undecided = 0;
        for index in 0..moves.len() {
            let child = children[index];
            let Some(gain) = context.look_up_move(child)?.decide(target) else {
                children[undecided] = child;
                undecided += 1;
                continue;
            };
            if gain >= target {
                return Ok(BoardResult { gain, cutoff: Some(child.column) });
            }
            best = best.max(gain);
        }

        let children = &mut children[..undecided];
        context.order.sort(children);
        let result = self.search_in_order(children, board.seeds(), target, quiet_run)?;
        Ok(BoardResult { gain: result.gain.max(best), ..result })
    }

    /// Searches the children of a board with so many seeds, until one reaches the target. A child
    /// that another thread is [busy](super::busy) with is deferred to the end, once.
    #[inline(always)]
    fn search_in_order(
        &mut self,
        children: &mut [Child],
        seeds: u8,
        target: i32,
        quiet_run: u32,
    ) -> Result<BoardResult, Halt> {
        let busy = self.context.busy_boards(seeds);
        let mut best = i32::MIN;
        let mut first_deferred = children.len();
        let mut next = 0;
        while let Some(&child) = children.get(next) {
            let rank = child.board_index.rank();
            // The first move usually decides, so every thread helps with that one.
            let may_defer = (1..first_deferred).contains(&next);
            if may_defer && busy.contains(rank) {
                children[next..].rotate_left(1);
                first_deferred -= 1;
                continue;
            }

            // The first child has only just been looked up. Any other may have been decided since.
            let known =
                if next == 0 { Bounds::UNKNOWN } else { self.context.look_up_move(child)? };
            busy.mark(rank);
            let gain = match known.decide(target) {
                Some(gain) => gain,
                None => self.search_child(child, target, quiet_run)?,
            };
            busy.unmark(rank);
            if gain >= target {
                return Ok(BoardResult { gain, cutoff: Some(child.column) });
            }
            best = best.max(gain);
            next += 1;
        }
        Ok(BoardResult { gain: best, cutoff: None })
    }
}
