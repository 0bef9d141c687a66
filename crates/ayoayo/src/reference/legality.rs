//! Which moves may be played.

use super::ending::stopped;
use super::sow;
use crate::rules::parts::{Feeding, Parts};
use crate::{Hole, IllegalMove, Setup};

/// Plays a move on `board`. After an error the board is in no useful state.
#[inline]
pub(crate) fn play(parts: &Parts, board: &mut Setup, hole: Hole) -> Result<(), IllegalMove> {
    let before = *board;
    let opponent = !before.turn;
    if stopped(parts, board).is_some() {
        return Err(IllegalMove::GameOver);
    }
    attempt(parts, board, hole)?;
    if !board.row_is_empty(opponent) {
        return Ok(());
    }
    let hungry = before.row_is_empty(opponent);
    let must_feed = match parts.feeding {
        Feeding::Never => false,
        Feeding::WhenEmpty => hungry && can_feed(parts, &before),
        Feeding::WhenEmptyOrEnd => hungry,
        Feeding::Always => can_feed(parts, &before),
    };
    match (must_feed, hungry) {
        (false, _) => Ok(()),
        (true, true) => Err(IllegalMove::MustFeed),
        (true, false) => Err(IllegalMove::GrandSlam),
    }
}

pub(crate) fn has_move(parts: &Parts, board: &Setup) -> bool {
    Hole::row(board.turn).into_iter().any(|hole| play(parts, &mut { *board }, hole).is_ok())
}

/// Whether any move leaves the opponent a seed.
fn can_feed(parts: &Parts, board: &Setup) -> bool {
    Hole::row(board.turn).into_iter().any(|hole| {
        let mut after = *board;
        attempt(parts, &mut after, hole).is_ok() && !after.row_is_empty(!board.turn)
    })
}

#[inline]
fn attempt(parts: &Parts, board: &mut Setup, hole: Hole) -> Result<(), IllegalMove> {
    if hole.side() != board.turn {
        Err(IllegalMove::OtherRow)
    } else if board.uurs[hole.index()].is_some() {
        Err(IllegalMove::Uur)
    } else if board.holes[hole.index()] == 0 {
        Err(IllegalMove::EmptyHole)
    } else {
        sow(parts, board, hole, |_| {})
    }
}
