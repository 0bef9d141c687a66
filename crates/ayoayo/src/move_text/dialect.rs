//! How a text names its holes: by letters in one case or two, by squares, or by numbers.

use super::{Digits, Token, Tokens, Written};
use crate::{Event, Game, Hole, MoveListError, Numbering, Position, Quoted, Side};

#[derive(Clone, Copy)]
pub(crate) enum Dialect {
    /// Squares, or letters whose case says whose hole each is.
    SidedLetters,
    /// Letters that all have one case. Each names the mover's hole.
    MoversLetters,
    Numbers(Numbering),
}

impl Dialect {
    /// The dialect of a text that has no numbered holes.
    pub fn of_letters(text: &str) -> Dialect {
        let mut sides = moves(text, Digits::MoveNumber).filter_map(|written| match written {
            Written::Letter(hole) => Some(hole.side()),
            _ => None,
        });
        match sides.next() {
            Some(first) if sides.all(|side| side == first) => Dialect::MoversLetters,
            _ => Dialect::SidedLetters,
        }
    }

    /// The dialect of a text whose moves follow `game`. If its holes are numbers, they are in
    /// `numbering`, or else in the one that fits.
    pub fn of(
        text: &str,
        game: &Game,
        numbering: Option<Numbering>,
    ) -> Result<Dialect, MoveListError> {
        if Digits::of(text) == Digits::MoveNumber {
            return Ok(Dialect::of_letters(text));
        } else if has_row_numbers(text) {
            return Err(MoveListError::RowNumbers);
        }
        numbering.map_or_else(|| Numbering::that_fits(text, game), Ok).map(Dialect::Numbers)
    }

    pub fn numbering(self) -> Option<Numbering> {
        match self {
            Dialect::Numbers(numbering) => Some(numbering),
            _ => None,
        }
    }

    /// Whether each move says whose it is. If not, a missing move changes all those after it.
    pub fn names_sides(self) -> bool {
        match self {
            Dialect::SidedLetters => true,
            Dialect::MoversLetters => false,
            Dialect::Numbers(numbering) => numbering.names_sides(),
        }
    }

    pub fn tokens(self, text: &str) -> Tokens<'_> {
        let digits = match self {
            Dialect::SidedLetters | Dialect::MoversLetters => Digits::MoveNumber,
            Dialect::Numbers(_) if self.names_sides() => Digits::Hole,
            Dialect::Numbers(_) => Digits::Hole.joined_in(text),
        };
        Tokens::reading(text, digits)
    }

    /// The hole that was meant, when it is `turn`'s move.
    pub fn hole(self, written: Written<'_>, turn: Side) -> Result<Hole, MoveListError> {
        match (written, self) {
            (Written::Letter(hole), Dialect::MoversLetters) => Ok(Hole::row(turn)[hole.column()]),
            (Written::Letter(hole) | Written::Squares { from: hole, .. }, _) => Ok(hole),
            (Written::Number(digits), _) => {
                let numbering = self.numbering().unwrap_or(Numbering::OneToSix);
                let hole = digits.parse().ok().and_then(|number| numbering.hole(number, turn));
                hole.ok_or_else(|| {
                    let digits = Quoted::new(digits);
                    MoveListError::Unreadable(format!(
                        "no hole is {digits} in the numbering {numbering}"
                    ))
                })
            }
        }
    }
}

impl Digits {
    /// Digits are holes in a text that has bare numbers, and no letters or squares for moves.
    pub fn of(text: &str) -> Digits {
        let mut moves = moves(text, Digits::Hole).peekable();
        let has_moves = moves.peek().is_some();
        match has_moves && moves.all(|written| matches!(written, Written::Number(_))) {
            true => Digits::Hole,
            false => Digits::MoveNumber,
        }
    }

    /// The same, but a hole for each digit if a text's numbers are runs of holes. A number of two
    /// digits among others is not taken for one, since it may be a hole in another numbering.
    pub fn joined_in(self, text: &str) -> Digits {
        let is_run = |written| matches!(written, Written::Number(digits) if digits.len() > 2);
        let is_joined = || moves(text, self).count() == 1 || moves(text, self).any(is_run);
        if self == Digits::Hole && is_joined() { Digits::HoleEach } else { self }
    }
}

/// Whether lines of numbers start with 1, 2 and so on, as the rows of a spreadsheet do.
fn has_row_numbers(text: &str) -> bool {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let is_row = |(line, row): (&str, usize)| {
        let first = Tokens::reading(line, Digits::Hole).next();
        first == Some(Ok(Token::Move(Written::Number(&row.to_string()))))
            && moves(line, Digits::Hole).count() > 1
    };
    lines.clone().count() > 1 && lines.zip(1..).all(is_row)
}

/// Whether a text's first move is in PlayStrategy's form.
pub(crate) fn has_squares(text: &str) -> bool {
    matches!(moves(text, Digits::MoveNumber).next(), Some(Written::Squares { .. }))
}

/// What is wrong with a legal move from `before`, if its second square is not where it ends.
pub(crate) fn wrong_landing(written: Written<'_>, before: Position) -> Option<String> {
    let Written::Squares { from, to } = written else { return None };
    let mut last_hole = from;
    let note_drop = |event| {
        if let Event::Drop { hole } = event {
            last_hole = hole;
        }
    };
    before.play_with(from, note_drop).ok()?;
    let rules = before.rules();
    (last_hole != to)
        .then(|| format!("is written as ending in {to}, but ends in {last_hole} in {rules}"))
}

/// The moves up to the first text that is unreadable.
fn moves(text: &str, digits: Digits) -> impl Iterator<Item = Written<'_>> {
    Tokens::reading(text, digits).map_while(Result::ok).filter_map(|token| match token {
        Token::Move(written) => Some(written),
        _ => None,
    })
}
