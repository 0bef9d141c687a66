//! The boards that lead to the one being searched, for noticing a repetition.

use ayoayo::Game;
use ayoayo::fast::Board;

use crate::repetition::repeatable_positions;

/// The game's boards that could still be repeated, then those of the line being searched.
#[derive(Clone)]
pub(super) struct Path {
    boards: Vec<Board>,
}

impl Path {
    /// A path that ends at the game's position.
    pub fn of(game: &Game) -> Path {
        Path { boards: repeatable_positions(game).iter().map(Board::from).collect() }
    }

    #[inline]
    pub fn push(&mut self, board: Board) {
        self.boards.push(board);
    }

    #[inline]
    pub fn pop(&mut self) {
        self.boards.pop();
    }

    /// Whether a board that follows the path has occurred on it with the same side to move.
    #[inline]
    pub fn repeats(&self, board: Board) -> bool {
        // While no store changes the sides take turns, so only every second board can match. A
        // board with other stores is from before a capture, as is everything earlier.
        let mut earlier = &self.boards[..];
        while let [rest @ .., same_side, _other_side] = earlier
            && same_side.stores() == board.stores()
        {
            if *same_side == board {
                return true;
            }
            earlier = rest;
        }
        false
    }
}
