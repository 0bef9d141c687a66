//! Splits the text of moves into tokens.

use super::{Resemblance, is_blank};
use crate::setup::is_dash;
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
    /// Where the line of the latest `;` ends, and where its last `}` is. They are kept so that a
    /// long line of semicolons is searched only once.
    line_end: usize,
    last_brace: Option<usize>,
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
            line_end: 0,
            last_brace: None,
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
        Some(Written::Letter(hole))
    }

    /// Reads a result, a move number or a hole's number.
    fn numeric_token(&mut self) -> Option<Token<'a>> {
        if self.digits == Digits::HoleEach && self.is_in_run_of_digits() {
            return Some(Token::Move(Written::Number(self.take(1))));
        }
        let digits = self.take_digits();
        let follows_dash = self.text[..self.start].ends_with(is_dash);
        let after_dash = self.rest.strip_prefix(is_dash);
        let after_second_number = after_dash.map(|rest| rest.trim_start_matches(is_digit));
        if follows_dash || after_second_number.is_some_and(|rest| rest.starts_with(is_dash)) {
            // Two numbers with a dash between are a result, but more are holes, as in 3-6-1.
            self.rest = after_dash.unwrap_or(self.rest);
            return (self.digits != Digits::MoveNumber)
                .then_some(Token::Move(Written::Number(digits)));
        }
        if let Some(after_dash) = after_dash {
            self.rest = after_dash;
            let has_second_number = !self.take_digits().is_empty();
            return has_second_number.then(|| Token::Result(self.taken()));
        }
        let is_marked = self.rest.starts_with(is_dot)
            || self.take_text(":")
            || (self.open_variations == 0 && self.take_text(")"));
        if !is_marked && self.digits != Digits::MoveNumber {
            return Some(Token::Move(Written::Number(digits)));
        }
        let number: u32 = digits.parse().ok()?;
        let is_next = number.checked_sub(1) == Some(self.last_number);
        if !is_marked && !(is_next && self.rest.trim_start().starts_with(char::is_alphabetic)) {
            return None;
        }
        self.last_number = number;
        let dots = self.take_while(|letter| is_dot(letter) || letter == ' ');
        Some(Token::MoveNumber { number, continues: dots.contains("..") || dots.contains('…') })
    }

    /// Whether the next digit has a digit beside it, in a run that is not part of a result.
    fn is_in_run_of_digits(&self) -> bool {
        let starts_run = || {
            let after_run = self.rest.trim_start_matches(is_digit);
            !after_run.starts_with(is_dash) && !after_run.starts_with(is_dot)
        };
        self.text[..self.start].ends_with(is_digit) || starts_run()
    }

    /// Reads the comment that a `;` starts, unless it only stands between moves.
    fn semicolon(&mut self) -> Option<Token<'a>> {
        if self.start >= self.line_end {
            let line = self.rest.split('\n').next().unwrap_or_default();
            self.line_end = self.start + line.len();
            self.last_brace = line.rfind('}').map(|place| self.start + place);
        }
        // Two semicolons always start a comment.
        if self.take_text(";;") {
            return Some(Token::Comment(self.take(self.line_end - self.end())));
        }
        self.take(1);
        let rest_of_line = &self.text[self.end()..self.line_end];
        let stands_apart = self.start == 0 || self.text[..self.start].ends_with(is_blank);
        let has_brace = self.last_brace.is_some_and(|brace| brace > self.start);
        let is_doubtful = match Resemblance::up_to_semicolon(rest_of_line, self.digits) {
            // This is also how a comment with a brace in it is written.
            Resemblance::Moves if stands_apart && has_brace => true,
            Resemblance::Moves => return None,
            Resemblance::FaultyMoves => true,
            Resemblance::Words => !stands_apart,
            Resemblance::Prose => false,
        };
        self.take(rest_of_line.len());
        Some(match is_doubtful {
            true => Token::DoubtfulComment(rest_of_line),
            false => Token::Comment(rest_of_line),
        })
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
