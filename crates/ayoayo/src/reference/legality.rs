//! Which moves may be played.

use super::sowing::sow;
use crate::rules::parts::{Feeding, Parts, Stop};
use crate::{EndReason, Hole, IllegalMove, Setup, Side};

/// Plays a move on `board`. After an error the board is in no useful state.
#[inline]
pub(crate) fn play(parts: &Parts, board: &mut Setup, hole: Hole) -> Result<(), IllegalMove> {
    if stop_reason(parts, board).is_some() {
        return Err(IllegalMove::GameOver);
    }
    let before = *board;
    let opponent = !before.turn;
    play_ignoring_feeding(parts, board, hole)?;

    let starves_opponent = board.row_is_empty(opponent);
    if !starves_opponent || !must_feed(parts, &before) {
        return Ok(());
    }
    if before.row_is_empty(opponent) {
        Err(IllegalMove::MustFeed)
    } else {
        Err(IllegalMove::GrandSlam)
    }
}

pub(crate) fn has_move(parts: &Parts, board: &Setup) -> bool {
    for hole in Hole::row(board.turn) {
        let mut after = *board;
        if play(parts, &mut after, hole).is_ok() {
            return true;
        }
    }
    false
}

/// What has ended the game, if anything has, even though there may be seeds to sow.
pub(super) fn stop_reason(parts: &Parts, board: &Setup) -> Option<EndReason> {
    let has_over_half = |&side: &Side| 2 * u32::from(board.stores[side]) > board.total_seeds();
    let has_empty_row = |&side: &Side| board.row_is_empty(side);
    match parts.ending.also_when {
        Stop::Never => None,
        Stop::OverHalf => Side::ALL.into_iter().find(has_over_half).map(EndReason::OverHalf),
        Stop::EmptyRow => Side::ALL.into_iter().find(has_empty_row).map(EndReason::EmptyRow),
    }
}

/// Whether the move from this board has to leave the opponent a seed.
fn must_feed(parts: &Parts, board: &Setup) -> bool {
    let opponent_has_none = board.row_is_empty(!board.turn);
    match parts.feeding {
        Feeding::Never => false,
        Feeding::WhenEmpty => opponent_has_none && can_feed(parts, board),
        Feeding::WhenEmptyOrEnd => opponent_has_none,
        Feeding::Always => can_feed(parts, board),
    }
}

/// Whether any move leaves the opponent a seed.
fn can_feed(parts: &Parts, board: &Setup) -> bool {
    for hole in Hole::row(board.turn) {
        let mut after = *board;
        let played = play_ignoring_feeding(parts, &mut after, hole);
        if played.is_ok() && !after.row_is_empty(!board.turn) {
            return true;
        }
    }
    false
}

#[inline]
fn play_ignoring_feeding(parts: &Parts, board: &mut Setup, hole: Hole) -> Result<(), IllegalMove> {
    if hole.side() != board.turn {
        return Err(IllegalMove::OtherRow);
    }
    if board.uurs[hole.index()].is_some() {
        return Err(IllegalMove::Uur);
    }
    if board.holes[hole.index()] == 0 {
        return Err(IllegalMove::EmptyHole);
    }
    sow(parts, board, hole, |_| {})
}
