//! Swiss pairing, as a minimum-weight perfect matching.
//!
//! The players are the nodes of a graph, and an odd field has one more node, the bye. Each edge has
//! a [`Cost`]. Of the matchings that leave nobody out, the cheapest is the round.

use std::collections::HashSet;

use integer_blossom::min_weight_perfect_matching;

use super::{FirstMoves, first_moves_so_far};
use crate::competition::roster::folded;
use crate::competition::{Competition, Match, PlayerId, Points, Stage};

/// Enough for one part of a cost, summed over the largest round.
const BITS_PER_PART: u32 = 28;

/// A player who is to be paired.
struct Candidate {
    id: PlayerId,
    points: Points,
    first_moves: FirstMoves,
    team: Option<String>,
}

/// What is wrong with one match. Each part outweighs the whole round's total of the parts after it.
#[derive(Default)]
struct Cost {
    /// A second bye is a repeat too. The cheapest round has one only if every round does.
    is_repeat: bool,
    /// How many players stand below the one who has the bye.
    places_below_bye: u32,
    /// Squared, so that two small gaps are better than one large one.
    score_gap: u32,
    /// The squares of both players' balances of first moves, after this match.
    first_move_imbalance: u32,
    are_teammates: bool,
}

/// The leaders' match comes first, and any bye last. Nothing, if every pairing has a repeat.
pub fn next_round(competition: &Competition) -> Option<Vec<Match>> {
    let candidates = candidates_by_place(competition);
    let mut already_met = HashSet::new();
    for played in competition.matches() {
        already_met.insert((played.first, played.second));
        already_met.extend(played.second.map(|second| (second, Some(played.first))));
    }

    // The node after the last candidate is the bye.
    let nodes = candidates.len().next_multiple_of(2);
    let cost_of = |upper: usize, lower: usize| {
        let candidate = &candidates[upper];
        let opponent = candidates.get(lower);
        let is_repeat = already_met.contains(&(candidate.id, opponent.map(|opponent| opponent.id)));
        match opponent {
            Some(opponent) => Cost { is_repeat, ..Cost::of_match(candidate, opponent) },
            None => Cost { is_repeat, ..Cost::of_bye(candidates.len() - 1 - upper) },
        }
    };
    let mut pairs = cheapest_pairs(nodes, cost_of);
    if pairs.iter().any(|&(upper, lower)| cost_of(upper, lower).is_repeat) {
        return None;
    }

    pairs.sort_by_key(|&(upper, lower)| (lower == candidates.len(), upper));
    let boards = pairs.into_iter().enumerate();
    let matches = boards.map(|(board, (upper, lower))| {
        with_sides_chosen(&candidates[upper], candidates.get(lower), board)
    });
    Some(matches.collect())
}

fn candidates_by_place(competition: &Competition) -> Vec<Candidate> {
    let players = competition.players_by_id();
    let first_moves = first_moves_so_far(competition);
    let mut candidates = Vec::new();
    for standing in competition.standings() {
        let player = players[&standing.player];
        if !player.is_withdrawn {
            candidates.push(Candidate {
                id: player.id,
                points: standing.points,
                first_moves: first_moves[&player.id],
                team: player.team.as_deref().map(folded),
            });
        }
    }
    candidates
}

/// Each pair has its lesser node first, here and in `cost_of`.
fn cheapest_pairs(nodes: usize, cost_of: impl Fn(usize, usize) -> Cost) -> Vec<(usize, usize)> {
    let mut matrix = vec![0; nodes * nodes];
    for upper in 0..nodes {
        for lower in upper + 1..nodes {
            matrix[upper * nodes + lower] = cost_of(upper, lower).as_number();
        }
    }
    let partners = min_weight_perfect_matching(&matrix, nodes);
    partners.into_iter().enumerate().filter(|(node, partner)| node < partner).collect()
}

/// If neither is owed the first move, the better placed has it on every other board.
fn with_sides_chosen(upper: &Candidate, lower: Option<&Candidate>, board: usize) -> Match {
    let Some(lower) = lower else { return Match::new(upper.id, None, Stage::League) };
    let mut players = if board.is_multiple_of(2) { [upper, lower] } else { [lower, upper] };
    players.sort_by_key(|player| player.first_moves);
    Match::new(players[0].id, Some(players[1].id), Stage::League)
}

impl Cost {
    fn of_bye(places_below: usize) -> Cost {
        Cost { places_below_bye: places_below as u32, ..Cost::default() }
    }

    fn of_match(one: &Candidate, other: &Candidate) -> Cost {
        let firsts_balance = one.first_moves.balance.min(other.first_moves.balance) + 1;
        let seconds_balance = one.first_moves.balance.max(other.first_moves.balance) - 1;
        Cost {
            score_gap: one.points.halves.abs_diff(other.points.halves).pow(2),
            first_move_imbalance: (firsts_balance.pow(2) + seconds_balance.pow(2)).unsigned_abs(),
            are_teammates: one.team.is_some() && one.team == other.team,
            ..Cost::default()
        }
    }

    /// The parts are its digits.
    fn as_number(&self) -> i128 {
        let parts = [
            self.is_repeat.into(),
            self.places_below_bye,
            self.score_gap,
            self.first_move_imbalance,
            self.are_teammates.into(),
        ];
        parts.iter().fold(0, |number, &part| (number << BITS_PER_PART) + i128::from(part))
    }
}
