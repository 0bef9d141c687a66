//! Decides whether a board's gain reaches a target, where depth-first search might never end.

use ayoayo::fast::Board;

use super::arena::{Arena, Expansion, Vertex};
use super::attractor::Attractor;
use super::quiet_play;
use super::roles::{Role, attacker_need, fail_soft_bound};
use crate::bounds::Bounds;
use crate::solver::control::{Halt, NodeCounter};
use crate::solver::prover::Prover;
use crate::tables::index::BoardIndex;

/// A fail-soft bound on a board's gain.
///
/// The graph is this thread's own. Once the start is decided, every vertex that has a winner is
/// stored. A halt before then discards the graph, and stores none of them.
pub(in crate::solver) fn decide_gain(
    prover: &mut Prover<'_>,
    board: Board,
    target: i32,
) -> Result<i32, Halt> {
    let context = prover.context;
    let need = attacker_need(target);
    let start = Vertex { board, mover: Role::for_target(target) };

    // Nothing is forbidden, not even the path that the search took to get here. That is what makes
    // each result true of its board alone, and so fit to store.
    let mut attractor = Attractor::new(&context.memory, &[])?;
    let winner = attractor.solve(&mut GainArena { prover, need }, start)?;

    for (vertex, winner) in attractor.winners() {
        let attacker_gain = match winner {
            Role::Attacker => Bounds::at_least(need),
            Role::Defender => Bounds::at_most(need - 1),
        };
        let rank = BoardIndex::of(vertex.board).rank();
        context.transpositions.store(rank, vertex.mover.orient(attacker_gain));
    }
    Ok(fail_soft_bound(target, winner))
}

/// Its edges are the quiet moves that stored bounds do not decide.
struct GainArena<'s, 'a> {
    prover: &'s mut Prover<'a>,
    need: i32,
}

impl<'a> Arena<'a> for GainArena<'_, 'a> {
    fn expand(&mut self, vertex: Vertex) -> Result<Expansion, Halt> {
        let context = self.prover.context;
        let children = quiet_play::children(context, vertex);
        if children.is_empty() {
            return Ok(quiet_play::game_over(context, vertex, self.need));
        }

        let target = vertex.mover.target(self.need);
        let mut moves = Vec::new();
        for child in children {
            let known_gain = context.look_up_move(child)?.decide(target);
            if known_gain.is_none() && child.is_quiet() {
                moves.push(quiet_play::quiet_move(vertex, child));
                continue;
            }
            let gain = match known_gain {
                Some(gain) => gain,
                None => self.prover.search_move(child, target)?,
            };
            if gain >= target {
                return Ok(Expansion::MoverWins(Some(child.column)));
            }
        }
        Ok(Expansion::Moves(moves))
    }

    fn nodes(&mut self) -> &mut NodeCounter<'a> {
        &mut self.prover.nodes
    }
}
