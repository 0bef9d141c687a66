//! Splits the text of moves into tokens.

use super::is_blank;
use super::semicolon::{Meaning, Semicolons};
use crate::punctuation::is_dash;
use crate::{Hole, Quoted, Side};

const LONGEST_MARK: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    Move(Written<'a>),
    /// `3.` or `3)`. With more dots, as in `3...`, it continues a turn that has begun.
    MoveNumber {
        number: u32,
        continues: bool,
    },
    /// `+n`: what the mover is said to have captured.
    Captured(u32),
    /// `!`, `?!`, `$4` and the like.
    Mark(&'a str),
    Comment(&'a str),
    /// What follows a `;`, when it cannot be read as moves but may have been meant as some.
    DoubtfulComment(&'a str),
    OpenVariation,
    CloseVariation,
    /// `*`, `25-23`, `1-0` or `1/2-1/2`.
    Result(&'a str),
}

/// A move as written, before it is known whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Written<'a> {
    Letter(Hole),
    /// PlayStrategy's form: the hole that is lifted, and the one that gets the last seed.
    Squares {
        from: Hole,
        to: Hole,
    },
    /// The digits of a hole's number.
    Number(&'a str),
}

/// What digits stand for, when nothing marks them as a move number or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Digits {
    /// A move number, if it is the next one and a letter follows, as in `1 B b 2 B d`.
    MoveNumber,
    /// A hole, as in `3 12 1`.
    Hole,
    /// A hole for each digit, as in `361`.
    HoleEach,
}

/// Text that is no token.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("{0} is not a move; moves are the letters A to F and a to f")]
    Word(Quoted),
    #[error("the comment that opens with '{{' is never closed")]
    OpenComment,
}

/// The tokens of a text. After an error there are no more.
pub(crate) struct Tokens<'a> {
    text: &'a str,
    rest: &'a str,
    digits: Digits,
    /// Where the latest token began.
    start: usize,
    /// How many more bytes are known to be move letters.
    letters: usize,
    last_number: u32,
    open_variations: usize,
    /// Whether the tokens end at the first `;`.
    ends_at_semicolon: bool,
    semicolons: Semicolons,
}

impl<'a> Tokens<'a> {
    /// The tokens of a text whose holes are letters or squares.
    pub fn new(text: &'a str) -> Tokens<'a> {
        Tokens::reading(text, Digits::MoveNumber)
    }

    pub fn reading(text: &'a str, digits: Digits) -> Tokens<'a> {
        Tokens {
            text,
            rest: text,
            digits,
            start: 0,
            letters: 0,
            last_number: 0,
            open_variations: 0,
            ends_at_semicolon: false,
            semicolons: Semicolons::default(),
        }
    }

    /// The same tokens, from a byte offset on.
    pub fn skip_to(self, offset: usize) -> Tokens<'a> {
        Tokens { rest: &self.text[offset..], ..self }
    }

    /// The same tokens, up to the first `;` that is not in a comment.
    pub(super) fn until_semicolon(self) -> Tokens<'a> {
        Tokens { ends_at_semicolon: true, ..self }
    }

    /// The byte offset of the latest token or error.
    pub fn offset(&self) -> usize {
        self.start
    }

    /// The byte offset just after the latest token.
    pub fn end(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    /// The text of the latest token.
    pub fn taken(&self) -> &'a str {
        &self.text[self.start..self.end()]
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.len() - self.rest.trim_start_matches(wanted).len())
    }

    /// Takes `text` if it comes next, and says whether it did.
    fn take_text(&mut self, text: &str) -> bool {
        let is_next = self.rest.starts_with(text);
        if is_next {
            self.take(text.len());
        }
        is_next
    }

    fn take_digits(&mut self) -> &'a str {
        self.take_while(|letter| letter.is_ascii_digit())
    }

    fn unreadable(&mut self) -> Unreadable {
        let rest = &self.text[self.start..];
        self.rest = "";
        if rest.starts_with('{') {
            return Unreadable::OpenComment;
        }
        Unreadable::Word(Quoted::new(rest.split(is_separator).next().unwrap_or_default()))
    }

    /// Reads the token that starts with `first`, unless the text there is none.
    fn token(&mut self, first: char) -> Option<Token<'a>> {
        match first {
            '(' => {
                self.take(1);
                self.open_variations += 1;
                Some(Token::OpenVariation)
            }
            ')' => {
                self.take(1);
                self.open_variations = self.open_variations.saturating_sub(1);
                Some(Token::CloseVariation)
            }
            '{' => {
                let end = self.rest.find('}')?;
                Some(Token::Comment(&self.take(end + 1)[1..end]))
            }
            '+' => {
                self.take(1);
                self.take_digits().parse().ok().map(Token::Captured)
            }
            '$' => {
                self.take(1);
                if self.take_digits().is_empty() { None } else { self.mark() }
            }
            '!' | '?' => {
                self.take_while(|letter| matches!(letter, '!' | '?'));
                self.mark()
            }
            '*' => Some(Token::Result(self.take(1))),
            '1' | '½' if self.take_text("1/2-1/2") || self.take_text("½-½") => {
                Some(Token::Result("1/2-1/2"))
            }
            '0'..='9' => self.numeric_token(),
            _ => self.squares().or_else(|| self.letter(first)).map(Token::Move),
        }
    }

    fn mark(&self) -> Option<Token<'a>> {
        (self.taken().len() <= LONGEST_MARK).then(|| Token::Mark(self.taken()))
    }

    fn squares(&mut self) -> Option<Written<'a>> {
        let [from_file, from_rank, to_file, to_rank, ..] = *self.rest.as_bytes() else {
            return None;
        };
        let from = hole_at_square(from_file, from_rank)?;
        let to = hole_at_square(to_file, to_rank)?;
        self.take(4);
        Some(Written::Squares { from, to })
    }

    fn letter(&mut self, first: char) -> Option<Written<'a>> {
        if self.letters == 0 {
            // A word is refused whole: "Black" is not the move B and a typo.
            let word = self.rest.split(|letter: char| !letter.is_alphabetic()).next()?;
            word.chars().try_for_each(|letter| Hole::from_letter(letter).map(drop))?;
            self.letters = word.len();
        }
        let hole = Hole::from_letter(first)?;
        self.letters -= 1;
        self.take(1);
        if let Some(after_dash) = self.rest.strip_prefix(is_dash)
            && after_dash.starts_with(char::is_alphabetic)
        {
            self.rest = after_dash;
        }
        Some(Written::Letter(hole))
    }

    /// Reads a result, a move number or a hole's number.
    fn numeric_token(&mut self) -> Option<Token<'a>> {
        let before = &self.text[..self.start];
        if self.digits == Digits::HoleEach && before.ends_with(is_digit) {
            return Some(Token::Move(Written::Number(self.take(1))));
        }
        let after_digits = self.rest.trim_start_matches(is_digit);
        let closes_variation = self.open_variations > 0 && after_digits.starts_with(')');
        let is_marked = after_digits.starts_with(['.', '…', ':', ')']) && !closes_variation;
        if let Some(after_dash) = after_digits.strip_prefix(" - ")
            && after_dash.starts_with(char::is_alphabetic)
        {
            let move_number = self.move_number(true);
            self.rest = after_dash;
            return move_number;
        } else if before.ends_with(is_dash) || after_digits.starts_with(is_dash) {
            return self.dashed_number();
        }
        match self.digits {
            Digits::Hole if !is_marked => Some(Token::Move(Written::Number(self.take_digits()))),
            Digits::HoleEach if !is_marked => Some(Token::Move(Written::Number(self.take(1)))),
            _ => self.move_number(is_marked),
        }
    }

    /// Two numbers with a dash between are a result, and more are holes, as in `3-6-1`.
    fn dashed_number(&mut self) -> Option<Token<'a>> {
        let follows_dash = self.text[..self.start].ends_with(is_dash);
        let digits = self.take_digits();
        self.rest = self.rest.strip_prefix(is_dash).unwrap_or(self.rest);
        let has_third_number = self.rest.trim_start_matches(is_digit).starts_with(is_dash);
        if follows_dash || has_third_number {
            let are_holes = self.digits != Digits::MoveNumber;
            return are_holes.then_some(Token::Move(Written::Number(digits)));
        }
        let second_number = self.take_digits();
        (!second_number.is_empty()).then(|| Token::Result(self.taken()))
    }

    /// A number with no mark after it must be the next one, and have a letter after it.
    fn move_number(&mut self, is_marked: bool) -> Option<Token<'a>> {
        let number: u32 = self.take_digits().parse().ok()?;
        let is_next = number.checked_sub(1) == Some(self.last_number);
        let has_letter =
            self.rest.trim_start_matches(is_separator).starts_with(char::is_alphabetic);
        if is_marked {
            self.rest = self.rest.strip_prefix([':', ')']).unwrap_or(self.rest);
        } else if !(is_next && has_letter) {
            return None;
        }
        self.last_number = number;
        self.semicolons.is_numbered = true;
        let dots = self.take_while(|letter| is_dot(letter) || letter == ' ');
        Some(Token::MoveNumber { number, continues: dots.contains("..") || dots.contains('…') })
    }

    /// Reads the comment that a `;` starts, unless it only stands between moves.
    fn semicolon(&mut self) -> Option<Token<'a>> {
        let meaning = self.semicolons.judge(self.text, self.start, self.digits);
        if !self.take_text(";;") {
            self.take(1);
        }
        let length = self.semicolons.line_end - self.end();
        match meaning {
            Meaning::Separator => None,
            Meaning::Comment => Some(Token::Comment(self.take(length))),
            Meaning::DoubtfulComment => Some(Token::DoubtfulComment(self.take(length))),
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Result<Token<'a>, Unreadable>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.take_while(|letter| is_separator(letter) || is_dot(letter));
            self.start = self.end();
            let first = self.rest.chars().next()?;
            if first != ';' {
                return Some(self.token(first).ok_or_else(|| self.unreadable()));
            } else if self.ends_at_semicolon {
                return None;
            } else if let Some(comment) = self.semicolon() {
                return Some(Ok(comment));
            }
        }
    }
}

/// PlayStrategy draws South's row as the first rank, and North's as the second.
fn hole_at_square(file: u8, rank: u8) -> Option<Hole> {
    let column = usize::from(file.checked_sub(b'a')?);
    let south = *Hole::row(Side::South).get(column)?;
    match rank {
        b'1' => Some(south),
        b'2' => Some(south.facing()),
        _ => None,
    }
}

pub(super) fn is_separator(letter: char) -> bool {
    is_blank(letter) || letter == ','
}

fn is_dot(letter: char) -> bool {
    matches!(letter, '.' | '…')
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}
