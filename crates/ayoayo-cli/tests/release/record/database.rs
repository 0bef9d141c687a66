//! Has a release's server store a game of every kind.

use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};

use crate::client::{Answer, Server};
use crate::sandbox::Sandbox;
use crate::stored::database::{JOIN_KEY, StoredGame};

const SERVE: &str = "serve --port 0 --db games.db";

/// Gives the names of what it made.
pub fn make(workshop: &Sandbox) -> Vec<&'static str> {
    let server = Server::start(workshop.command(SERVE));
    let mut games = finished_games(&server);
    games.extend(live_games(&server));
    server.stop();

    // Games with no move expire, and the fixtures must not.
    let server = Server::start(in_the_year_2100(workshop.command(SERVE)));
    games.push(invite(&server, "an open invitation", json!({ "rules": "endodoi" })));
    games.push(start(&server, "joined, with no move", json!({}), 0));
    server.stop();

    assert!(!workshop.path("games.db-wal").exists(), "the database is not all in one file");
    workshop.write("games.json", &(serde_json::to_string_pretty(&games).unwrap() + "\n"));
    vec!["games.db", "games.json"]
}

fn finished_games(server: &Server) -> Vec<StoredGame> {
    let played_out = start(server, "played to the end", json!({}), 0);
    while !is_over(server, &played_out) {
        accepted(played_out.play_first_legal_move(server));
    }

    let drawn = start(server, "drawn, with a rematch offered", json!({ "rules": "jerin" }), 2);
    agree(server, &drawn, "draw");
    accepted(server.act(&drawn.south_token, &drawn.path(), "rematch"));

    let timed_out =
        start(server, "lost on time", json!({ "rules": "oware", "clock": { "per_move": 1 } }), 2);
    while !is_over(server, &timed_out) {
        std::thread::sleep(Duration::from_millis(100));
    }

    let resigned =
        start(server, "resigned, and followed by a rematch", json!({ "rules": "awari" }), 3);
    accepted(server.act(&resigned.south_token, &resigned.path(), "resign"));
    let rematch = StoredGame {
        about: "a rematch".to_owned(),
        id: text(&agree(server, &resigned, "rematch")["rematch"]),
        south_token: resigned.north_token.clone().unwrap(),
        north_token: Some(resigned.south_token.clone()),
    };
    play(server, &rematch, 2);
    vec![played_out, drawn, timed_out, resigned, rematch]
}

fn live_games(server: &Server) -> Vec<StoredGame> {
    let mut games = Vec::new();
    for (about, invitation, moves) in [
        ("live, with options", json!({ "rules": "ayoayo,skip=move,take-last-seed=yes" }), 5),
        ("live, with extra moves", json!({ "rules": "kalah,seeds=6" }), 6),
        ("live, with a clock for each move", json!({ "clock": { "per_move": 3600 } }), 3),
        // The increments leave the two sides with different times.
        (
            "live, with a total time",
            json!({ "rules": "oware", "clock": { "total": 7200, "increment": 180 } }),
            5,
        ),
    ] {
        games.push(start(server, about, invitation, moves));
    }
    for action in ["draw", "takeback"] {
        let game = start(server, &format!("live, with a {action} offered"), json!({}), 4);
        accepted(server.act(&game.south_token, &game.path(), action));
        games.push(game);
    }
    games
}

fn invite(server: &Server, about: &str, mut invitation: Value) -> StoredGame {
    invitation["name"] = json!("South player");
    let created = accepted(server.post("/api/games", &invitation));
    StoredGame {
        about: about.to_owned(),
        id: text(&created["id"]),
        south_token: text(&created["token"]),
        north_token: None,
    }
}

fn start(server: &Server, about: &str, invitation: Value, moves: usize) -> StoredGame {
    let mut game = invite(server, about, invitation);
    let joining = json!({ "name": "North player (ọ̀ta)", "key": JOIN_KEY });
    let joined = accepted(server.post(&format!("{}/join", game.path()), &joining));
    game.north_token = Some(text(&joined["token"]));
    play(server, &game, moves);
    game
}

fn play(server: &Server, game: &StoredGame, moves: usize) {
    for _ in 0..moves {
        accepted(game.play_first_legal_move(server));
    }
}

fn agree(server: &Server, game: &StoredGame, action: &str) -> Value {
    accepted(server.act(&game.south_token, &game.path(), action));
    accepted(server.act(game.north_token.as_deref().unwrap(), &game.path(), action))
}

fn is_over(server: &Server, game: &StoredGame) -> bool {
    accepted(server.get(&game.path()))["state"]["over"].as_bool().unwrap()
}

#[track_caller]
fn accepted(answer: Answer) -> Value {
    assert_eq!(answer.status, 200, "{}", answer.body);
    answer.body
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

/// Loads libfaketime into the server itself, since the program `faketime` passes on no signal.
fn in_the_year_2100(mut command: Command) -> Command {
    let mut faketime = Command::new("faketime");
    let library = faketime.args(["-m", "now", "printenv", "LD_PRELOAD"]).output().unwrap().stdout;
    command.env("LD_PRELOAD", String::from_utf8(library).unwrap().trim());
    command.env("FAKETIME", "@2100-01-01 12:00:00").env("FAKETIME_DONT_FAKE_MONOTONIC", "1");
    command
}
