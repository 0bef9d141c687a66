//! Moves as people and programs list them.

use crate::move_text::{Dialect, MoveCounter, Token, has_squares, wrong_landing};
use crate::numbering::alternatives;
use crate::{
    EndReason, Game, Hole, IllegalMove, Numbering, Position, Quoted, Rules, Side, Variant, setup,
};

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
    /// The holes are given by number, and these numberings make different games of them.
    #[error("the holes could be numbered {}, which give different games", alternatives(.0))]
    NumberingUnclear(Vec<Numbering>),
    /// The holes are given by number, and no numbering makes a legal game of them.
    #[error(
        "no numbering of the holes makes this a legal game; {closest} gets furthest, and there {why}"
    )]
    NoNumberingFits {
        /// The numbering in which most moves are legal.
        closest: Numbering,
        /// What is wrong in that numbering.
        why: Box<MoveListError>,
    },
    /// The holes are given by number, and the lines start with 1, 2 and so on.
    #[error(
        "the lines start with 1, 2 and so on, which may be holes or move numbers; \
             put a full stop after each move number, or put the holes on one line"
    )]
    RowNumbers,
    /// A move follows the end of the game.
    #[error("move {number}, {hole}, is illegal: the game is over, since {reason}")]
    AfterTheEnd {
        /// The move's place in the list, from 1.
        number: usize,
        /// The hole that it names.
        hole: Hole,
        /// What ended the game.
        reason: EndReason,
    },
}

impl MoveListError {
    /// What it prints, for translating.
    pub fn message(&self) -> crate::Message {
        crate::catalogue::move_list::english(self.to_string())
    }

    /// Whether it would help to say how the holes are numbered.
    pub fn needs_numbering(&self) -> bool {
        matches!(self, MoveListError::NumberingUnclear(_) | MoveListError::NoNumberingFits { .. })
    }
}

impl Game {
    /// Plays a list of moves, or says what is wrong with it and changes nothing.
    ///
    /// Letters may be joined or parted by spaces, commas or semicolons, with or without move numbers
    /// and `+n` capture marks: `BbBd`, `1. B+6 b+10 2. B+5`. If all have one case, each names the
    /// mover's hole. If cases are mixed, a letter of the wrong side is an error. So is a move number
    /// that is out of step.
    pub fn play_list(&mut self, text: &str) -> Result<(), MoveListError> {
        let played_before = self.moves().len();
        let played = self.play_tokens(text, Dialect::of_letters(text));
        if played.is_err() {
            self.undo_to(played_before);
        }
        played
    }

    /// As [`play_list`](Self::play_list), but the holes may also be given by number. Without a
    /// `numbering`, it takes the one that makes the list legal. Returns the one that it used, if any.
    pub fn play_any_list(
        &mut self,
        text: &str,
        numbering: Option<Numbering>,
    ) -> Result<Option<Numbering>, MoveListError> {
        let dialect = Dialect::of(text, self, numbering)?;
        let played_before = self.moves().len();
        let Err(mut error) = self.play_tokens(text, dialect) else {
            return Ok(dialect.numbering());
        };
        // Taking the moves back also takes back the outcome, so it is read first.
        if let MoveListError::Illegal { number, hole, .. } = error
            && let Some(outcome) = self.outcome()
        {
            error = MoveListError::AfterTheEnd { number, hole, reason: outcome.reason };
        }
        self.undo_to(played_before);
        Err(error)
    }

    /// Takes back moves until only so many are left.
    fn undo_to(&mut self, move_count: usize) {
        while self.moves().len() > move_count {
            self.undo();
        }
    }

    /// Plays the move that has this place in a list, counted from 1.
    pub(crate) fn play_listed(&mut self, hole: Hole, number: usize) -> Result<Hole, MoveListError> {
        match self.play(hole) {
            Ok(()) => Ok(hole),
            Err(IllegalMove::OtherRow) => {
                Err(MoveListError::WrongSide { number, hole, turn: !hole.side() })
            }
            Err(why) => Err(MoveListError::Illegal { number, hole, why }),
        }
    }

    fn play_tokens(&mut self, text: &str, dialect: Dialect) -> Result<(), MoveListError> {
        let refuse = |why: String| Err(MoveListError::Unreadable(why));
        let mut counter = MoveCounter::default();
        let mut played = 0;
        let mut has_comment = false;
        let mut has_result = false;
        for token in dialect.tokens(text) {
            match token {
                Err(error) => return refuse(error.to_string()),
                Ok(Token::Move(_)) if has_result => {
                    return refuse("the moves go on after the result, as in another game".into());
                }
                Ok(Token::Move(written)) => {
                    let before = self.position();
                    played += 1;
                    let hole = self.play_listed(dialect.hole(written, before.turn())?, played)?;
                    counter.count_move(hole.side(), self.position().turn());
                    if let Some(why) = wrong_landing(written, before) {
                        return refuse(format!("move {played}, {hole}, {why}"));
                    }
                }
                Ok(Token::MoveNumber { number, continues }) => {
                    counter
                        .check_number(number, continues)
                        .or_else(|miscount| refuse(miscount.to_string()))?;
                }
                Ok(Token::OpenVariation | Token::CloseVariation) => {
                    return refuse(
                        "a move list has no brackets; variations belong in a record".into(),
                    );
                }
                Ok(Token::DoubtfulComment(text)) => {
                    let text = Quoted::new(text.trim());
                    return refuse(format!(
                        "{text}, after a ';', is neither plainly moves nor a comment"
                    ));
                }
                Ok(Token::Comment(_)) => has_comment = true,
                Ok(Token::Result(result)) => {
                    let may_be_holes = played == 0 || dialect.numbering().is_some();
                    if may_be_holes && result != "*" && self.outcome().is_none() {
                        let result = Quoted::new(result);
                        return refuse(format!(
                            "{result} is a result; part holes with spaces or commas"
                        ));
                    }
                    has_result = true;
                }
                Ok(Token::Captured(_) | Token::Mark(_)) => {}
            }
        }
        if has_comment && played == 0 {
            return refuse("there is no move here, only a comment".into());
        }
        Ok(())
    }

    /// The moves so far as joined letters, such as `BbBd`.
    pub fn move_list(&self) -> String {
        self.moves().iter().map(|hole| hole.letter()).collect()
    }
}

impl Rules {
    /// The rules that the notation of a position or a move list implies, if any. PlayStrategy's
    /// forms exist only for Oware.
    pub fn implied_by(notation: &str) -> Option<Rules> {
        let is_playstrategy = setup::is_playstrategy(notation) || has_squares(notation);
        is_playstrategy.then(|| Variant::Oware.into())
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
