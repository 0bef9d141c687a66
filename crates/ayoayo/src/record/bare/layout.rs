//! Tells one game that is wrapped over lines from a game on each line, by playing both.

use super::Piece;
use super::kind::count_moves;

/// A line of so few moves is taken for a turn, and not for a game.
pub(super) const LONGEST_TURN: usize = 2;
/// A list of this many moves is seldom legal by chance.
const CONVINCING_MOVES: usize = 8;
/// The parts that are played, to judge whether each is a game.
const SAMPLE: usize = 20;

const READ_AS_ONE: &str = "its lines are read as one game; if each is a game, end each with *";
const READ_AS_SEVERAL: &str = "the lines are not one legal game, so they are read as several";

/// What comes of playing some text as one game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::record) enum Trial {
    Unfinished,
    Finished,
    /// It is unreadable or illegal, or goes on after its end.
    Fails,
}

/// The offsets at which a piece might be divided into games.
#[derive(Default)]
pub(super) struct Breaks {
    lines: Vec<usize>,
    /// Those of the lines that follow a blank one.
    paragraphs: Vec<usize>,
    has_first_line: bool,
    follows_blank_line: bool,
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

    /// The games of a piece of `text`. It is one game if it can be.
    pub fn divide(&self, mut whole: Piece, text: &str, play: &dyn Fn(&str) -> Trial) -> Vec<Piece> {
        let layouts = [&self.paragraphs, &self.lines].map(|breaks| cut(&whole, breaks));
        let is_games = |parts: &Vec<Piece>| parts.len() > 1 && look_like_games(parts, text, play);
        let Some(mut parts) = layouts.into_iter().find(is_games) else { return vec![whole] };
        if play(&text[whole.moves.clone()]) != Trial::Fails {
            whole.notes.push(READ_AS_ONE);
            return vec![whole];
        }
        parts[0].notes.push(READ_AS_SEVERAL);
        parts
    }
}

/// The parts of a piece, cut at those of the offsets that lie in it.
fn cut(whole: &Piece, offsets: &[usize]) -> Vec<Piece> {
    let mut parts = vec![whole.clone()];
    for &start in offsets.iter().take_while(|&&offset| offset < whole.moves.end) {
        let last = parts.len() - 1;
        parts[last].moves.end = start;
        parts.push(Piece {
            title: start..start,
            moves: start..whole.moves.end,
            ..Piece::default()
        });
    }
    parts
}

fn look_like_games(parts: &[Piece], text: &str, play: &dyn Fn(&str) -> Trial) -> bool {
    let sample = parts.iter().take(SAMPLE).map(|part| &text[part.moves.clone()]);
    let trials: Vec<(Trial, usize)> =
        sample.map(|moves| (play(moves), count_moves(moves))).collect();
    let count_legal = |fewest_moves: usize| {
        let legal = trials.iter().filter(|(trial, _)| *trial != Trial::Fails);
        legal.filter(|(_, moves)| *moves >= fewest_moves).count()
    };
    let first_is_a_whole_game = trials[0].0 == Trial::Finished;
    let all_are_legal = count_legal(LONGEST_TURN + 1) == trials.len();
    let most_are_long_and_legal = 2 * count_legal(CONVINCING_MOVES) > trials.len();
    first_is_a_whole_game || all_are_legal || most_are_long_and_legal
}
