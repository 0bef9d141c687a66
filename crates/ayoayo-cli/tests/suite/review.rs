//! `ayo review`.

use crate::common::{assert_has, json_lines, output, run};

#[test]
fn a_review_comes_as_json_text_or_a_record() {
    let reviewed = run("review - --json --nodes 1000", "1. E b *");
    let games = json_lines(&reviewed.out);
    let first = &games[0]["moves"][0];
    assert_eq!(first["move"], "E");
    assert_eq!(first["best"], "C");
    assert_eq!(first["loss"], 16);
    assert_eq!(first["exact"], true);
    assert_eq!(games[0]["turning_point"], 0);

    let text = output("review -", "Eb");
    assert_has(&text, "The result turned at move 1: South played E for -10, when C was worth +6.");
    let annotated = output("review - --ogn", "Eb");
    assert_has(&annotated, "E??");
    assert_has(&output("replay -", &annotated), "2 moves");
}

#[test]
fn a_bad_game_is_reported_in_its_place() {
    let game = |moves| format!("[Rules \"jerin\"]\n\n{moves} *\n\n");
    let reviewed = run("review - --json --nodes 1000", game("1. A A b") + &game("1. A"));
    let games = json_lines(&reviewed.out);
    assert_eq!(reviewed.status, 1);
    assert_eq!(games[0]["game"], 1);
    assert_eq!(games[1]["moves"][0]["exact"], false);
}

#[test]
fn estimates_are_not_told_as_facts() {
    let text = output("review - --rules oware --nodes 1000", "1. F f");
    assert_has(&text, "No turning point was found, but some values are only estimates.");
    let reviewed = output("review - --rules oware --nodes 1000 --json", "1. F f");
    assert_eq!(json_lines(&reviewed)[0]["turning_point_exact"], false);
    assert_has(&output("review -", "1. C"), "No move changed the result.");
}

#[cfg(unix)]
#[test]
fn a_table_that_is_touched_between_games_spoils_no_review() {
    use std::fs::File;
    use std::time::{Duration, SystemTime};

    use crate::common::{Dialogue, json, quoted};

    let folder = tempfile::tempdir().unwrap();
    let tables = format!("--rules kalah --tables {}", quoted(folder.path()));
    json(&format!("tables build --seeds 14 {tables}"));
    // A file that has only just been written is never mapped.
    std::thread::sleep(Duration::from_millis(50));

    // The reader waits for more than one game before it gives the first.
    let game = "[Event \"One of several games\"]\n1. A *\n";
    let mut review = Dialogue::start(&format!("review - --nodes 1000 {tables}"));
    review.say(&game.repeat(3)).until("Game 1");

    let table = File::options().write(true).open(folder.path().join("kalah/14.ayot")).unwrap();
    table.set_modified(SystemTime::now()).unwrap();
    review.say(game);
    drop(review.child.stdin.take());
    review.until("Game 4");
    assert!(review.child.wait().unwrap().success());
}
