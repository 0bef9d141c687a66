//! Finds a winning strategy that is small.
//!
//! Any winning moves would do, but most choices make a proof of many millions of positions. So each
//! is the one that [seems to leave the least to prove](size), among those that cannot
//! [lead round a cycle that does not win](distance).
//!
//! The choices depend only on exact values. So the proof is the same, to the byte, whatever tables,
//! memory and threads the solver has.

mod distance;
mod node;
mod size;

use ayoayo::{Hole, Position, Rules, Side};

use super::Proved;
use super::error::ProofError;
use super::text::Strategy;
use super::walk::{Claim, walk};
use crate::solver::{SolveError, Solver};
use crate::{Host, Status};
use distance::CaptureDistances;
use node::{Node, WinningPlay};
use size::SizeEstimator;

/// Writes a proof that one side wins a game from its start, and checks it as it goes.
pub fn write(
    rules: Rules,
    solver: &mut Solver,
    host: &dyn Host,
) -> Result<(String, Proved), ProofError> {
    let start = Position::start(rules);
    if !solver.tables().are_for(rules) {
        return Err(SolveError::OtherRules(rules, solver.tables().rules()).into());
    }
    let mut play = WinningPlay::new(rules, solver, host);
    let winner = match play.margin(Node::of(&start, Side::South))? {
        1.. => Side::South,
        0 => return Err(ProofError::Draw(rules)),
        ..0 => Side::North,
    };

    let claim = Claim { rules, winner };
    let mut distances = CaptureDistances::default();
    let mut sizes = SizeEstimator::default();
    let mut moves = Vec::new();
    let positions = walk(claim, |position| {
        host.status(Status::WritingProof(moves.len() as u64));
        if host.stop_requested() {
            return Err(ProofError::Stopped);
        }
        let node = Node::of(position, winner);
        let candidates = distances.safe_moves(node, &mut play)?;
        let column = sizes.choose(node, &candidates, &mut play)?;
        let hole = Hole::row(winner)[column];
        moves.push(hole);
        Ok(hole)
    })?;
    Ok((Strategy { claim, moves }.to_string(), Proved { rules, winner, positions }))
}
