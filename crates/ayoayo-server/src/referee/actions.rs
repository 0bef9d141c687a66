//! What a player can do besides moving: resign, cancel an invitation, and make or answer an offer.

use ayoayo::{EarlyEnd, Side};
use serde::Serialize;

use super::{NewGame, OnlineGame, RefereeError, Revision};
use crate::time::Uptime;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Resign,
    /// Deletes an invitation that nobody has taken.
    Cancel,
    /// Makes an offer, or accepts the opponent's offer of the same.
    Propose(Proposal),
    /// Removes the offer, whoever made it.
    Decline,
}

/// Something that happens once both players have asked for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Proposal {
    Draw,
    Takeback,
    Rematch,
}

/// A proposal that awaits the other player's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    #[serde(rename = "action")]
    pub proposal: Proposal,
    pub by: Side,
}

/// An offer that no longer stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnsweredOffer {
    pub offer: Offer,
    pub answer: Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    Accepted,
    Declined,
    Withdrawn,
}

impl Offer {
    pub(super) fn removed_by(self, side: Side) -> AnsweredOffer {
        let answer = if side == self.by { Answer::Withdrawn } else { Answer::Declined };
        AnsweredOffer { offer: self, answer }
    }

    /// As in chess, a player may offer a draw and then move. Any other move removes the offer.
    pub(super) fn survives_move_by(self, side: Side) -> bool {
        self == Offer { proposal: Proposal::Draw, by: side }
    }
}

impl Action {
    /// The others mean the same whatever has happened since the player looked.
    fn can_be_stale(self) -> bool {
        matches!(self, Action::Decline | Action::Propose(Proposal::Draw | Proposal::Takeback))
    }
}

impl OnlineGame {
    /// Carries out an action that a player chose on seeing the revision `seen`.
    ///
    /// If it agrees a rematch, this returns that game, made from `next`.
    pub fn act(
        &mut self,
        side: Side,
        action: Action,
        seen: Option<Revision>,
        now: Uptime,
        next: NewGame,
    ) -> Result<Option<OnlineGame>, RefereeError> {
        if self.is_repeat(side, action) {
            return Ok(None);
        }
        if action.can_be_stale() && seen.is_some_and(|seen| seen != self.revision) {
            return Err(RefereeError::StaleAction);
        }
        self.require_allowed(side, action, now)?;

        self.raise_revision();
        let earlier_offer = self.offer.take();
        self.answered = earlier_offer.map(|offer| offer.removed_by(side));
        match action {
            Action::Resign => self.end_early(EarlyEnd::Resignation(side), now),
            Action::Cancel => self.erase(),
            Action::Decline => {}
            Action::Propose(proposal) => {
                let opponents_offer = Offer { proposal, by: !side };
                if earlier_offer == Some(opponents_offer) {
                    return Ok(self.accept(opponents_offer, now, next));
                }
                self.offer = Some(Offer { proposal, by: side });
            }
        }
        Ok(None)
    }

    /// Whether the action has had its effect already.
    fn is_repeat(&self, side: Side, action: Action) -> bool {
        match action {
            Action::Resign => self.game.early_end() == Some(EarlyEnd::Resignation(side)),
            Action::Cancel => self.is_erased(),
            Action::Decline => self.offer.is_none(),
            Action::Propose(proposal) => {
                self.offer == Some(Offer { proposal, by: side }) || self.is_agreed(proposal)
            }
        }
    }

    fn is_agreed(&self, proposal: Proposal) -> bool {
        match proposal {
            Proposal::Draw => self.game.early_end() == Some(EarlyEnd::Agreement(None)),
            Proposal::Rematch => self.rematch.is_some(),
            // It leaves no trace, and the players may well want another.
            Proposal::Takeback => false,
        }
    }

    fn require_allowed(&self, side: Side, action: Action, now: Uptime) -> Result<(), RefereeError> {
        match action {
            Action::Decline => {}
            Action::Cancel => {
                if self.has_both_players() {
                    return Err(RefereeError::AlreadyJoined);
                }
            }
            Action::Resign | Action::Propose(Proposal::Draw) => self.require_in_progress(now)?,
            Action::Propose(Proposal::Takeback) => {
                if !self.allows_takebacks {
                    return Err(RefereeError::NoTakebacks);
                }
                self.require_in_progress(now)?;
                let accepts = self.offer == Some(Offer { proposal: Proposal::Takeback, by: !side });
                if !accepts && !self.has_moved(side) {
                    return Err(RefereeError::NothingToTakeBack);
                }
            }
            Action::Propose(Proposal::Rematch) => {
                if self.fixture.is_some() {
                    return Err(RefereeError::NoRematches);
                }
                if !self.is_over() {
                    return Err(RefereeError::GameNotOver);
                }
            }
        }
        Ok(())
    }

    /// Returns the next game, if the offer is of a rematch.
    fn accept(&mut self, offer: Offer, now: Uptime, next: NewGame) -> Option<OnlineGame> {
        let mut rematch = None;
        match offer.proposal {
            Proposal::Draw => self.end_early(EarlyEnd::Agreement(None), now),
            Proposal::Takeback => self.take_back(offer.by, now),
            Proposal::Rematch => rematch = Some(self.start_rematch(next, now)),
        }
        self.answered = Some(AnsweredOffer { offer, answer: Answer::Accepted });
        rematch
    }

    /// The same terms, with the same tokens in the other seats. A match goes on until it is
    /// decided, and then another begins.
    fn start_rematch(&mut self, next: NewGame, now: Uptime) -> OnlineGame {
        self.rematch = Some(next.id.clone());
        let mut rematch = OnlineGame {
            seats: self.seats.clone().swapped(),
            earlier_games: self.standing().swapped(),
            ..OnlineGame::new(next, self.terms())
        };
        if let Some(score) = self.unfinished_match() {
            rematch.earlier_in_match = Some(score.swapped());
        }
        rematch.start_turn(now);
        rematch
    }
}
