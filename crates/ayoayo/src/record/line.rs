//! The moves of a record, with their marks, comments and variations.

use crate::{Game, Hole};

/// A sequence of moves: a game's main line, or a variation.
///
/// ```
/// use ayoayo::record::{Line, Record};
///
/// let mut line = Line::from_iter(["B".parse()?, "b".parse()?]);
/// line.moves[1].variations.push(Line::from_iter(["a".parse()?]));
/// let mut record = Record::new(&Default::default());
/// record.set_line(line)?;
/// assert!(record.to_string().ends_with("1. B+6 b+10 ( 1... a+1 ) *\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The comments before the first move.
    pub comments: Vec<String>,
    /// The moves.
    pub moves: Vec<Annotated>,
}

/// A move with what is said about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Annotated {
    /// The move.
    pub hole: Hole,
    /// Marks such as `!`, `?!` and `$4`.
    pub marks: Vec<String>,
    /// The comments after it. Each run of white space in one counts as a single space.
    pub comments: Vec<String>,
    /// Lines that could have been played in its place.
    pub variations: Vec<Line>,
}

impl Line {
    /// The comments after its last move, or at its start if it has none.
    pub(super) fn comments_at_end(&mut self) -> &mut Vec<String> {
        match self.moves.last_mut() {
            Some(last) => &mut last.comments,
            None => &mut self.comments,
        }
    }

    /// Its moves and those of all its variations.
    pub(super) fn count_moves(&self) -> usize {
        let variations = self.moves.iter().flat_map(|annotated| &annotated.variations);
        self.moves.len() + variations.map(Line::count_moves).sum::<usize>()
    }

    /// Takes its moves back from a game that has just played them.
    pub(super) fn take_back(&self, game: &mut Game) {
        for annotated in self.moves.iter().rev() {
            let undone = game.undo();
            debug_assert_eq!(undone, Some(annotated.hole), "the game must end with this line");
        }
    }
}

impl Annotated {
    pub(super) fn has_annotations(&self) -> bool {
        !self.marks.is_empty() || !self.comments.is_empty() || !self.variations.is_empty()
    }
}

impl From<Hole> for Annotated {
    fn from(hole: Hole) -> Annotated {
        Annotated { hole, marks: Vec::new(), comments: Vec::new(), variations: Vec::new() }
    }
}

impl FromIterator<Hole> for Line {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Line {
        Line { comments: Vec::new(), moves: holes.into_iter().map(Annotated::from).collect() }
    }
}
