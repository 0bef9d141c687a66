//! What one move cost, and how bad that is.

use std::cmp::Ordering;

use ayoayo::Hole;

use crate::analysis::SEED;
use crate::{Analysis, MoveValue, Value};

// The least losses of each kind, in hundredths of a seed.
const SLIP: i32 = 2 * SEED;
const MISTAKE: i32 = 6 * SEED;

/// One move beside the best. Both values are final margins for its player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveReview {
    /// The move that was played.
    pub played: MoveValue,
    /// The best move, which is the played one if none was better.
    pub best: MoveValue,
    /// The seeds of margin that were given up. It is never negative.
    pub loss: Value,
}

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// The move gave up two seeds or more.
    Slip,
    /// The move gave up six seeds or more.
    Mistake,
    /// The move gave up a win or a draw.
    Blunder,
}

impl Severity {
    /// `slip`, `mistake` or `blunder`.
    pub fn name(self) -> &'static str {
        match self {
            Severity::Slip => "slip",
            Severity::Mistake => "mistake",
            Severity::Blunder => "blunder",
        }
    }

    /// `?!`, `?` or `??`.
    pub fn mark(self) -> &'static str {
        match self {
            Severity::Slip => "?!",
            Severity::Mistake => "?",
            Severity::Blunder => "??",
        }
    }
}

impl MoveReview {
    /// Judges a move by an [analysis](crate::Engine::analyse) of the position before it, if it is
    /// there.
    pub fn new(analysis: &Analysis, hole: Hole) -> Option<MoveReview> {
        let played = analysis.moves.iter().find(|valued| valued.hole == hole)?;
        let best = analysis.best()?;
        let is_forced = analysis.moves.len() == 1;
        let loss = if is_forced {
            Value::Exact(0)
        } else if let (Value::Exact(most), Value::Exact(kept)) = (analysis.value, played.value) {
            Value::Exact(most - kept)
        } else {
            Value::Estimate((best.value.hundredths() - played.value.hundredths()).max(0))
        };
        let best = if loss.hundredths() == 0 { played } else { best };
        Some(MoveReview { played: played.clone(), best: best.clone(), loss })
    }

    /// How bad it was, unless it was good enough.
    pub fn severity(&self) -> Option<Severity> {
        let loss = self.loss.hundredths();
        // Two estimates that are close may lie on either side of a draw by chance.
        let is_clear = self.loss.is_exact() || loss >= SLIP;
        if is_clear && result(self.played.value) < result(self.best.value) {
            return Some(Severity::Blunder);
        }
        match loss {
            MISTAKE.. => Some(Severity::Mistake),
            SLIP.. => Some(Severity::Slip),
            _ => None,
        }
    }
}

/// A loss, a draw or a win, in that order. An estimate within a seed of zero is a draw.
fn result(value: Value) -> Ordering {
    let whole_seeds = value.hundredths() / SEED;
    whole_seeds.cmp(&0)
}

#[cfg(test)]
mod tests {
    use ayoayo::Side;

    use super::*;
    use crate::Value::{Estimate, Exact};

    fn severity(best: Value, played: Value) -> Option<Severity> {
        let holes = Hole::row(Side::South);
        let valued = |hole, value| MoveValue { hole, value, line: vec![hole] };
        let moves = vec![valued(holes[0], best), valued(holes[1], played)];
        MoveReview::new(&Analysis::of_every_move(moves, 1, 0), holes[1]).unwrap().severity()
    }

    #[test]
    fn a_move_that_keeps_the_result_is_judged_by_its_loss() {
        assert_eq!(severity(Exact(10), Exact(9)), None);
        assert_eq!(severity(Exact(10), Exact(8)), Some(Severity::Slip));
        assert_eq!(severity(Estimate(-200), Estimate(-799)), Some(Severity::Slip));
        assert_eq!(severity(Exact(10), Exact(4)), Some(Severity::Mistake));
    }

    #[test]
    fn a_change_of_result_is_a_blunder_only_if_it_is_clear() {
        assert_eq!(severity(Exact(1), Exact(0)), Some(Severity::Blunder));
        assert_eq!(severity(Estimate(100), Estimate(0)), None);
        assert_eq!(severity(Estimate(200), Estimate(0)), Some(Severity::Blunder));
    }
}
