//! Builds a game's lines as its moves are read, playing each.

use super::error::AtLine;
use super::{Annotated, Fault, Line, MAX_MOVES, MAX_NESTING};
use crate::move_text::{MoveCounter, single_spaced};
use crate::{Game, Hole};

/// The line being read, inside the lines that it is a variation of.
pub(super) struct Tree<'a> {
    /// It is at the end of the line being read.
    pub game: &'a mut Game,
    current: OpenLine,
    /// Each with the line of the text where its open variation began.
    outer: Vec<AtLine<OpenLine>>,
    moves: usize,
}

#[derive(Default)]
struct OpenLine {
    line: Line,
    counter: MoveCounter,
}

impl<'a> Tree<'a> {
    pub fn new(game: &'a mut Game) -> Tree<'a> {
        Tree { game, current: OpenLine::default(), outer: Vec::new(), moves: 0 }
    }

    pub fn is_in_variation(&self) -> bool {
        !self.outer.is_empty()
    }

    pub fn counter(&mut self) -> &mut MoveCounter {
        &mut self.current.counter
    }

    pub fn play(&mut self, hole: Hole) -> Result<(), Fault> {
        self.moves += 1;
        if self.moves > MAX_MOVES {
            return Err(Fault::TooManyMoves);
        }
        self.advance(hole)?;
        self.current.line.moves.push(hole.into());
        self.current.counter.count_move(hole.side(), self.game.position().turn());
        Ok(())
    }

    pub fn last_move(&mut self) -> Result<&mut Annotated, Fault> {
        let why = "a mark, a capture or a variation has no move before it";
        self.current.line.moves.last_mut().ok_or(Fault::Misplaced(why))
    }

    pub fn comment(&mut self, text: &str) {
        self.current.line.comments_at_end().push(single_spaced(text));
    }

    pub fn open_variation(&mut self, text_line: u64) -> Result<(), Fault> {
        self.last_move()?;
        if self.outer.len() == MAX_NESTING {
            return Err(Fault::TooDeep);
        }
        self.game.undo();
        self.outer.push((text_line, std::mem::take(&mut self.current)));
        Ok(())
    }

    pub fn close_variation(&mut self) -> Result<(), Fault> {
        let (_, outer) = self.outer.pop().ok_or(Fault::Misplaced("a ')' closes no variation"))?;
        let variation = std::mem::replace(&mut self.current, outer).line;
        for _ in &variation.moves {
            self.game.undo();
        }
        let replaced = self.last_move()?;
        replaced.variations.push(variation);
        let hole = replaced.hole;
        self.advance(hole)
    }

    /// The main line, if every variation has been closed.
    pub fn finish(self) -> Result<Line, AtLine<Fault>> {
        match self.outer.last() {
            Some(&(opened, _)) => Err((opened, Fault::Misplaced("the '(' here is never closed"))),
            None => Ok(self.current.line),
        }
    }

    fn advance(&mut self, hole: Hole) -> Result<(), Fault> {
        let number = self.game.moves().len() + 1;
        self.game.play_listed(hole, number).map(drop).map_err(Fault::Move)
    }
}
