//! That the flags set each kind of game's life, and that an expired game is refused and deleted.

use serde_json::{Value, json};

use crate::client::{Game, Server, assert_refused, game_path, serve};

/// Restarts the server as if this many seconds had passed, by making every expiry that much earlier.
fn skip_ahead(server: &mut Server, seconds: i64) {
    server.kill();
    server.database().execute("UPDATE games SET expires = expires - ?1", [seconds]).unwrap();
    server.restart();
}

fn agree(server: &Server, game: &Game, action: &str) -> Value {
    server.act(game, &game.south, action);
    let accepted = server.act(game, &game.north, action);
    assert_eq!(accepted.status, 200, "{}", accepted.body);
    accepted.body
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

        let rematch = game_path(&agree(server, &resigned, "rematch")["rematch"]);
        let joined = server.game(json!({}));
        let offered = server.game(json!({}));
        server.act(&offered, &offered.south, "draw");
        Games {
            unplayed: vec![rematch, joined.path, offered.path],
            played: vec![moved.path, taken_back.path, drawn.path, resigned.path],
        }
    }

    fn assert_only_the_played_outlast(&self, server: &mut Server, seconds: i64) {
        for path in &self.unplayed {
            assert_eq!(server.get(path).status, 200);
        }
        // An expiry is the last second in which a game is there.
        skip_ahead(server, seconds + 1);
        for path in &self.unplayed {
            assert_refused(server.get(path), 404, "expires");
        }
        // A server's first write also deletes whatever has expired.
        server.game(json!({}));
        for path in &self.played {
            assert_eq!(server.get(path).status, 200);
        }
        assert_eq!(server.query_number("SELECT count(*) FROM games"), self.played.len() as i64 + 1);
    }
}

#[test]
fn an_invitation_expires_and_a_joined_game_stays() {
    let mut server = Server::start("--invitation-life 600");
    let game = server.game(json!({}));
    let invitation = server.invitation();
    skip_ahead(&mut server, 601);
    assert_refused(server.post(&format!("{invitation}/join"), "", json!({})), 404, "expires");
    assert_eq!(server.play(&game, 0, "C").status, 200);
    assert_eq!(server.query_number("SELECT count(*) FROM games"), 1);
}

#[test]
fn a_game_with_no_move_expires_and_a_played_game_stays() {
    let mut server = Server::start("--unplayed-life 600");
    Games::make(&server).assert_only_the_played_outlast(&mut server, 600);
}

#[test]
fn a_game_stored_with_no_expiry_is_given_one_only_if_it_was_never_played() {
    let mut server = Server::start("");
    let games = Games::make(&server);
    server.kill();
    // This is how version 0.1.0 stores every joined game.
    server.database().execute("UPDATE games SET expires = NULL", []).unwrap();
    server.restart_as(serve(&server.folder, "--port 0 --db games.db --unplayed-life 600"));
    games.assert_only_the_played_outlast(&mut server, 600);
}

#[test]
fn joining_starts_the_wait_afresh() {
    let server = Server::start("--invitation-life 60 --unplayed-life 6000");
    server.game(json!({}));
    let seconds_left = server.query_number("SELECT expires - unixepoch() FROM games");
    assert!((5900..=6000).contains(&seconds_left), "{seconds_left}");
}
