//! The boards that lead to the one being searched, for noticing a repetition.

use ayoayo::Game;
use ayoayo::fast::Board;

/// The game's positions since a store last changed, oldest first, without the latest. No earlier
/// one can come again.
pub(crate) fn repeatable(game: &Game) -> impl Iterator<Item = Board> {
    let stores = game.position().stores();
    let earlier = &game.positions()[..game.moves().len()];
    let first = earlier.partition_point(|position| position.stores() != stores);
    earlier[first..].iter().map(Board::from)
}

#[derive(Clone)]
pub(super) struct Path(Vec<Board>);

impl Path {
    pub fn before(game: &Game) -> Path {
        Path(repeatable(game).collect())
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
        let same_side = self.0.iter().rev().skip(1).step_by(2);
        same_side.take_while(|earlier| earlier.stores() == board.stores()).any(|&it| it == board)
    }
}
