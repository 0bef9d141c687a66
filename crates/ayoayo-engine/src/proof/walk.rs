//! Plays a strategy against every reply, by the seed-by-seed rules.
//!
//! The walk is depth first, tries the loser's moves from left to right, and goes on from each
//! position only once. So the strategy has one move for a position, however that is reached.
//!
//! A game under that strategy either reaches a win that the walk has seen, or repeats a position.
//! A repetition closes a cycle, all of whose positions have the same stores, since stores only
//! grow. A depth-first walk comes back to its own path somewhere on every cycle, and there it
//! demands that the winner is ahead. So every game is won.

use std::collections::HashMap;

use ayoayo::{Hole, Position, Rules, Setup, Side};

use super::error::ProofError;

/// That a side wins from the start of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Claim {
    pub rules: Rules,
    pub winner: Side,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Visit {
    /// The position is on the way from the start to where the walk is.
    OnPath,
    Finished,
}

/// A line can be too long for recursion, so the walk has a stack of these.
enum Step {
    Enter(Position),
    /// All that follows this position has been walked.
    Leave(Position),
}

/// Walks the strategy that `choose` gives, and returns how many positions had their moves played.
pub(super) fn walk(
    Claim { rules, winner }: Claim,
    mut choose: impl FnMut(&Position) -> Result<Hole, ProofError>,
) -> Result<u64, ProofError> {
    if rules.can_repeat() && rules.awards_seeds_on_repetition() {
        return Err(ProofError::Unsupported(rules));
    }
    let mut visits: HashMap<Setup, Visit> = HashMap::new();
    let mut steps = vec![Step::Enter(Position::start(rules))];
    while let Some(step) = steps.pop() {
        let position = match step {
            Step::Enter(position) => position,
            Step::Leave(position) => {
                visits.insert(position.setup(), Visit::Finished);
                continue;
            }
        };
        if let Some(&visit) = visits.get(&position.setup()) {
            if visit == Visit::OnPath && position.stores().lead(winner) <= 0 {
                return Err(ProofError::Cycle(position));
            }
            continue;
        }
        if is_won(&position, winner)? {
            continue;
        }

        visits.insert(position.setup(), Visit::OnPath);
        steps.push(Step::Leave(position));
        if position.turn() == winner {
            let hole = choose(&position)?;
            let after = position.play(hole);
            let after = after.map_err(|reason| ProofError::IllegalMove(position, hole, reason))?;
            steps.push(Step::Enter(after));
        } else {
            let first_reply = steps.len();
            steps.extend(position.successors().map(|(_, after)| Step::Enter(after)));
            // The stack gives them back last first.
            steps[first_reply..].reverse();
        }
    }
    Ok(visits.len() as u64)
}

/// Whether a line may end here. It is an error if the game is decided in any other way.
fn is_won(position: &Position, winner: Side) -> Result<bool, ProofError> {
    let result = match position.certain_winner() {
        Some(side) => Some(side),
        None => match position.outcome() {
            Some(outcome) => outcome.winner,
            None => return Ok(false),
        },
    };
    if result != Some(winner) {
        return Err(ProofError::NoWin(*position));
    }
    Ok(true)
}
