//! What can be wrong with a record.

use std::fmt;

use super::located::Located;
use super::{MAX_MOVES, MAX_NAME, MAX_NESTING};
use crate::catalogue::move_list::callers_text;
use crate::catalogue::record as say;
use crate::{Message, MoveListError, PositionError, Quoted, RulesError, Side};

/// A game that could not be read. The games after it still can be.
///
/// ```
/// use ayoayo::record::Reader;
///
/// let mut games = Reader::new("1. B b\n2. B )".as_bytes(), Default::default());
/// let error = games.next().unwrap().unwrap_err();
/// assert_eq!(error.to_string(), "game 1, line 2: a ')' closes no variation");
/// assert_eq!(error.fault.message().id(), "record.unopened_variation");
/// ```
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub struct ReadError {
    /// The game's place in the input, from 1.
    pub game: u64,
    /// The line of the input, from 1.
    pub line: u64,
    /// What is wrong.
    pub fault: Fault,
}

impl ReadError {
    /// What it prints, for translating.
    pub fn message(&self) -> Message {
        say::in_game(self.game, self.line, self.fault.message())
    }
}

/// What is wrong with a record.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum Fault {
    /// The input failed. Nothing more is read.
    Io(std::io::Error),
    /// The input is empty, or only white space.
    Empty,
    /// A line that starts like a tag is not one.
    BadTag(Quoted),
    /// A tag's name cannot be written, or is one that the game itself decides.
    BadTagName(Quoted),
    /// A tag has two values.
    RepeatedTag(Quoted),
    /// The `AyoFormat` tag names a later version of the format.
    NewerFormat(Quoted),
    /// The `Variant` tag names no known game, and there is no `Rules` tag.
    UnknownVariant(Quoted),
    /// The `Rules` tag is wrong.
    Rules(RulesError),
    /// The `FEN` tag is wrong.
    Position(PositionError),
    /// A move is unreadable or illegal.
    Move(MoveListError),
    /// A bracket, mark or result is out of place. It holds the reason, in English.
    Misplaced(&'static str),
    /// The game is over [`MAX_GAME_BYTES`](super::MAX_GAME_BYTES).
    TooLong,
    /// The game is over [`MAX_MOVES`].
    TooManyMoves,
    /// Variations nest deeper than [`MAX_NESTING`].
    TooDeep,
    /// A name is over [`MAX_NAME`].
    LongName(Side),
    /// Some text has no tag, no position and no move.
    NoMoves,
    /// The position before a bare list of moves is wrong.
    Start(PositionError),
    /// The moves after a result are wrong as a new game, and their numbers go on from the game
    /// before. That result may have been a running score.
    StartsMidGame(MoveListError),
}

impl Fault {
    /// What it prints, for translating.
    pub fn message(&self) -> Message {
        match self {
            Fault::Io(error) => say::cannot_read(error.to_string()),
            Fault::Empty => say::empty(),
            Fault::BadTag(text) => say::bad_tag(text),
            Fault::BadTagName(name) => say::bad_tag_name(name),
            Fault::RepeatedTag(name) => say::repeated_tag(name),
            Fault::NewerFormat(version) => say::newer_format(version),
            Fault::UnknownVariant(name) => say::unknown_variant(name),
            Fault::Rules(error) => say::bad_rules_tag(error.message()),
            Fault::Position(error) => say::bad_fen_tag(error.message()),
            Fault::Move(error) => error.message(),
            Fault::Misplaced(english) => message_that_prints_as(english),
            Fault::TooLong => say::too_long(),
            Fault::TooManyMoves => say::too_many_moves(MAX_MOVES),
            Fault::TooDeep => say::too_deep(MAX_NESTING),
            Fault::LongName(side) => say::long_name(*side, MAX_NAME),
            Fault::NoMoves => say::no_moves(),
            Fault::Start(error) => say::bad_start(error.message()),
            Fault::StartsMidGame(error) => {
                say::fails_as_new_game(say::starts_mid_game(), error.message())
            }
        }
    }

    /// `why` must be one of the catalogue's messages for records, with no arguments.
    pub(super) fn misplaced(why: Message) -> Fault {
        Fault::Misplaced(why.plain_english())
    }

    pub(super) fn at(self, line_number: u64) -> Located<Fault> {
        Located::new(line_number, self)
    }
}

/// The public field of [`Fault::Misplaced`] has room only for the English, so its message is found
/// again from that. No two entries are worded alike, as the test below checks.
fn message_that_prints_as(english: &str) -> Message {
    match say::TEMPLATES.iter().find(|template| template.english == english) {
        Some(template) => Message::new(template, Vec::new()),
        None => callers_text(english),
    }
}

/// Something that is probably wrong with a game that could still be read.
///
/// Most often the text disagrees with the replay, which usually means other rules. It may also be
/// a tag that was not understood, a move number that is out of step, or prose that looks like
/// moves.
///
/// ```
/// use ayoayo::record::Reader;
///
/// let entry = Reader::new("1. B+5".as_bytes(), Default::default()).next().unwrap()?;
/// let warning = &entry.warnings[0];
/// assert_eq!(warning.message, "move 1, B, is marked +5 but captures 6 in ayoayo");
/// assert!(warning.to_message().to_string().starts_with("game 1, line 1: move 1, B,"));
/// # Ok::<(), ayoayo::record::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// The game's place in the input, from 1.
    pub game: u64,
    /// The line of the input, from 1.
    pub line: u64,
    /// What is wrong, in English.
    pub message: String,
    /// The same, with its id.
    translatable: Message,
}

impl Warning {
    pub(super) fn new(game: u64, warning: Located<Message>) -> Warning {
        Warning {
            game,
            line: warning.line_number,
            message: warning.value.to_string(),
            translatable: warning.value,
        }
    }

    /// What it prints, with its game and line, for translating.
    pub fn to_message(&self) -> Message {
        say::in_game(self.game, self.line, self.translatable.clone())
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The field is public, and a caller may have reworded it.
        write!(f, "{}", say::in_game(self.game, self.line, self.message.as_str()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_message_with_no_arguments_is_found_again_from_its_english() {
        for template in say::TEMPLATES.iter().filter(|template| !template.english.contains('{')) {
            let message = Message::new(template, Vec::new());
            assert_eq!(Fault::misplaced(message.clone()).message(), message);
        }
    }
}
