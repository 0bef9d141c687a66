//! Random moves, which the same seed repeats on any machine.

use ayoayo::{Game, Hole};
use fastrand::Rng;

/// One of the legal moves, unless the game is over.
///
/// It draws one number even then. Skipping that draw would change every later one, and with them
/// the network that a seed gives.
pub fn random_move(game: &Game, rng: &mut Rng) -> Option<Hole> {
    let moves = game.legal_moves();
    // Drawn as a byte, so that it does not depend on the width of the machine's words.
    let index = rng.u8(..moves.len().max(1) as u8);
    moves.iter().nth(index.into())
}
