//! Finds the games in text that has no tags: lists of moves, perhaps with titles.
//!
//! A game surely starts at a position, at the move number 1, or after a result. Where lines have
//! none of those, only playing them tells one wrapped game from a game on each line.

use std::ops::Range;

use super::start::Preamble;
use crate::Side;
use crate::move_text::{Digits, Resemblance, Token, Tokens, Unreadable, Written};

/// A line of so few moves is taken for a turn, and not for a game.
const LONGEST_TURN: usize = 2;
/// A list of this many moves is seldom legal by chance.
const CONVINCING_MOVES: usize = 10;
/// No longer word, such as "defaced", is spelt with only the letters of moves.
const LONGEST_WORD: usize = 7;
/// The parts that are played, to judge whether each is a game.
const SAMPLE: usize = 20;

/// One game's place in the text.
#[derive(Clone)]
pub(super) struct Piece {
    pub title: Range<usize>,
    pub moves: Range<usize>,
    /// Says how the text was divided, if it might have been meant otherwise.
    pub note: Option<&'static str>,
}

/// What comes of playing some text as one game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trial {
    Unfinished,
    Finished,
    /// It is unreadable or illegal, or goes on after its end.
    Fails,
}

/// The games of a text, and the prose after the last of them.
pub(super) fn split(text: &str, play: &dyn Fn(&str) -> Trial) -> (Vec<Piece>, Range<usize>) {
    let mut pieces = Vec::new();
    let mut list = List::default();
    // Where the prose since the last line of moves began.
    let mut prose_start = None;
    let mut line_start = 0;
    for line in text.split_inclusive('\n') {
        let kind = if list.is_mid_note() { Kind::Moves } else { Kind::of(line) };
        match kind {
            Kind::Blank => list.has_gap = true,
            Kind::Prose => {
                prose_start.get_or_insert(line_start);
                // Unless it turns out to be a title, it may be a short game in lower case.
                list.mark_possible_start(line_start);
            }
            Kind::Notes if prose_start.is_some() => {}
            Kind::Notes | Kind::Moves => {
                if kind == Kind::Moves && list.ends_before(line, prose_start.is_some()) {
                    let title = prose_start.unwrap_or(line_start)..line_start;
                    pieces.extend(list.into_pieces(text, title.start, play));
                    list = List { title, start: line_start, ..List::default() };
                }
                list.add(line, line_start);
                prose_start = None;
            }
        }
        line_start += line.len();
    }
    let last_prose = prose_start.unwrap_or(text.len())..text.len();
    pieces.extend(list.into_pieces(text, last_prose.start, play));
    (pieces, last_prose)
}

/// Whether a line is moves, and not prose.
pub(super) fn has_moves(line: &str) -> bool {
    let is_one_word = !line.trim().contains(' ');
    let digits = Digits::of(line);
    match Resemblance::up_to_semicolon(line, digits) {
        Resemblance::Moves if digits == Digits::Hole => count_moves(line) > 1,
        Resemblance::Moves | Resemblance::FaultyMoves => count_moves(line) > 0,
        Resemblance::Words => is_one_word && line.trim().len() > LONGEST_WORD,
        Resemblance::Prose => false,
    }
}

/// Whether text above a tag holds a game, and is not just a title.
pub(super) fn has_game(text: &str) -> bool {
    text.lines()
        .any(|line| Preamble::of(line).is_some() || (has_moves(line) && count_moves(line) > 1))
}

fn count_moves(text: &str) -> usize {
    let tokens = Tokens::reading(text, Digits::of(text));
    let count = |token| match token {
        // Joined digits are a move each.
        Ok(Token::Move(Written::Number(digits))) if digits.len() > 4 => digits.len(),
        Ok(Token::Move(_)) => 1,
        _ => 0,
    };
    tokens.map(count).sum()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Blank,
    Prose,
    /// Comments, marks or a result, with no move.
    Notes,
    Moves,
}

