//! The tokens that the text of moves is made of.

use crate::catalogue::move_list as say;
use crate::{Event, Hole, Message, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    Move(WrittenMove<'a>),
    MoveNumber(MoveNumber),
    /// `+n`: what the mover is said to have captured.
    Captured(u32),
    /// `!`, `?!`, `$4` and the like.
    Mark(&'a str),
    /// The text between braces, or from a `;` to the end of its line.
    Comment(&'a str),
    /// A comment after a `;` that may have been meant as moves.
    DoubtfulComment(&'a str),
    OpenVariation,
    CloseVariation,
    /// `*`, `25-23`, `1-0` or [`Token::DRAW`].
    Result(&'a str),
}

impl Token<'_> {
    /// The result of a draw, however it was spelt.
    pub const DRAW: Token<'static> = Token::Result("1/2-1/2");
}

/// A move as written, before it is known whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WrittenMove<'a> {
    Letter(Hole),
    /// PlayStrategy's form, such as `e1d2`: the hole that is lifted, and the one that gets the last
    /// seed.
    Squares {
        from: Hole,
        to: Hole,
    },
    /// The digits of a hole's number.
    HoleNumber(&'a str),
}

impl WrittenMove<'_> {
    /// Checks that its second square, if it has one, is where its last seed falls from `before`.
    /// `ply` is the move's place in its game, for the message.
    pub fn check_landing(self, ply: usize, before: Position) -> Result<(), Message> {
        let WrittenMove::Squares { from, to } = self else { return Ok(()) };
        let mut landing = from;
        let played = before.play_with(from, |event| {
            if let Event::Drop { hole } = event {
                landing = hole;
            }
        });
        debug_assert!(played.is_ok(), "only a legal move has a landing");
        if landing != to {
            return Err(say::wrong_landing(ply, from, to, landing, before.rules()));
        }
        Ok(())
    }
}

/// `3.`, `3)` or `3...`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveNumber {
    pub number: u32,
    /// Whether it has an ellipsis, which says that its first move has been given already.
    pub is_continuation: bool,
}

impl MoveNumber {
    /// `1.`, with which a game starts.
    pub const FIRST: MoveNumber = MoveNumber { number: 1, is_continuation: false };
}

/// What digits stand for, when no punctuation makes them a move number or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Digits {
    /// Move numbers, as in `1 B b 2 B d`.
    MoveNumbers,
    /// A hole for each number, as in `3 12 1`.
    Holes,
    /// A hole for each digit, as in `361`.
    JoinedHoles,
}

/// Text that is no token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable<'a> {
    Word(&'a str),
    /// A `{` with no `}` after it.
    UnclosedComment,
}
