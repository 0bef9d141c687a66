//! Moves as people and programs list them.

use crate::move_text::{Casing, Token, Tokens};
use crate::{Game, Hole, IllegalMove, Position, Side};

/// Why a move list was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveListError {
    /// Part of the text is not a move.
    #[error("{0}")]
    Unreadable(String),
    /// A move names a hole of the side that is not to move.
    #[error("move {number} is {hole}, but {turn} is to move; is a move missing before it?")]
    WrongSide {
        /// The move's place in the list, from 1.
        number: usize,
        /// The hole that it names.
        hole: Hole,
        /// The side to move.
        turn: Side,
    },
    /// A move is illegal.
    #[error("move {number}, {hole}, is illegal: {why}")]
    Illegal {
        /// The move's place in the list, from 1.
        number: usize,
        /// The hole that it names.
        hole: Hole,
        /// Why it is illegal.
        why: IllegalMove,
    },
}

impl MoveListError {
    pub(crate) fn refused(number: usize, hole: Hole, why: IllegalMove) -> MoveListError {
        match why {
            IllegalMove::OtherRow => MoveListError::WrongSide { number, hole, turn: !hole.side() },
            why => MoveListError::Illegal { number, hole, why },
        }
    }
}

impl Game {
    /// Plays a list of moves, or says what is wrong with it and changes nothing.
    ///
    /// Letters may be joined or parted by spaces or commas, with or without move numbers and `+n`
    /// capture marks: `BbBd`, `1. B+6 b+10 2. B+5`. If all have one case, each names the mover's
    /// hole. If cases are mixed, a letter of the wrong side is an error.
    pub fn play_list(&mut self, text: &str) -> Result<(), MoveListError> {
        let played_before = self.moves().len();
        let casing = Casing::of(text);
        let result = Tokens::new(text).try_for_each(|token| {
            match token.map_err(|error| MoveListError::Unreadable(error.to_string()))? {
                Token::Move(written) => {
                    let hole = casing.hole(written, self.position().turn());
                    let number = self.moves().len() - played_before + 1;
                    self.play(hole).map_err(|why| MoveListError::refused(number, hole, why))
                }
                Token::OpenVariation | Token::CloseVariation => Err(MoveListError::Unreadable(
                    "a move list has no brackets; variations belong in a record".into(),
                )),
                Token::Captured(_) | Token::Mark(_) | Token::Comment(_) | Token::Result(_) => {
                    Ok(())
                }
            }
        });
        while result.is_err() && self.moves().len() > played_before {
            self.undo();
        }
        result
    }

    /// The moves so far as joined letters, such as `BbBd`.
    pub fn move_list(&self) -> String {
        self.moves().iter().map(|hole| hole.letter()).collect()
    }
}

impl Position {
    /// The mover's hole that a key names: its letter in either case, or `1` to `6`.
    pub fn hole_for_key(&self, key: char) -> Option<Hole> {
        let column = match key {
            '1'..='6' => key as usize - '1' as usize,
            _ => Hole::from_letter(key)?.column(),
        };
        Some(Hole::row(self.turn())[column])
    }
}
