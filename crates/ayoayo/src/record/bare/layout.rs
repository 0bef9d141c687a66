//! Tells one game that is wrapped over lines from a game on each line, by playing both.

use std::ops::Range;

use crate::MoveListError;
use crate::move_text::count_moves;
use crate::record::assemble::assemble;
use crate::record::error::Fault;
use crate::record::located::Located;
use crate::record::start::Settings;

/// A line of so few moves is taken for a turn, and not for a game.
pub(super) const LONGEST_TURN: usize = 2;
/// A list of this many moves is seldom legal by chance.
const CONVINCING_MOVES: usize = 8;
/// Only so many parts are played, to judge whether each is a game.
const SAMPLE_SIZE: usize = 20;

/// The byte offsets at which a list might be divided into games.
#[derive(Default)]
pub(super) struct Breaks {
    /// The start of each line but the first.
    lines: Vec<usize>,
    /// Those of them that follow a blank line.
    paragraphs: Vec<usize>,
    has_first_line: bool,
    follows_blank_line: bool,
}

/// How the games of a list are laid out.
pub(super) enum Layout {
    OneGame,
    /// It is legal as one game, and also as several, of which the second would start at this
    /// offset.
    Ambiguous {
        second_game: usize,
    },
    /// It is legal only as these games.
    SeveralGames(Vec<Range<usize>>),
}

impl Breaks {
    pub fn add_blank_line(&mut self) {
        self.follows_blank_line = true;
    }

    /// Adds a line that could start a game.
    pub fn add_line(&mut self, offset: usize) {
        if self.has_first_line {
            self.lines.push(offset);
            if self.follows_blank_line {
                self.paragraphs.push(offset);
            }
        }
        self.has_first_line = true;
        self.follows_blank_line = false;
    }

    /// The layout of the list at `list` in `text`. A game to a paragraph is tried before a game to
    /// a line.
    pub fn layout(&self, text: &str, list: Range<usize>, settings: Settings) -> Layout {
        for breaks in [&self.paragraphs, &self.lines] {
            let parts = cut(list.clone(), breaks);
            if parts.len() == 1 || !look_like_games(text, &parts, settings) {
                continue;
            }
            return match Replay::play(&text[list], settings) {
                Replay::Fails => Layout::SeveralGames(parts),
                Replay::Unfinished | Replay::Finished => {
                    Layout::Ambiguous { second_game: parts[1].start }
                }
            };
        }
        Layout::OneGame
    }
}

/// The parts of a range, cut at those of the offsets that lie in it.
fn cut(whole: Range<usize>, offsets: &[usize]) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    let mut start = whole.start;
    for &offset in offsets.iter().filter(|offset| whole.contains(offset)) {
        parts.push(start..offset);
        start = offset;
    }
    parts.push(start..whole.end);
    parts
}

/// Parts are games if the first is a finished one, if all are legal and longer than a turn, or if
/// most are legal and long.
fn look_like_games(text: &str, parts: &[Range<usize>], settings: Settings) -> bool {
    let sample = &parts[..parts.len().min(SAMPLE_SIZE)];
    let mut longer_than_a_turn = 0;
    let mut convincing = 0;
    for (index, part) in sample.iter().enumerate() {
        let moves = &text[part.clone()];
        match Replay::play(moves, settings) {
            Replay::Fails => continue,
            Replay::Finished if index == 0 => return true,
            Replay::Finished | Replay::Unfinished => {}
        }
        let move_count = count_moves(moves);
        if move_count > LONGEST_TURN {
            longer_than_a_turn += 1;
        }
        if move_count >= CONVINCING_MOVES {
            convincing += 1;
        }
    }
    longer_than_a_turn == sample.len() || 2 * convincing > sample.len()
}

/// What comes of playing some text as one game.
enum Replay {
    Unfinished,
    Finished,
    /// It is unreadable or illegal, or goes on after its end.
    Fails,
}

impl Replay {
    fn play(moves: &str, settings: Settings) -> Replay {
        let assembled = assemble(&[], Located::new(1, moves), settings);
        match assembled.map_err(|fault| fault.value) {
            Ok(game) if game.has_moves_after_the_end => Replay::Fails,
            Ok(game) if game.record.game().outcome().is_some() => Replay::Finished,
            Ok(_) => Replay::Unfinished,
            // These do not say that it is illegal, only that it has several readings.
            Err(Fault::Move(MoveListError::NumberingUnclear(_) | MoveListError::RowNumbers)) => {
                Replay::Unfinished
            }
            Err(_) => Replay::Fails,
        }
    }
}
