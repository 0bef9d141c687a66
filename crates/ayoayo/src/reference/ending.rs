//! When a game is over, and who gets what is left.

use super::legality::{has_move, stop_reason};
use crate::rules::parts::{Feeding, Leftovers, Parts};
use crate::{BySide, EndReason, Event, Hole, Outcome, Setup};

/// The result of a position that is over without regard to repetition.
pub(crate) fn outcome(parts: &Parts, setup: &Setup) -> Option<Outcome> {
    if has_move(parts, setup) {
        return None;
    }
    let score = share_leftovers(parts.ending.leftovers, setup, |_| {});
    Some(Outcome::by_score(score, why_no_move(parts, setup)))
}

fn why_no_move(parts: &Parts, setup: &Setup) -> EndReason {
    if let Some(reason) = stop_reason(parts, setup) {
        return reason;
    }
    if setup.seeds_on_board() == 0 {
        return EndReason::EmptyBoard;
    }
    let failing_to_feed_ends_it = match parts.feeding {
        Feeding::WhenEmptyOrEnd => true,
        Feeding::Never | Feeding::WhenEmpty | Feeding::Always => false,
    };
    if failing_to_feed_ends_it && setup.row_is_empty(!setup.turn) {
        return EndReason::CannotFeed(setup.turn);
    }
    EndReason::NoMove(setup.turn)
}

/// The final score, once the seeds on the board are shared out.
pub(crate) fn share_leftovers(
    leftovers: Leftovers,
    setup: &Setup,
    mut observer: impl FnMut(Event),
) -> BySide<u8> {
    let mut score = setup.stores;
    for hole in Hole::ALL {
        let seeds = setup.holes[hole.index()];
        if seeds == 0 {
            continue;
        }
        let to = match leftovers {
            Leftovers::Neither => None,
            Leftovers::Opponent => Some(!setup.turn),
            Leftovers::Owners => Some(setup.uurs[hole.index()].unwrap_or(hole.side())),
        };
        if let Some(side) = to {
            score[side] += seeds;
        }
        observer(Event::Leftovers { hole, seeds, to });
    }
    score
}
