//! Proves or refutes a forced win, by exhaustive AND/OR search under the reference rules.

use ayoayo::{Game, Hole, Side};

use crate::puzzle::play;

/// The fewest moves of their own in which the player forces a win, if `limit` are enough.
pub(super) fn moves_to_win(game: &mut Game, player: Side, limit: u8) -> Option<u8> {
    (0..=limit).find(|&moves| wins_within(game, player, moves))
}

/// Whether the player forces a win with no more than this many moves of their own. Either side may
/// be to move. The game is left as it was found.
fn wins_within(game: &mut Game, player: Side, moves: u8) -> bool {
    if is_decided(game) {
        return winner(game) == Some(player);
    }
    let is_players_turn = game.position().turn() == player;
    if is_players_turn && moves == 0 {
        return false;
    }
    let mut holes = game.legal_moves().iter();
    if is_players_turn {
        holes.any(|hole| wins_after(game, hole, player, moves - 1))
    } else {
        holes.all(|hole| wins_after(game, hole, player, moves))
    }
}

/// As [`wins_within`], once `hole` has been played.
pub(super) fn wins_after(game: &mut Game, hole: Hole, player: Side, moves: u8) -> bool {
    play(game, hole);
    let wins = wins_within(game, player, moves);
    game.undo();
    wins
}

/// Whether the game is over, or its winner is certain.
pub(super) fn is_decided(game: &Game) -> bool {
    game.outcome().is_some() || game.position().certain_winner().is_some()
}

/// The side that has won the game, or is certain to.
pub(super) fn winner(game: &Game) -> Option<Side> {
    match game.outcome() {
        Some(outcome) => outcome.winner,
        None => game.position().certain_winner(),
    }
}
