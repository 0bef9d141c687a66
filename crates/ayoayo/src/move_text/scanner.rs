//! The lexer for the text of moves. It stops at a `;`, whose meaning depends on what follows it.
//!
//! The first character decides which kind of token is tried. Only digits need more than that:
//!
//! | Text | Token |
//! | --- | --- |
//! | `3.`, `3)`, `3:`, `3...`, `3 - B` | a move number |
//! | `25-23`, `1/2-1/2` | a result |
//! | `3-6-1` | holes, if [`Digits`] allows any |
//! | `3` | whatever [`Digits`] says |

use super::spacing::{is_separator, leading_letters};
use super::token::{Digits, MoveNumber, Token, Unreadable, WrittenMove};
use crate::punctuation::is_dash;
use crate::{Hole, Side};

/// Enough for `$255`, the highest numeric annotation glyph of PGN.
const LONGEST_MARK: usize = 4;
/// Two squares, as in `e1d2`.
const SQUARES_LENGTH: usize = 4;

/// An iterator over the tokens before the next `;`. After an error there are no more.
pub(super) struct Scanner<'a> {
    text: &'a str,
    /// The part of the text that has not been read.
    rest: &'a str,
    /// The byte offset of the latest token.
    token_start: usize,
    digits: Digits,
    last_move_number: Option<u32>,
    open_variations: usize,
}

