//! Records as Aualé and PlayStrategy write them.

use ayoayo::record::{Entry, Reader};
use ayoayo::{EndReason, Game, Position, Rules, Side};

use crate::common::{position, random_move};
use crate::records::{notes_of, read_all, read_one, warnings};

const OWARE: &str = "[Variant \"Oware Abapa\"]\n";

fn read_by(rules: &str, are_chosen: bool, text: &str) -> Result<Entry, String> {
    let reader = Reader::new(text.as_bytes(), rules.parse().unwrap());
    reader.with_rules_chosen(are_chosen).next().unwrap().map_err(|error| error.to_string())
}

#[test]
fn auales_ways_of_scoring_draw_no_warning_and_wrong_scores_still_do() {
    let over_half = format!("{OWARE}[FEN \"0-0-0-0-1-1-1-0-0-0-0-3-23-19-S\"] 1. F+2 25-19");
    let leftovers = format!(
        "{OWARE}[FEN \"0-1-0-0-0-0-0-1-0-0-0-0-23-23-S\"] 1. B b 2. C c 3. D d 4. E e 5. F f 6. A a+1 24-24"
    );
    for text in [&over_half, &leftovers] {
        assert_eq!(warnings(text), [""; 0]);
    }
    assert!(read_one(&over_half).record.to_string().ends_with("1. F+2 26-22\n"));
    for wrong in [
        over_half.replace("25-19", "25-20"),
        over_half.replace("F+2", "F+3"),
        leftovers.replace("a+1", "a+2"),
        leftovers.replace("24-24", "23-23"),
    ] {
        assert_eq!(warnings(&wrong).len(), 1, "{wrong}");
    }
}

#[test]
fn auale_numbers_every_two_moves_even_when_north_starts() {
    let text = format!("{OWARE}[FEN \"4-4-4-4-4-0-5-5-5-5-4-4-0-0-N\"] 1. f B 2. e A 3. a *");
    let entry = read_one(text);
    assert_eq!((entry.record.game().move_list().as_str(), entry.warnings), ("fBeAa", vec![]));
}

#[test]
fn moves_after_the_end_are_kept_as_a_comment() {
    let text = "[Variant \"Oware\"]\n[FEN \"6/1S,4,1S 23 23 S 1\"]\n\
        1. f1f2 f2e2 2. a1b1 e2d2 3. b1c1 d2c2 4. c1d1 c2b2 5. d1e1 b2a2 6. e1f1 a2a1\n\
        7. f1f2 {again} f2e2 *";
    let entry = read_one(text);
    let game = entry.record.game();
    assert_eq!((game.moves().len(), game.outcome().unwrap().reason), (12, EndReason::Repetition));
    assert_eq!(
        warnings(text),
        ["game 1, line 4: in oware the game is over at move 12, since the position has occurred \
          before; the 2 moves after that are kept as a comment"]
    );
    let comments = &entry.record.line().moves[11].comments;
    assert_eq!(comments, &["Played after the end: f1f2 {again} f2e2"]);
    let again = read_one(entry.record.to_string());
    assert_eq!((again.record, again.warnings), (entry.record, vec![]));
}

#[test]
fn a_variation_may_go_on_after_its_end_too() {
    let text = format!("{OWARE}[FEN \"0-0-0-0-1-1-1-0-0-0-0-3-23-19-S\"] 1. E ( 1. F f 2. E ) a *");
    let entry = read_one(&text);
    assert_eq!(entry.record.game().move_list(), "Ea");
    assert!(entry.record.to_string().contains("( 1. F+2 { Played after the end: f 2. E } ) a"));
    assert!(warnings(&text)[0].contains("in a variation"));
}

#[test]
fn a_final_playstrategy_position_has_its_leftovers_in_its_scores() {
    for text in ["4,1S,1/1,1S,4 24 24 S 40", "4,1S,1/1,1S,4_24_24_S_40"] {
        let outcome = position("oware", text).outcome().unwrap();
        assert_eq!((outcome.winner, outcome.score.south, outcome.score.north), (None, 24, 24));
    }
    let over_half = position("oware", "4,1S,1/1,2S,4 25 20 N 40").outcome().unwrap();
    assert_eq!((over_half.score.south, over_half.score.north), (27, 21));
    assert_eq!(position("oware", "4,1S,1/1,1S,4_23_23_S_40").seeds_on_board(), 2);
}

