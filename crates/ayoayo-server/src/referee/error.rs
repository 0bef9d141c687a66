//! Why the referee refuses a request.

use ayoayo::record::{MAX_MOVES, MAX_NAME};
use ayoayo::{Hole, IllegalMove, Message};

use crate::catalogue as say;

/// Why the referee refused a request. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum RefereeError {
    NameTooLong,
    ControlInName,
    LayoutControlInName(char),
    SeatsTaken,
    UnknownToken,
    NoOpponent,
    GameOver,
    GameNotOver,
    NotYourTurn,
    IllegalMove { hole: Hole, reason: IllegalMove },
    TooManyMoves,
    StaleMove,
    StaleAction,
    NothingToTakeBack,
    NoTakebacks,
    NoRematches,
    AlreadyJoined,
}

impl RefereeError {
    pub fn message(&self) -> Message {
        match *self {
            RefereeError::NameTooLong => say::name_too_long(MAX_NAME),
            RefereeError::ControlInName => say::control_in_name(),
            RefereeError::LayoutControlInName(character) => {
                say::layout_control_in_name(format!("U+{:04X}", u32::from(character)))
            }
            RefereeError::SeatsTaken => say::seats_taken(),
            RefereeError::UnknownToken => say::unknown_token(),
            RefereeError::NoOpponent => say::no_opponent(),
            RefereeError::GameOver => say::game_over(),
            RefereeError::GameNotOver => say::game_not_over(),
            RefereeError::NotYourTurn => say::not_your_turn(),
            RefereeError::IllegalMove { hole, reason } => {
                say::illegal_move(hole.to_string(), reason.message())
            }
            RefereeError::TooManyMoves => say::too_many_moves(MAX_MOVES),
            RefereeError::StaleMove => say::stale_move(),
            RefereeError::StaleAction => say::stale_action(),
            RefereeError::NothingToTakeBack => say::nothing_to_take_back(),
            RefereeError::NoTakebacks => say::no_takebacks(),
            RefereeError::NoRematches => say::no_rematches(),
            RefereeError::AlreadyJoined => say::already_joined(),
        }
    }
}
