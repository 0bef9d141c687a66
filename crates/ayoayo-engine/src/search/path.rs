//! The boards that lead to the one being searched, for noticing a repetition.

use ayoayo::Game;
use ayoayo::fast::Board;

use crate::repetition::repeatable_positions;

#[derive(Clone)]
pub(super) struct Path(Vec<Board>);

impl Path {
    pub fn before(game: &Game) -> Path {
        let mut boards: Vec<Board> = repeatable_positions(game).iter().map(Board::from).collect();
        boards.pop();
        Path(boards)
    }

    #[inline]
    pub fn push(&mut self, board: Board) {
        self.0.push(board);
    }

    #[inline]
    pub fn pop(&mut self) {
        self.0.pop();
    }

    /// Whether a board that follows the path has occurred on it with the same side to move.
    #[inline]
    pub fn repeats(&self, board: Board) -> bool {
        // While no store changes, the sides take turns.
        let mut earlier = &self.0[..];
        while let [rest @ .., same_side, _] = earlier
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
