//! How matches are decided, how results are corrected, and how ties are broken.

use super::CompetitionError::*;
use super::*;

fn halves_after(
    format: Format,
    games: u32,
    scores: &[[u32; 2]],
) -> Result<Option<[u32; 2]>, CompetitionError> {
    let mut competition = begun(Terms { games, ..terms(format) }, 2);
    enter(&mut competition, (1, 0), scores)?;
    Ok(competition.latest_round()[0].result.map(|result| result.points.map(|points| points.halves)))
}

#[test]
fn games_decide_a_match_and_then_seeds() {
    assert_eq!(halves_after(Swiss, 3, &[[25, 23], [25, 23], [0, 48]]), Ok(Some([2, 0])));
    assert_eq!(halves_after(Swiss, 2, &[[26, 22], [21, 27]]), Ok(Some([0, 2])));
    assert_eq!(halves_after(Swiss, 2, &[WIN, LOSS]), Ok(Some([1, 1])));
    assert_eq!(halves_after(Swiss, 2, &[WIN]), Ok(None));
    assert_eq!(halves_after(Swiss, 7, &[WIN; 4]), Ok(Some([2, 0])));
}

#[test]
fn a_drawn_knockout_goes_on_by_pairs_of_games() {
    assert_eq!(halves_after(Knockout, 2, &[WIN, LOSS]), Ok(None));
    assert_eq!(halves_after(Knockout, 2, &[WIN, LOSS, WIN]), Ok(None));
    assert_eq!(halves_after(Knockout, 2, &[WIN, LOSS, DRAW, DRAW]), Ok(None));
    assert_eq!(halves_after(Knockout, 2, &[WIN, LOSS, DRAW, LOSS]), Ok(Some([0, 2])));
    assert_eq!(halves_after(Knockout, 2, &[WIN, WIN, WIN]), Err(TooManyGames(2)));
}

#[test]
fn scores_that_no_match_can_have_are_refused() {
    assert_eq!(halves_after(Swiss, 2, &[WIN, LOSS, WIN]), Err(TooManyGames(2)));
    for seeds in [[25, 24], [256, 0], [u32::MAX; 2]] {
        assert_eq!(halves_after(Swiss, 2, &[WIN, seeds]), Err(TooManySeeds { game: 2, total: 48 }));
    }
    let mut competition = begun(terms(Swiss), 3);
    assert_eq!(enter(&mut competition, (1, 1), &[WIN]), Err(ResultForBye));
    for address in [(0, 0), (2, 0), (1, 2)] {
        assert_eq!(enter(&mut competition, address, &[WIN]), Err(NoSuchMatch));
    }
}

#[test]
fn an_absentee_loses_the_games_that_are_left_with_all_their_seeds() {
    let result = |format, scores: &[[u32; 2]], is_absent| {
        let mut competition = begun(Terms { games: 3, ..terms(format) }, 2);
        competition.enter_result(MatchAddress { round: 1, index: 0 }, scores, is_absent).unwrap();
        let result = competition.latest_round()[0].result.unwrap();
        (result.points.map(|points| points.halves), result.seeds)
    };
    assert_eq!(result(Swiss, &[], [false, true]), ([2, 0], [144, 0]));
    assert_eq!(result(Knockout, &[], [true, false]), ([0, 2], [0, 96]));
    assert_eq!(result(Swiss, &[WIN, WIN], [true, false]), ([2, 0], [60, 84]));
    assert_eq!(result(Swiss, &[], [true, true]), ([0, 0], [0, 0]));
    assert_eq!(result(Swiss, &[LOSS], [true, true]), ([0, 2], [18, 30]));
}

#[test]
fn a_round_begins_once_and_only_after_the_one_before() {
    assert_eq!(with_players(terms(Swiss), 1).begin_round(1), Err(TooFewPlayers));
    let mut competition = begun(terms(Swiss), 4);
    let before = competition.clone();
    assert_eq!(competition.begin_round(1), Ok(()));
    assert_eq!(competition.begin_round(2), Err(RoundUnfinished(1)));
    assert_eq!(competition, before);
    finish_round(&mut competition, better_seed_wins);
    assert_eq!(competition.begin_round(3), Err(RoundUnfinished(2)));
    competition.begin_round(2).unwrap();
    finish_round(&mut competition, better_seed_wins);
    assert_eq!(competition.begin_round(3), Err(Over));
}

#[test]
fn correcting_an_earlier_round_of_a_swiss_changes_the_standings_and_no_pairing() {
    let mut competition = begun(terms(Swiss), 4);
    let [first, second] = pairs(&competition)[0];
    finish_round(&mut competition, |_| WIN);
    begin_next_round(&mut competition).unwrap();
    let second_round = pairs(&competition);

    enter(&mut competition, (1, 0), &[[0, 48]]).unwrap();
    assert_eq!(pairs(&competition), second_round);
    assert_eq!([ranking(&competition)[0], ranking(&competition)[3]], [second, first]);
    assert_eq!(enter(&mut competition, (1, 0), &[]), Err(EarlierMatchUndecided));
}

