//! Guesses how many moves a position would add to a proof, to choose the move that adds fewest.
//!
//! It looks ahead, adding up the loser's replies and taking the least of the winner's moves. Where it
//! stops, it goes by a rule of thumb.

use rustc_hash::FxHashSet;

use super::node::{Move, Node, WinningPlay};
use crate::solver::SolveError;

/// How many more of the winner's moves are looked at. With none, Ayoayo's proof is over ten times as
/// large. With two, it is a third smaller, and takes twice as long to write.
const LOOKAHEAD: u32 = 1;

#[derive(Default)]
pub(super) struct SizeEstimator {
    /// The positions that have their move already, and so add nothing.
    in_proof: FxHashSet<Node>,
}

impl SizeEstimator {
    /// Takes a position into the proof, and returns the column of the candidate to play there.
    pub fn choose(
        &mut self,
        node: Node,
        candidates: &[Move],
        play: &mut WinningPlay<'_>,
    ) -> Result<usize, SolveError> {
        self.in_proof.insert(node);
        if let [only] = candidates {
            return Ok(only.column);
        }
        let mut best = None;
        let mut least = f64::INFINITY;
        for candidate in candidates {
            let size = self.estimate(candidate.to, LOOKAHEAD, least, play)?;
            if size < least {
                least = size;
                best = Some(candidate.column);
            }
        }
        Ok(best.expect("a won position has a move that keeps the win"))
    }

    /// Looks `depth` of the winner's moves ahead. It may stop once the size reaches `limit`.
    fn estimate(
        &self,
        node: Node,
        depth: u32,
        limit: f64,
        play: &mut WinningPlay<'_>,
    ) -> Result<f64, SolveError> {
        if node.seeds_needed() <= 0 || play.is_over(node) || self.in_proof.contains(&node) {
            return Ok(0.0);
        }
        if !node.is_winners_turn {
            let mut total = 0.0;
            for reply in play.moves_in_proof(node)? {
                total += self.estimate(reply.to, depth, limit - total, play)?;
                if total >= limit {
                    break;
                }
            }
            return Ok(total);
        }
        if depth == 0 {
            return Ok(rule_of_thumb(node, play.margin(node)?));
        }
        // The winner's own move counts as one.
        let mut least = limit - 1.0;
        for winning_move in play.moves_in_proof(node)? {
            least = least.min(self.estimate(winning_move.to, depth - 1, least, play)?);
        }
        Ok(1.0 + least)
    }
}

/// A proof grows with the seeds that are needed and those on the board, and shrinks with those that
/// can be spared. The powers were found by trial. Only `*` and `/` are used, since those give the
/// same bits on every machine.
fn rule_of_thumb(node: Node, margin: i32) -> f64 {
    let needed = f64::from(node.seeds_needed());
    let seeds = f64::from(node.board.seeds());
    let spare = f64::from(margin) / 2.0;
    (needed * needed) * (seeds * seeds * seeds) / (spare * spare)
}
