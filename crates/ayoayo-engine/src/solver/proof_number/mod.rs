//! The search for games that can cycle: depth-first proof-number search, or df-pn.
//!
//! In these games one move may be proved by a few captures, and its sibling only by millions of
//! quiet moves. Alpha-beta finishes whichever it starts. This search keeps a guess at the work that
//! each move has left, its [numbers], and turns to another move as soon as that seems cheaper.
//!
//! The numbers only choose what to search. A board is decided only from its moves' gains, and never
//! by a repetition, so all that is stored is true of the board itself. Where play may be going round
//! a cycle, the question is handed to [`cycles`]. That calls back here only for captures, which leave
//! fewer seeds, so the recursion ends.

mod numbers;
mod open_moves;
mod table;

use ayoayo::fast::Board;

use super::child::Child;
use super::context::Context;
use super::control::Halt;
use super::cutoff::{BoardResult, Undecided, decisive_capture};
use super::cycles;
use super::prover::Prover;
use crate::row::COLUMNS;
use crate::tables::index::BoardIndex;
use numbers::Numbers;
use open_moves::{Choice, OpenMove, OpenMoves};
use table::Key;
pub(super) use table::ProofNumberTable;

/// After more quiet moves in a row than this, play may be in a cycle. Any limit gives the same
/// values. Without one, the recursion could be too deep for the stack.
const LONGEST_QUIET_RUN: u32 = 64;
/// The numbers of a move that must be handed to [`cycles`], which cannot stop halfway.
const CYCLE_NUMBER: f32 = 16_000.0;

/// A board and its target, with the line that leads to it.
struct Node<'p> {
    board: Board,
    key: Key,
    target: i32,
    /// How many quiet moves in a row came just before.
    quiet_run: u32,
    /// The node before, if the move from there was quiet.
    quiet_parent: Option<&'p Node<'p>>,
}

impl Node<'_> {
    #[inline(always)]
    fn after(&self, child: Child) -> Node<'_> {
        debug_assert!(!child.again, "where play can cycle, the players take turns");
        let target = child.board_target(self.target);
        let is_quiet = child.is_quiet();
        Node {
            board: child.board,
            key: Key::new(child.board_index, target),
            target,
            quiet_run: if is_quiet { self.quiet_run + 1 } else { 0 },
            quiet_parent: if is_quiet { Some(self) } else { None },
        }
    }

    #[inline(always)]
    fn may_be_in_cycle(&self) -> bool {
        let mut earlier = std::iter::successors(self.quiet_parent, |node| node.quiet_parent);
        self.quiet_run > LONGEST_QUIET_RUN || earlier.any(|node| node.key == self.key)
    }
}

/// What a search within limits came to.
enum SearchOutcome<T> {
    Decided(T),
    Open(Numbers),
}

pub(super) fn search(
    prover: &mut Prover<'_>,
    board: Board,
    target: i32,
) -> Result<BoardResult, Halt> {
    let key = Key::new(BoardIndex::of(board), target);
    let root = Node { board, key, target, quiet_run: 0, quiet_parent: None };
    match search_board(prover, &root, Numbers::UNLIMITED)? {
        SearchOutcome::Decided(result) => Ok(result),
        SearchOutcome::Open(_) => unreachable!("numbers are finite, and so within these limits"),
    }
}

/// Searches a board until it is decided, or one of its numbers reaches its limit.
fn search_board(
    prover: &mut Prover<'_>,
    node: &Node<'_>,
    limits: Numbers,
) -> Result<SearchOutcome<BoardResult>, Halt> {
    prover.nodes.count()?;
    let context = prover.context;
    let mut open_moves = OpenMoves::default();
    let mut result = expand(context, node, &mut open_moves)?;
    let busy = context.busy_boards(node.board.seeds());

    while result.cutoff.is_none() && !open_moves.is_empty() {
        let numbers = open_moves.numbers();
        if !numbers.is_within(limits) {
            context.proof_numbers.set(node.key, numbers);
            return Ok(SearchOutcome::Open(numbers));
        }
        let Choice { index, child, limits } = open_moves.choose(limits, busy);
        busy.mark(child.board_index.rank());
        let outcome = search_move(prover, node, child, limits)?;
        busy.unmark(child.board_index.rank());
        match outcome {
            SearchOutcome::Open(numbers) => open_moves.update(index, numbers),
            SearchOutcome::Decided(gain) => {
                open_moves.remove(index);
                result.gain = result.gain.max(gain);
                if gain >= node.target {
                    result.cutoff = Some(child.column);
                }
            }
        }
    }
    Ok(SearchOutcome::Decided(result))
}

/// Looks up each move, and lists those that are still open. Returns the best of the others.
#[inline(always)]
fn expand(
    context: &Context<'_>,
    node: &Node<'_>,
    open_moves: &mut OpenMoves,
) -> Result<BoardResult, Halt> {
    let moves = context.sower.moves(node.board);
    if moves.is_empty() {
        return Ok(BoardResult { gain: context.sower.final_lead(node.board), cutoff: None });
    }
    if let Some(cutoff) = decisive_capture(node.board, &moves, node.target) {
        return Ok(cutoff);
    }

    let mut children = [Child::default(); COLUMNS];
    for (child, played) in children.iter_mut().zip(moves.iter()) {
        *child = Child::new(played);
        context.prefetch(child.board_index);
        context.proof_numbers.prefetch(node.after(*child).key);
    }
    let mut undecided = Undecided { children: &mut children[..moves.len()], best: i32::MIN };
    let look_up = |child: Child| context.look_up(child.board_index);
    if let Some(cutoff) = undecided.sift(node.target, look_up)? {
        return Ok(cutoff);
    }

    for &mut child in undecided.children {
        open_moves.push(OpenMove { child, numbers: starting_numbers(context, node, child) });
    }
    Ok(BoardResult { gain: undecided.best, cutoff: None })
}

#[inline(always)]
fn starting_numbers(context: &Context<'_>, parent: &Node<'_>, child: Child) -> Numbers {
    let node = parent.after(child);
    if node.may_be_in_cycle() {
        return Numbers::new(CYCLE_NUMBER, CYCLE_NUMBER);
    }
    match context.proof_numbers.get(node.key) {
        Some(numbers) => numbers.swapped(),
        None => Numbers::guess(context, child, parent.target),
    }
}

/// Searches a move within limits, and stores its gain if that is decided.
#[inline(always)]
fn search_move(
    prover: &mut Prover<'_>,
    parent: &Node<'_>,
    child: Child,
    limits: Numbers,
) -> Result<SearchOutcome<i32>, Halt> {
    let context = prover.context;
    // Another line, or another thread, may have decided it since it was listed.
    if let Some(gain) = context.look_up_move(child)?.decide(parent.target) {
        return Ok(SearchOutcome::Decided(gain));
    }
    let node = parent.after(child);
    let gain = if node.may_be_in_cycle() {
        cycles::decide_gain(prover, node.board, node.target)?
    } else {
        match search_board(prover, &node, limits.swapped())? {
            SearchOutcome::Decided(result) => result.gain,
            SearchOutcome::Open(numbers) => return Ok(SearchOutcome::Open(numbers.swapped())),
        }
    };
    context.store(child.board_index, gain, node.target);
    Ok(SearchOutcome::Decided(child.move_gain(gain)))
}