#[test]
fn correcting_a_knockout_puts_the_right_player_through_unless_a_result_would_be_lost() {
    let mut competition = begun(terms(Knockout), 8);
    finish_round(&mut competition, better_seed_wins);
    begin_next_round(&mut competition).unwrap();
    enter(&mut competition, (2, 1), &[WIN]).unwrap();
    let played = competition.latest_round()[1].clone();

    enter(&mut competition, (1, 0), &[LOSS]).unwrap();
    assert_eq!(pairs(&competition), [[8, 4], [2, 3]]);
    assert_eq!(competition.latest_round()[0].board, Some(1));
    assert_eq!(competition.latest_round()[1], played);
    assert_eq!(
        enter(&mut competition.clone(), (1, 2), &[LOSS]),
        Err(LaterMatchPlayed { round: 2 })
    );

    finish_round(&mut competition, better_seed_wins);
    begin_next_round(&mut competition).unwrap();
    assert_eq!(
        enter(&mut competition.clone(), (1, 0), &[WIN]),
        Err(TakeBackRoundsFirst { round: 2 })
    );
    assert_eq!(enter(&mut competition, (1, 0), &[[0, 48]]), Ok(()));
}

#[test]
fn correcting_a_semi_final_swaps_players_between_the_final_and_third_place() {
    let mut competition = begun(Terms { has_third_place: true, ..terms(Knockout) }, 4);
    finish_round(&mut competition, better_seed_wins);
    begin_next_round(&mut competition).unwrap();
    assert_eq!(pairs(&competition), [[1, 2], [4, 3]]);
    enter(&mut competition, (1, 1), &[LOSS]).unwrap();
    assert_eq!(pairs(&competition), [[3, 1], [4, 2]]);
}

#[test]
fn if_neither_player_of_a_knockout_match_comes_their_next_opponent_has_a_bye() {
    let mut competition = begun(terms(Knockout), 4);
    competition.enter_result(MatchAddress { round: 1, index: 0 }, &[], [true, true]).unwrap();
    finish_round(&mut competition, better_seed_wins);
    let mut deserted = competition.clone();
    begin_next_round(&mut competition).unwrap();
    assert_eq!(pairs(&competition), [[2, 0]]);
    assert!(competition.is_over());

    withdraw(&mut deserted, PlayerId(2));
    begin_next_round(&mut deserted).unwrap();
    assert!(deserted.latest_round().is_empty() && deserted.is_over());
}

#[test]
fn taking_back_the_first_round_lets_a_latecomer_into_the_draw() {
    let mut competition = begun(terms(Knockout), 3);
    let join =
        |competition: &mut Competition| competition.join(&entry("Late"), &Token("late".into()));
    assert_eq!(join(&mut competition), Err(DrawIsMade));
    competition.take_back_round(1).unwrap();
    join(&mut competition).unwrap();
    competition.begin_round(1).unwrap();
    assert_eq!(pairs(&competition), [[1, 4], [2, 3]]);
}

/// A round robin in which each `(winner, loser, seeds)` is won with that many seeds.
fn round_robin_with(players: usize, wins: &[(u32, u32, u32)]) -> Vec<Standing> {
    let mut competition = with_players(terms(RoundRobin), players);
    while begin_next_round(&mut competition).is_ok() {
        finish_round(&mut competition, |pairing| {
            let [first, second] = pairing.players().unwrap().map(|player| player.0);
            let won_by = |player, other| wins.iter().find(|win| (win.0, win.1) == (player, other));
            match (won_by(first, second), won_by(second, first)) {
                (Some(win), _) => [win.2, 48 - win.2],
                (_, Some(win)) => [48 - win.2, win.2],
                _ => DRAW,
            }
        });
    }
    competition.standings()
}

fn players_and_places(standings: &[Standing]) -> Vec<(u32, usize)> {
    standings.iter().map(|standing| (standing.player.0, standing.place)).collect()
}

#[test]
fn the_match_between_two_comes_before_the_margin() {
    let wins = [(2, 1, 25), (1, 3, 48), (1, 4, 48), (2, 3, 25), (4, 2, 25), (3, 4, 25)];
    let standings = round_robin_with(4, &wins);
    assert_eq!(players_and_places(&standings), [(2, 1), (1, 2), (3, 3), (4, 4)]);
    assert_eq!([standings[0].margin, standings[1].margin], [2, 94]);
    assert_eq!(standings[0].head_to_head, Some(Points::WIN));
}

#[test]
fn three_who_beat_each_other_are_ranked_by_margin_and_the_inseparable_share_a_place() {
    let standings = round_robin_with(3, &[(1, 2, 25), (2, 3, 26), (3, 1, 30)]);
    assert_eq!(players_and_places(&standings), [(3, 1), (2, 2), (1, 3)]);
    assert_eq!(players_and_places(&round_robin_with(3, &[])), [(1, 1), (2, 1), (3, 1)]);
}
