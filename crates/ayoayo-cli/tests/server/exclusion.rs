//! One server to a database.

#![cfg(unix)]

use std::fs::{self, File};
use std::os::unix::fs::symlink;

use serde_json::json;

use crate::client::{Server, refusal_to_start, serve};

#[track_caller]
fn assert_excluded(server: &Server, name: &str) {
    let message = refusal_to_start(serve(&server.folder, &format!("--port 0 --db {name}")));
    assert!(message.contains("another server"), "{name}: {message}");
}

#[test]
fn a_second_server_is_refused_by_every_name_of_the_database() {
    let mut server = Server::start("");
    fs::create_dir(server.file("data")).unwrap();
    symlink("data", server.file("linked-folder")).unwrap();
    // The server starts through a chain of links to a file that is not there yet.
    symlink("real.db", server.file("data/link.db")).unwrap();
    symlink("data/link.db", server.file("chain.db")).unwrap();
    server.restart_as(serve(&server.folder, "--port 0 --db chain.db"));
    let game = server.game(json!({}));

    for name in ["chain.db", "data/link.db", "./data/../data/real.db", "linked-folder/real.db"] {
        assert_excluded(&server, name);
    }
    fs::hard_link(server.file("data/real.db"), server.file("hard.db")).unwrap();
    assert_excluded(&server, "hard.db");
    // This is all that version 0.1.0 looks at.
    assert!(File::open(server.file("data/real.db.lock")).unwrap().try_lock().is_err());

    assert_eq!(server.play(&game, 0, "C").status, 200);
    server.restart_as(serve(&server.folder, "--port 0 --db data/real.db"));
    assert_eq!(server.get(&game.path).body["moves"], json!(["C"]));
}

#[cfg(target_os = "linux")]
#[test]
fn neither_deleting_the_lock_nor_renaming_the_database_lets_a_second_server_in() {
    let server = Server::start("");
    fs::remove_file(server.file("games.db.lock")).unwrap();
    assert_excluded(&server, "games.db");
    fs::rename(server.file("games.db"), server.file("renamed.db")).unwrap();
    assert_excluded(&server, "renamed.db");
}

/// The test stands in for that version, which holds a connection and one lock file.
#[test]
fn a_server_of_version_0_1_0_is_respected() {
    let mut server = Server::start("");
    server.kill();
    symlink("games.db", server.file("link.db")).unwrap();
    let connection = server.database();
    connection.execute_batch("SELECT * FROM games").unwrap();
    for lock_name in ["games.db.lock", "link.db.lock"] {
        let lock = File::create(server.file(lock_name)).unwrap();
        lock.lock().unwrap();
        assert_excluded(&server, "link.db");
    }
    fs::hard_link(server.file("games.db"), server.file("hard.db")).unwrap();
    assert_excluded(&server, "hard.db");
}
