//! A review that the page asks for one move at a time, so that it can show each and can stop.

use ayoayo::{BySide, Game};
use ayoayo_engine::Analysis;
use ayoayo_engine::review::{MoveReview, Review};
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
    moves: Vec<Option<MoveReview>>,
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

    /// Judges a move by an analysis of [the game before it](Self::game_before).
    pub fn judge(&mut self, ply: usize, analysis: &Analysis) -> Result<ReviewUpdate> {
        let Some(review) = MoveReview::new(analysis, self.game.moves()[ply]) else {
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
        self.moves[ply] = Some(review);
        Ok(ReviewUpdate { judgement, summary: self.summary() })
    }

    pub fn summary(&self) -> ReviewSummary {
        let judged_plies: Vec<usize> =
            (0..self.moves.len()).filter(|&ply| self.moves[ply].is_some()).collect();
        let review: Review = self.moves.iter().flatten().cloned().collect();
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