impl<'a> Iterator for Scanner<'a> {
    type Item = Result<Token<'a>, Unreadable<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.take_while(|character| is_separator(character) || is_dot(character));
        self.token_start = self.token_end();
        let first = self.rest.chars().next()?;
        if first == ';' {
            return None;
        }
        match self.token(first) {
            Some(token) => Some(Ok(token)),
            None => Some(Err(self.give_up())),
        }
    }
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, digits: Digits) -> Scanner<'a> {
        Scanner {
            text,
            rest: text,
            token_start: 0,
            digits,
            last_move_number: None,
            open_variations: 0,
        }
    }

    pub fn digits(&self) -> Digits {
        self.digits
    }

    pub fn has_read_move_number(&self) -> bool {
        self.last_move_number.is_some()
    }

    /// The byte offset of the latest token or error.
    pub fn token_start(&self) -> usize {
        self.token_start
    }

    /// The byte offset just after the latest token.
    pub fn token_end(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    /// The text before the latest token.
    pub fn before_token(&self) -> &'a str {
        &self.text[..self.token_start]
    }

    /// The text that has not been read.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// Moves past so many bytes, and returns them.
    pub fn advance(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        let after = self.rest.trim_start_matches(is_wanted);
        self.advance(self.rest.len() - after.len())
    }

    /// What has been taken of the token that is being read.
    fn token_text(&self) -> &'a str {
        &self.text[self.token_start..self.token_end()]
    }

    /// Ends the scan, and says what the text that was no token is.
    fn give_up(&mut self) -> Unreadable<'a> {
        let unread = &self.text[self.token_start..];
        self.rest = "";
        if unread.starts_with('{') {
            return Unreadable::UnclosedComment;
        }
        Unreadable::Word(unread.split(is_separator).next().unwrap_or_default())
    }

    /// Reads the token that starts with `first`. This and the functions that it calls return `None`
    /// for text that is no token, and may have taken part of it by then.
    fn token(&mut self, first: char) -> Option<Token<'a>> {
        match first {
            '(' => {
                self.advance(1);
                self.open_variations += 1;
                Some(Token::OpenVariation)
            }
            ')' => {
                self.advance(1);
                self.open_variations = self.open_variations.saturating_sub(1);
                Some(Token::CloseVariation)
            }
            '{' => self.comment(),
            '+' => self.captured(),
            '!' | '?' => self.punctuation_mark(),
            '$' => self.numeric_mark(),
            '*' => Some(Token::Result(self.advance(1))),
            '½' => self.draw("½-½"),
            '1' if self.rest.starts_with("1/2-1/2") => self.draw("1/2-1/2"),
            '0'..='9' => self.numeric_token(),
            _ => self.written_move(first),
        }
    }

    fn comment(&mut self) -> Option<Token<'a>> {
        let (comment, rest) = self.rest.strip_prefix('{')?.split_once('}')?;
        self.rest = rest;
        Some(Token::Comment(comment))
    }

    fn captured(&mut self) -> Option<Token<'a>> {
        self.rest = self.rest.strip_prefix('+')?;
        let seeds = self.take_while(is_digit).parse().ok()?;
        Some(Token::Captured(seeds))
    }

    fn punctuation_mark(&mut self) -> Option<Token<'a>> {
        let mark = self.take_while(|character| matches!(character, '!' | '?'));
        (mark.len() <= LONGEST_MARK).then_some(Token::Mark(mark))
    }

    fn numeric_mark(&mut self) -> Option<Token<'a>> {
        self.rest = self.rest.strip_prefix('$')?;
        let digits = self.take_while(is_digit);
        let mark = self.token_text();
        (!digits.is_empty() && mark.len() <= LONGEST_MARK).then_some(Token::Mark(mark))
    }

    fn draw(&mut self, spelling: &str) -> Option<Token<'a>> {
        self.rest = self.rest.strip_prefix(spelling)?;
        Some(Token::DRAW)
    }

    fn written_move(&mut self, first: char) -> Option<Token<'a>> {
        let Some(squares) = leading_squares(self.rest) else { return self.letter(first) };
        self.advance(SQUARES_LENGTH);
        Some(Token::Move(squares))
    }

    fn letter(&mut self, letter: char) -> Option<Token<'a>> {
        let hole = Hole::from_letter(letter)?;
        // A word is refused whole, at its first letter: "Black" is not the move B and a typo.
        let starts_word = !self.before_token().ends_with(char::is_alphabetic);
        if starts_word && !leading_letters(self.rest).chars().all(is_hole_letter) {
            return None;
        }
        self.advance(1);
        // Dashes may join moves, as in "F-f-B".
        if let Some(after_dash) = self.rest.strip_prefix(is_dash)
            && after_dash.starts_with(char::is_alphabetic)
        {
            self.rest = after_dash;
        }
        Some(Token::Move(WrittenMove::Letter(hole)))
    }

    /// Reads a move number, a result or a hole's number, as in the table at the top of this file.
    fn numeric_token(&mut self) -> Option<Token<'a>> {
        let before = self.before_token();
        if self.digits == Digits::JoinedHoles && before.ends_with(is_digit) {
            return Some(hole_number(self.advance(1)));
        }
        let after = self.rest.trim_start_matches(is_digit);
        if let Some(after_dash) = after.strip_prefix(" - ")
            && after_dash.starts_with(char::is_alphabetic)
        {
            let move_number = self.move_number()?;
            self.rest = after_dash;
            return Some(move_number);
        }
        if before.ends_with(is_dash) || after.starts_with(is_dash) {
            return self.dashed_digits();
        }
        let closes_variation = self.open_variations > 0 && after.starts_with(')');
        if after.starts_with(['.', '…', ':', ')']) && !closes_variation {
            return self.move_number();
        }
        match self.digits {
            Digits::MoveNumbers => self.unpunctuated_move_number(),
            Digits::Holes => Some(hole_number(self.take_while(is_digit))),
            Digits::JoinedHoles => Some(hole_number(self.advance(1))),
        }
    }

    /// Two numbers with a dash between are a result, and more are holes, as in `3-6-1`.
    fn dashed_digits(&mut self) -> Option<Token<'a>> {
        let follows_dash = self.before_token().ends_with(is_dash);
        let first_digits = self.take_while(is_digit);
        self.rest = self.rest.strip_prefix(is_dash).unwrap_or(self.rest);
        let has_second_dash = self.rest.trim_start_matches(is_digit).starts_with(is_dash);
        if follows_dash || has_second_dash {
            return (self.digits != Digits::MoveNumbers).then_some(hole_number(first_digits));
        }
        let second_digits = self.take_while(is_digit);
        (!second_digits.is_empty()).then_some(Token::Result(self.token_text()))
    }

    /// With no punctuation to vouch for it, a move number must be the next one and have a letter
    /// after it.
    fn unpunctuated_move_number(&mut self) -> Option<Token<'a>> {
        let after = self.rest.trim_start_matches(is_digit);
        let number: u32 = self.rest.strip_suffix(after)?.parse().ok()?;
        let expected = self.last_move_number.unwrap_or(0).checked_add(1)?;
        let has_letter = after.trim_start_matches(is_separator).starts_with(char::is_alphabetic);
        if number != expected || !has_letter {
            return None;
        }
        self.move_number()
    }

    fn move_number(&mut self) -> Option<Token<'a>> {
        let number = self.take_while(is_digit).parse().ok()?;
        self.last_move_number = Some(number);
        self.rest = self.rest.strip_prefix([':', ')']).unwrap_or(self.rest);
        // The ellipsis may stand apart, as in "3. ... c".
        let dots = self.take_while(|character| is_dot(character) || character == ' ');
        let is_continuation = dots.contains("..") || dots.contains('…');
        Some(Token::MoveNumber(MoveNumber { number, is_continuation }))
    }
}

