//! `/api/health`, while storage fails and once it is mended.

use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::client::{Response, Server, assert_refused};

/// A check may be a second old.
#[track_caller]
fn await_health(server: &Server, status: u16) -> Response {
    for _ in 0..100 {
        let response = server.get("/api/health");
        if response.status == status {
            return response;
        }
        sleep(Duration::from_millis(100));
    }
    panic!("health never became {status}");
}

#[track_caller]
fn assert_cause_is_only_logged(server: &Server, response: Response, cause: &str) {
    assert!(!response.body.to_string().contains(cause), "{}", response.body);
    assert_refused(response, 503, "storage has failed");
    server.await_log(cause);
}

#[test]
fn health_fails_while_no_game_can_be_read() {
    let server = Server::start("");
    let game = server.game(json!({}));
    for (damage, cause, repair) in [
        (
            "ALTER TABLE games RENAME TO hidden",
            "no such table",
            "ALTER TABLE hidden RENAME TO games",
        ),
        ("UPDATE games SET rules = 'x' || rules", "xayoayo", "UPDATE games SET rules = 'ayoayo'"),
    ] {
        server.database().execute_batch(damage).unwrap();
        assert_cause_is_only_logged(&server, await_health(&server, 503), cause);
        assert_cause_is_only_logged(&server, server.get(&game.path), cause);
        server.database().execute_batch(repair).unwrap();
        await_health(&server, 200);
        assert_eq!(server.get(&game.path).status, 200);
    }
}

#[test]
fn one_damaged_game_does_not_fail_the_server() {
    let server = Server::start("");
    let damaged = server.game(json!({}));
    server.database().execute_batch("UPDATE games SET details = '{'").unwrap();
    server.game(json!({}));
    assert_eq!(server.get(&damaged.path).status, 503);
    assert_eq!(server.get("/api/health").status, 200);
}

#[test]
fn health_fails_while_a_page_is_damaged_and_recovers_when_it_is_restored() {
    let mut server = Server::start("");
    let games: Vec<_> = (0..60).map(|_| server.game(json!({}))).collect();
    server.kill();
    server.database().execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    // A game in the middle, which the health check would not read unprompted.
    let game = &games[30];
    let record = format!("{}ayoayo", game.path.trim_start_matches("/api/games/"));
    let sound = std::fs::read(server.file("games.db")).unwrap();
    let mut damaged = sound.clone();
    for page in damaged.chunks_mut(4096) {
        let is_table_leaf = page[0] == 13;
        if is_table_leaf && String::from_utf8_lossy(page).contains(&record) {
            page.fill(0);
        }
    }
    std::fs::write(server.file("games.db"), damaged).unwrap();
    server.restart();
    assert_eq!(server.get("/api/health").status, 200);

    assert_cause_is_only_logged(&server, server.get(&game.path), "malformed");
    assert_eq!(server.get("/api/health").status, 503);
    std::fs::write(server.file("games.db"), sound).unwrap();
    await_health(&server, 200);
    assert_eq!(server.play(game, 0, "C").status, 200);
}

#[test]
fn health_fails_while_writes_do_whether_or_not_anyone_is_playing() {
    let server = Server::start("");
    let game = server.game(json!({}));
    let break_writes = || {
        let trigger =
            "CREATE TRIGGER broken BEFORE UPDATE ON games BEGIN SELECT raise(ABORT, 'jammed'); END";
        server.database().execute_batch(trigger).unwrap();
    };
    let repair = || {
        server.database().execute_batch("DROP TRIGGER broken").unwrap();
        await_health(&server, 200);
    };
    break_writes();
    assert_cause_is_only_logged(&server, await_health(&server, 503), "jammed");
    repair();

    break_writes();
    assert_cause_is_only_logged(&server, server.play(&game, 0, "C"), "jammed");
    assert_eq!(server.get("/api/health").status, 503);
    repair();
    assert_eq!(server.play(&game, 0, "C").status, 200);
}

#[test]
fn health_answers_while_another_program_holds_the_database() {
    let server = Server::start("");
    let other_program = server.database();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_refused(server.get("/api/health"), 503, "not answering");
    drop(other_program);
    await_health(&server, 200);
}

#[cfg(unix)]
#[test]
fn health_fails_while_the_database_is_not_at_its_path() {
    let server = Server::start("");
    std::fs::rename(server.file("games.db"), server.file("moved.db")).unwrap();
    assert_cause_is_only_logged(&server, await_health(&server, 503), "moved, replaced or deleted");
    std::fs::rename(server.file("moved.db"), server.file("games.db")).unwrap();
    await_health(&server, 200);
}

#[test]
fn checks_of_health_share_a_write_and_leave_nothing_behind() {
    let server = Server::start("");
    let database = server.database();
    let number = |query| database.query_row(query, [], |row| row.get::<_, i64>(0)).unwrap();
    let mut writes = 0;
    let started = std::time::Instant::now();
    for _ in 0..100 {
        let before = number("PRAGMA data_version");
        assert_eq!(server.get("/api/health").status, 200);
        writes += u64::from(number("PRAGMA data_version") != before);
    }
    assert!((1..=started.elapsed().as_secs() + 1).contains(&writes), "{writes}");
    assert_eq!(number("SELECT count(*) FROM games"), 0);
}