#[test]
fn playstrategys_notation_means_oware_unless_other_rules_are_named() {
    for text in [
        "1. e1d2 d2b1",
        "[P1 \"one\"]\n1. e1d2 d2b1",
        "6/1S,4,1S 23 23 S 1",
        "6/1S,4,1S_23_23_S_1 moves F",
    ] {
        let entry = read_one(text);
        assert_eq!(entry.record.game().rules().to_string(), "oware", "{text}");
        assert_eq!(notes_of(&entry), ["PlayStrategy's notation is read as oware"]);
    }
    let rules_of = |entry: Result<Entry, String>| entry.unwrap().record.game().rules().to_string();
    assert_eq!(rules_of(read_by("awari", false, "e1d2")), "awari");
    assert_eq!(rules_of(read_by("kalah", false, "e1d2")), "oware");
    assert_eq!(rules_of(read_by("kalah", true, "e1d2")), "kalah");
    assert_eq!(Rules::implied_by("1/2-1/2").or(Rules::implied_by("25/12/2026")), None);
}

#[test]
fn the_second_square_is_where_the_last_seed_falls() {
    assert_eq!(
        warnings("1. e1d2 d2c1"),
        ["game 1, line 1: move 2, c, is written as ending in C, but ends in B in oware"]
    );
    // Twelve seeds pass over their own hole.
    let start = position("oware", "12-0-0-0-0-0-1-0-0-0-0-0-0-0-S");
    assert_eq!(Game::from(start).play_list("a1b1"), Ok(()));
    assert!(Game::from(start).play_list("a1a1").unwrap_err().to_string().contains("ends in B"));
}

#[test]
fn the_games_are_known_by_their_other_names() {
    for (rules, names) in [
        ("oware", &["Abapa", "Warri", "Awalé", "AWÉLÉ", "Awale\u{301}", "Oware Abapa"][..]),
        ("jerin", &["Nam-nam", "nam nam"]),
        ("kalah", &["Kalaha"]),
        ("twos-and-threes", &["Twos and Threes"]),
        ("ayoayo", &["Ayòayò"]),
    ] {
        for name in names {
            assert_eq!(name.parse::<Rules>().unwrap().to_string(), rules);
            let record = read_one(format!("[Variant \"{name}\"]")).record;
            assert_eq!(record.game().rules().to_string(), rules);
        }
    }
}

#[test]
fn an_unknown_variant_is_read_only_by_rules_that_were_chosen() {
    let text = "[Variant \"Ouril\"]\n1. F f";
    assert!(read_by("oware", false, text).unwrap_err().contains("the variant 'Ouril' is unknown"));
    let entry = read_by("oware", true, text).unwrap();
    assert_eq!(entry.record.game().positions()[0], Position::start("oware".parse().unwrap()));
    assert!(entry.warnings[0].message.contains("'Ouril' is unknown, so it is read as oware"));
}

#[test]
fn a_termination_keeps_its_meaning() {
    for (termination, result, ending) in [
        ("Rules infraction", "1-0", Some(("forfeit", Some(Side::South)))),
        ("Abandoned", "0-1", Some(("forfeit", Some(Side::North)))),
        ("Time forfeit", "1-0", Some(("time", Some(Side::South)))),
        ("Time forfeit", "1/2-1/2", Some(("time", None))),
        ("Normal", "0-1", Some(("resignation", Some(Side::North)))),
        ("Normal", "1/2-1/2", Some(("agreement", None))),
        ("Adjudication", "1-0", None),
        ("Abandoned", "1/2-1/2", None),
    ] {
        let entry = read_one(format!("[Termination \"{termination}\"]\n1. B b {result}"));
        let outcome = entry.record.game().outcome();
        assert_eq!(outcome.map(|outcome| (outcome.reason.name(), outcome.winner)), ending);
        assert_eq!(entry.warnings.len(), usize::from(ending.is_none()), "{termination}");
        let written = entry.record.to_string();
        assert_eq!(read_one(&written).record.game(), entry.record.game());
        assert!(ending.is_some() || (written.contains(termination) && written.contains(result)));
    }
}

#[test]
fn wrong_rules_draw_only_a_few_warnings() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut game = Game::new("oware".parse().unwrap());
    let mut text = OWARE.to_owned();
    for _ in 0..40 {
        let hole = random_move(&game, &mut rng).unwrap();
        game.play(hole).unwrap();
        text += &format!("{hole}+99 ");
    }
    let [Ok(entry)] = &read_all(text)[..] else { panic!() };
    assert_eq!(entry.warnings.len(), 11);
    assert!(entry.warnings[10].message.ends_with("left out: 30"));
}
