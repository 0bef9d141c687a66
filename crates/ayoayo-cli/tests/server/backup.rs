//! `ayo backup`.

use std::fs;
use std::process::{Command, Output};
use std::time::SystemTime;

use serde_json::json;

use crate::client::{AYO, Server, serve};

fn back_up(server: &Server, arguments: &str) -> Output {
    let mut command = Command::new(AYO);
    command.arg("backup").args(arguments.split(' ')).current_dir(server.folder.path());
    command.env("HOME", server.folder.path()).env("XDG_DATA_HOME", server.folder.path());
    command.output().unwrap()
}

#[track_caller]
fn assert_copied(output: Output, games: &str) {
    let message = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && message.contains(games), "{output:?}");
}

#[track_caller]
fn assert_fails(output: Output, cause: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && message.contains(cause), "{message}");
}

fn file_names(server: &Server) -> Vec<std::ffi::OsString> {
    let entries = fs::read_dir(server.folder.path()).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    names
}

#[test]
fn a_running_server_is_backed_up_twice_and_restored() {
    let mut server = Server::start("");
    let game = server.game(json!({}));
    assert_copied(back_up(&server, "copy.db --db games.db"), "1 game ");
    server.play(&game, 0, "B");
    server.game(json!({}));
    assert_copied(back_up(&server, "copy.db --db games.db"), "2 games");
    assert_eq!(server.play(&game, 1, "b").status, 200);

    server.restart_as(serve(&server.folder, "--port 0 --db copy.db"));
    assert_eq!(server.get(&game.path).body["moves"], json!(["B"]));
    assert_eq!(server.play(&game, 1, "b").status, 200);
}

/// Windows finds its data folder without the environment.
#[cfg(unix)]
#[test]
fn with_no_flag_it_copies_the_database_that_serve_names() {
    let mut server = Server::start("");
    assert_fails(back_up(&server, "copy.db"), "no such file");
    server.restart_as(serve(&server.folder, "--port 0"));
    server.game(json!({}));
    let line = server.greeting.lines().nth(2).unwrap();
    let path = line.strip_prefix("Online games are kept in ").unwrap();
    assert!(path.ends_with("ayoayo/games.db"));
    assert_copied(back_up(&server, "copy.db"), &format!("1 game from {path}"));
}

#[test]
fn a_refused_backup_changes_nothing() {
    let server = Server::start("");
    let game = server.game(json!({}));
    assert_copied(back_up(&server, "copy.db --db games.db"), "1 game");
    let copy = fs::read(server.file("copy.db")).unwrap();
    fs::write(server.file("empty.db"), "").unwrap();
    fs::write(server.file("notes.txt"), "my notes").unwrap();
    // It opens, and fails only once the copying has begun.
    let mut damaged = copy.clone();
    damaged[4096..8192].fill(0);
    fs::write(server.file("damaged.db"), damaged).unwrap();

    // A database that has been served, though no server has it now.
    let mut served = copy.clone();
    served[18..20].fill(2);
    fs::write(server.file("served.db"), served).unwrap();

    let names = file_names(&server);
    for (arguments, cause) in [
        ("new.db --db missing.db", "missing.db: there is no such file"),
        ("copy.db --db empty.db", "it is empty"),
        ("copy.db --db notes.txt", "not a database"),
        ("copy.db --db damaged.db", "malformed"),
        ("copy.db --db .", "it is a folder"),
        (". --db games.db", "it is a folder"),
        ("backups/ --db games.db", "names a folder"),
        ("- --db games.db", "standard output"),
        ("nowhere/new.db --db games.db", "nowhere"),
        ("notes.txt --db games.db", "not an earlier backup"),
        ("served.db --db games.db", "not an earlier backup"),
        ("./games.db --db games.db", "the same file"),
        ("games.db-wal --db games.db", "own files"),
        ("games.db.lock --db games.db", "own files"),
        ("games.db --db copy.db", "in use"),
    ] {
        assert_fails(back_up(&server, arguments), cause);
        assert_eq!(file_names(&server), names, "{arguments}");
    }
    assert_eq!(fs::read(server.file("copy.db")).unwrap(), copy);
    assert_eq!(fs::read(server.file("notes.txt")).unwrap(), b"my notes");
    assert_eq!(server.play(&game, 0, "C").status, 200);
}

#[cfg(unix)]
#[test]
fn links_lose_no_moves_and_no_files() {
    let server = Server::start("");
    server.game(json!({}));
    fs::write(server.file("copy.db"), "").unwrap();
    std::os::unix::fs::symlink("copy.db", server.file("latest.db")).unwrap();
    std::os::unix::fs::symlink("games.db", server.file("link.db")).unwrap();
    fs::hard_link(server.file("games.db"), server.file("hard.db")).unwrap();

    assert_copied(back_up(&server, "latest.db --db link.db"), "1 game");
    assert!(server.file("latest.db").is_symlink());
    assert_fails(back_up(&server, "copy.db --db hard.db"), "hard links");
    assert_fails(back_up(&server, "link.db --db games.db"), "the same file");
    assert_fails(back_up(&server, "hard.db --db games.db"), "the same file");
}

#[test]
fn the_draft_of_a_killed_backup_is_cleared_and_one_in_progress_is_not() {
    let server = Server::start("");
    let abandoned = fs::File::create(server.file(".ayo-backup-old")).unwrap();
    abandoned.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    drop(abandoned);
    fs::write(server.file(".ayo-backup-new"), "").unwrap();
    assert_copied(back_up(&server, "copy.db --db games.db"), "0 games");
    assert!(!server.file(".ayo-backup-old").exists());
    assert!(server.file(".ayo-backup-new").exists());
}
