//! A list: the lines from one sure start of a game to the next. It is nearly always one game.

use std::ops::Range;

use super::layout::Breaks;
use crate::move_text::{
    Digits, MoveNumber, Token, Tokens, Unreadable, count_moves, leading_move_number,
};
use crate::record::preamble::Preamble;

/// What is known of a list from its lines so far. Places are byte offsets in the whole text.
#[derive(Default)]
pub(super) struct List {
    pub title: Range<usize>,
    /// Its own lines. The end is set when the list is closed.
    pub lines: Range<usize>,
    pub move_count: usize,
    pub has_position: bool,
    pub has_move_numbers: bool,
    pub has_result: bool,
    /// Whether its move numbers seem to go on from the list above it.
    pub starts_mid_game: bool,
    /// Its last line of moves, if that may be the next game's label. Prose may join the list below
    /// it.
    pub final_label: Option<usize>,
    /// A line of the prose below it that may be more of its moves.
    pub doubtful_remark: Option<usize>,
    pub breaks: Breaks,
    /// The latest move number of its main line, or 0.
    last_move_number: u32,
    is_in_comment: bool,
    open_variations: usize,
}

impl List {
    /// The list that starts after this one, with the line at `title.end`.
    pub fn successor(&self, title: Range<usize>, first_line: &str) -> List {
        let is_past_first_move = leading_move_number(first_line)
            .is_some_and(|written| written.number > 1 || written.is_continuation);
        List {
            lines: title.end..title.end,
            title,
            starts_mid_game: self.has_move_numbers && is_past_first_move,
            ..List::default()
        }
    }

    /// Whether a comment or a variation is open, so that the next line is part of it.
    pub fn is_in_brackets(&self) -> bool {
        self.is_in_comment || self.open_variations > 0
    }

    /// Whether a line starts with the number that this list's next move would have.
    pub fn expects_move_number_of(&self, line: &str) -> bool {
        if self.has_result || !self.has_move_numbers {
            return false;
        }
        match leading_move_number(line) {
            Some(MoveNumber { number, is_continuation: true }) => number == self.last_move_number,
            Some(MoveNumber { number, .. }) => number == self.last_move_number.saturating_add(1),
            None => false,
        }
    }

    /// Adds the line that starts at an offset.
    pub fn add_line(&mut self, offset: usize, line: &str) {
        self.final_label = None;
        let began_in_brackets = self.is_in_brackets();
        let mut moves = line;
        if self.is_in_comment {
            let Some((_, after_comment)) = line.split_once('}') else { return };
            self.is_in_comment = false;
            moves = after_comment;
        } else if let Some(preamble) = Preamble::parse(line) {
            self.has_position = true;
            moves = preamble.moves;
        }
        self.follow_tokens(moves);
        let move_count = count_moves(moves);
        if move_count > 0 && !began_in_brackets {
            self.breaks.add_line(offset);
        }
        self.move_count += move_count;
    }

    fn follow_tokens(&mut self, moves: &str) {
        for token in Tokens::with_digits(moves, Digits::of(moves)) {
            let is_in_main_line = self.open_variations == 0;
            match token {
                Ok(Token::MoveNumber(written)) => {
                    self.has_move_numbers = true;
                    if is_in_main_line {
                        self.last_move_number = written.number;
                    }
                }
                Ok(Token::Result(_)) if is_in_main_line => self.has_result = true,
                Ok(Token::OpenVariation) => self.open_variations += 1,
                Ok(Token::CloseVariation) if !is_in_main_line => self.open_variations -= 1,
                Err(Unreadable::UnclosedComment) => self.is_in_comment = true,
                _ => {}
            }
        }
    }
}
