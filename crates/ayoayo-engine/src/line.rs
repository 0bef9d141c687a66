//! Follows a line of play, for the book, the solver's proofs and the puzzles.

use ayoayo::{Game, Hole};

/// The move `first`, and then those that `next_move` gives, which must be legal. The line ends when
/// it gives none, when there are `most_moves`, or with the game.
pub(crate) fn follow<Error>(
    game: &Game,
    first: Hole,
    most_moves: usize,
    mut next_move: impl FnMut(&Game) -> Result<Option<Hole>, Error>,
) -> Result<Vec<Hole>, Error> {
    let mut game = game.clone();
    let mut line = Vec::new();
    let mut next = Some(first);
    while let Some(hole) = next
        && game.outcome().is_none()
    {
        game.play(hole).expect("a line has only legal moves");
        line.push(hole);
        if line.len() == most_moves {
            break;
        }
        next = next_move(&game)?;
    }
    Ok(line)
}
