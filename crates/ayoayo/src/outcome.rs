//! How games end.

use std::cmp::Ordering;
use std::fmt;

use crate::catalogue::game as say;
use crate::{BySide, Message, Side};

/// How a game ended. It prints as a sentence: who won, by what score and why.
///
/// ```
/// use ayoayo::{EndReason, Position, Rules, Side};
///
/// let position = Position::parse(Rules::default(), "2-0-0-0-0-0-0-0-0-0-0-0-24-22-N")?;
/// let outcome = position.outcome().unwrap();
/// assert_eq!(outcome.winner, Some(Side::South));
/// assert_eq!(outcome.reason, EndReason::NoMove(Side::North));
/// assert_eq!(outcome.to_string(), "South wins 26-22: North has no move");
/// # Ok::<(), ayoayo::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    /// What it prints, for translating.
    pub fn message(self) -> Message {
        match self {
            EndReason::NoMove(side) => say::no_move(side),
            EndReason::CannotFeed(side) => say::cannot_feed(side, !side),
            EndReason::EmptyRow(side) => say::empty_row(side),
            EndReason::OverHalf(side) => say::over_half(side),
            EndReason::EmptyBoard => say::empty_board(),
            EndReason::Repetition => say::repetition(),
            EndReason::Early(EarlyEnd::Resignation(side)) => say::resigned(side),
            EndReason::Early(EarlyEnd::Time(side)) => say::out_of_time(side),
            EndReason::Early(EarlyEnd::DrawOnTime) => say::drawn_on_time(),
            EndReason::Early(EarlyEnd::Forfeit(side)) => say::forfeited(side),
            EndReason::Early(EarlyEnd::Agreement(_)) => say::agreed(),
        }
    }
}

impl fmt::Display for EndReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// An ending that no move brought about. See [`Game::end_early`](crate::Game::end_early).
///
/// With the feature `serde`, its JSON is like `{"reason": "resignation", "winner": "north"}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Deserialize, serde::Serialize),
    serde(into = "crate::wire::End", try_from = "crate::wire::End")
)]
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