impl Kind {
    fn of(line: &str) -> Kind {
        if line.trim().is_empty() {
            return Kind::Blank;
        } else if Preamble::of(line).is_some() || has_moves(line) {
            return Kind::Moves;
        }
        let is_note = |token| match token {
            Ok(Token::Move(_) | Token::MoveNumber { .. }) | Err(Unreadable::Word(_)) => false,
            Ok(_) | Err(Unreadable::OpenComment) => true,
        };
        if Tokens::new(line).all(is_note) { Kind::Notes } else { Kind::Prose }
    }
}

/// The lines from one sure start of a game to the next.
#[derive(Default)]
struct List {
    title: Range<usize>,
    start: usize,
    moves: usize,
    has_preamble: bool,
    has_numbers: bool,
    has_result: bool,
    in_comment: bool,
    open_variations: usize,
    /// Whether any line so far could start a game.
    has_begun: bool,
    /// Whether a blank line has come since the last such line.
    has_gap: bool,
    /// Where the later such lines start, and those of them that follow a blank line.
    line_starts: Vec<usize>,
    paragraph_starts: Vec<usize>,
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
        let mut tokens = Tokens::new(line).map_while(Result::ok);
        if tokens.next() != Some(Token::MoveNumber { number: 1, continues: false }) {
            return false;
        }
        // Some people number both moves of a turn, as in "1. F" and then "1. f".
        let is_norths = matches!(tokens.next(), Some(Token::Move(Written::Letter(hole))) if hole.side() == Side::North);
        match self.moves {
            0 => follows_prose && !self.has_preamble,
            1 => !is_norths,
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
            self.mark_possible_start(line_start);
        }
        self.moves += moves;
    }

    fn mark_possible_start(&mut self, line_start: usize) {
        if self.has_begun {
            self.line_starts.push(line_start);
            if self.has_gap {
                self.paragraph_starts.push(line_start);
            }
        }
        self.has_begun = true;
        self.has_gap = false;
    }

    /// Its games, up to the offset `end`: none if it is empty, and mostly one.
    fn into_pieces(mut self, text: &str, end: usize, play: &dyn Fn(&str) -> Trial) -> Vec<Piece> {
        self.line_starts.retain(|&start| start < end);
        self.paragraph_starts.retain(|&start| start < end);
        let mut whole = Piece { title: self.title, moves: self.start..end, note: None };
        if text[whole.moves.clone()].trim().is_empty() {
            return Vec::new();
        } else if self.has_numbers || self.has_preamble || self.line_starts.is_empty() {
            return vec![whole];
        }
        let is_one_game = play(&text[whole.moves.clone()]) != Trial::Fails;
        for starts in [self.paragraph_starts, self.line_starts] {
            let mut parts = divide(&whole, &starts);
            if starts.is_empty() || !are_games(text, &parts, play) {
                continue;
            } else if is_one_game {
                whole.note =
                    Some("its lines are read as one game; if each is a game, end each with *");
                break;
            }
            parts[0].note = Some("the lines are not one legal game, so they are read as several");
            return parts;
        }
        vec![whole]
    }
}

/// The parts of a piece, cut at some offsets.
fn divide(whole: &Piece, starts: &[usize]) -> Vec<Piece> {
    let mut parts = vec![whole.clone()];
    for &start in starts {
        let last = parts.len() - 1;
        parts[last].moves.end = start;
        parts.push(Piece { title: start..start, moves: start..whole.moves.end, note: None });
    }
    parts
}

/// Whether the parts of a list look like a game each, though a few may be faulty.
fn are_games(text: &str, parts: &[Piece], play: &dyn Fn(&str) -> Trial) -> bool {
    let sample = &parts[..parts.len().min(SAMPLE)];
    let trials: Vec<(Trial, usize)> = (sample.iter().map(|part| &text[part.moves.clone()]))
        .map(|moves| (play(moves), count_moves(moves)))
        .collect();
    let legal_with = |fewest: usize| {
        trials.iter().filter(|&&(trial, moves)| trial != Trial::Fails && moves >= fewest).count()
    };
    trials[0].0 == Trial::Finished
        || legal_with(LONGEST_TURN + 1) == trials.len()
        || 2 * legal_with(CONVINCING_MOVES) > trials.len()
}
