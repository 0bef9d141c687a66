//! Who plays each side.

use ayoayo::Side;

use super::{OnlineGame, RefereeError, names};
use crate::ids::{Token, TokenHash};
use crate::time::{UnixTime, Uptime};

/// The player of one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub token_hash: TokenHash,
    pub name: Option<String>,
}

impl Seat {
    pub fn new(token: &Token, name: Option<&str>) -> Result<Seat, RefereeError> {
        Ok(Seat { token_hash: token.hash(), name: names::validate(name.unwrap_or_default())? })
    }
}

impl OnlineGame {
    /// Seats the player who sends the invitation. Nobody has seen the game yet, so its revision stays.
    #[must_use]
    pub fn with_creator(mut self, side: Side, seat: Seat) -> OnlineGame {
        debug_assert!(self.seats.south.is_none() && self.seats.north.is_none(), "the game is new");
        self.seats[side] = Some(seat);
        self
    }

    /// Lists an invitation as an open challenge.
    #[must_use]
    pub fn listed(self, is_listed: bool) -> OnlineGame {
        OnlineGame { is_listed, ..self }
    }

    /// Gives the free seat to a token, unless it has a seat already. The game then waits for its
    /// first move until `expires`.
    pub fn join(
        &mut self,
        token: &Token,
        name: Option<&str>,
        expires: UnixTime,
        now: Uptime,
    ) -> Result<(), RefereeError> {
        if self.side_of(token).is_ok() {
            return Ok(());
        }
        let Some(side) = self.free_side() else {
            return Err(RefereeError::SeatsTaken);
        };
        self.seats[side] = Some(Seat::new(token, name)?);
        self.expires = Some(expires);
        self.is_listed = false;
        self.start_turn(now);
        self.raise_revision();
        Ok(())
    }

    /// The side whose seat a token holds.
    pub fn side_of(&self, token: &Token) -> Result<Side, RefereeError> {
        let hash = token.hash();
        let is_theirs =
            |side| self.seats[side].as_ref().is_some_and(|seat| seat.token_hash == hash);
        Side::ALL.into_iter().find(|&side| is_theirs(side)).ok_or(RefereeError::UnknownToken)
    }

    pub(super) fn has_both_players(&self) -> bool {
        self.free_side().is_none()
    }

    fn free_side(&self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.seats[side].is_none())
    }
}
