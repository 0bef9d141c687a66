//! A review that the page asks for one move at a time, so that it can show each and can stop.

use std::cmp::Reverse;

use ayoayo::{BySide, Game};
use ayoayo_engine::review::{MoveReview, Review};
use ayoayo_engine::{Analysis, Value};
use serde::Serialize;

use super::values::MoveValue;
use crate::{Error, Result, catalogue};

/// What judging one more move has found.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewUpdate {
    judgement: Judgement,
    summary: ReviewSummary,
}

/// One move beside the best.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Judgement {
    played: MoveValue,
    best: MoveValue,
    /// Every legal move, the best first.
    moves: Vec<MoveValue>,
    /// The seeds of margin that were given up.
    loss: f64,
    /// Whether that loss is proved.
    exact: bool,
    #[cfg_attr(test, ts(type = r#""slip" | "mistake" | "blunder" | null"#))]
    severity: Option<&'static str>,
    /// The severity as it is written after a move, such as `??`.
    mark: Option<&'static str>,
}

/// The game as a whole, by the moves that have been judged so far.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ReviewSummary {
    total_loss: BySide<TotalLoss>,
    /// The ply of the last move that gave up a win or a draw.
    turning_point: Option<usize>,
    /// Whether it is proved that the result turned there, or that it never did.
    is_turning_point_exact: bool,
}

/// All that a player gave up.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TotalLoss {
    seeds: f64,
    exact: bool,
}

pub(super) struct ReviewInProgress {
    game: Game,
    /// By ply, with `None` for a move that has not been judged.
    moves: Vec<Option<Judged>>,
}

#[derive(Clone)]
struct Judged {
    analysis: Analysis,
    review: MoveReview,
}

impl ReviewInProgress {
    pub fn new(game: Game) -> ReviewInProgress {
        let moves = vec![None; game.moves().len()];
        ReviewInProgress { game, moves }
    }

    /// The game as it stood before one of its moves.
    pub fn game_before(&self, ply: usize) -> Result<Game> {
        if ply >= self.moves.len() {
            return Err(catalogue::no_such_move(ply).into());
        }
        let mut game = self.game.clone();
        while game.moves().len() > ply {
            game.undo();
        }
        Ok(game)
    }

    /// The analysis that a move was last judged by.
    pub fn analysis(&self, ply: usize) -> Result<&Analysis> {
        let judged = self.moves.get(ply).and_then(Option::as_ref);
        Ok(&judged.ok_or(catalogue::no_such_move(ply))?.analysis)
    }

    /// Judges a move by an analysis of [the game before it](Self::game_before), and by what earlier
    /// ones have proved.
    pub fn judge(&mut self, ply: usize, mut analysis: Analysis) -> Result<ReviewUpdate> {
        if let Some(earlier) = &self.moves[ply] {
            keep_proofs(&mut analysis, &earlier.analysis);
        }
        let Some(review) = MoveReview::new(&analysis, self.game.moves()[ply]) else {
            return Err(Error::internal("the move was not analysed"));
        };
        let judgement = Judgement {
            played: MoveValue::from(&review.played),
            best: MoveValue::from(&review.best),
            moves: analysis.moves.iter().map(MoveValue::from).collect(),
            loss: review.loss.seeds(),
            exact: review.loss.is_exact(),
            severity: review.severity().map(|severity| severity.name()),
            mark: review.severity().map(|severity| severity.mark()),
        };
        self.moves[ply] = Some(Judged { analysis, review });
        Ok(ReviewUpdate { judgement, summary: self.summary() })
    }

    pub fn summary(&self) -> ReviewSummary {
        let judged_plies: Vec<usize> =
            (0..self.moves.len()).filter(|&ply| self.moves[ply].is_some()).collect();
        let review: Review =
            self.moves.iter().flatten().map(|judged| judged.review.clone()).collect();
        // A move that has not been judged may yet change anything.
        let is_complete = judged_plies.len() == self.moves.len();
        let total_loss = BySide::from_fn(|side| {
            let loss = review.total_loss(side);
            TotalLoss { seeds: loss.seeds(), exact: is_complete && loss.is_exact() }
        });
        ReviewSummary {
            total_loss,
            turning_point: review.turning_point().map(|index| judged_plies[index]),
            is_turning_point_exact: is_complete && review.is_turning_point_exact(),
        }
    }
}

/// Gives an analysis the exact values of an earlier one of the same position, and ranks it again.
fn keep_proofs(analysis: &mut Analysis, earlier: &Analysis) {
    for valued in &mut analysis.moves {
        let same_move = earlier.moves.iter().find(|other| other.hole == valued.hole);
        if let Some(other) = same_move
            && other.value.is_exact()
            && !valued.value.is_exact()
        {
            *valued = other.clone();
        }
    }
    if earlier.value.is_exact() {
        // No move is better than the position.
        let most = earlier.value.hundredths();
        for valued in analysis.moves.iter_mut().filter(|valued| !valued.value.is_exact()) {
            valued.value = Value::Estimate(valued.value.hundredths().min(most));
        }
    }
    analysis
        .moves
        .sort_by_key(|valued| Reverse((valued.value.hundredths(), valued.value.is_exact())));

    let Some(best) = analysis.best() else { return };
    if analysis.moves.iter().all(|valued| valued.value.is_exact()) {
        analysis.value = best.value;
    } else if earlier.value.is_exact() {
        analysis.value = earlier.value;
    } else if !analysis.value.is_exact() {
        analysis.value = Value::Estimate(best.value.hundredths());
    }
}

#[cfg(test)]
mod tests {
    use ayoayo::Hole;
    use ayoayo_engine::{Engine, Limits, Stopwatch};

    use super::*;

    #[test]
    fn no_estimate_outranks_a_move_that_was_proved_best() {
        let mut engine = Engine::with_hash(1).unwrap();
        let proved =
            engine.analyse(&Game::default(), Limits::depth(1), &Stopwatch::start()).unwrap();
        let mut later = proved.clone();
        for valued in &mut later.moves {
            valued.value = Value::Estimate(900);
        }
        later.moves.reverse();
        let mut earlier = proved;
        for valued in &mut earlier.moves[1..] {
            valued.value = Value::Estimate(0);
        }

        keep_proofs(&mut later, &earlier);
        let best = later.best().unwrap();
        assert_eq!((best.hole, best.value), (Hole::ALL[2], Value::Exact(6)));
    }
}
