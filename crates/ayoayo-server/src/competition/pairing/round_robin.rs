//! A round robin, by the circle method.
//!
//! One seat is fixed and the rest form a circle. In each round the next seat of the circle meets
//! the fixed one, and the seats at equal distances on either side of it meet each other. With an
//! odd number of players the fixed seat is empty, and meeting it is a bye.

use crate::competition::{Competition, Match, Stage};

pub fn next_round(competition: &Competition) -> Vec<Match> {
    let field = &competition.field;
    let round = competition.rounds.len();
    let circle = field.len().next_multiple_of(2) - 1;

    let mut matches = Vec::new();
    for distance in 1..=circle / 2 {
        let ahead = field[(round + distance) % circle];
        let behind = field[(round + circle - distance) % circle];
        // Everyone is ahead once at each distance, and behind once, so first moves come out even.
        // Changing over with the distance makes them alternate too.
        let [first, second] =
            if distance.is_multiple_of(2) { [ahead, behind] } else { [behind, ahead] };
        matches.push(Match::new(first, Some(second), Stage::League));
    }

    let turn = field[round];
    match field.get(circle) {
        Some(&fixed) => {
            let [first, second] =
                if round.is_multiple_of(2) { [turn, fixed] } else { [fixed, turn] };
            matches.insert(0, Match::new(first, Some(second), Stage::League));
        }
        None => {
            if competition.is_active(turn) {
                matches.push(Match::new(turn, None, Stage::League));
            }
        }
    }
    matches
}
