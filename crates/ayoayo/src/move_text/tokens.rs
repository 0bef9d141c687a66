//! Splits the text of moves into tokens, for move lists and records alike.

use crate::setup::is_dash;
use crate::{Hole, Quoted, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    Move(Written),
    /// `+n`: what the mover is said to have captured.
    Captured(u32),
    /// `!`, `?!`, `$4` and the like.
    Mark(&'a str),
    Comment(&'a str),
    OpenVariation,
    CloseVariation,
    /// `*`, `25-23`, `1-0` or `1/2-1/2`.
    Result(&'a str),
}

/// A move as written, before it is known whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Written {
    Letter(Hole),
    /// The first of PlayStrategy's from-to squares.
    Square(Hole),
}

/// Text that is no token.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("{0} is not a move; moves are the letters A to F and a to f")]
    Word(Quoted),
    #[error("the comment that opens with '{{' is never closed")]
    OpenComment,
}

/// Whether the case of a letter says whose hole it is.
#[derive(Clone, Copy)]
pub(crate) struct Casing {
    mixed: bool,
}

impl Casing {
    pub fn of(text: &str) -> Casing {
        let mut sides = Tokens::new(text).map_while(Result::ok).filter_map(|token| match token {
            Token::Move(Written::Letter(hole)) => Some(hole.side()),
            _ => None,
        });
        let first = sides.next();
        Casing { mixed: sides.any(|side| Some(side) != first) }
    }

    /// The hole that was meant, when it is `turn`'s move.
    pub fn hole(self, written: Written, turn: Side) -> Hole {
        match written {
            Written::Letter(hole) if !self.mixed => Hole::row(turn)[hole.column()],
            Written::Letter(hole) | Written::Square(hole) => hole,
        }
    }
}

/// The tokens of a text. Separators and move numbers yield none.
pub(crate) struct Tokens<'a> {
    text: &'a str,
    rest: &'a str,
    /// Where the latest token began.
    start: usize,
    /// How many more bytes are known to be move letters.
    letters: usize,
    last_number: u32,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Tokens<'a> {
        Tokens { text, rest: text, start: 0, letters: 0, last_number: 0 }
    }

    /// The byte offset of the latest token or error.
    pub fn offset(&self) -> usize {
        self.start
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.len() - self.rest.trim_start_matches(wanted).len())
    }

    fn take_number(&mut self) -> Option<u32> {
        self.take_while(|letter| letter.is_ascii_digit()).parse().ok()
    }

    fn taken(&self) -> &'a str {
        &self.text[self.start..self.text.len() - self.rest.len()]
    }

    fn unreadable(&mut self) -> Unreadable {
        let word = self.text[self.start..].split(is_separator).next().unwrap_or_default();
        self.rest = "";
        Unreadable::Word(Quoted::new(word))
    }

    fn written_move(&mut self, first: char) -> Option<Written> {
        if let [column @ b'a'..=b'f', row @ (b'1' | b'2'), b'a'..=b'f', b'1' | b'2', ..] =
            *self.rest.as_bytes()
        {
            self.take(4);
            let south = Hole::row(Side::South)[usize::from(column - b'a')];
            return Some(Written::Square(if row == b'1' { south } else { south.facing() }));
        }
        if self.letters == 0 {
            // A word is refused whole: "Black" is not the move B and a typo.
            let word = self.rest.split(|letter: char| !letter.is_alphabetic()).next()?;
            word.chars().try_for_each(|letter| Hole::from_letter(letter).map(drop))?;
            self.letters = word.len();
        }
        let hole = Hole::from_letter(first)?;
        self.letters -= 1;
        self.take(1);
        Some(Written::Letter(hole))
    }

    /// Reads a result, or passes over a move number. `None` if the digits are neither.
    fn digits(&mut self) -> Option<Option<Token<'a>>> {
        let number = self.take_number()?;
        if let Some(dash) = self.rest.chars().next().filter(|&letter| is_dash(letter)) {
            self.take(dash.len_utf8());
            self.take_number()?;
            return Some(Some(Token::Result(self.taken())));
        }
        let marked = !self.take_while(|letter| matches!(letter, '.' | '…')).is_empty();
        // A bare number is a move number only if it looks like one. Otherwise it may be a hole.
        let before_move = self.rest.trim_start().starts_with(char::is_alphabetic);
        let in_step = number.checked_sub(1) == Some(self.last_number);
        self.last_number = number;
        (marked || (before_move && in_step)).then_some(None)
    }
}

fn is_separator(letter: char) -> bool {
    is_blank(letter) || letter == ','
}

/// White space, and the invisible marks that pasting leaves behind or old editors end a file with.
pub(crate) fn is_blank(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' | '\x1a')
}

/// The words of a comment.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_blank).filter(|word| !word.is_empty())
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Result<Token<'a>, Unreadable>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.take_while(|letter| is_separator(letter) || matches!(letter, '.' | '…'));
            self.start = self.text.len() - self.rest.len();
            let first = self.rest.chars().next()?;
            let fixed = [
                ("(", Token::OpenVariation),
                (")", Token::CloseVariation),
                ("*", Token::Result("*")),
                ("1/2-1/2", Token::Result("1/2-1/2")),
                ("½-½", Token::Result("1/2-1/2")),
            ];
            if let Some((text, token)) = fixed.iter().find(|(text, _)| self.rest.starts_with(text))
            {
                self.take(text.len());
                return Some(Ok(*token));
            }
            let token = match first {
                '{' => {
                    let Some(end) = self.rest.find('}') else {
                        self.rest = "";
                        return Some(Err(Unreadable::OpenComment));
                    };
                    Some(Token::Comment(&self.take(end + 1)[1..end]))
                }
                ';' => Some(Token::Comment(&self.take_while(|letter| letter != '\n')[1..])),
                '+' => {
                    self.take(1);
                    self.take_number().map(Token::Captured)
                }
                '$' => {
                    self.take(1);
                    self.take_number().map(|_| Token::Mark(self.taken())).filter(short_mark)
                }
                '!' | '?' => {
                    Some(Token::Mark(self.take_while(|letter| matches!(letter, '!' | '?'))))
                        .filter(short_mark)
                }
                '0'..='9' => match self.digits() {
                    Some(None) => continue,
                    token => token.flatten(),
                },
                _ => self.written_move(first).map(Token::Move),
            };
            return Some(token.ok_or_else(|| self.unreadable()));
        }
    }
}

fn short_mark(token: &Token<'_>) -> bool {
    matches!(token, Token::Mark(mark) if mark.len() <= 4)
}
