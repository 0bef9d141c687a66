//! Seeded events of 2 to 200 players, each held to the rules of its format from start to finish.

use std::collections::{HashMap, HashSet};

use super::*;

fn sizes() -> impl Iterator<Item = usize> {
    (2..=20).chain([31, 32, 33, 64, 101, 200])
}

/// Plays to the end, or until no pairing is left. Players leave before and during rounds.
fn play_out(terms: Terms, size: usize, has_withdrawals: bool) -> Competition {
    let mut rng = Rng::with_seed(size as u64);
    let mut competition = with_players(terms, size);
    let perhaps_withdraw = |competition: &mut Competition, rng: &mut Rng| {
        if has_withdrawals && rng.u8(..3) == 0 && competition.active_players().count() > 2 {
            withdraw(competition, PlayerId(rng.u32(1..=size as u32)));
        }
    };
    while !competition.is_over() {
        perhaps_withdraw(&mut competition, &mut rng);
        if let Err(error) = begin_next_round(&mut competition) {
            assert_eq!((error, competition.terms.format), (CompetitionError::NoPairing, Swiss));
            competition.set_ended(true);
            break;
        }
        assert_round_is_sound(&competition);
        perhaps_withdraw(&mut competition, &mut rng);
        finish_round(&mut competition, |_| random_game(&mut rng));
    }
    assert_standings_add_up(&competition);
    competition
}

fn assert_round_is_sound(competition: &Competition) {
    let paired: Vec<u32> = pairs(competition).concat().into_iter().filter(|&id| id != 0).collect();
    let distinct: HashSet<u32> = paired.iter().copied().collect();
    assert_eq!(distinct.len(), paired.len(), "nobody plays twice in a round");

    let active: HashSet<u32> = competition.active_players().map(|player| player.id.0).collect();
    match competition.terms.format {
        Swiss => assert_eq!(distinct, active),
        RoundRobin => assert!(distinct.is_superset(&active)),
        Knockout => {}
    }
    let boards: Vec<u32> =
        competition.latest_round().iter().filter_map(|pairing| pairing.board).collect();
    assert_eq!(boards, Vec::from_iter(1..=boards.len() as u32));
    for pairing in competition.latest_round().iter().filter(|pairing| pairing.result.is_none()) {
        assert!(pairing.players().unwrap().iter().all(|player| active.contains(&player.0)));
    }
}

/// Works the figures out again from the games' seeds, where nobody was absent.
fn assert_standings_add_up(competition: &Competition) {
    let mut halves: HashMap<PlayerId, u32> = HashMap::new();
    let mut margins: HashMap<PlayerId, i32> = HashMap::new();
    let mut opponents: HashMap<PlayerId, Vec<PlayerId>> = HashMap::new();
    for played in competition.matches() {
        let Some([first, second]) = played.players() else {
            *halves.entry(played.first).or_default() += 2;
            continue;
        };
        let result = played.result.unwrap();
        let margin = result.seeds[0] as i32 - result.seeds[1] as i32;
        if played.absence.is_none() {
            let leads =
                played.scores.iter().map(|game| game.seeds[0] as i32 - game.seeds[1] as i32);
            let lead_in_games: i32 = leads.clone().map(i32::signum).sum();
            assert_eq!(margin, leads.sum::<i32>());
            let firsts_halves = (1 + (lead_in_games, margin).cmp(&(0, 0)) as i32) as u32;
            assert_eq!(
                result.points.map(|points| points.halves),
                [firsts_halves, 2 - firsts_halves]
            );
        }
        for (player, other, place, sign) in [(first, second, 0, 1), (second, first, 1, -1)] {
            *halves.entry(player).or_default() += result.points[place].halves;
            *margins.entry(player).or_default() += sign * margin;
            opponents.entry(player).or_default().push(other);
        }
    }

    let standings = competition.standings();
    assert_eq!(standings.len(), competition.players.len());
    for standing in &standings {
        let player = &standing.player;
        assert_eq!(standing.points.halves, halves.get(player).copied().unwrap_or(0));
        assert_eq!(standing.margin, margins.get(player).copied().unwrap_or(0));
        let met = opponents.get(player).into_iter().flatten();
        let expected =
            (competition.terms.format == Swiss).then(|| met.map(|other| halves[other]).sum());
        assert_eq!(standing.opponents_points.map(|points| points.halves), expected);
    }
    if competition.terms.format != Knockout {
        let keys =
            standings.iter().map(|s| (s.points, s.opponents_points, s.head_to_head, s.margin));
        assert!(keys.rev().is_sorted());
    }
}

