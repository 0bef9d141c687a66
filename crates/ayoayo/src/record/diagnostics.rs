//! Collects the warnings and notes of one game while it is read.
//!
//! A warning says that something is probably wrong, as when the text disagrees with the replay or a
//! title is full of moves. A note says what the reader had to work out for itself. A doubt is a
//! note about one line that could have been read in another way.

use super::error::Warning;
use super::located::Located;
use crate::Message;
use crate::catalogue::record as say;

/// Wrong rules draw a warning at nearly every move, and the first few say it all.
const MOST_MOVE_WARNINGS: usize = 10;

/// A choice that the reader made about a line. Of two that raise the same [`Risk`] at the same
/// line, only the one that is declared first is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Doubt {
    /// A list that is not one legal game was divided into several.
    LinesAreSeveralGames,
    /// A list was kept as one game, though a second could start here.
    LinesAreOneGame,
    /// One turn with no move number was read as a whole game.
    TurnIsAGame,
    /// A word that may be a title was read as moves.
    WordIsMoves,
    /// A paragraph with no move numbers was read as more of the game above it.
    ParagraphContinues,
    /// Prose below an unfinished game was left for the next game's title.
    RemarkIsATitle,
    TitleMayBeMoves,
    AfterwordMayBeMoves,
}

/// What is wrong with a game if the reader's choice was wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Risk {
    /// It has moves that are not its own, or it is only part of a game.
    WrongBounds,
    /// Some moves were taken for prose.
    LostMoves,
}

impl Doubt {
    fn risk(self) -> Risk {
        match self {
            Doubt::LinesAreSeveralGames
            | Doubt::LinesAreOneGame
            | Doubt::TurnIsAGame
            | Doubt::WordIsMoves
            | Doubt::ParagraphContinues => Risk::WrongBounds,
            Doubt::RemarkIsATitle | Doubt::TitleMayBeMoves | Doubt::AfterwordMayBeMoves => {
                Risk::LostMoves
            }
        }
    }

    fn note(self, line_number: u64) -> Message {
        let note = match self {
            Doubt::ParagraphContinues => return say::paragraph_continues(line_number),
            Doubt::LinesAreSeveralGames => say::lines_are_several_games(),
            Doubt::LinesAreOneGame => say::lines_are_one_game(),
            Doubt::TurnIsAGame => say::turn_is_a_game(),
            Doubt::WordIsMoves => say::word_is_moves(),
            Doubt::RemarkIsATitle => say::remark_is_a_title(),
            Doubt::TitleMayBeMoves => say::title_may_be_moves(),
            Doubt::AfterwordMayBeMoves => say::afterword_may_be_moves(),
        };
        say::at_line(line_number, note)
    }
}

/// The latest doubt that was told. It outlives a game, since the prose below one game is the title
/// of the next, and both may doubt it.
#[derive(Default)]
pub(super) struct LastDoubt {
    risk: Option<Located<Risk>>,
}

#[derive(Default)]
pub(super) struct Diagnostics {
    warnings: Vec<Located<Message>>,
    /// How many warnings about single moves there have been, told or not.
    move_warnings: usize,
    /// The line of the first of those that was left out.
    first_left_out: Option<u64>,
    notes: Vec<Message>,
    doubts: Vec<Located<Doubt>>,
}

impl Diagnostics {
    /// Warns of something that a game has only once.
    pub fn warn(&mut self, line_number: u64, message: Message) {
        self.warnings.push(Located::new(line_number, message));
    }

    /// Warns of something that may be the cause of all the other warnings, and so goes before them.
    pub fn warn_first(&mut self, line_number: u64, message: Message) {
        self.warnings.insert(0, Located::new(line_number, message));
    }

    /// Warns of something that any move may have, unless there have been many such already.
    pub fn warn_of_move(&mut self, line_number: u64, message: Message) {
        self.move_warnings += 1;
        if self.move_warnings <= MOST_MOVE_WARNINGS {
            self.warn(line_number, message);
        } else {
            self.first_left_out.get_or_insert(line_number);
        }
    }

    /// Notes something about the whole game.
    pub fn note(&mut self, message: Message) {
        self.notes.push(message);
    }

    pub fn doubt(&mut self, line_number: u64, doubt: Doubt) {
        self.doubts.push(Located::new(line_number, doubt));
    }

    /// The warnings of the game with this number, and then a count of any that were left out.
    pub fn take_warnings(&mut self, game: u64) -> Vec<Warning> {
        if let Some(line_number) = self.first_left_out.take() {
            self.warn(line_number, say::warnings_left_out(self.move_warnings - MOST_MOVE_WARNINGS));
        }
        self.warnings.drain(..).map(|warning| Warning::new(game, warning)).collect()
    }

    /// The notes about the whole game, and then its doubts by line, each told once.
    pub fn into_notes(mut self, last_doubt: &mut LastDoubt) -> Vec<Message> {
        self.doubts.sort_by_key(|doubt| (doubt.line_number, doubt.value));
        for doubt in self.doubts {
            let risk = doubt.with(doubt.value.risk());
            if last_doubt.risk != Some(risk) {
                self.notes.push(doubt.value.note(doubt.line_number));
                last_doubt.risk = Some(risk);
            }
        }
        self.notes
    }
}
