//! The files that `ayo play` keeps games in.

use std::fs;

use crate::common::{Dialogue, assert_has, assert_refused, output, quoted};

#[test]
fn a_killed_game_resumes_and_goes_as_it_would_have() {
    let folder = tempfile::tempdir().unwrap();
    let whole = folder.path().join("whole.ogn");
    let halves = folder.path().join("in halves.ogn");
    let start = "play --rules oware --side north --level 4 --seed 9 --save";
    output(&format!("{start} {}", quoted(&whole)), "a\nb\nc\n");

    let mut game = Dialogue::start(&format!("{start} {}", quoted(&halves)));
    game.until("North to move");
    game.say("a").until("North to move");
    drop(game);
    output(&format!("play --resume {}", quoted(&halves)), "b\nc\n");

    let saved = fs::read_to_string(&halves).unwrap();
    assert_eq!(saved, fs::read_to_string(&whole).unwrap());
    assert_has(&saved, "4. ");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn resuming_keeps_what_the_file_said() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.ogn");
    fs::write(
        &path,
        "The final\n[South \"Adé\"]\n[Mood \"good\"]\n1. B { sharp } b ( a ) * Adjourned",
    )
    .unwrap();
    output(&format!("play --side both --resume {}", quoted(&path)), "B\n");
    let saved = fs::read_to_string(&path).unwrap();
    for part in [
        "The final\n",
        "\"Adé\"",
        "[Mood \"good\"]",
        "{ sharp } b+10 { Adjourned } ( 1... a+1 ) 2. B+5",
    ] {
        assert_has(&saved, part);
    }
}

#[test]
fn an_unrelated_file_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes.txt");
    for (text, flag, cause) in [
        ("my notes", "--save", "exists already"),
        ("my notes", "--resume", "'my' is not a move"),
        ("[Event \"1\"]\nB *\n[Event \"2\"]\nC *", "--resume", "more than one game"),
    ] {
        fs::write(&path, text).unwrap();
        assert_refused(&format!("play {flag} {}", quoted(&path)), cause);
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
    assert_refused(&format!("play --save {}", quoted(&path.join("inside"))), "cannot save");
}

#[test]
fn a_file_that_changes_during_play_is_left_alone_and_the_game_is_printed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.ogn");
    let mut game = Dialogue::start(&format!("play --side both --save {}", quoted(&path)));
    game.until("South to move");
    fs::write(&path, "something else").unwrap();
    assert_has(&game.say("B\nquit").until("1. B+6"), "since it is not saved");
    assert_eq!(game.child.wait().unwrap().code(), Some(1));
    assert_eq!(fs::read_to_string(&path).unwrap(), "something else");
}

#[test]
fn the_drafts_of_killed_games_are_cleared_and_nothing_else_is() {
    let folder = tempfile::tempdir().unwrap();
    let abandoned = folder.path().join(".ayo-aB3xYz");
    let in_use = folder.path().join(".ayo-Qq7Rr8");
    let other = folder.path().join(".ayo-config");
    for path in [&abandoned, &in_use, &other] {
        fs::write(path, "1. B").unwrap();
    }
    let being_written = fs::File::open(&in_use).unwrap();
    being_written.lock().unwrap();
    output(&format!("play --side both --save {}", quoted(&folder.path().join("game.ogn"))), "B\n");
    assert!(!abandoned.exists());
    assert!(in_use.exists());
    assert!(other.exists());
}
