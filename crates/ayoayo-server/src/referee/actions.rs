//! What a player can do besides moving.

use std::time::Duration;

use ayoayo::{BySide, Side};
use serde::{Deserialize, Serialize};

use super::{Ending, Match};
use crate::refusal::{Answer, Refusal};

#[derive(Deserialize)]
pub struct Action {
    action: Kind,
    revision: Option<u64>,
}

/// A draw, a takeback or a rematch happens once both players have asked for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Resign,
    Draw,
    Takeback,
    Rematch,
    Decline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Offer {
    action: Kind,
    by: Side,
}

impl Offer {
    pub(super) fn survives_move_by(self, side: Side) -> bool {
        self == Offer { action: Kind::Draw, by: side }
    }
}

impl Match {
    /// Gives the next game, if this agrees a rematch. That game has `life` for its first move.
    pub fn act(
        &mut self,
        side: Side,
        request: &Action,
        now: u64,
        life: Duration,
    ) -> Answer<Option<Match>> {
        let kind = request.action;
        let offer = self.details.offer;
        let is_repeat = match kind {
            Kind::Resign => {
                matches!(self.details.ending, Some(Ending::Resignation(loser)) if loser == side)
            }
            Kind::Rematch if self.details.rematch.is_some() => true,
            Kind::Decline => offer.is_none(),
            _ => offer == Some(Offer { action: kind, by: side }),
        };
        // The board cannot change what resigning or a rematch means.
        let can_be_stale = !matches!(kind, Kind::Resign | Kind::Rematch);
        if is_repeat {
            return Ok(None);
        } else if can_be_stale
            && request.revision.is_some_and(|revision| revision != self.revision())
        {
            return Err(Refusal::conflict("that request is stale: the game is not where it was"));
        }
        match kind {
            Kind::Rematch if self.game.outcome().is_none() => {
                Err(Refusal::conflict("the game is not over"))
            }
            Kind::Rematch | Kind::Decline => Ok(()),
            _ => self.require_live(),
        }?;
        let is_agreed = offer == Some(Offer { action: kind, by: !side });
        self.details.offer = None;
        self.details.revision += 1;
        match kind {
            Kind::Decline => {}
            Kind::Resign => self.end(Ending::Resignation(side), now)?,
            Kind::Draw if is_agreed => self.end(Ending::Draw, now)?,
            Kind::Takeback if is_agreed => self.take_back(!side, now),
            Kind::Rematch if is_agreed => return self.rematch(life).map(Some),
            Kind::Takeback if !self.game.moves().iter().any(|hole| hole.side() == side) => {
                return Err(Refusal::conflict("you have no move to take back"));
            }
            _ => self.details.offer = Some(Offer { action: kind, by: side }),
        }
        Ok(None)
    }

    fn take_back(&mut self, side: Side, now: u64) {
        self.details.clock.iter_mut().for_each(|clock| clock.stop(now));
        while let Some(hole) = self.game.undo() {
            // A move earned an increment only if the clocks were running when it was made.
            if self.both_have_moved()
                && let Some(clock) = &mut self.details.clock
            {
                clock.return_increment(hole.side());
            }
            if hole.side() == side {
                break;
            }
        }
        self.after_board_change(now);
    }

    /// The same tokens hold the other seats.
    fn rematch(&mut self, life: Duration) -> Answer<Match> {
        let control = self.details.clock.as_ref().map(|clock| clock.control);
        let mut next = Match::new(self.game.rules(), control, life)?;
        let (winner, details) = (self.game.outcome().and_then(|it| it.winner), &mut self.details);
        next.details.seats = BySide::from_fn(|side| details.seats[!side].clone());
        next.details.series =
            BySide::from_fn(|side| details.series[!side] + u32::from(winner == Some(!side)));
        details.rematch = Some(next.id.clone());
        Ok(next)
    }
}
