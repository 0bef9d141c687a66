//! Builds the tree of a forced win: every move of the player's, and the best reply to each.

use std::cmp::Reverse;

use ayoayo::{Game, Hole, Side};

use super::Try;
use super::proof::{is_decided, moves_to_win, winner, wins_after};
use crate::puzzle::play;

/// How well a reply defends. The greater is the better, and the earlier fields count first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Defence {
    /// Whether the player can no longer win in the moves that are left.
    refutes: bool,
    /// If not, the moves that the win still takes.
    moves_to_win: Option<u8>,
    /// The fewer ways to go on, the more the next turn asks of the player.
    winning_answers: Reverse<usize>,
    /// A win or a capture shows most plainly what was wrong with a move.
    wins_the_game: bool,
    defenders_lead: i32,
}

/// Every legal move of the side to move, who has `moves` to win in. The quickest win is first.
pub(super) fn tries(game: &Game, moves: u8) -> Vec<Try> {
    debug_assert!(moves > 0, "a try takes a move");
    let mut tries = Vec::new();
    for hole in game.legal_moves() {
        tries.push(try_move(game.clone(), hole, moves - 1));
    }
    tries.sort_by_key(|tried| if tried.wins { plies_to_win(tried) } else { usize::MAX });
    tries
}

fn try_move(mut game: Game, hole: Hole, moves_left: u8) -> Try {
    let player = hole.side();
    let wins = wins_after(&mut game, hole, player, moves_left);

    play(&mut game, hole);
    let mut line = vec![hole];
    while let Some(reply) = best_reply(&game, player, moves_left) {
        play(&mut game, reply);
        line.push(reply);
    }

    let goes_on = wins && !is_decided(&game);
    let next = if goes_on { tries(&game, moves_left) } else { Vec::new() };
    Try { hole, wins, line, next, end: game.position().setup() }
}

/// The length of a winning try's main line.
fn plies_to_win(tried: &Try) -> usize {
    tried.line.len() + tried.next.first().map_or(0, plies_to_win)
}

/// The opponent's best defence, unless the game is decided or it is the player's turn.
fn best_reply(game: &Game, player: Side, moves_left: u8) -> Option<Hole> {
    if is_decided(game) || game.position().turn() == player {
        return None;
    }
    game.legal_moves().iter().max_by_key(|&reply| defence(game.clone(), reply, player, moves_left))
}

fn defence(mut game: Game, reply: Hole, player: Side, moves_left: u8) -> Defence {
    play(&mut game, reply);
    let moves_to_win = moves_to_win(&mut game, player, moves_left);
    let winning_answers = match moves_to_win {
        None | Some(0) => 0,
        Some(moves) => count_winning_moves(&mut game, player, moves),
    };
    Defence {
        refutes: moves_to_win.is_none(),
        moves_to_win,
        winning_answers: Reverse(winning_answers),
        wins_the_game: winner(&game) == Some(!player),
        defenders_lead: game.score().lead(!player),
    }
}

/// How many of the player's moves win within `moves`. It is none on the opponent's turn.
fn count_winning_moves(game: &mut Game, player: Side, moves: u8) -> usize {
    let mut count = 0;
    for hole in game.legal_moves() {
        if hole.side() == player && wins_after(game, hole, player, moves - 1) {
            count += 1;
        }
    }
    count
}
