//! `ayo play`, through a pipe.

use crate::common::{assert_has, json, output, rule_sets, run};

/// Tries each hole in turn, which finishes any game.
fn every_hole() -> String {
    "1\n2\n3\n4\n5\n6\n".repeat(300)
}

/// The moves of the game, from the last lines of a transcript.
fn moves(transcript: &str) -> &str {
    transcript.lines().find_map(|line| line.strip_prefix("Moves: ")).unwrap_or_default()
}

#[test]
fn a_whole_game_is_played_through_a_pipe_in_every_rule_set() {
    for rules in rule_sets() {
        let rules = format!("--rules {rules}");
        for side in ["south", "north", "both"] {
            let transcript = output(&format!("play {rules} --side {side} --seed 1"), &every_hole());
            let end = format!("show {rules} --moves {}", moves(&transcript));
            assert_eq!(json(&end)["over"], true);
            assert_has(&transcript, output(&end, "").lines().last().unwrap());
        }
    }
}

#[test]
fn a_seed_repeats_a_game() {
    let game = |seed| output(&format!("play --level 2 --seed {seed}"), &every_hole());
    assert_eq!(game(5), game(5));
    assert_ne!(game(5), game(6));
}

#[test]
fn moves_are_told_and_mistakes_explained() {
    insta::assert_snapshot!(output(
        "play --side both --moves BbBaA",
        "xyz\nA\ne\n\n4\nB\nundo\nstop\nresign\n"
    ));
}

#[test]
fn every_kind_of_capture_is_explained() {
    for (rules, position, hole, words) in [
        ("kalah", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "C", "South moves again"),
        ("kalah", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "F", "South stores 1 seed on the way"),
        ("oware", "1-0-0-0-0-2-1-2-5-0-0-0-0-0-S", "F", "captures 5 from b, a"),
        ("oware", "1-0-0-0-0-2-1-2-0-0-0-0-0-0-S", "F", "it would take all of North's row"),
        ("jerin", "1-3-0-0-0-5-5-0-0-0-0-0-0-0-S", "A", "a seed made four"),
        ("layli-goobalay", "1-0-0-0-0-1-1-0-0-0-3-0-0-0-S", "A", "B and e become South's uurs"),
    ] {
        let arguments = format!("play --side both --rules {rules} --position {position}");
        assert_has(&output(&arguments, hole), words);
    }
}

#[test]
fn undo_takes_back_the_computers_reply_too() {
    let transcript = output("play --seed 1", "undo\nB\nundo\nhint\nrules\nC\n");
    for words in ["no move of yours", "Took back B ", "Hint: play ", "Endless relay (house rule)"] {
        assert_has(&transcript, words);
    }
    assert!(moves(&transcript).starts_with('C'));
    assert_eq!(moves(&transcript).len(), 2);
}

#[test]
fn a_certain_winner_is_announced_once_and_may_stop_there() {
    let start = "play --side both --position 1-0-2-0-0-1-1-2-0-1-3-1-22-14-S";
    let transcript = output(start, "A\na\nstop\n");
    assert_eq!(transcript.matches("certain to win").count(), 1);
    assert_has(&transcript, "South wins: the players agreed to stop");
}

#[test]
fn no_input_can_lose_the_game() {
    let input = [b"B\n\xff\x1b[2J\n".as_slice(), &vec![b'x'; 2 << 20], b"\nb"].concat();
    let run = run("play --side both", input);
    assert_eq!(run.status, 0);
    assert_eq!(moves(&run.out), "Bb");
    assert!(!run.out.contains('\x1b'));
    assert_has(&run.out, "over the limit of 1 MiB");
}

#[test]
fn a_finished_game_asks_for_no_hole() {
    let transcript = output("play --side both", "resign\ny\n");
    assert_has(&transcript, "The game is over. Type undo, quit or help.");
}
