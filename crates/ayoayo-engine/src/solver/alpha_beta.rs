//! The search for games that cannot cycle, such as Kalah.
//!
//! It is fail-soft negamax alpha-beta with the window `(target - 1, target)` and no depth limit.
//! Every line of such a game soon ends or reaches the tables, so it pays to make each node cheap.

use ayoayo::fast::Board;

use super::child::Child;
use super::control::Halt;
use super::cutoff::{BoardResult, Undecided, decisive_capture};
use super::order;
use super::prover::Prover;
use crate::analysis::SEED;
use crate::bounds::Bounds;
use crate::row::COLUMNS;

/// A mover who is expected to miss the target by this much will almost surely fail with every move.
const HOPELESS_SURPLUS: i32 = -6 * SEED;

/// What is asked of a board, and what the line that leads to it suggests.
#[derive(Clone, Copy)]
struct Goal {
    target: i32,
    /// By how much the mover is expected to beat the target, in hundredths of a seed.
    surplus: i32,
}

pub(super) fn search(
    prover: &mut Prover<'_>,
    board: Board,
    target: i32,
) -> Result<BoardResult, Halt> {
    search_board(prover, board, Goal { target, surplus: 0 })
}

fn search_board(prover: &mut Prover<'_>, board: Board, goal: Goal) -> Result<BoardResult, Halt> {
    prover.nodes.count()?;
    let context = prover.context;
    let moves = context.sower.moves(board);
    if moves.is_empty() {
        return Ok(BoardResult { gain: context.sower.final_lead(board), cutoff: None });
    }
    if let Some(result) = decisive_capture(board, &moves, goal.target) {
        return Ok(result);
    }

    let mut children = [Child::default(); COLUMNS];
    for (child, played) in children.iter_mut().zip(moves.iter()) {
        // If the sort is skipped, each move is expected to fare as its board does.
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
        order::sort(undecided.children, goal.target, context.estimator);
    }
    // Enhanced transposition cutoffs: look up every child before searching any.
    let probe = |child: Child| Ok(context.transpositions.probe(child.board_index.rank()));
    if let Some(cutoff) = undecided.sift(goal.target, probe)? {
        return Ok(cutoff);
    }

    let result = search_in_order(prover, undecided.children, board.seeds(), goal.target)?;
    Ok(BoardResult { gain: result.gain.max(undecided.best), ..result })
}

/// Searches the children of a board with so many seeds, until one reaches the target. A child that
/// another thread is [busy](super::busy) with is deferred to the end, once.
#[inline(always)]
fn search_in_order(
    prover: &mut Prover<'_>,
    children: &mut [Child],
    seeds: u8,
    target: i32,
) -> Result<BoardResult, Halt> {
    let context = prover.context;
    let busy = context.busy_boards(seeds);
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
        let known = if next == 0 { Bounds::UNKNOWN } else { context.look_up_move(child)? };
        busy.mark(rank);
        let gain = match known.decide(target) {
            Some(gain) => gain,
            None => search_child(prover, child, target)?,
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

/// Searches a move that no look-up has decided, and stores the result.
#[inline(always)]
fn search_child(prover: &mut Prover<'_>, child: Child, target: i32) -> Result<i32, Halt> {
    let goal = Goal { target: child.board_target(target), surplus: child.board_surplus() };
    let gain = search_board(prover, child.board, goal)?.gain;
    prover.context.store(child.board_index, gain, goal.target);
    Ok(child.move_gain(gain))
}
