//! What one line of text is, where either moves or prose may stand.

use crate::move_text::{
    Digits, LONGEST_TYPO, Resemblance, Token, Tokens, Unreadable, Written, has_run_of_moves,
};
use crate::record::start::Preamble;
use crate::{MoveListError, Quoted, Side};

/// No longer word, such as "defaced", is spelt with only the letters of moves.
const LONGEST_WORD: usize = 7;
/// No numbering has a higher hole.
const HIGHEST_HOLE: u32 = 13;
/// Fewer moves than this, with no move number, may be a title such as "Ed".
const FEWEST_MOVES_ABOVE_A_GAME: usize = 4;
/// Fewer digits than this are more likely to number a game than to list its holes.
const FEWEST_JOINED_HOLES: usize = 3;
const RECENT_YEARS: std::ops::Range<u32> = 1900..2100;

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
    // "1. f 2. B" answers a move on the line above. "1. f 2. b" may be a game in lower case.
    let has_souths_letter = letter_sides(next_line).any(|side| side == Side::South);
    let is_norths_reply = opens_with_norths_letter(next_line) && has_souths_letter;
    starts_at_move_one(next_line) && !is_norths_reply
}

/// Whether a list has one word above a fuller line, as a title would be and wrapped moves would not.
pub(super) fn has_line_like_a_title(list: &str) -> bool {
    let lines = list.lines().map(str::trim);
    let mut pairs = lines.clone().zip(lines.skip(1));
    pairs.any(|(line, below)| is_one_word(line) && is_fuller(below, line))
}

fn is_one_word(line: &str) -> bool {
    (1..=LONGEST_WORD).contains(&line.len()) && line.chars().all(char::is_alphabetic)
}

/// Whether a line has more moves than a word, or spreads its moves wider, as "F f" does "Ed".
fn is_fuller(line: &str, word: &str) -> bool {
    let mut parts = line.split(|character: char| !character.is_alphabetic() && character != ' ');
    let before_any_mark = parts.next().unwrap_or_default().trim_end();
    count_moves(line) > word.len() || before_any_mark.len() > word.len()
}

pub(super) fn starts_at_move_one(line: &str) -> bool {
    Tokens::new(line).next() == Some(Ok(Token::MoveNumber { number: 1, continues: false }))
}

pub(super) fn opens_with_norths_letter(line: &str) -> bool {
    letter_sides(line).next() == Some(Side::North)
}

/// The side that each move's letter names by its case.
fn letter_sides(line: &str) -> impl Iterator<Item = Side> {
    Tokens::new(line).map_while(Result::ok).filter_map(|token| match token {
        Token::Move(Written::Letter(hole)) => Some(hole.side()),
        _ => None,
    })
}

/// Whether prose is likely to be moves with a slip in them, as in "C resigns" or "2. S b".
pub(super) fn is_faulty_moves(prose: &str) -> bool {
    let first_word = prose.split_whitespace().next().unwrap_or_default();
    // "A" is more often the article.
    let starts_with_move = matches!(first_word.as_bytes(), [b'B'..=b'F' | b'b'..=b'f']);
    // With no number, it may be a title such as "A v B".
    let is_numbered_turn = is_numbered(prose) && looks_like_a_turn(prose);
    starts_with_move || is_numbered_turn || has_run_of_moves(prose, 2)
}

/// Whether prose has the short words of a turn, as "2. S b" has and "2. My best game" has not.
fn looks_like_a_turn(prose: &str) -> bool {
    let words: Vec<&str> = prose
        .split(|character: char| !character.is_alphabetic())
        .filter(|word| !word.is_empty())
        .collect();
    let is_short = |word: &str| word.chars().count() <= LONGEST_TYPO;
    let long_words = words.iter().filter(|word| !is_short(word)).count();
    if is_numbered(prose) {
        // One long word may close it, as in "2. S resigns".
        words.first().is_some_and(|word| is_short(word)) && long_words <= 1
    } else {
        // With no number to vouch for it, it needs a real move, as in "S b".
        long_words == 0 && words.iter().any(|word| count_moves(word) > 0)
    }
}

/// Whether some prose has a line that may be moves, or a turn with a slip in it.
pub(in crate::record) fn has_line_like_moves(prose: &str) -> bool {
    let is_readable = |line| Tokens::new(line).all(|token| token.is_ok());
    let spells_moves = |line| is_readable(line) && count_moves(line) > 0;
    prose
        .lines()
        .any(|line| spells_moves(line) || may_be_joined_holes(line) || looks_like_a_turn(line))
}

/// Whether a number that is too short for [`could_be_holes`], such as "6625", may yet be holes.
fn may_be_joined_holes(line: &str) -> bool {
    let is_year = line.parse().is_ok_and(|year| RECENT_YEARS.contains(&year));
    let is_in_one_row = line.chars().all(|digit| ('0'..='6').contains(&digit));
    line.len() >= FEWEST_JOINED_HOLES && is_in_one_row && !is_year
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

/// Whether a line starts with a move number past South's first move, such as "2." or "1...".
pub(super) fn starts_mid_game(line: &str) -> bool {
    match Tokens::new(line).next() {
        Some(Ok(Token::MoveNumber { number, continues })) => number > 1 || continues,
        _ => false,
    }
}

fn is_numbered(line: &str) -> bool {
    matches!(Tokens::new(line).next(), Some(Ok(Token::MoveNumber { .. })))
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
