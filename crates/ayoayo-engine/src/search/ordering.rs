//! The order in which a node tries its moves: the hash move, then the others by their static scores.

use super::leaf::Child;
use super::score::INFINITY;
use crate::row::COLUMNS;

/// A key is `priority * KEY_STRIDE + column`. So one maximum, which takes no branches, finds both
/// the best priority and its column. A power of two makes the remainder cheap.
const KEY_STRIDE: usize = 8;
/// The key of a column that is illegal, or has been tried.
const NO_MOVE: i32 = i32::MIN;

/// Picks the best move that is left, one at a time. Most nodes cut off after the first, so sorting
/// them all would be wasted.
pub(super) struct MovePicker {
    /// The column that the transposition table has as best.
    hash_move: Option<usize>,
    children: [Option<Child>; KEY_STRIDE],
    keys: [i32; COLUMNS],
}

impl MovePicker {
    #[inline(always)]
    pub fn new(hash_move: Option<usize>) -> MovePicker {
        MovePicker { hash_move, children: [None; KEY_STRIDE], keys: [NO_MOVE; COLUMNS] }
    }

    #[inline(always)]
    pub fn add(&mut self, child: Child) {
        let column = child.played.column;
        let is_hash_move = self.hash_move == Some(column);
        let priority = if is_hash_move { INFINITY } else { child.static_score.value };
        self.children[column] = Some(child);
        self.keys[column] = priority * KEY_STRIDE as i32 + column as i32;
    }

    /// Takes out the best move. There must be one left.
    #[inline(always)]
    pub fn pick(&mut self) -> Child {
        let best_key = self.keys.into_iter().fold(NO_MOVE, i32::max);
        debug_assert!(best_key != NO_MOVE, "every move has been picked");
        let column = best_key.rem_euclid(KEY_STRIDE as i32) as usize;
        self.keys[column] = NO_MOVE;
        self.children[column].expect("a column with a key has a move")
    }
}
