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
use super::cutoff::{BoardResult, Undecided, decisive_capture};
use super::cycles;
use crate::analysis::SEED;
use crate::bounds::Bounds;
use crate::row::COLUMNS;
use crate::tables::index::BoardIndex;

/// After more quiet moves in a row than this, play may be in a cycle. Any limit gives the same
/// values: a lower one builds more graphs, and a higher one goes round each cycle more often.
const LONGEST_QUIET_RUN: u32 = 32;

/// A mover who is expected to miss the target by this much will almost surely fail with every move.
const HOPELESS_SURPLUS: i32 = -6 * SEED;

/// One thread's search. Nothing here allows for the game's earlier positions: for that, see
/// [`History`](cycles::History).
pub(super) struct Prover<'a> {
    pub context: &'a Context<'a>,
    pub nodes: NodeCounter<'a>,
}

/// What is asked of a board, and what the line that leads to it suggests.
#[derive(Clone, Copy)]
struct Goal {
    target: i32,
    /// How many quiet moves in a row came just before.
    quiet_run: u32,
    /// By how much the mover is expected to beat the target, in hundredths of a seed.
    surplus: i32,
}

impl Goal {
    fn new(target: i32) -> Goal {
        Goal { target, quiet_run: 0, surplus: 0 }
    }
}

impl<'a> Prover<'a> {
    pub fn new(context: &'a Context<'a>) -> Prover<'a> {
        Prover { context, nodes: NodeCounter::new(&context.control) }
    }

    /// A fail-soft bound on a move's gain.
    pub fn search_move(&mut self, child: Child, target: i32) -> Result<i32, Halt> {
        match self.context.look_up_move(child)?.decide(target) {
            Some(gain) => Ok(gain),
            None => self.search_child(child, Goal::new(target)),
        }
    }

    /// The column of a move whose gain reaches the target, if the board has one.
    pub fn find_move(&mut self, board: Board, target: i32) -> Result<Option<u8>, Halt> {
        Ok(self.search_board(board, Goal::new(target))?.cutoff)
    }

    /// A fail-soft bound on a board's gain, which is stored too.
    pub fn search_and_store(&mut self, board: Board, target: i32) -> Result<i32, Halt> {
        let gain = self.search_board(board, Goal::new(target))?.gain;
        self.store(BoardIndex::of(board), gain, target);
        Ok(gain)
    }

    /// Searches a move that no look-up has decided, and stores the result. The goal is its player's.
    #[inline(always)]
    fn search_child(&mut self, child: Child, goal: Goal) -> Result<i32, Halt> {
        let goal = Goal {
            target: child.board_target(goal.target),
            quiet_run: if child.is_quiet() { goal.quiet_run + 1 } else { 0 },
            surplus: child.board_surplus(),
        };
        let gain = if goal.quiet_run > LONGEST_QUIET_RUN {
            cycles::decide_gain(self, child.board, goal.target)?
        } else {
            self.search_board(child.board, goal)?.gain
        };
        self.store(child.board_index, gain, goal.target);
        Ok(child.move_gain(gain))
    }

    #[inline(always)]
    fn store(&self, board_index: BoardIndex, gain: i32, target: i32) {
        self.context.transpositions.store(board_index.rank(), Bounds::from_fail_soft(gain, target));
    }

    /// Tries a board's moves, whatever is stored for the board itself.
    fn search_board(&mut self, board: Board, goal: Goal) -> Result<BoardResult, Halt> {
        self.nodes.count()?;
        let context = self.context;
        let moves = context.sower.moves(board);
        if moves.is_empty() {
            return Ok(BoardResult { gain: context.sower.final_lead(board), cutoff: None });
        }
        if let Some(result) = decisive_capture(board, &moves, goal.target) {
            return Ok(result);
        }

        let mut children = [Child::default(); COLUMNS];
        for (child, played) in children.iter_mut().zip(moves.iter()) {
            *child = Child { surplus: goal.surplus, ..Child::new(played) };
            context.prefetch(child.board_index);
        }
        let mut undecided = Undecided { children: &mut children[..moves.len()], best: i32::MIN };

        let look_up_in_tables = |child: Child| context.look_up_in_tables(child.board_index);
        if let Some(cutoff) = undecided.sift(goal.target, look_up_in_tables)? {
            return Ok(cutoff);
        }
        // Sorting fills the wait for the transposition table. If all will fail, any order will do.
        if goal.surplus > HOPELESS_SURPLUS {
            context.order.sort(undecided.children, goal.target);
        }
        // Enhanced transposition cutoffs: look up every child before searching any.
        let probe = |child: Child| Ok(context.transpositions.probe(child.board_index.rank()));
        if let Some(cutoff) = undecided.sift(goal.target, probe)? {
            return Ok(cutoff);
        }

        let result = self.search_in_order(undecided.children, board.seeds(), goal)?;
        Ok(BoardResult { gain: result.gain.max(undecided.best), ..result })
    }

    /// Searches the children of a board with so many seeds, until one reaches the target. A child
    /// that another thread is [busy](super::busy) with is deferred to the end, once.
    #[inline(always)]
    fn search_in_order(
        &mut self,
        children: &mut [Child],
        seeds: u8,
        goal: Goal,
    ) -> Result<BoardResult, Halt> {
        let target = goal.target;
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
                None => self.search_child(child, goal)?,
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
