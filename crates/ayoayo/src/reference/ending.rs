//! When a game is over, and who gets what is left.

use super::legality::{has_move, stop_reason};
use crate::rules::parts::{Feeding, Leftovers, Parts};
use crate::{BySide, EndReason, Event, Hole, Outcome, Setup};

/// The result of a position that is over without regard to repetition.
pub(crate) fn outcome(parts: &Parts, board: &Setup) -> Option<Outcome> {
    if has_move(parts, board) {
        return None;
    }
    let score = share_leftovers(parts.ending.leftovers, board, |_| {});
    Some(Outcome::by_score(score, why_no_move(parts, board)))
}

fn why_no_move(parts: &Parts, board: &Setup) -> EndReason {
    if let Some(reason) = stop_reason(parts, board) {
        return reason;
    }
    if board.seeds_on_board() == 0 {
        return EndReason::EmptyBoard;
    }
    if parts.feeding == Feeding::WhenEmptyOrEnd && board.row_is_empty(!board.turn) {
        return EndReason::CannotFeed(board.turn);
    }
    EndReason::NoMove(board.turn)
}

/// The final score, once the seeds on the board are shared out.
pub(crate) fn share_leftovers(
    leftovers: Leftovers,
    board: &Setup,
    mut observer: impl FnMut(Event),
) -> BySide<u8> {
    let mut score = board.stores;
    for hole in Hole::ALL {
        let seeds = board.holes[hole.index()];
        if seeds == 0 {
            continue;
        }
        let to = match leftovers {
            Leftovers::Neither => None,
            Leftovers::Opponent => Some(!board.turn),
            Leftovers::Owners => Some(board.uurs[hole.index()].unwrap_or(hole.side())),
        };
        if let Some(side) = to {
            score[side] += seeds;
        }
        observer(Event::Leftovers { hole, seeds, to });
    }
    score
}
