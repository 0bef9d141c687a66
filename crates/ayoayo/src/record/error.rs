use std::fmt;

use super::{MAX_MOVES, MAX_NAME, MAX_NESTING};
use crate::{MoveListError, PositionError, Quoted, RulesError, Side};

/// A game that could not be read. The games after it still can be.
#[derive(Debug, thiserror::Error)]
#[error("game {game}, line {line}: {fault}")]
#[non_exhaustive]
pub struct ReadError {
    /// The game's place in the input, from 1.
    pub game: u64,
    /// The line of the input, from 1.
    pub line: u64,
    /// What is wrong.
    pub fault: Fault,
}

/// What is wrong with a record.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The input failed. Nothing more is read.
    #[error("cannot read: {0}")]
    Io(std::io::Error),
    /// The input has no tag and no move.
    #[error("there is no game here")]
    Empty,
    /// A line that starts like a tag is not one.
    #[error("{0} is not a tag; a tag looks like [South \"Adé\"]")]
    BadTag(Quoted),
    /// A tag's name cannot be written, or is one that the game itself decides.
    #[error("{0} cannot be set as a tag")]
    BadTagName(Quoted),
    /// A tag has two values.
    #[error("the tag {0} is given twice, with different values")]
    RepeatedTag(Quoted),
    /// The `AyoFormat` tag names a later version of the format.
    #[error("this record is in format {0}, which needs a newer version of this program")]
    NewerFormat(Quoted),
    /// The `Variant` tag names no known game, and there is no `Rules` tag.
    #[error("the variant {0} is unknown; choose the rules to read it by, or add a Rules tag")]
    UnknownVariant(Quoted),
    /// The `Rules` tag is wrong.
    #[error("the Rules tag: {0}")]
    Rules(RulesError),
    /// The `FEN` tag is wrong.
    #[error("the FEN tag: {0}")]
    Position(PositionError),
    /// A move is unreadable or illegal.
    #[error("{0}")]
    Move(MoveListError),
    /// A bracket, mark or result is out of place.
    #[error("{0}")]
    Misplaced(&'static str),
    /// The game is over [`MAX_GAME_BYTES`](super::MAX_GAME_BYTES).
    #[error("the game is over the limit of 1 MiB")]
    TooLong,
    /// The game is over [`MAX_MOVES`].
    #[error("the game is over the limit of {MAX_MOVES} moves")]
    TooManyMoves,
    /// Variations nest deeper than [`MAX_NESTING`].
    #[error("variations are nested over the limit of {MAX_NESTING} deep")]
    TooDeep,
    /// A name is over [`MAX_NAME`].
    #[error("{0}'s name is over the limit of {MAX_NAME} characters")]
    LongName(Side),
    /// Some text has no tag, no position and no move.
    #[error("this is no game: it has no tags and no moves")]
    NoMoves,
    /// The position before a bare list of moves is wrong.
    #[error("the position: {0}")]
    Start(PositionError),
}

/// Something in a record that disagrees with its replay. It usually means other rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// The game's place in the input, from 1.
    pub game: u64,
    /// The line of the input, from 1.
    pub line: u64,
    /// What disagrees.
    pub message: String,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {}, line {}: {}", self.game, self.line, self.message)
    }
}

/// Something found at a line of the input.
pub(super) type AtLine<T> = (u64, T);

/// Wrong rules draw a warning at nearly every move, and the first few say it all.
const MOST_WARNINGS_OF_MOVES: usize = 10;

/// What there is to tell of one game's text.
#[derive(Default)]
pub(super) struct Remarks {
    warnings: Vec<AtLine<String>>,
    warnings_of_moves: usize,
    /// The line of the first warning that was left out.
    first_left_out: Option<u64>,
    /// What the reader had to work out for itself.
    pub notes: Vec<String>,
}

impl Remarks {
    /// Warns of something that a game has only once.
    pub fn warn(&mut self, line: u64, message: String) {
        self.warnings.push((line, message));
    }

    /// Warns of something that any move may have, unless there have been many such already.
    pub fn warn_of_move(&mut self, line: u64, message: String) {
        self.warnings_of_moves += 1;
        if self.warnings_of_moves <= MOST_WARNINGS_OF_MOVES {
            self.warn(line, message);
        } else {
            self.first_left_out.get_or_insert(line);
        }
    }

    /// The warnings, with a count of any that were left out, and the notes.
    pub fn finish(mut self) -> (Vec<AtLine<String>>, Vec<String>) {
        if let Some(line) = self.first_left_out {
            let count = self.warnings_of_moves - MOST_WARNINGS_OF_MOVES;
            self.warn(line, format!("further warnings about moves are left out: {count}"));
        }
        (self.warnings, self.notes)
    }
}
