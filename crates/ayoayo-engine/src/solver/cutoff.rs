//! What decides a board's moves with no search.

use ayoayo::fast::{Board, Moves};

use super::child::{Child, seeds_captured};
use super::control::Halt;
use crate::bounds::Bounds;

/// The result of searching a board's moves.
#[derive(Clone, Copy)]
pub(super) struct BoardResult {
    /// A fail-soft bound.
    pub gain: i32,
    /// The column of the move that reached the target, if one did.
    pub cutoff: Option<u8>,
}

/// The largest capture, if it reaches the target even should the opponent take all that is left.
#[inline(always)]
pub(super) fn decisive_capture(board: Board, moves: &Moves, target: i32) -> Option<BoardResult> {
    let captures = moves.iter().map(|played| (seeds_captured(played), played.column as u8));
    let (captured, column) = captures.max()?;
    let seeds_left = i32::from(board.seeds()) - captured;
    let gain = captured - seeds_left;
    (gain >= target).then_some(BoardResult { gain, cutoff: Some(column) })
}

/// The children of a board that look-ups have yet to decide.
pub(super) struct Undecided<'c> {
    pub children: &'c mut [Child],
    /// The best gain of the others, which have all failed.
    pub best: i32,
}

impl Undecided<'_> {
    /// Drops the children that fail by the bounds on their boards, and keeps the order of the rest.
    /// It stops at one that reaches the target, which is an *enhanced transposition cutoff*.
    #[inline(always)]
    pub fn sift(
        &mut self,
        target: i32,
        look_up: impl Fn(Child) -> Result<Bounds, Halt>,
    ) -> Result<Option<BoardResult>, Halt> {
        let children = std::mem::take(&mut self.children);
        let mut kept = 0;
        for index in 0..children.len() {
            let child = children[index];
            let Some(gain) = child.move_bounds(look_up(child)?).decide(target) else {
                children[kept] = child;
                kept += 1;
                continue;
            };
            if gain >= target {
                return Ok(Some(BoardResult { gain, cutoff: Some(child.column) }));
            }
            self.best = self.best.max(gain);
        }
        self.children = &mut children[..kept];
        Ok(None)
    }
}
