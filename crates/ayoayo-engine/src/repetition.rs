//! Which of a game's positions a later move could repeat.

use ayoayo::{Game, Position};

/// The positions since a store last changed, oldest first and the current one last. Stores only
/// grow, so no earlier position can come again.
pub(crate) fn repeatable_positions(game: &Game) -> &[Position] {
    let positions = game.positions();
    let stores = game.position().stores();
    let first = positions.partition_point(|position| position.stores() != stores);
    &positions[first..]
}
