//! Finds the games in text that has no tags: bare lists of moves, perhaps with titles.
//!
//! First [`finder`] cuts the text wherever a game surely starts, which gives its [lists](list). A
//! list with no move numbers may still hold a game on each line, and [`layout`] settles that by
//! playing it.
//!
//! No move may be lost or invented in silence. So wherever a line could have been meant otherwise,
//! its game gets a [`Doubt`].

mod finder;
mod layout;
mod list;

use std::ops::Range;

use super::diagnostics::Doubt;
use super::line_kind::{LONGEST_LABEL, LONGEST_WORD, LineKind};
use super::located::{LineIndex, Located};
use super::section::SectionEnd;
use super::start::Settings;
use crate::move_text::{count_moves, leading_move_number, offset_in};
use layout::{LONGEST_TURN, Layout};
use list::List;

/// A game's text, with what was learnt in finding it.
pub(super) struct BareGame {
    pub title: Located<String>,
    pub moves: Located<String>,
    pub doubts: Vec<Located<Doubt>>,
    /// Whether its move numbers seem to go on from the game above it.
    pub starts_mid_game: bool,
}

pub(super) struct Division<'a> {
    pub games: Vec<BareGame>,
    /// The text after them. Above tags it is their title, and at the size limit it is a game that
    /// may go on. At the end of the input there is none.
    pub rest: Located<&'a str>,
}

/// Divides the text of a section that has no tags.
pub(super) fn divide(text: Located<&str>, end: SectionEnd, settings: Settings) -> Division<'_> {
    if end == SectionEnd::Tags && !text.value.lines().any(is_surely_a_game) {
        return Division { games: Vec::new(), rest: text };
    }
    let mut spans = Vec::new();
    for list in finder::find_lists(text.value) {
        spans.extend(games_of(&list, text.value, settings));
    }
    let rest_start = match end {
        SectionEnd::Tags => spans.last().map_or(0, |last| last.moves.end),
        SectionEnd::SizeLimit => spans.pop().map_or(0, |last| last.title.start),
        SectionEnd::Input => {
            extend_to_the_end(&mut spans, text.value.len());
            text.value.len()
        }
    };
    let index = LineIndex::new(text);
    let games = spans.into_iter().map(|span| span.into_game(text.value, &index)).collect();
    Division { games, rest: text.tail(rest_start) }
}

/// Whether a line above a tag is too much like a game to be part of that tag's title.
fn is_surely_a_game(line: &str) -> bool {
    match LineKind::of(line, "") {
        LineKind::Position => true,
        LineKind::Moves => leading_move_number(line).is_some() || count_moves(line) > LONGEST_LABEL,
        _ => false,
    }
}

/// Prose with no game below it is no title. It goes to the last game, where it is either an
/// afterword or read as moves.
fn extend_to_the_end(spans: &mut Vec<Span>, end: usize) {
    let mut last = spans.pop().unwrap_or_default();
    last.moves.end = end;
    last.doubts.retain(|&(_, doubt)| doubt != Doubt::RemarkIsATitle);
    spans.push(last);
}

/// One game's place in the text, in byte offsets.
#[derive(Default)]
struct Span {
    title: Range<usize>,
    moves: Range<usize>,
    /// Each with the offset of the line that is doubted.
    doubts: Vec<(usize, Doubt)>,
    starts_mid_game: bool,
}

impl Span {
    fn untitled(moves: Range<usize>) -> Span {
        Span { title: moves.start..moves.start, moves, ..Span::default() }
    }

    fn into_game(self, text: &str, index: &LineIndex) -> BareGame {
        let doubts = self.doubts.into_iter().map(|(offset, doubt)| index.locate(offset, doubt));
        BareGame {
            doubts: doubts.collect(),
            title: index.locate(self.title.start, text[self.title].trim_end().to_owned()),
            moves: index.locate(self.moves.start, text[self.moves].to_owned()),
            starts_mid_game: self.starts_mid_game,
        }
    }
}

/// The games of a list: at least one.
fn games_of(list: &List, text: &str, settings: Settings) -> Vec<Span> {
    let mut spans = if list.has_move_numbers || list.has_position {
        vec![Span::untitled(list.lines.clone())]
    } else {
        unnumbered_games(list, text, settings)
    };
    spans[0].title = list.title.clone();
    spans[0].starts_mid_game = list.starts_mid_game;
    if let Some(offset) = list.final_label {
        add_doubt(&mut spans, offset, Doubt::WordIsMoves);
    }
    if let Some(offset) = list.doubtful_remark {
        add_doubt(&mut spans, offset, Doubt::RemarkIsATitle);
    }
    spans
}

/// Gives a doubt to the game that has its line, or to the last game if the line is below them all.
fn add_doubt(games: &mut [Span], offset: usize, doubt: Doubt) {
    let owner = games.iter().rposition(|game| game.moves.start <= offset).unwrap_or(0);
    games[owner].doubts.push((offset, doubt));
}

fn unnumbered_games(list: &List, text: &str, settings: Settings) -> Vec<Span> {
    let start = list.lines.start;
    let mut game = Span::untitled(list.lines.clone());
    match list.breaks.layout(text, list.lines.clone(), settings) {
        Layout::SeveralGames(parts) => {
            let mut games: Vec<Span> = parts.into_iter().map(Span::untitled).collect();
            games[0].doubts.push((start, Doubt::LinesAreSeveralGames));
            return games;
        }
        Layout::Ambiguous { second_game } => {
            game.doubts.push((second_game, Doubt::LinesAreOneGame))
        }
        Layout::OneGame => {}
    }
    // An unnumbered list that is not first in the text starts only after a result.
    let follows_a_result = start > 0;
    if follows_a_result && (1..=LONGEST_TURN).contains(&list.move_count) {
        game.doubts.push((start, Doubt::TurnIsAGame));
    } else if let Some(word) = word_above_fuller_line(&text[list.lines.clone()]) {
        game.doubts.push((offset_in(text, word), Doubt::WordIsMoves));
    }
    vec![game]
}

/// The first line of one word that has a fuller line below it, as a title would and wrapped moves
/// would not.
fn word_above_fuller_line(list: &str) -> Option<&str> {
    let lines = list.lines().map(str::trim);
    let mut pairs = lines.clone().zip(lines.skip(1));
    let (word, _) = pairs.find(|(line, below)| may_be_a_word(line) && is_fuller(below, line))?;
    Some(word)
}

fn may_be_a_word(line: &str) -> bool {
    (1..=LONGEST_WORD).contains(&line.len()) && line.chars().all(char::is_alphabetic)
}

/// Whether a line has more moves than a word, or spreads its moves wider, as "F f" does "Ed".
fn is_fuller(line: &str, word: &str) -> bool {
    let mut parts = line.split(|character: char| !character.is_alphabetic() && character != ' ');
    let before_any_mark = parts.next().unwrap_or_default().trim_end();
    count_moves(line) > word.len() || before_any_mark.len() > word.len()
}
