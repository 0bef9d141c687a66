//! A knockout: a seeded bracket, filled out with byes to a power of two.

use super::first_moves_so_far;
use crate::competition::{Competition, Match, PlayerId, Stage};

pub fn next_round(competition: &Competition) -> Vec<Match> {
    let lines = if competition.has_begun() { winners(competition) } else { seeded(competition) };
    let mut entrants: Vec<(Stage, Vec<PlayerId>)> = Vec::new();
    for (slot, two_lines) in lines.chunks(2).enumerate() {
        entrants.push((Stage::Bracket { slot }, two_lines.iter().flatten().copied().collect()));
    }

    let is_final = lines.len() == 2;
    let losers: Vec<PlayerId> =
        competition.latest_round().iter().filter_map(Match::loser).collect();
    if is_final && competition.terms.has_third_place && losers.len() == 2 {
        entrants.push((Stage::ThirdPlace, losers));
    }

    let first_moves = first_moves_so_far(competition);
    let mut matches = Vec::new();
    for (stage, mut players) in entrants {
        players.sort_by_key(|player| first_moves[player]);
        match players[..] {
            [first, second] => matches.push(Match::new(first, Some(second), stage)),
            [alone] if competition.is_active(alone) => matches.push(Match::new(alone, None, stage)),
            _ => {}
        }
    }
    matches
}

/// The first round's lines, from the top. The seeds beyond the field are nobody.
fn seeded(competition: &Competition) -> Vec<Option<PlayerId>> {
    let field = &competition.field;
    // Each doubling puts a seed beside its mirror image: 0 1, then 0 3 1 2, then 0 7 3 4 1 6 2 5.
    let mut seeds = vec![0];
    while seeds.len() < field.len() {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    seeds.into_iter().map(|seed| field.get(seed).copied()).collect()
}

/// By slot. A slot has no winner if neither of its players turned up.
fn winners(competition: &Competition) -> Vec<Option<PlayerId>> {
    let slots = competition.field.len().next_power_of_two() >> competition.rounds.len();
    let mut winners = vec![None; slots];
    for played in competition.latest_round() {
        if let Stage::Bracket { slot } = played.stage {
            winners[slot] = played.winner();
        }
    }
    winners
}
