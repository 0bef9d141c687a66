//! The rules that forbid a move which could be sown: endings, and the duty to feed.
//!
//! A move is *pseudo-legal* if its hole can be lifted and its relay stops. It *starves* if it
//! leaves the opponent no seed.

use crate::fast::data::board::Board;
use crate::fast::data::row;
use crate::rules::parts::{Feeding, Parts, Stop};

/// Whether the game has ended even though there may be seeds to sow.
#[inline(always)]
pub(crate) fn is_over_with_seeds_left(parts: &Parts, board: Board) -> bool {
    match parts.ending.also_when {
        Stop::Never => false,
        // A store has over half of all seeds when the rest could not make up its lead.
        Stop::OverHalf => board.lead().abs() > i32::from(board.seeds()),
        Stop::EmptyRow => row::is_empty(board.mover) | row::is_empty(board.opponent),
    }
}

/// Whether a move that starves can be illegal.
#[inline(always)]
pub(crate) fn has_duty_to_feed(parts: &Parts) -> bool {
    match parts.feeding {
        Feeding::Never => false,
        Feeding::WhenEmpty | Feeding::WhenEmptyOrEnd | Feeding::Always => true,
    }
}

/// Of the pseudo-legal columns, those that the duty to feed allows.
#[inline(always)]
pub(crate) fn legal_columns(parts: &Parts, board: Board, pseudo_legal: u8, starving: u8) -> u8 {
    if starving == 0 {
        return pseudo_legal;
    }
    let feeding = pseudo_legal & !starving;
    let can_feed = feeding != 0;
    let opponent_is_empty = row::is_empty(board.opponent);
    let must_feed = match parts.feeding {
        Feeding::Never => false,
        Feeding::WhenEmpty => opponent_is_empty && can_feed,
        Feeding::WhenEmptyOrEnd => opponent_is_empty,
        Feeding::Always => can_feed,
    };
    if must_feed { feeding } else { pseudo_legal }
}
