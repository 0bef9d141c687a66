use std::cmp::Ordering;
use std::fmt;

use crate::{BySide, Side};

/// How a game ended. It prints as a sentence: who won, by what score and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The winner, or `None` for a draw.
    pub winner: Option<Side>,
    /// Why the game ended.
    pub reason: EndReason,
    /// The final score, leftovers included. A game that ended early scores its stores.
    pub score: BySide<u8>,
}

impl Outcome {
    pub(crate) fn by_score(score: BySide<u8>, reason: EndReason) -> Outcome {
        let winner = match score.south.cmp(&score.north) {
            Ordering::Greater => Some(Side::South),
            Ordering::Less => Some(Side::North),
            Ordering::Equal => None,
        };
        Outcome { winner, reason, score }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Outcome { winner, reason, score } = *self;
        match (winner, reason) {
            (Some(winner), EndReason::Early(_)) => write!(f, "{winner} wins: {reason}"),
            (None, EndReason::Early(_)) => write!(f, "Draw: {reason}"),
            (Some(winner), _) => {
                write!(f, "{winner} wins {}-{}: {reason}", score[winner], score[!winner])
            }
            (None, _) => write!(f, "Draw {}-{}: {reason}", score.south, score.north),
        }
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EndReason {
    /// This side was to move and had no legal move.
    NoMove(Side),
    /// This side had to feed the opponent and could not.
    CannotFeed(Side),
    /// This side's row is empty.
    EmptyRow(Side),
    /// This side's store holds over half of all seeds.
    OverHalf(Side),
    /// No seed is left on the board.
    EmptyBoard,
    /// A position occurred for the second time.
    Repetition,
    /// The game was ended by something other than a move.
    Early(EarlyEnd),
}

impl EndReason {
    /// A stable name for programs, such as `no-move` or `resignation`.
    pub fn name(self) -> &'static str {
        match self {
            EndReason::NoMove(_) => "no-move",
            EndReason::CannotFeed(_) => "cannot-feed",
            EndReason::EmptyRow(_) => "empty-row",
            EndReason::OverHalf(_) => "over-half",
            EndReason::EmptyBoard => "empty-board",
            EndReason::Repetition => "repetition",
            EndReason::Early(EarlyEnd::Resignation(_)) => "resignation",
            EndReason::Early(EarlyEnd::Time(_) | EarlyEnd::DrawOnTime) => "time",
            EndReason::Early(EarlyEnd::Forfeit(_)) => "forfeit",
            EndReason::Early(EarlyEnd::Agreement(_)) => "agreement",
        }
    }
}

impl fmt::Display for EndReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            EndReason::NoMove(side) => write!(f, "{side} has no move"),
            EndReason::CannotFeed(side) => write!(f, "{side} cannot feed {}", !*side),
            EndReason::EmptyRow(side) => write!(f, "{side}'s row is empty"),
            EndReason::OverHalf(side) => write!(f, "{side} has captured over half of the seeds"),
            EndReason::EmptyBoard => write!(f, "no seed is left on the board"),
            EndReason::Repetition => write!(f, "the position has occurred before"),
            EndReason::Early(EarlyEnd::Resignation(side)) => write!(f, "{side} resigned"),
            EndReason::Early(EarlyEnd::Time(side)) => write!(f, "{side} ran out of time"),
            EndReason::Early(EarlyEnd::DrawOnTime) => write!(f, "time ran out"),
            EndReason::Early(EarlyEnd::Forfeit(side)) => write!(f, "{side} forfeited"),
            EndReason::Early(EarlyEnd::Agreement(_)) => write!(f, "the players agreed to stop"),
        }
    }
}

/// An ending that no move brought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EarlyEnd {
    /// This side gave up.
    Resignation(Side),
    /// This side ran out of time.
    Time(Side),
    /// This side broke the terms of play, as an engine does by crashing.
    Forfeit(Side),
    /// The players agreed on this winner, or on a draw.
    Agreement(Option<Side>),
    /// Time ran out, and the game was given as a draw, as some sites do.
    DrawOnTime,
}

impl EarlyEnd {
    pub(crate) fn winner(self) -> Option<Side> {
        match self {
            EarlyEnd::Resignation(loser) | EarlyEnd::Time(loser) | EarlyEnd::Forfeit(loser) => {
                Some(!loser)
            }
            EarlyEnd::Agreement(winner) => winner,
            EarlyEnd::DrawOnTime => None,
        }
    }
}
