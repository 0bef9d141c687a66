//! What the arenas of [`gain`](super::gain) and [`strategy`](super::strategy) have in common.
//!
//! Both hold the play from one capture to the next, so all their boards have the same number of
//! seeds, and their edges are quiet moves. A capture leaves the arena: no later position can repeat
//! an earlier one, so the ordinary search says whether it wins or loses.

use std::cmp::Reverse;

use super::arena::{Expansion, Move, Vertex};
use crate::solver::child::Child;
use crate::solver::context::Context;

/// A vertex's children, largest capture first, since that is the likeliest to win outright.
pub(super) fn children(context: &Context<'_>, vertex: Vertex) -> Vec<Child> {
    let mut children: Vec<Child> =
        context.sower.moves(vertex.board).iter().map(Child::new).collect();
    for child in &children {
        context.prefetch(child.board_index);
    }
    children.sort_by_key(|child| Reverse(child.captured));
    children
}

/// The expansion of a vertex that has no children, where the final score decides.
pub(super) fn game_over(context: &Context<'_>, vertex: Vertex, need: i32) -> Expansion {
    if context.sower.final_lead(vertex.board) >= vertex.mover.target(need) {
        Expansion::MoverWins(None)
    } else {
        Expansion::Moves(Vec::new())
    }
}

pub(super) fn quiet_move(from: Vertex, child: Child) -> Move {
    debug_assert!(child.is_quiet(), "a capture leaves the arena");
    Move { column: child.column, to: Vertex { board: child.board, mover: !from.mover } }
}
