//! Builds a game's main line and variations as its moves are read, playing each.
//!
//! One [`Game`] serves them all, and is always at the end of the sequence that is being read.
//! A variation replaces the move before it, so opening one takes that move back, and closing one
//! takes back the variation and plays that move again.

use super::error::Fault;
use super::line::{Annotated, Line};
use super::located::Located;
use super::{MAX_MOVES, MAX_NESTING};
use crate::catalogue::record as say;
use crate::move_text::{MoveCounter, single_spaced};
use crate::{Game, Hole, MoveListError};

pub(super) struct Tree<'a> {
    game: &'a mut Game,
    current: OpenSequence,
    /// The sequences that `current` is a variation of, outermost first. Each is located at the `(`
    /// that interrupted it.
    interrupted: Vec<Located<OpenSequence>>,
    /// The moves of all sequences together.
    move_count: usize,
}

/// The main line or a variation, whose end has not been read.
#[derive(Default)]
struct OpenSequence {
    sequence: Line,
    counter: MoveCounter,
}

impl<'a> Tree<'a> {
    pub fn new(game: &'a mut Game) -> Tree<'a> {
        Tree { game, current: OpenSequence::default(), interrupted: Vec::new(), move_count: 0 }
    }

    pub fn game(&self) -> &Game {
        self.game
    }

    pub fn is_in_variation(&self) -> bool {
        !self.interrupted.is_empty()
    }

    /// The counter of the sequence that is being read.
    pub fn counter(&mut self) -> &mut MoveCounter {
        &mut self.current.counter
    }

    pub fn play(&mut self, hole: Hole) -> Result<(), Fault> {
        self.move_count += 1;
        if self.move_count > MAX_MOVES {
            return Err(Fault::TooManyMoves);
        }
        play_or_explain(self.game, hole)?;
        self.current.sequence.moves.push(hole.into());
        self.current.counter.count_move(hole.side(), self.game.position().turn());
        Ok(())
    }

    /// The move that a mark, a capture or a variation belongs to.
    pub fn last_move(&mut self) -> Result<&mut Annotated, Fault> {
        let last = self.current.sequence.moves.last_mut();
        last.ok_or_else(|| Fault::misplaced(say::nothing_to_annotate()))
    }

    pub fn add_comment(&mut self, text: &str) {
        self.current.sequence.comments_at_end().push(single_spaced(text));
    }

    /// `line_number` is that of its `(` in the input.
    pub fn open_variation(&mut self, line_number: u64) -> Result<(), Fault> {
        if self.current.sequence.moves.is_empty() {
            return Err(Fault::misplaced(say::nothing_to_annotate()));
        }
        if self.interrupted.len() == MAX_NESTING {
            return Err(Fault::TooDeep);
        }
        self.game.undo();
        let parent = std::mem::take(&mut self.current);
        self.interrupted.push(Located::new(line_number, parent));
        Ok(())
    }

    pub fn close_variation(&mut self) -> Result<(), Fault> {
        let Some(parent) = self.interrupted.pop() else {
            return Err(Fault::misplaced(say::unopened_variation()));
        };
        let variation = std::mem::replace(&mut self.current, parent.value).sequence;
        variation.take_back(self.game);
        let replaced = self.last_move()?;
        replaced.variations.push(variation);
        let hole = replaced.hole;
        play_or_explain(self.game, hole)
    }

    /// The main line, if every variation has been closed.
    pub fn finish(self) -> Result<Line, Located<Fault>> {
        if let Some(parent) = self.interrupted.last() {
            return Err(Fault::misplaced(say::unclosed_variation()).at(parent.line_number));
        }
        Ok(self.current.sequence)
    }
}

/// Plays a move. The fault for an illegal one names its place in the game.
pub(super) fn play_or_explain(game: &mut Game, hole: Hole) -> Result<(), Fault> {
    let ply = game.moves().len() + 1;
    game.play(hole).map_err(|why| Fault::Move(MoveListError::illegal(ply, hole, why)))
}
