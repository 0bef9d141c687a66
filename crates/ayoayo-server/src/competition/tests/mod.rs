//! Competitions' tests, and what they share.

mod games;
mod results;
mod roster;
mod swiss;
mod whole_events;

use fastrand::Rng;

use super::*;
use Format::{Knockout, RoundRobin, Swiss};

const NOBODY_ABSENT: [bool; 2] = [false; 2];
const WIN: [u32; 2] = [30, 18];
const LOSS: [u32; 2] = [18, 30];
const DRAW: [u32; 2] = [24, 24];

/// Matches of one game, on wooden boards.
fn terms(format: Format) -> Terms {
    Terms {
        name: "Schools cup".into(),
        format,
        rules: Default::default(),
        time_control: None,
        boards: Boards::Wooden,
        games: 1,
        late_games: None,
        has_third_place: false,
        rounds: None,
        wait: 60,
    }
}

fn entry(name: &str) -> RosterEntry {
    RosterEntry { name: name.into(), team: None }
}

/// Player `n` is seed `n`, is called `Pn`, and has that name for a token.
fn with_players(terms: Terms, count: usize) -> Competition {
    let new = NewCompetition {
        id: CompetitionId("cup".into()),
        code: Code("BCDFGH".into()),
        salt: Salt("salt".into()),
        organiser: Token("organiser".into()).hash(),
        created: UnixTime::from_seconds(1000),
    };
    let mut competition = Competition::new(new, terms).unwrap();
    for name in (1..=count).map(|number| format!("P{number}")) {
        competition.join(&entry(&name), &Token(name.clone())).unwrap();
    }
    competition
}

fn begun(terms: Terms, players: usize) -> Competition {
    let mut competition = with_players(terms, players);
    competition.begin_round(1).unwrap();
    competition.schedule_games();
    competition
}

fn begin_next_round(competition: &mut Competition) -> Result<(), CompetitionError> {
    competition.begin_round(competition.rounds.len() + 1)
}

fn enter(
    competition: &mut Competition,
    (round, index): (usize, usize),
    scores: &[[u32; 2]],
) -> Result<(), CompetitionError> {
    competition.enter_result(MatchAddress { round, index }, scores, NOBODY_ABSENT)
}

fn withdraw(competition: &mut Competition, player: PlayerId) {
    let change = PlayerChange { withdrawn: Some(true), ..PlayerChange::default() };
    competition.change_player(player, &change, 0).unwrap();
}

/// The latest round's players. A bye is 0.
fn pairs(competition: &Competition) -> Vec<[u32; 2]> {
    let numbers = |pairing: &Match| [pairing.first.0, pairing.second.map_or(0, |player| player.0)];
    competition.latest_round().iter().map(numbers).collect()
}

fn ranking(competition: &Competition) -> Vec<u32> {
    competition.standings().iter().map(|standing| standing.player.0).collect()
}

/// Enters one game after another in each match of the latest round, until it is decided.
fn finish_round(competition: &mut Competition, mut next_game: impl FnMut(&Match) -> [u32; 2]) {
    let round = competition.rounds.len();
    for index in 0..competition.latest_round().len() {
        let mut scores = Vec::new();
        while competition.latest_round()[index].result.is_none() {
            scores.push(next_game(&competition.latest_round()[index]));
            enter(competition, (round, index), &scores).unwrap();
        }
    }
}

fn better_seed_wins(pairing: &Match) -> [u32; 2] {
    if Some(pairing.first) < pairing.second { WIN } else { LOSS }
}

/// One game in seven is drawn.
fn random_game(rng: &mut Rng) -> [u32; 2] {
    let seeds = rng.u32(21..=27);
    [seeds, 48 - seeds]
}
