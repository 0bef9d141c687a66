//! When a game is over, and who gets what is left.

use super::legality::has_move;
use crate::rules::parts::{Feeding, Leftovers, Parts, Stop};
use crate::{BySide, EndReason, Event, Hole, Outcome, Setup, Side};

/// The result of a position that is over without regard to repetition.
pub(crate) fn outcome(parts: &Parts, board: &Setup) -> Option<Outcome> {
    if has_move(parts, board) {
        return None;
    }
    let reason = stopped(parts, board).unwrap_or(if board.seeds_on_board() == 0 {
        EndReason::EmptyBoard
    } else if parts.feeding == Feeding::WhenEmptyOrEnd && board.row_is_empty(!board.turn) {
        EndReason::CannotFeed(board.turn)
    } else {
        EndReason::NoMove(board.turn)
    });
    Some(Outcome::by_score(hand_out(parts.ending.leftovers, board, |_| {}), reason))
}

/// The ending, if any, that applies even though there may be seeds to sow.
pub(super) fn stopped(parts: &Parts, board: &Setup) -> Option<EndReason> {
    let mut sides = Side::ALL.into_iter();
    match parts.ending.also_when {
        Stop::Never => None,
        Stop::OverHalf => sides
            .find(|&side| 2 * u32::from(board.stores[side]) > board.total_seeds())
            .map(EndReason::OverHalf),
        Stop::EmptyRow => sides.find(|&side| board.row_is_empty(side)).map(EndReason::EmptyRow),
    }
}

/// The final score, once the seeds on the board are handed out.
pub(crate) fn hand_out(
    leftovers: Leftovers,
    board: &Setup,
    mut report: impl FnMut(Event),
) -> BySide<u8> {
    let mut score = board.stores;
    for (hole, seeds) in Hole::ALL.into_iter().zip(board.holes).filter(|&(_, seeds)| seeds > 0) {
        let to = match leftovers {
            Leftovers::Neither => None,
            Leftovers::Opponent => Some(!board.turn),
            Leftovers::Owners => Some(board.uurs[hole.index()].unwrap_or(hole.side())),
        };
        if let Some(side) = to {
            score[side] += seeds;
        }
        report(Event::Leftovers { hole, seeds, to });
    }
    score
}
