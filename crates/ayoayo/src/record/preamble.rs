//! The position that may stand before a bare list of moves, as in UCI's `position fen … moves …`.

use crate::move_text::{is_blank, offset_in, words};
use crate::punctuation::is_dash;
use crate::{Setup, setup};

/// A position has fourteen. A word with this many is taken for one that lacks some parts.
const FEWEST_DASHES: usize = 5;
/// Two scores, the side to move and the move number.
const PLAYSTRATEGY_FIELDS_AFTER_ROWS: usize = 4;

/// A text, divided after the position that it starts with.
#[derive(Clone, Copy)]
pub(super) struct Preamble<'a> {
    /// It is `None` for `startpos`.
    pub position: Option<&'a str>,
    /// The rest of the text, from somewhere on its first line.
    pub moves: &'a str,
}

impl<'a> Preamble<'a> {
    /// Reads `[position] (startpos | [fen] POSITION) [moves]`, if a text starts with that.
    pub fn parse(text: &'a str) -> Option<Preamble<'a>> {
        let text = strip_word(text, "position").unwrap_or(text);
        if let Some(rest) = strip_word(text, "startpos") {
            return Some(Preamble { position: None, moves: moves_in(rest) });
        }
        let text = strip_word(text, "fen").unwrap_or(text);
        let first_line = text.split('\n').next()?;
        let (position, rest) = text.split_at(position_length(first_line)?);
        Some(Preamble { position: Some(position), moves: moves_in(rest) })
    }
}

fn moves_in(after_position: &str) -> &str {
    strip_word(after_position.trim_start_matches(is_space), "moves").unwrap_or(after_position)
}

fn is_space(character: char) -> bool {
    is_blank(character) && character != '\n'
}

/// The text after `word` and the spaces that follow it, if it starts with that word.
fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let rest = text.strip_prefix(word)?;
    let is_whole_word = rest.is_empty() || rest.starts_with(is_blank);
    is_whole_word.then(|| rest.trim_start_matches(is_space))
}

/// The length of the position that a line starts with. It need only look like one, so that the
/// message for a faulty one speaks of positions.
fn position_length(line: &str) -> Option<usize> {
    let end_of = |word: &str| offset_in(line, word) + word.len();
    let first_word = words(line).next()?;
    if setup::is_playstrategy(first_word) {
        // Underscores join all of its fields into one word.
        if first_word.contains('_') {
            return Some(end_of(first_word));
        }
        let next_words = words(line).skip(1).take(PLAYSTRATEGY_FIELDS_AFTER_ROWS);
        let last_field = next_words.take_while(|word| is_playstrategy_field(word)).last();
        return Some(end_of(last_field.unwrap_or(first_word)));
    }
    if first_word.starts_with(char::is_numeric)
        && first_word.ends_with(char::is_alphabetic)
        && first_word.matches(is_dash).count() >= FEWEST_DASHES
    {
        return Some(end_of(first_word));
    }
    // A position may have spaces around its dashes.
    let before_moves = line.split(" moves").next()?;
    let is_position = before_moves.contains(is_dash) && before_moves.parse::<Setup>().is_ok();
    is_position.then_some(before_moves.len())
}

fn is_playstrategy_field(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit() || b"SNsn".contains(&byte))
}
