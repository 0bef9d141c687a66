//! Swiss pairings of small fields, against trying every pairing.

use std::collections::HashMap;

use super::*;

/// A second player of nothing is the bye.
type Pairing = Vec<(PlayerId, Option<PlayerId>)>;

/// Every way to pair these players with no repeat. Nothing stands for the bye, and comes last.
fn every_pairing(players: &[Option<PlayerId>], earlier: &Competition) -> Vec<Pairing> {
    let Some((&Some(player), rest)) = players.split_first() else { return vec![Vec::new()] };
    let mut pairings = Vec::new();
    for (index, &opponent) in rest.iter().enumerate() {
        let is_repeat = |played: &Match| {
            played.index_of(player).is_some() && played.opponent_of(player) == opponent
        };
        if earlier.matches().any(is_repeat) {
            continue;
        }
        let mut others = rest.to_vec();
        others.remove(index);
        for mut pairing in every_pairing(&others, earlier) {
            pairing.extend([(player, opponent)]);
            pairings.push(pairing);
        }
    }
    pairings
}

/// In order: how high the bye is placed, the squared gaps in score, the squared balances of first
/// moves afterwards, and the matches between teammates. Each match's first player is as given.
fn faults(pairing: &Pairing, earlier: &Competition) -> [i32; 4] {
    let standings = earlier.standings();
    let halves =
        |player| standings.iter().find(|s| s.player == player).unwrap().points.halves as i32;
    let team = |player| earlier.player(player).unwrap().team.clone();
    let balances = balances(earlier);
    let mut faults = [0; 4];
    for &(first, second) in pairing {
        let Some(second) = second else {
            faults[0] = standings.iter().rev().position(|s| s.player == first).unwrap() as i32;
            continue;
        };
        faults[1] += (halves(first) - halves(second)).pow(2);
        faults[2] += (balances[&first] + 1).pow(2) + (balances[&second] - 1).pow(2);
        faults[3] += i32::from(team(first) == team(second));
    }
    faults
}

fn balances(competition: &Competition) -> HashMap<PlayerId, i32> {
    let players = competition.players.iter();
    let balance = |player| {
        let matches = competition.matches().filter_map(Match::players);
        matches
            .map(|[first, second]| i32::from(first == player) - i32::from(second == player))
            .sum()
    };
    players.map(|player| (player.id, balance(player.id))).collect()
}

fn least_faults(earlier: &Competition) -> Option<[i32; 4]> {
    let mut players: Vec<_> = earlier.active_players().map(|player| Some(player.id)).collect();
    players.resize(players.len().next_multiple_of(2), None);
    let balances = balances(earlier);
    let with_best_sides = |(one, other): (PlayerId, Option<PlayerId>)| match other {
        Some(other) if balances[&other] < balances[&one] => (other, Some(one)),
        _ => (one, other),
    };
    let pairings = every_pairing(&players, earlier).into_iter();
    pairings
        .map(|pairing| faults(&pairing.into_iter().map(with_best_sides).collect(), earlier))
        .min()
}

#[test]
fn every_round_is_the_best_that_brute_force_finds_until_there_is_none() {
    let mut rounds_compared = 0;
    let mut events_stuck_early = 0;
    for seed in 0..120 {
        let mut rng = Rng::with_seed(seed);
        let size = 2 + seed as usize % 8;
        let mut competition = with_players(Terms { rounds: Some(12), ..terms(Swiss) }, size);
        for player in &mut competition.players {
            player.team = Some(format!("School {}", rng.u8(..3)));
        }
        while let Some(least) = least_faults(&competition) {
            let earlier = competition.clone();
            begin_next_round(&mut competition).unwrap();
            let paired =
                competition.latest_round().iter().map(|played| (played.first, played.second));
            assert_eq!(faults(&paired.collect(), &earlier), least, "seed {seed}");
            rounds_compared += 1;

            finish_round(&mut competition, |_| random_game(&mut rng));
            if rng.u8(..8) == 0 && competition.active_players().count() > 2 {
                withdraw(&mut competition, PlayerId(rng.u32(1..=size as u32)));
            }
        }
        assert_eq!(begin_next_round(&mut competition), Err(CompetitionError::NoPairing));
        events_stuck_early +=
            usize::from(competition.rounds.len() + 1 < competition.active_players().count());
    }
    assert!(
        rounds_compared > 400 && events_stuck_early > 0,
        "{rounds_compared} {events_stuck_early}"
    );
}

#[test]
fn a_latecomer_is_paired_from_the_next_round_and_the_rounds_stay_as_planned() {
    let mut competition = begun(terms(Swiss), 4);
    let late = competition.join(&entry("Late"), &Token("late".into())).unwrap();
    finish_round(&mut competition, better_seed_wins);
    begin_next_round(&mut competition).unwrap();
    assert!(pairs(&competition).concat().contains(&late.0));
    assert_eq!(competition.planned_rounds(), 2);
}
