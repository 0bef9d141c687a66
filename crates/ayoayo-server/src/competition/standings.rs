//! The standings, and how ties in them are broken.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::Serialize;

use super::{Competition, Format, Match, PlayerId, Points, Stage};

/// One line of the standings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Standing {
    pub player: PlayerId,
    /// From 1. Those whom nothing separates share one.
    pub place: usize,
    #[cfg_attr(test, ts(type = "number"))]
    pub points: Points,
    /// In a Swiss, the points of everyone whom they have met: the Buchholz score.
    #[cfg_attr(test, ts(type = "number | null"))]
    pub opponents_points: Option<Points>,
    /// Their points against those who are level with them so far, if all of those have met.
    #[cfg_attr(test, ts(type = "number | null"))]
    pub head_to_head: Option<Points>,
    /// Their seeds less their opponents'.
    pub margin: i32,
    /// These three count matches against someone.
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    pub byes: u32,
    /// In a knockout, how far they have come. It ranks a beaten finalist above the third.
    #[serde(skip)]
    rounds_survived: u32,
}

/// What each player scored against each opponent.
type Meetings = HashMap<PlayerId, HashMap<PlayerId, Points>>;

impl Competition {
    /// Best first, by the matches that are decided. Those who share a place are in the
    /// roster's order.
    pub fn standings(&self) -> Vec<Standing> {
        let mut by_player: HashMap<PlayerId, Standing> =
            self.players.iter().map(|player| (player.id, Standing::new(player.id))).collect();
        let mut meetings = Meetings::new();
        for played in self.matches() {
            count_match(played, &mut by_player, &mut meetings);
        }

        let mut standings: Vec<Standing> =
            self.players.iter().map(|player| by_player[&player.id].clone()).collect();
        if self.terms.format == Format::Swiss {
            for standing in &mut standings {
                let opponents = meetings.get(&standing.player).into_iter().flat_map(HashMap::keys);
                standing.opponents_points = Some(opponents.map(|id| by_player[id].points).sum());
            }
        }

        standings.sort_by_key(|standing| Reverse(standing.rank_by_points()));
        for tied in
            standings.chunk_by_mut(|one, next| one.rank_by_points() == next.rank_by_points())
        {
            set_head_to_head(tied, &meetings);
        }
        standings.sort_by_key(|standing| Reverse(standing.rank()));
        set_places(&mut standings);
        standings
    }
}

impl Standing {
    fn new(player: PlayerId) -> Standing {
        Standing {
            player,
            place: 0,
            points: Points::default(),
            opponents_points: None,
            head_to_head: None,
            margin: 0,
            won: 0,
            drawn: 0,
            lost: 0,
            byes: 0,
            rounds_survived: 0,
        }
    }

    /// The greater is the better.
    fn rank_by_points(&self) -> impl Ord + use<> {
        (self.rounds_survived, self.points, self.opponents_points)
    }

    fn rank(&self) -> impl Ord + use<> {
        (self.rank_by_points(), self.head_to_head, self.margin)
    }
}

fn count_match(
    played: &Match,
    standings: &mut HashMap<PlayerId, Standing>,
    meetings: &mut Meetings,
) {
    let Some(result) = played.result else { return };
    let players = [Some(played.first), played.second];
    for (own, other) in [(0, 1), (1, 0)] {
        let Some(player) = players[own] else { continue };
        let standing = standings.get_mut(&player).expect("nobody who is paired is removed");
        let points = result.points[own];
        standing.points += points;
        standing.margin += result.seeds[own].cast_signed() - result.seeds[other].cast_signed();
        match points {
            Points::WIN if played.second.is_none() => standing.byes += 1,
            Points::WIN => standing.won += 1,
            Points::DRAW => standing.drawn += 1,
            _ => standing.lost += 1,
        }
        if points == Points::WIN && matches!(played.stage, Stage::Bracket { .. }) {
            standing.rounds_survived += 1;
        }
        if let Some(opponent) = players[other] {
            meetings.entry(player).or_default().insert(opponent, points);
        }
    }
}

/// Among three or more, the matches between them give a fair order only if all were played.
fn set_head_to_head(tied: &mut [Standing], meetings: &Meetings) {
    if tied.len() < 2 {
        return;
    }
    let points_against_the_rest = |standing: &Standing| -> Option<Points> {
        let own_results = meetings.get(&standing.player)?;
        let others = tied.iter().filter(|other| other.player != standing.player);
        others.map(|other| own_results.get(&other.player).copied()).sum()
    };
    let all_points: Option<Vec<Points>> = tied.iter().map(points_against_the_rest).collect();
    for (standing, points) in tied.iter_mut().zip(all_points.unwrap_or_default()) {
        standing.head_to_head = Some(points);
    }
}

fn set_places(standings: &mut [Standing]) {
    let mut place = 1;
    for level in standings.chunk_by_mut(|one, next| one.rank() == next.rank()) {
        for standing in level.iter_mut() {
            standing.place = place;
        }
        place += level.len();
    }
}
