//! Finds the games in text that has no tags: lists of moves, perhaps with titles.
//!
//! A game surely starts at a position, at the move number 1, or after a result. Where lines have
//! none of those, only playing them tells one wrapped game from a game on each line.

mod kind;
mod layout;

use std::ops::Range;

use super::start::Preamble;
use crate::move_text::{Digits, Token, Tokens, Unreadable, has_run_of_moves};
use kind::{
    Kind, count_moves, is_faulty_moves, is_label, opens_with_norths_letter, starts_at_move_one,
    starts_mid_game,
};
pub(super) use kind::{has_game, has_line_like_moves, is_moves, stray_title};
pub(super) use layout::Trial;
use layout::{Breaks, LONGEST_TURN};

const NUMBERS_GO_ON: &str = "it is read as a new game, since a result comes before it, but its move \
                             numbers start in mid-game; put a running score in braces";
const REMARK_IS_A_TITLE: &str =
    "the text below its moves is taken for the next game's title, though it may name a move";
const TURN_IS_A_GAME: &str =
    "it is read as a whole game, though it may be a label or a turn with a running score";

/// One game's place in the text.
#[derive(Clone, Default)]
pub(super) struct Piece {
    pub title: Range<usize>,
    pub moves: Range<usize>,
    /// Say how the text was divided, where it might have been meant otherwise.
    pub notes: Vec<&'static str>,
    /// Says why it may be the rest of the game before it.
    pub warning: Option<&'static str>,
}

/// The games of a text, and the prose after the last of them.
pub(super) fn split(text: &str, play: &dyn Fn(&str) -> Trial) -> (Vec<Piece>, Range<usize>) {
    let mut pieces = Vec::new();
    let mut list = List::default();
    // Where the prose since the last line of moves began.
    let mut prose_start = None;
    let mut paragraph_start = 0;
    let mut line_start = 0;
    for line in text.split_inclusive('\n') {
        let line_end = line_start + line.len();
        let kind = if list.is_mid_note() {
            Kind::Moves
        } else if line_start == paragraph_start && is_label(line, &text[line_end..]) {
            Kind::Prose
        } else {
            Kind::of(line)
        };
        match kind {
            Kind::Blank => {
                let below_moves = prose_start.filter(|&start| start > paragraph_start);
                if let Some(start) = below_moves
                    && list.moves > 0
                {
                    let prose = &text[start..line_start];
                    if list.has_result || is_faulty_moves(prose) {
                        // It is the game's afterword or its faulty last moves, and starts no title.
                        prose_start = None;
                    } else if has_run_of_moves(prose, 1) {
                        list.has_doubtful_remark = true;
                    }
                }
                list.breaks.add_blank_line();
                paragraph_start = line_end;
            }
            Kind::Prose => {
                prose_start.get_or_insert(line_start);
                // Unless it turns out to be a title, it may be a short game in lower case.
                list.breaks.add_line(line_start);
            }
            Kind::Notes if prose_start.is_some() => {}
            Kind::Notes | Kind::Moves => {
                if kind == Kind::Moves && list.ends_before(line, prose_start.is_some()) {
                    let title = prose_start.unwrap_or(line_start)..line_start;
                    let numbers_go_on = list.has_numbers && starts_mid_game(line);
                    let warning = numbers_go_on.then_some(NUMBERS_GO_ON);
                    pieces.extend(list.into_pieces(text, title.start, play));
                    list = List { title, start: line_start, warning, ..List::default() };
                }
                list.add(line, line_start);
                prose_start = None;
            }
        }
        line_start = line_end;
    }
    let last_prose = prose_start.unwrap_or(text.len())..text.len();
    pieces.extend(list.into_pieces(text, last_prose.start, play));
    (pieces, last_prose)
}

/// The lines from one sure start of a game to the next.
#[derive(Default)]
struct List {
    title: Range<usize>,
    start: usize,
    warning: Option<&'static str>,
    moves: usize,
    has_preamble: bool,
    has_numbers: bool,
    has_result: bool,
    /// The prose below its moves is left for the next game's title, but may name a move.
    has_doubtful_remark: bool,
    in_comment: bool,
    open_variations: usize,
    breaks: Breaks,
}

impl List {
    fn is_mid_note(&self) -> bool {
        self.in_comment || self.open_variations > 0
    }

    /// Whether a line of moves surely starts another game.
    fn ends_before(&self, line: &str, follows_prose: bool) -> bool {
        if self.is_mid_note() {
            return false;
        } else if self.has_result || Preamble::of(line).is_some() {
            return true;
        }
        if !starts_at_move_one(line) {
            return false;
        }
        match self.moves {
            0 => follows_prose && !self.has_preamble,
            // Some people number both moves of a turn, as in "1. F" and then "1. f".
            1 => !opens_with_norths_letter(line),
            _ => true,
        }
    }

    fn add(&mut self, mut line: &str, line_start: usize) {
        let is_mid_note = self.is_mid_note();
        if self.in_comment {
            let Some((_, after_comment)) = line.split_once('}') else { return };
            self.in_comment = false;
            line = after_comment;
        } else if let Some(preamble) = Preamble::of(line) {
            self.has_preamble = true;
            line = preamble.moves;
        }
        for token in Tokens::reading(line, Digits::of(line)) {
            match token {
                Ok(Token::MoveNumber { .. }) => self.has_numbers = true,
                Ok(Token::OpenVariation) => self.open_variations += 1,
                Ok(Token::CloseVariation) => {
                    self.open_variations = self.open_variations.saturating_sub(1)
                }
                Ok(Token::Result(_)) => self.has_result |= self.open_variations == 0,
                Err(Unreadable::OpenComment) => self.in_comment = true,
                _ => {}
            }
        }
        let moves = count_moves(line);
        if moves > 0 && !is_mid_note {
            self.breaks.add_line(line_start);
        }
        self.moves += moves;
    }

    /// Its games, up to the offset `end`: none if it is empty, and mostly one.
    fn into_pieces(self, text: &str, end: usize, play: &dyn Fn(&str) -> Trial) -> Vec<Piece> {
        let span = self.start..end;
        if text[span.clone()].trim().is_empty() {
            return Vec::new();
        }
        let mut whole =
            Piece { title: self.title, moves: span, notes: Vec::new(), warning: self.warning };
        let is_one_game = self.has_numbers || self.has_preamble;
        // An unnumbered list that is not first in the text starts only after a result.
        let follows_a_game = self.start > 0;
        let is_one_turn = (1..=LONGEST_TURN).contains(&self.moves);
        if follows_a_game && is_one_turn && !is_one_game {
            whole.notes.push(TURN_IS_A_GAME);
        }
        let mut pieces =
            if is_one_game { vec![whole] } else { self.breaks.divide(whole, text, play) };
        if self.has_doubtful_remark
            && let Some(last) = pieces.last_mut()
        {
            last.notes.push(REMARK_IS_A_TITLE);
        }
        pieces
    }
}
