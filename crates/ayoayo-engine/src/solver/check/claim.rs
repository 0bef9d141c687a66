//! What must be shown for a solution to be right.

use ayoayo::{Game, Hole, Position, Side};

use crate::solution::Solution;
use crate::solver::error::SolveError;

/// That from some position on, a side can end the game at least so many seeds ahead.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub start: Position,
    pub side: Side,
    pub margin: i32,
}

/// The claims of a solution, each about the position after one move. A lower bound is a claim for
/// the mover, and an upper bound is one for the opponent.
pub(super) fn claims_of(solution: &Solution, game: &Game) -> Result<Vec<Claim>, SolveError> {
    let position = game.position();
    let mover = position.turn();
    let refuted = |reason| SolveError::Hole(mover, position, reason);
    if game.outcome().is_some() {
        if solution.value.exact() != Some(game.score().lead(mover)) {
            return Err(refuted("the game ends otherwise"));
        }
        return Ok(Vec::new());
    }

    let best = solution.best.ok_or(refuted("it has no move"))?;
    let claim_after = |hole: Hole, side: Side, margin: i32| match position.play(hole) {
        Ok(start) => Ok(Claim { start, side, margin }),
        Err(_) => Err(refuted("its move is illegal")),
    };
    let mut claims = Vec::new();
    for &(hole, value) in &solution.moves {
        claims.push(claim_after(hole, mover, value.lower)?);
    }
    claims.push(claim_after(best, mover, solution.value.lower)?);
    for &(hole, value) in &solution.moves {
        claims.push(claim_after(hole, !mover, -value.upper)?);
    }
    // The position's upper bound holds only if it holds after every legal move.
    for hole in game.legal_moves().iter() {
        claims.push(claim_after(hole, !mover, -solution.value.upper)?);
    }
    Ok(claims)
}