/// Each meeting once, with the lesser number first. A bye is a meeting with 0.
fn distinct_meetings(competition: &Competition) -> HashSet<[u32; 2]> {
    let mut meetings = HashSet::new();
    for played in competition.matches() {
        let mut pair = [played.first.0, played.second.map_or(0, |player| player.0)];
        pair.sort();
        assert!(meetings.insert(pair), "{pair:?} meet twice");
    }
    meetings
}

/// The most by which anyone's first moves differ from their opponents'.
fn worst_first_move_balance(competition: &Competition) -> u32 {
    let mut balances: HashMap<PlayerId, i32> = HashMap::new();
    for [first, second] in competition.matches().filter_map(Match::players) {
        *balances.entry(first).or_default() += 1;
        *balances.entry(second).or_default() -= 1;
    }
    balances.values().map(|balance| balance.unsigned_abs()).max().unwrap()
}

#[test]
fn in_a_round_robin_everyone_meets_everyone_once_with_even_first_moves() {
    for size in sizes() {
        let competition = play_out(terms(RoundRobin), size, true);
        let field = competition.field.len();
        let meetings = distinct_meetings(&competition);
        assert_eq!(meetings.iter().filter(|pair| pair[0] != 0).count(), field * (field - 1) / 2);
        assert_eq!(competition.rounds.len(), field - 1 + field % 2);
        assert!(worst_first_move_balance(&competition) <= 1);
    }
}

#[test]
fn in_a_swiss_nobody_meets_twice_or_has_two_byes() {
    for size in sizes() {
        let rounds = if size <= 20 { Some(7) } else { None };
        let competition = play_out(Terms { games: 2, rounds, ..terms(Swiss) }, size, true);
        distinct_meetings(&competition);
        assert!(worst_first_move_balance(&competition) <= 3, "{size} players");
        if size > 12 {
            assert_eq!(competition.rounds.len(), competition.planned_rounds());
        }
    }
}

#[test]
fn a_knockout_ends_with_one_unbeaten_player_and_nobody_plays_on_after_losing() {
    for size in sizes() {
        let terms =
            Terms { games: 2, late_games: Some(3), has_third_place: true, ..terms(Knockout) };
        let competition = play_out(terms, size, size % 2 == 0);
        let mut beaten = HashSet::new();
        for (index, round) in competition.rounds.iter().enumerate() {
            let is_late = competition.rounds.len() - index <= 3;
            for played in round.iter() {
                assert_eq!(played.length, if is_late { 3 } else { 2 });
                assert_eq!(beaten.contains(&played.first), played.stage == Stage::ThirdPlace);
                assert_ne!(played.result.unwrap().points, [Points::DRAW; 2]);
            }
            beaten.extend(round.iter().filter_map(Match::loser));
        }
        assert_eq!(beaten.len(), competition.field.len() - 1);

        let medallists =
            competition.latest_round().iter().flat_map(|played| [played.winner(), played.loser()]);
        let medallists: Vec<u32> = medallists.flatten().map(|player| player.0).collect();
        assert_eq!(medallists.len(), if competition.field.len() < 4 { 2 } else { 4 });
        assert!(ranking(&competition).starts_with(&medallists));
    }
}

#[test]
fn the_top_seeds_get_a_knockouts_byes_and_meet_as_late_as_they_can() {
    for size in sizes() {
        let mut competition = begun(terms(Knockout), size);
        let mut byes: Vec<u32> =
            pairs(&competition).iter().filter(|pair| pair[1] == 0).map(|pair| pair[0]).collect();
        byes.sort();
        assert_eq!(byes, Vec::from_iter(1..=(size.next_power_of_two() - size) as u32));

        finish_round(&mut competition, better_seed_wins);
        while begin_next_round(&mut competition).is_ok() {
            let players_left = 2 * competition.latest_round().len() as u32;
            assert!(pairs(&competition).iter().all(|pair| pair[0] + pair[1] == players_left + 1));
            finish_round(&mut competition, better_seed_wins);
        }
        assert!(competition.is_over());
        assert_eq!(ranking(&competition)[..2], [1, 2]);
    }
}
