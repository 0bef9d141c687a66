//! What one line of text is, where either moves or prose may stand.

use crate::move_text::{Digits, Resemblance, Token, Tokens, Unreadable, Written};
use crate::record::start::Preamble;
use crate::{MoveListError, Quoted};

/// No longer word, such as "defaced", is spelt with only the letters of moves.
const LONGEST_WORD: usize = 7;
/// No numbering has a higher hole.
const HIGHEST_HOLE: u32 = 13;
/// Fewer moves than this, with no move number, may be a title such as "Ed".
const FEWEST_MOVES_ABOVE_A_GAME: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Blank,
    Prose,
    /// Comments, marks or a result, with no move.
    Notes,
    /// Moves, or a position.
    Moves,
}

impl Kind {
    pub fn of(line: &str) -> Kind {
        if line.trim().is_empty() {
            return Kind::Blank;
        } else if Preamble::of(line).is_some() || is_moves(line) {
            return Kind::Moves;
        }
        let is_note = |token| match token {
            Ok(Token::Move(_) | Token::MoveNumber { .. }) | Err(Unreadable::Word(_)) => false,
            Ok(_) | Err(Unreadable::OpenComment) => true,
        };
        if Tokens::new(line).all(is_note) { Kind::Notes } else { Kind::Prose }
    }
}

/// Whether a line is moves, be they right or wrong, and not prose.
pub(in crate::record) fn is_moves(line: &str) -> bool {
    let digits = Digits::of(line);
    match Resemblance::up_to_semicolon(line, digits) {
        Resemblance::Moves if digits != Digits::MoveNumber => could_be_holes(line),
        Resemblance::Moves => count_moves(line) > 0,
        Resemblance::FaultyMoves => is_numbered(line),
        Resemblance::Words => !line.trim().contains(' ') && line.trim().len() > LONGEST_WORD,
        Resemblance::Prose => false,
    }
}

/// Whether text above a tag holds a game, and is not just a title.
pub(in crate::record) fn has_game(text: &str) -> bool {
    let is_long = |line| count_moves(line) >= FEWEST_MOVES_ABOVE_A_GAME;
    let is_list = |line| is_moves(line) && (is_numbered(line) || is_long(line));
    text.lines().any(|line| Preamble::of(line).is_some() || is_list(line))
}

/// Whether a line is a short title, such as "B" or "Ed", of the numbered game in the text below it.
pub(super) fn is_label(line: &str, below: &str) -> bool {
    let word = line.trim();
    let is_short = (1..FEWEST_MOVES_ABOVE_A_GAME).contains(&word.len());
    if !is_short || !word.chars().all(char::is_alphabetic) {
        return false;
    }
    let next_line = below.trim_start().lines().next().unwrap_or_default();
    Tokens::new(next_line).next() == Some(Ok(Token::MoveNumber { number: 1, continues: false }))
}

/// Whether some prose has a line that is spelt with only the letters or digits of moves.
pub(in crate::record) fn has_line_spelt_as_moves(prose: &str) -> bool {
    let is_readable = |line| Tokens::new(line).all(|token| token.is_ok());
    prose.lines().any(|line| (is_readable(line) && count_moves(line) > 1) || is_joined_holes(line))
}

/// Whether a line is three or more digits of holes in one row, and is no recent year.
fn is_joined_holes(line: &str) -> bool {
    let is_year = line.parse().is_ok_and(|year: u32| (1900..2100).contains(&year));
    line.len() >= 3 && line.chars().all(|digit| ('0'..='6').contains(&digit)) && !is_year
}

/// The error for a list that cannot be read, if its first line looks like a title.
pub(in crate::record) fn stray_title(text: &str) -> Option<MoveListError> {
    let (first_line, rest) = text.split_once('\n')?;
    let is_title = first_line.starts_with(char::is_uppercase)
        && Resemblance::up_to_semicolon(first_line, Digits::MoveNumber) != Resemblance::FaultyMoves
        && Kind::of(first_line) == Kind::Prose
        && rest.lines().any(is_moves);
    let word = Quoted::new(first_line.split(' ').next()?);
    let why = format!("{word} is not a move; a title needs a tag or the move number '1.' below it");
    is_title.then_some(MoveListError::Unreadable(why))
}

pub(super) fn count_moves(text: &str) -> usize {
    let tokens = Tokens::reading(text, Digits::of(text).joined_in(text));
    tokens.filter(|token| matches!(token, Ok(Token::Move(_)))).count()
}

/// The move number that a line starts with.
pub(super) fn first_number(line: &str) -> Option<u32> {
    match Tokens::new(line).next() {
        Some(Ok(Token::MoveNumber { number, .. })) => Some(number),
        _ => None,
    }
}

fn is_numbered(line: &str) -> bool {
    first_number(line).is_some()
}

/// Whether a line of numbers is a list of holes, and not a year or a date.
fn could_be_holes(line: &str) -> bool {
    let numbers: Vec<&str> = Tokens::reading(line, Digits::Hole)
        .filter_map(|token| match token {
            Ok(Token::Move(Written::Number(digits))) => Some(digits),
            _ => None,
        })
        .collect();
    let is_hole = |digits: &&str| digits.parse().is_ok_and(|hole: u32| hole <= HIGHEST_HOLE);
    match numbers[..] {
        [joined] => is_numbered(line) || joined.len() > "2026".len(),
        _ => numbers.iter().all(is_hole) || !line.contains('-'),
    }
}
