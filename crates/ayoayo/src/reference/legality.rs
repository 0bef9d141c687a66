//! Which moves may be played.

use super::sowing::sow;
use crate::rules::parts::{Feeding, Parts, Stop};
use crate::{EndReason, Hole, IllegalMove, Setup, Side};

/// Plays a move on `setup`. After an error it is in no useful state.
#[inline]
pub(crate) fn play(parts: &Parts, setup: &mut Setup, hole: Hole) -> Result<(), IllegalMove> {
    if stop_reason(parts, setup).is_some() {
        return Err(IllegalMove::GameOver);
    }
    let before = *setup;
    let opponent = !before.turn;
    play_ignoring_feeding(parts, setup, hole)?;

    let starves_opponent = setup.row_is_empty(opponent);
    if !starves_opponent || !must_feed(parts, &before) {
        return Ok(());
    }
    if before.row_is_empty(opponent) {
        Err(IllegalMove::MustFeed)
    } else {
        Err(IllegalMove::GrandSlam)
    }
}

pub(crate) fn has_move(parts: &Parts, setup: &Setup) -> bool {
    for hole in Hole::row(setup.turn) {
        let mut after = *setup;
        if play(parts, &mut after, hole).is_ok() {
            return true;
        }
    }
    false
}

/// What has ended the game, if anything has, even though there may be seeds to sow.
pub(super) fn stop_reason(parts: &Parts, setup: &Setup) -> Option<EndReason> {
    let has_over_half = |&side: &Side| 2 * u32::from(setup.stores[side]) > setup.total_seeds();
    let has_empty_row = |&side: &Side| setup.row_is_empty(side);
    match parts.ending.also_when {
        Stop::Never => None,
        Stop::OverHalf => Side::ALL.into_iter().find(has_over_half).map(EndReason::OverHalf),
        Stop::EmptyRow => Side::ALL.into_iter().find(has_empty_row).map(EndReason::EmptyRow),
    }
}

/// Whether the move from this board has to leave the opponent a seed.
fn must_feed(parts: &Parts, setup: &Setup) -> bool {
    let opponent_has_none = setup.row_is_empty(!setup.turn);
    match parts.feeding {
        Feeding::Never => false,
        Feeding::WhenEmpty => opponent_has_none && can_feed(parts, setup),
        Feeding::WhenEmptyOrEnd => opponent_has_none,
        Feeding::Always => can_feed(parts, setup),
    }
}

/// Whether any move leaves the opponent a seed.
fn can_feed(parts: &Parts, setup: &Setup) -> bool {
    for hole in Hole::row(setup.turn) {
        let mut after = *setup;
        let played = play_ignoring_feeding(parts, &mut after, hole);
        if played.is_ok() && !after.row_is_empty(!setup.turn) {
            return true;
        }
    }
    false
}

#[inline(always)]
fn play_ignoring_feeding(parts: &Parts, setup: &mut Setup, hole: Hole) -> Result<(), IllegalMove> {
    if hole.side() != setup.turn {
        return Err(IllegalMove::OtherRow);
    }
    if setup.uurs[hole.index()].is_some() {
        return Err(IllegalMove::Uur);
    }
    if setup.holes[hole.index()] == 0 {
        return Err(IllegalMove::EmptyHole);
    }
    sow(parts, setup, hole, |_| {})
}
