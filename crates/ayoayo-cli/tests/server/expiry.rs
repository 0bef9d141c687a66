use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::client::{Server, Table, assert_refused, serve, text};

/// An expiry is in whole seconds, so a life of two can last for nearly three.
const PAST_TWO_SECONDS: Duration = Duration::from_millis(3100);

fn agree(server: &Server, table: &Table, action: &str) -> serde_json::Value {
    server.act(table, &table.south, action);
    let (status, game) = server.act(table, &table.north, action);
    assert_eq!(status, 200, "{game}");
    game
}

/// The paths of games of each kind.
struct Games {
    unplayed: Vec<String>,
    played: Vec<String>,
}

impl Games {
    fn make(server: &Server) -> Games {
        let moved = server.game(json!({}));
        server.play(&moved, 0, "C");
        let taken_back = server.game(json!({}));
        server.play(&taken_back, 0, "C");
        assert_eq!(agree(server, &taken_back, "takeback")["moves"], json!([]));
        let drawn = server.game(json!({}));
        agree(server, &drawn, "draw");
        let resigned = server.game(json!({}));
        server.act(&resigned, &resigned.south, "resign");

        let rematch = text(&agree(server, &resigned, "rematch")["rematch"]);
        let joined = server.game(json!({}));
        let offered = server.game(json!({}));
        server.act(&offered, &offered.south, "draw");
        Games {
            unplayed: vec![format!("/api/games/{rematch}"), joined.path, offered.path],
            played: vec![moved.path, taken_back.path, drawn.path, resigned.path],
        }
    }

    fn assert_only_the_played_stay(&self, server: &mut Server) {
        for path in &self.unplayed {
            assert_refused(server.get(path), 404, "expires");
        }
        // A server's first write also deletes whatever has expired.
        server.restart();
        server.game(json!({}));
        for path in &self.played {
            assert_eq!(server.get(path).0, 200);
        }
        let count = server.database().query_row("SELECT count(*) FROM games", [], |row| row.get(0));
        assert_eq!(count, Ok(self.played.len() as i64 + 1));
    }
}

#[test]
fn a_game_with_no_move_expires_and_a_played_game_stays() {
    let mut server = Server::start("--unplayed-life 2");
    let games = Games::make(&server);
    sleep(PAST_TWO_SECONDS);
    games.assert_only_the_played_stay(&mut server);
}

#[test]
fn a_game_stored_with_no_expiry_is_given_one_only_if_it_was_never_played() {
    let mut server = Server::start("");
    let games = Games::make(&server);
    server.kill();
    // This is how version 0.1.0 stored every joined game.
    server.database().execute("UPDATE games SET expires = NULL", []).unwrap();
    server.restart_as(serve(&server.folder, "--port 0 --db games.db --unplayed-life 2"));
    for path in &games.unplayed {
        assert_eq!(server.get(path).0, 200);
    }
    sleep(PAST_TWO_SECONDS);
    games.assert_only_the_played_stay(&mut server);
}

#[test]
fn joining_starts_the_wait_afresh() {
    let server = Server::start("--invitation-life 60 --unplayed-life 6000");
    let invitation = text(&server.post("/api/games", "", json!({})).1["id"]);
    server.post(&format!("/api/games/{invitation}/join"), "", json!({}));
    let query = "SELECT expires - unixepoch() FROM games";
    let seconds_left: i64 = server.database().query_row(query, [], |row| row.get(0)).unwrap();
    assert!((5900..=6000).contains(&seconds_left), "{seconds_left}");
}
