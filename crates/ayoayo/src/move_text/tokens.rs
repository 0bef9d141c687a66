//! The tokens of a whole text: those of the scanner, and the comments that semicolons start.

use super::scanner::Scanner;
use super::semicolon::{Meaning, SemicolonJudge};
use super::token::{Digits, MoveNumber, Token, Unreadable, WrittenMove};
use crate::Side;

/// An iterator over the tokens of a text. After an error there are no more.
pub(crate) struct Tokens<'a> {
    scanner: Scanner<'a>,
    semicolons: SemicolonJudge,
}

impl<'a> Tokens<'a> {
    /// The tokens of a text whose holes are letters or squares.
    pub fn new(text: &'a str) -> Tokens<'a> {
        Tokens::with_digits(text, Digits::MoveNumbers)
    }

    pub fn with_digits(text: &'a str, digits: Digits) -> Tokens<'a> {
        Tokens { scanner: Scanner::new(text, digits), semicolons: SemicolonJudge::default() }
    }

    /// As [`new`](Self::new), from a byte offset on. The text before that is only context.
    pub fn starting_at(text: &'a str, offset: usize) -> Tokens<'a> {
        let mut tokens = Tokens::new(text);
        tokens.scanner.advance(offset);
        tokens
    }

    /// The byte offset of the latest token or error.
    pub fn token_start(&self) -> usize {
        self.scanner.token_start()
    }

    /// The byte offset just after the latest token.
    pub fn token_end(&self) -> usize {
        self.scanner.token_end()
    }

    /// Only the moves, up to the first text that is unreadable.
    pub fn moves(self) -> impl Iterator<Item = WrittenMove<'a>> {
        self.filter_map(|token| match token {
            Ok(Token::Move(written)) => Some(written),
            _ => None,
        })
    }

    /// The side that each move's letter names by its case.
    pub fn letter_sides(self) -> impl Iterator<Item = Side> {
        self.moves().filter_map(|written| match written {
            WrittenMove::Letter(hole) => Some(hole.side()),
            WrittenMove::Squares { .. } | WrittenMove::HoleNumber(_) => None,
        })
    }

    /// Takes the rest of a line, and returns what follows its `;` or `;;`.
    fn take_line_comment(&mut self) -> &'a str {
        let length = self.semicolons.line_end() - self.scanner.token_end();
        let comment = self.scanner.advance(length);
        comment.strip_prefix(";;").unwrap_or(&comment[1..])
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Result<Token<'a>, Unreadable<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(token) = self.scanner.next() {
                return Some(token);
            }
            if self.scanner.rest().is_empty() {
                return None;
            }
            match self.semicolons.judge(&self.scanner) {
                Meaning::Separator => {
                    self.scanner.advance(1);
                }
                Meaning::Comment => return Some(Ok(Token::Comment(self.take_line_comment()))),
                Meaning::DoubtfulComment => {
                    return Some(Ok(Token::DoubtfulComment(self.take_line_comment())));
                }
            }
        }
    }
}

/// The move number that a text starts with, if any.
pub(crate) fn leading_move_number(text: &str) -> Option<MoveNumber> {
    match Tokens::new(text).next()? {
        Ok(Token::MoveNumber(number)) => Some(number),
        _ => None,
    }
}
