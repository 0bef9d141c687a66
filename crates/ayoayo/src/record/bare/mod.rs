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
    Kind, count_moves, has_line_like_a_title, is_faulty_moves, is_label, opens_with_norths_letter,
    starts_at_move_one, starts_mid_game,
};
pub(super) use kind::{has_game, has_line_like_moves, is_moves, stray_title};
pub(super) use layout::Trial;
use layout::{Breaks, LONGEST_TURN};

const NUMBERS_GO_ON: &str = "it is read as a new game, since a result comes before it, but its move \
                             numbers start in mid-game; put a running score in braces";
const REMARK_IS_A_TITLE: &str =
    "the text below its moves is taken for the next game's title, though it may name a move";
const TITLE_IS_MOVES: &str = "a line of one word is read as moves, though it may be a title";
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
        let may_be_label = !list.is_mid_note() && is_label(line, &text[line_end..]);
        let kind = if list.is_mid_note() {
            Kind::Moves
        } else if line_start == paragraph_start && may_be_label {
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
                list.ends_with_label = may_be_label;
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
    /// The latest move number of its main line, or 0.
    last_number: u32,
    has_result: bool,
    /// The prose below its moves is left for the next game's title, but may name a move.
    has_doubtful_remark: bool,
    /// Its last line is read as moves, but may be the next game's label.
    ends_with_label: bool,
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
                Ok(Token::MoveNumber { number, .. }) => {
                    self.has_numbers = true;
                    if self.open_variations == 0 {
                        self.last_number = number;
                    }
                }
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

    /// Whether a line starts with the move number that its next move would have.
    fn expects_number_of(&self, line: &str) -> bool {
        if self.has_result || !self.has_numbers {
            return false;
        }
        match Tokens::new(line).next() {
            Some(Ok(Token::MoveNumber { number, continues: true })) => number == self.last_number,
            Some(Ok(Token::MoveNumber { number, continues: false })) => {
                number == self.last_number.saturating_add(1)
            }
            _ => false,
        }
    }

    /// Its games, up to the offset `end`: none if it is empty, and mostly one.
    fn into_pieces(self, text: &str, end: usize, play: &dyn Fn(&str) -> Trial) -> Vec<Piece> {
        let own_text = &text[self.start..end];
        if own_text.trim().is_empty() {
            return Vec::new();
        }
        let whole = Piece {
            title: self.title.clone(),
            moves: self.start..end,
            notes: Vec::new(),
            warning: self.warning,
        };
        let is_one_game = self.has_numbers || self.has_preamble;
        let mut pieces =
            if is_one_game { vec![whole] } else { self.breaks.divide(whole, text, play) };
        if !is_one_game && let [only] = &mut pieces[..] {
            only.notes.extend(self.doubt_of_unnumbered_game(own_text));
        }
        if let Some(last) = pieces.last_mut() {
            last.notes.extend(self.doubt_of_its_end(&text[end..]));
        }
        pieces
    }

    fn doubt_of_unnumbered_game(&self, own_text: &str) -> Option<&'static str> {
        // An unnumbered list that is not first in the text starts only after a result.
        let follows_a_game = self.start > 0;
        let is_one_turn = (1..=LONGEST_TURN).contains(&self.moves);
        if follows_a_game && is_one_turn {
            return Some(TURN_IS_A_GAME);
        }
        has_line_like_a_title(own_text).then_some(TITLE_IS_MOVES)
    }

    /// Why it may end elsewhere. `below` is the rest of the text, from the next game's title on.
    fn doubt_of_its_end(&self, below: &str) -> Option<&'static str> {
        let mut next_title = below.lines().take_while(|line| Kind::of(line) != Kind::Moves);
        if self.has_doubtful_remark || next_title.any(|line| self.expects_number_of(line)) {
            return Some(REMARK_IS_A_TITLE);
        }
        self.ends_with_label.then_some(TITLE_IS_MOVES)
    }
}
