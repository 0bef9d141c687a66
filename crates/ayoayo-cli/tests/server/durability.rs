use std::time::Duration;

use serde_json::json;

use crate::client::{AYO, Server, Table, assert_refused, refusal_to_start, request, serve, text};

/// Plays until the server stops answering or the game ends, and gives the moves acknowledged.
fn play_on(address: &str, table: &Table) -> Vec<serde_json::Value> {
    let (mut answer, mut acknowledged) = (request(address, "GET", &table.path, "", ""), Vec::new());
    while let Some((200, game)) = answer {
        let Some(moves) = game["moves"].as_array() else { break };
        acknowledged.clone_from(moves);
        let Some(next) = game["state"]["legal"].get(0) else { break };
        answer = table.play(address, moves.len(), &text(next));
    }
    acknowledged
}

#[test]
fn after_a_kill_every_acknowledged_move_is_there_and_play_goes_on() {
    let mut server = Server::start("");
    let tables: Vec<Table> =
        (0..6).map(|_| server.game(json!({ "rules": "awari,seeds=6" }))).collect();
    for milliseconds in [3, 7, 13, 19, 29, 41] {
        let address = &server.address.clone();
        let acknowledged: Vec<_> = std::thread::scope(|scope| {
            let players: Vec<_> =
                tables.iter().map(|table| scope.spawn(move || play_on(address, table))).collect();
            std::thread::sleep(Duration::from_millis(milliseconds));
            server.kill();
            players.into_iter().map(|it| it.join().unwrap()).collect()
        });
        server.restart();
        for (table, moves) in tables.iter().zip(acknowledged) {
            assert!(server.get(&table.path).1["moves"].as_array().unwrap().starts_with(&moves));
        }
    }
    for table in &tables {
        play_on(&server.address, table);
        assert_eq!(server.get(&table.path).1["state"]["over"], true);
    }
}

/// A limit on the size of its files stands in for a full disk.
#[cfg(unix)]
fn serve_with_little_room(server: &Server, blocks: u32, database: &str) -> std::process::Command {
    let mut command = std::process::Command::new("sh");
    let script =
        format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" serve --port 0 --db {database}");
    command.args(["-c", &script, AYO]).current_dir(server.folder.path());
    command
}

#[cfg(unix)]
#[test]
fn a_full_disk_at_start_up_is_explained() {
    let mut server = Server::start("");
    server.kill();
    let folder = server.folder.path().canonicalize().unwrap();
    for database in ["games.db", "new.db"] {
        let message = refusal_to_start(serve_with_little_room(&server, 1, database));
        let cause = format!("{database}: cannot write in {}: File too large", folder.display());
        assert!(message.contains(&cause), "{message}");
        server.restart_as(serve(&server.folder, &format!("--port 0 --db {database}")));
        assert_eq!(server.get("/api/health").0, 200);
        server.kill();
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_refuses_the_move_and_corrupts_nothing() {
    let mut server = Server::start("");
    let table = server.game(json!({ "rules": "awari,seeds=6" }));
    server.restart_as(serve_with_little_room(&server, 240, "games.db"));
    let moves = play_on(&server.address, &table);
    let (_, game) = server.get(&table.path);
    let next = text(&game["state"]["legal"][0]);
    assert_refused(server.play(&table, moves.len(), &next), 503, "nothing was changed");
    assert_eq!(game["moves"], json!(moves));
    assert_eq!(server.get("/api/health").0, 503);

    server.restart();
    assert_eq!(server.get(&table.path).1, game);
    assert_eq!(server.play(&table, moves.len(), &next).0, 200);
}

#[cfg(unix)]
#[test]
fn a_request_to_terminate_closes_sockets_and_the_database() {
    let mut server = Server::start("");
    let mut live = server.follow(&server.game(json!({})));
    live.until(|_| true);
    let signal = format!("kill -TERM {}", server.child.id());
    assert!(std::process::Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    assert!(live.0.read().unwrap().is_close());
    assert!(server.child.wait().unwrap().success());
    assert!(!server.file("games.db-wal").exists());
    let log = std::fs::read_to_string(server.file("log")).unwrap();
    let last: serde_json::Value = serde_json::from_str(log.lines().last().unwrap()).unwrap();
    assert_eq!(last["message"], "stopped");
}

#[test]
fn a_newer_foreign_or_busy_database_is_refused_untouched() {
    let server = Server::start("");
    let make = |name: &str, sql: &str| {
        rusqlite::Connection::open(server.file(name)).unwrap().execute_batch(sql).unwrap()
    };
    make("newer.db", "PRAGMA application_id = 1096371999; PRAGMA user_version = 99;");
    make("other.db", "CREATE TABLE recipes (name);");
    std::fs::write(
        server.file("notes.db"),
        "these are my notes, and there are a good many of them",
    )
    .unwrap();
    for (name, cause) in [
        ("newer.db", "version 99"),
        ("other.db", "another program"),
        ("notes.db", "not a database"),
        ("games.db", "another server"),
    ] {
        let before = std::fs::read(server.file(name)).unwrap();
        let refused = serve(&server.folder, &format!("--port 0 --db {name}")).output().unwrap();
        let message = String::from_utf8(refused.stderr).unwrap();
        assert!(refused.status.code() == Some(1) && message.contains(cause), "{message}");
        assert_eq!(std::fs::read(server.file(name)).unwrap(), before);
    }
}

#[test]
fn a_database_of_version_1_opens_whole() {
    let mut server = Server::start("");
    let database = rusqlite::Connection::open(server.file("old.db")).unwrap();
    database.execute_batch(include_str!("version-1.sql")).unwrap();
    drop(database);
    server.restart_as(serve(&server.folder, "--port 0 --db old.db"));
    let (_, game) = server.get("/api/games/versiononeaa");
    assert_eq!((&game["rules"], &game["moves"]), (&json!("ayoayo,skip=move"), &json!(["B", "b"])));
    assert_eq!(
        (&game["state"]["reason"], &game["players"]["south"]["name"]),
        (&json!("resignation"), &json!("Adé"))
    );
    assert_eq!(game["clock"]["total"], 300);
}
