//! That the server gives the referee the right time, and wakes for a flag that falls.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::client::{Server, assert_refused, eventually, serve};

#[test]
fn the_server_ends_a_game_on_time_but_not_while_a_move_is_watched() {
    let server = Server::start("");
    let game = server.game(json!({ "rules": "oware", "clock": { "per_move": 1 } }));
    let mut follower = server.follow(&game);
    assert_eq!(server.play(&game, 0, "A").body["clock"]["running"], json!(null));
    let started = Instant::now();
    server.play(&game, 1, "a");
    let end = follower.until(|view| view["state"]["over"] == true);
    // A lift and four drops are watched for 1,750 ms, and then South has a second.
    assert!(started.elapsed() >= Duration::from_millis(2740));
    assert_eq!(end["state"]["reason"], "time");
    assert_eq!(end["state"]["winner"], "north");
    assert_refused(server.play(&game, 2, "B"), 409, "over");
}

#[test]
fn a_clock_goes_on_from_the_saved_uptime_and_is_not_charged_while_the_server_is_down() {
    const TOTAL: i64 = 100_000;
    const SPENT: i64 = 30_000;

    let mut server = Server::start("");
    let game =
        server.game(json!({ "rules": "oware", "clock": { "total": 100, "increment": 100 } }));
    server.play(&game, 0, "A");
    server.play(&game, 1, "a");
    server.kill();
    // As if South had thought for that long before the kill.
    let turn_began = server.query_number("SELECT details ->> '$.clock.running[1]' FROM games");
    server.database().execute("UPDATE uptime SET now = ?1", [turn_began + SPENT]).unwrap();
    // Any of this that was charged would be over the bound below.
    std::thread::sleep(Duration::from_secs(1));

    let restarted = Instant::now();
    server.restart();
    let left = server.get(&game.path).body["clock"]["left"]["south"].as_i64().unwrap();
    let charged_since = TOTAL - SPENT - left;
    assert!((0..=restarted.elapsed().as_millis() as i64).contains(&charged_since), "{left}");

    let played = server.play(&game, 2, "B");
    assert_eq!(played.status, 200);
    assert_eq!(played.body["clock"]["running"], "north");
    assert!(played.body["clock"]["left"]["south"].as_i64() > Some(TOTAL));
}

#[test]
fn the_uptime_is_saved_with_a_move_that_starts_a_clock() {
    let server = Server::start("--first-move-wait 60");
    let game = server.game(json!({ "rules": "oware", "clock": { "total": 100 } }));
    server.play(&game, 0, "A");
    let clock = &server.play(&game, 1, "a").body["clock"];
    let turn_begins = server.query_number("SELECT details ->> '$.clock.running[1]' FROM games");
    assert_eq!(clock["running"], "south");
    assert_eq!(server.query_number("SELECT last_deadline FROM uptime"), turn_begins + 100_000);
    // The move was made 1,750 ms before the next turn begins.
    assert!(server.query_number("SELECT now FROM uptime") >= turn_begins - 1750);
}

/// Read from the disk, since asking the server would be looking.
fn count_endings(server: &Server, ending: &str) -> i64 {
    server.query_number(&format!(
        "SELECT count(*) FROM games WHERE details ->> 'ending' = '{ending}'"
    ))
}

#[test]
fn a_flag_falls_with_nobody_looking_even_before_a_first_move_and_after_a_restart() {
    let mut server = Server::start("--first-move-wait 3");
    let terms = json!({ "rules": "oware", "clock": { "per_move": 1 } });
    let [running, unanswered] = [0; 2].map(|_| server.game(terms.clone()));
    let untimed = server.game(json!({}));
    server.play(&running, 0, "A");
    server.play(&running, 1, "a");
    server.play(&unanswered, 0, "A");
    server.restart();
    eventually(|| count_endings(&server, r#"{"time":"south"}"#) == 1);
    eventually(|| count_endings(&server, r#"{"forfeit":"north"}"#) == 1);
    assert_eq!(server.get(&untimed.path).body["state"]["over"], false);
}

#[test]
fn a_clock_that_was_running_in_a_database_of_version_1_falls_by_itself() {
    let mut server = Server::start("");
    server.kill();
    std::fs::remove_file(server.file("games.db")).unwrap();
    std::fs::remove_file(server.file("games.db-wal")).unwrap();
    server.database().execute_batch(include_str!("version-1.sql")).unwrap();
    let start_clock = r#"UPDATE games SET details = json_set(details, '$.ending', NULL,
        '$.clock.running', json('["south",200]'), '$.clock.left.south', 300)"#;
    server.database().execute_batch(start_clock).unwrap();
    server.restart_as(serve(&server.folder, "--port 0 --db games.db"));
    eventually(|| count_endings(&server, r#"{"time":"south"}"#) == 1);
}
