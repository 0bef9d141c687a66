//! Keeps a strategy out of cycles that do not win.
//!
//! A winner who is ahead in the stores wins by a repetition, so may make any winning move. One who
//! is not must make progress. A position's *distance* is the fewest moves in which the winner can
//! force a capture, by either side, or the end of the game, and still win. A quiet move that
//! lessens the distance can be part of no cycle.

use rustc_hash::FxHashMap;

use super::node::{Move, Node, WinningPlay};
use crate::solver::SolveError;

/// What is known of a distance.
#[derive(Clone, Copy)]
struct DistanceBounds {
    at_least: u32,
    at_most: u32,
}

#[derive(Default)]
pub(super) struct CaptureDistances {
    known: FxHashMap<Node, DistanceBounds>,
}

impl CaptureDistances {
    /// The winner's moves that keep the win and cannot lead round a cycle that loses it.
    pub fn safe_moves(
        &mut self,
        node: Node,
        play: &mut WinningPlay<'_>,
    ) -> Result<Vec<Move>, SolveError> {
        let winning_moves = play.moves_in_proof(node)?;
        if node.lead() > 0 {
            return Ok(winning_moves);
        }
        // Iterative deepening. It ends, since the position is won and endless play would not be.
        let mut distance = 1;
        while !self.is_within(node, distance, play)? {
            distance += 1;
        }
        let mut safe_moves = Vec::new();
        for winning_move in winning_moves {
            if self.leads_within(node, winning_move, distance - 1, play)? {
                safe_moves.push(winning_move);
            }
        }
        Ok(safe_moves)
    }

    /// Whether a move captures, or else leaves a distance of at most `most`.
    fn leads_within(
        &mut self,
        from: Node,
        Move { to, .. }: Move,
        most: u32,
        play: &mut WinningPlay<'_>,
    ) -> Result<bool, SolveError> {
        let is_capture = to.board.seeds() < from.board.seeds();
        Ok(is_capture || self.is_within(to, most, play)?)
    }

    fn is_within(
        &mut self,
        node: Node,
        most: u32,
        play: &mut WinningPlay<'_>,
    ) -> Result<bool, SolveError> {
        const UNKNOWN: DistanceBounds = DistanceBounds { at_least: 0, at_most: u32::MAX };

        let known = self.known.get(&node).copied().unwrap_or(UNKNOWN);
        if most < known.at_least || most >= known.at_most {
            return Ok(most >= known.at_most);
        }
        let is_within = self.search(node, most, play)?;
        let known = self.known.entry(node).or_insert(UNKNOWN);
        if is_within {
            known.at_most = known.at_most.min(most);
        } else {
            known.at_least = known.at_least.max(most + 1);
        }
        Ok(is_within)
    }

    fn search(
        &mut self,
        node: Node,
        most: u32,
        play: &mut WinningPlay<'_>,
    ) -> Result<bool, SolveError> {
        let moves = play.moves_in_proof(node)?;
        if moves.is_empty() {
            return Ok(true);
        }
        if most == 0 {
            return Ok(false);
        }
        // The winner needs one move that is near enough, and the loser one that is not.
        for next in moves {
            let is_near_enough = self.leads_within(node, next, most - 1, play)?;
            if is_near_enough == node.is_winners_turn {
                return Ok(is_near_enough);
            }
        }
        Ok(!node.is_winners_turn)
    }
}
