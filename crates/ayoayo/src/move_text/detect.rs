//! Works out a text's dialect. Letters show theirs, but a numbering is found by playing the moves
//! in each.

use super::dialect::{Dialect, joined_or_separate_holes};
use super::error::MoveListError;
use super::token::{Digits, Token, WrittenMove};
use super::tokens::Tokens;
use crate::{Game, Hole, Numbering};

impl Digits {
    /// [`Digits::Holes`] for a text that has bare numbers and no other moves, or else
    /// [`Digits::MoveNumbers`].
    pub fn of(text: &str) -> Digits {
        let mut digits = Digits::MoveNumbers;
        for written in Tokens::with_digits(text, Digits::Holes).moves() {
            match written {
                WrittenMove::HoleNumber(_) => digits = Digits::Holes,
                WrittenMove::Letter(_) | WrittenMove::Squares { .. } => return Digits::MoveNumbers,
            }
        }
        digits
    }
}

impl Dialect {
    /// The dialect of a text that has no numbered holes.
    pub fn of_letters(text: &str) -> Dialect {
        let mut sides = Tokens::new(text).letter_sides();
        let Some(first_side) = sides.next() else { return Dialect::SidedLetters };
        if sides.any(|side| side != first_side) {
            return Dialect::SidedLetters;
        }
        Dialect::MoversLetters
    }

    /// The dialect of a text whose moves follow `game`. If its holes are numbers, they are in
    /// `numbering`, or else in the one that fits.
    pub fn detect(
        text: &str,
        game: &Game,
        numbering: Option<Numbering>,
    ) -> Result<Dialect, MoveListError> {
        if Digits::of(text) == Digits::MoveNumbers {
            return Ok(Dialect::of_letters(text));
        }
        if has_row_numbers(text) {
            return Err(MoveListError::RowNumbers);
        }
        match numbering {
            Some(numbering) => Ok(Dialect::Numbers(numbering)),
            None => infer_numbering(text, game).map(Dialect::Numbers),
        }
    }
}

/// How many moves a text has before any that is unreadable, in whatever dialect.
pub(crate) fn count_moves(text: &str) -> usize {
    let digits = match Digits::of(text) {
        Digits::MoveNumbers => Digits::MoveNumbers,
        Digits::Holes | Digits::JoinedHoles => joined_or_separate_holes(text),
    };
    Tokens::with_digits(text, digits).moves().count()
}

/// Whether a text's first move is in PlayStrategy's form.
pub(crate) fn starts_with_squares(text: &str) -> bool {
    matches!(Tokens::new(text).moves().next(), Some(WrittenMove::Squares { .. }))
}

/// Whether lines of numbers start with 1, 2 and so on, as the rows of a spreadsheet do.
fn has_row_numbers(text: &str) -> bool {
    let mut rows = 0;
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        rows += 1;
        let row_number = rows.to_string();
        let mut tokens = Tokens::with_digits(line, Digits::Holes);
        let has_row_number =
            tokens.next() == Some(Ok(Token::Move(WrittenMove::HoleNumber(&row_number))));
        if !has_row_number || tokens.moves().next().is_none() {
            return false;
        }
    }
    rows > 1
}

/// The numbering in which a text's main line is legal after `game`. If there are several, they must
/// all give the same moves.
fn infer_numbering(text: &str, game: &Game) -> Result<Numbering, MoveListError> {
    let try_numbering = |&numbering: &Numbering| Trial::play(text, numbering, game.clone());
    let mut trials: Vec<Trial> = Numbering::ALL.iter().map(try_numbering).collect();
    let best_fit = trials.iter().map(|trial| trial.fit).max();
    trials.retain(|trial| Some(trial.fit) == best_fit);

    let best = &trials[0];
    if let Some(error) = &best.error {
        let why = Box::new(error.clone());
        return Err(MoveListError::NoNumberingFits { closest: best.numbering, why });
    }
    if trials.iter().any(|trial| trial.moves != best.moves) {
        let numberings = trials.iter().map(|trial| trial.numbering).collect();
        return Err(MoveListError::NumberingUnclear(numberings));
    }
    Ok(best.numbering)
}

/// How well a numbering reads a list, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// So many moves are legal, and the next is not.
    FailsAfter(usize),
    /// The game ends before the list does.
    OutlastsGame,
    Whole,
}

/// What comes of playing a text's main line in one numbering.
struct Trial {
    numbering: Numbering,
    fit: Fit,
    /// The moves that were legal.
    moves: Vec<Hole>,
    /// Why the next was not, with [`Fit::FailsAfter`].
    error: Option<MoveListError>,
}

impl Trial {
    fn play(text: &str, numbering: Numbering, mut game: Game) -> Trial {
        let dialect = Dialect::Numbers(numbering);
        let mut trial = Trial { numbering, fit: Fit::Whole, moves: Vec::new(), error: None };
        for written in main_line(dialect.tokens(text)) {
            if game.outcome().is_some() {
                trial.fit = Fit::OutlastsGame;
                break;
            }
            if let Err(error) = trial.play_move(written, &mut game) {
                trial.fit = Fit::FailsAfter(trial.moves.len());
                trial.error = Some(error);
                break;
            }
        }
        trial
    }

    fn play_move(
        &mut self,
        written: WrittenMove<'_>,
        game: &mut Game,
    ) -> Result<(), MoveListError> {
        let hole = Dialect::Numbers(self.numbering).hole(written, game.position().turn())?;
        game.play(hole).map_err(|why| MoveListError::illegal(self.moves.len() + 1, hole, why))?;
        self.moves.push(hole);
        Ok(())
    }
}

/// The moves outside any variation, up to the result. Whatever else is wrong with the text is found
/// when it is read.
fn main_line(mut tokens: Tokens<'_>) -> impl Iterator<Item = WrittenMove<'_>> {
    let mut depth: i32 = 0;
    std::iter::from_fn(move || {
        loop {
            match tokens.next()?.ok()? {
                Token::OpenVariation => depth += 1,
                Token::CloseVariation => depth -= 1,
                Token::Move(written) if depth <= 0 => return Some(written),
                Token::Result(_) if depth <= 0 => return None,
                _ => {}
            }
        }
    })
}
