//! What outlives a kill, a full disk, a signal and an upgrade.

use std::time::Duration;

use serde_json::{Value, json};

use crate::client::{
    AYO, Game, Response, Server, assert_refused, refusal_to_start, request, serve, text,
};

/// Plays until the server stops answering or the game ends, and gives the moves acknowledged.
fn play_on(address: &str, game: &Game) -> Vec<Value> {
    let mut acknowledged = Vec::new();
    let mut response = request(address, "GET", &game.path, "", "");
    while let Some(Response { status: 200, body: view }) = response {
        let Some(moves) = view["moves"].as_array() else { break };
        acknowledged.clone_from(moves);
        let Some(next) = view["state"]["legal"].get(0) else { break };
        response = game.play(address, moves.len(), &text(next));
    }
    acknowledged
}

#[test]
fn after_a_kill_every_acknowledged_move_is_there_and_play_goes_on() {
    let mut server = Server::start("");
    let games: Vec<Game> =
        (0..6).map(|_| server.game(json!({ "rules": "awari,seeds=6" }))).collect();
    for milliseconds in [3, 7, 13, 19, 29, 41] {
        let address = &server.address.clone();
        let acknowledged: Vec<_> = std::thread::scope(|scope| {
            let players: Vec<_> =
                games.iter().map(|game| scope.spawn(move || play_on(address, game))).collect();
            std::thread::sleep(Duration::from_millis(milliseconds));
            server.kill();
            players.into_iter().map(|player| player.join().unwrap()).collect()
        });
        server.restart();
        for (game, moves) in games.iter().zip(acknowledged) {
            assert!(server.get(&game.path).body["moves"].as_array().unwrap().starts_with(&moves));
        }
    }
    for game in &games {
        play_on(&server.address, game);
        assert_eq!(server.get(&game.path).body["state"]["over"], true);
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
        assert_eq!(server.get("/api/health").status, 200);
        server.kill();
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_refuses_the_move_and_corrupts_nothing() {
    let mut server = Server::start("");
    let game = server.game(json!({ "rules": "awari,seeds=6" }));
    server.restart_as(serve_with_little_room(&server, 240, "games.db"));
    let moves = play_on(&server.address, &game);
    let view = server.get(&game.path).body;
    let next = text(&view["state"]["legal"][0]);
    assert_refused(server.play(&game, moves.len(), &next), 503, "nothing was changed");
    assert_eq!(view["moves"], json!(moves));
    assert_eq!(server.get("/api/health").status, 503);

    server.restart();
    assert_eq!(server.get(&game.path).body, view);
    assert_eq!(server.play(&game, moves.len(), &next).status, 200);
}

#[cfg(unix)]
#[test]
fn a_request_to_terminate_closes_sockets_and_the_database() {
    let mut server = Server::start("");
    let mut follower = server.follow(&server.game(json!({})));
    follower.next_view();
    let signal = format!("kill -TERM {}", server.child.id());
    assert!(std::process::Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    assert!(follower.socket.read().unwrap().is_close());
    assert!(server.child.wait().unwrap().success());
    assert!(!server.file("games.db-wal").exists());
    let log = std::fs::read_to_string(server.file("log")).unwrap();
    let last: Value = serde_json::from_str(log.lines().last().unwrap()).unwrap();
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
        let message = refusal_to_start(serve(&server.folder, &format!("--port 0 --db {name}")));
        assert!(message.contains(cause), "{message}");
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
    let view = server.get("/api/games/versiononeaa").body;
    assert_eq!(view["rules"], "ayoayo,skip=move");
    assert_eq!(view["moves"], json!(["B", "b"]));
    assert_eq!(view["state"]["reason"], "resignation");
    assert_eq!(view["players"]["south"]["name"], "Adé");
    assert_eq!(view["clock"]["total"], 300);
}
