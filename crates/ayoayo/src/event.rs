//! The steps of a move, for showing and explaining it.

use crate::{Hole, Side};

/// One step of a move. Applied in order to the board before the move, the events give the board
/// after it, so a front end can animate and explain a move without knowing a rule.
///
/// ```
/// use ayoayo::{Event, Position, Rules};
///
/// let position = Position::parse(Rules::default(), "0-0-0-0-0-1-0-1-0-0-0-0-0-0-S")?;
/// let mut events = Vec::new();
/// position.play_with("F".parse()?, |event| events.push(event))?;
/// assert_eq!(events[0], Event::Lift { hole: "F".parse()?, seeds: 1 });
/// assert_eq!(events[1], Event::Drop { hole: "a".parse()? });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A lap begins: every seed of a hole goes into the hand.
    Lift {
        /// The hole that is emptied.
        hole: Hole,
        /// How many seeds it held.
        seeds: u8,
    },
    /// One seed falls from the hand into a hole.
    Drop {
        /// The hole that gets it.
        hole: Hole,
    },
    /// One seed falls from the hand into a store.
    DropInStore {
        /// The store's owner.
        side: Side,
    },
    /// The hand passes over a hole.
    Skip {
        /// The hole that gets no seed.
        hole: Hole,
    },
    /// Seeds go into a store.
    Capture {
        /// The hole that they leave, or `None` for the hand.
        from: Option<Hole>,
        /// How many.
        seeds: u8,
        /// Who gets them. That is not always the mover.
        by: Side,
        /// Why.
        reason: CaptureReason,
    },
    /// The last seed fell and took nothing, where a player might have expected it to.
    NoCapture {
        /// Where the last seed fell.
        hole: Hole,
        /// Why it took nothing.
        reason: NoCaptureReason,
    },
    /// One seed crosses from the facing hole into `hole`, and both become uurs.
    Uur {
        /// Where the last seed fell.
        hole: Hole,
        /// The owner of the pair.
        owner: Side,
    },
    /// The mover has earned another move.
    MoveAgain,
    /// The game is over, and the seeds left in a hole are handed out. The position does not
    /// show this step: it stays as the last move left it.
    Leftovers {
        /// The hole.
        hole: Hole,
        /// How many seeds it holds.
        seeds: u8,
        /// Who gets them, if anyone does.
        to: Option<Side>,
    },
}

/// Why seeds were captured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub enum CaptureReason {
    /// They faced the empty hole, in the mover's row, where the last seed fell.
    Facing,
    /// It is the last seed itself, which these rules capture too.
    LastSeed,
    /// The last seed made two or three in the opponent's row, or they lay in the run before it.
    TwoOrThree,
    /// A sown seed brought the hole to four.
    Four,
    /// A capture left four seeds or fewer in play, and they go with it.
    LastInPlay,
}

/// Why a last seed captured nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub enum NoCaptureReason {
    /// It fell in an empty hole of the opponent's row.
    OtherRow,
    /// The facing hole is empty.
    FacingHoleEmpty,
    /// It fell in an uur.
    InUur,
    /// The capture would have taken the opponent's whole row.
    WholeRow,
}
