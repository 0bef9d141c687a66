//! A `;` starts a comment in a record, but people also put it between moves.

use super::{Digits, Resemblance, Token, Tokens, has_run_of_moves, is_blank};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    Separator,
    Comment,
    /// It starts a comment, which may have been meant as moves.
    DoubtfulComment,
}

/// Judges the semicolons of one text, in order.
#[derive(Default)]
pub(super) struct Semicolons {
    /// Where the line of the latest one ends, and where its last `}` is. They are kept so that a
    /// long line of semicolons is searched only once.
    pub line_end: usize,
    last_brace: Option<usize>,
    /// Whether one has stood between moves already.
    has_separated: bool,
    /// Whether the text has had a move number.
    pub is_numbered: bool,
}

impl Semicolons {
    /// The meaning of the `;` at an offset.
    pub fn judge(&mut self, text: &str, offset: usize, digits: Digits) -> Meaning {
        if offset >= self.line_end {
            let line = text[offset..].split('\n').next().unwrap_or_default();
            self.line_end = offset + line.len();
            self.last_brace = line.rfind('}').map(|place| offset + place);
        }
        let before = &text[..offset];
        let after = &text[offset + 1..self.line_end];
        if after.starts_with(';') {
            return Meaning::Comment;
        }
        let stands_apart = before.is_empty() || before.ends_with(is_blank);
        let is_one_word = !after.split(';').next().unwrap_or_default().trim().contains(' ');
        let meaning = match Resemblance::up_to_semicolon(after, digits) {
            Resemblance::Moves if stands_apart => {
                self.judge_apart(before, after, is_one_word, digits)
            }
            Resemblance::Moves => Meaning::Separator,
            Resemblance::FaultyMoves => Meaning::DoubtfulComment,
            Resemblance::Words if is_one_word || !stands_apart => Meaning::DoubtfulComment,
            Resemblance::Prose if !stands_apart && has_run_of_moves(after, 2) => {
                Meaning::DoubtfulComment
            }
            Resemblance::Words | Resemblance::Prose => Meaning::Comment,
        };
        self.has_separated |= meaning == Meaning::Separator;
        meaning
    }

    /// A `;` with a space before it is more likely to start a comment, though what follows is readable.
    fn judge_apart(&self, before: &str, after: &str, is_one_word: bool, digits: Digits) -> Meaning {
        let mut tokens = Tokens::reading(after, digits).until_semicolon().peekable();
        let has_number = matches!(tokens.peek(), Some(Ok(Token::MoveNumber { .. })));
        if !tokens.any(|token| matches!(token, Ok(Token::Move(_)))) {
            return if after.trim().is_empty() { Meaning::Separator } else { Meaning::Comment };
        }
        let starts_line = before
            .trim_end_matches([' ', '\t'])
            .chars()
            .next_back()
            .is_none_or(|letter| letter == '\n');
        // This is how a comment with a brace in it is written.
        let has_brace = self.last_brace.is_some_and(|brace| brace > before.len());
        let is_lone_word = is_one_word
            && !self.has_separated
            && after.trim().bytes().all(|byte| byte.is_ascii_lowercase());
        let lacks_number = self.is_numbered && !has_number && !self.has_separated;
        match starts_line || has_brace || is_lone_word || lacks_number {
            true => Meaning::DoubtfulComment,
            false => Meaning::Separator,
        }
    }
}
