//! Who meets whom in the next round.

pub mod knockout;
mod round_robin;
mod swiss;

use std::collections::HashMap;

use super::{Competition, CompetitionError, Format, Match, PlayerId};

/// The matches have only their players and their stage.
pub fn next_round(competition: &Competition) -> Result<Vec<Match>, CompetitionError> {
    match competition.terms.format {
        Format::Swiss => swiss::next_round(competition).ok_or(CompetitionError::NoPairing),
        Format::RoundRobin => Ok(round_robin::next_round(competition)),
        Format::Knockout => Ok(knockout::next_round(competition)),
    }
}

/// How often a player has begun a match. Of two players, the lesser by this order begins the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct FirstMoves {
    /// The matches that they began, less those that their opponents did.
    balance: i32,
    began_last_match: bool,
}

fn first_moves_so_far(competition: &Competition) -> HashMap<PlayerId, FirstMoves> {
    let mut so_far: HashMap<PlayerId, FirstMoves> =
        competition.players.iter().map(|player| (player.id, FirstMoves::default())).collect();
    for players in competition.matches().filter_map(Match::players) {
        for (player, change) in players.into_iter().zip([1, -1]) {
            let first_moves = so_far.entry(player).or_default();
            first_moves.balance += change;
            first_moves.began_last_match = change > 0;
        }
    }
    so_far
}