fn hole_number(digits: &str) -> Token<'_> {
    Token::Move(WrittenMove::HoleNumber(digits))
}

/// The move in PlayStrategy's form that a text starts with, if any.
fn leading_squares(text: &str) -> Option<WrittenMove<'static>> {
    let squares: &[u8; SQUARES_LENGTH] = text.as_bytes().first_chunk()?;
    let [from_file, from_rank, to_file, to_rank] = *squares;
    let from = hole_at_square(from_file, from_rank)?;
    let to = hole_at_square(to_file, to_rank)?;
    Some(WrittenMove::Squares { from, to })
}

/// PlayStrategy draws South's row as the first rank, and North's as the second.
fn hole_at_square(file: u8, rank: u8) -> Option<Hole> {
    let column = usize::from(file.checked_sub(b'a')?);
    let souths_hole = *Hole::row(Side::South).get(column)?;
    match rank {
        b'1' => Some(souths_hole),
        b'2' => Some(souths_hole.facing()),
        _ => None,
    }
}

fn is_hole_letter(character: char) -> bool {
    Hole::from_letter(character).is_some()
}

fn is_dot(character: char) -> bool {
    matches!(character, '.' | '…')
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scan(text: &str, digits: Digits) -> Result<Vec<Token<'_>>, Unreadable<'_>> {
        Scanner::new(text, digits).collect()
    }

    fn letter(text: &str) -> Token<'static> {
        Token::Move(WrittenMove::Letter(text.parse().unwrap()))
    }

    #[test]
    fn bare_digits_mean_what_the_caller_says() {
        let first = Token::MoveNumber(MoveNumber::FIRST);
        assert_eq!(scan("1 B", Digits::MoveNumbers), Ok(vec![first, letter("B")]));
        assert_eq!(scan("2 B", Digits::MoveNumbers), Err(Unreadable::Word("2")));
        assert_eq!(scan("1. 12", Digits::Holes), Ok(vec![first, hole_number("12")]));
        assert_eq!(scan("12", Digits::JoinedHoles), Ok(["1", "2"].map(hole_number).to_vec()));
    }

    #[test]
    fn two_dashed_numbers_are_a_result_and_three_are_holes() {
        assert_eq!(scan("3-6", Digits::Holes), Ok(vec![Token::Result("3-6")]));
        assert_eq!(scan("3-6-1", Digits::Holes), Ok(["3", "6", "1"].map(hole_number).to_vec()));
        assert_eq!(scan("3-6-1", Digits::MoveNumbers), Err(Unreadable::Word("3-6-1")));
    }

    #[test]
    fn a_bracket_after_a_number_closes_an_open_variation() {
        let variation = vec![Token::OpenVariation, hole_number("1"), Token::CloseVariation];
        assert_eq!(scan("(1)", Digits::Holes), Ok(variation));
        assert_eq!(scan("1)", Digits::Holes), Ok(vec![Token::MoveNumber(MoveNumber::FIRST)]));
    }

    #[test]
    fn a_word_is_refused_whole_wherever_it_stands() {
        for text in ["Black", "F Black", "F-Black", "Fe1d2 Black"] {
            assert_eq!(scan(text, Digits::MoveNumbers), Err(Unreadable::Word("Black")), "{text}");
        }
    }

    #[test]
    fn it_stops_at_a_semicolon_outside_braces() {
        let tokens = vec![Token::Comment(";"), letter("B")];
        assert_eq!(scan("{;} B; b", Digits::MoveNumbers), Ok(tokens));
    }
}
