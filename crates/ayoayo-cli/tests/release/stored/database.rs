//! Each game of a database is whole, its tokens are good, and it can go on.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::client::{Answer, GAME_FIELDS, Server};
use crate::facts::Facts;
use crate::json::json_facts;
use crate::sandbox::Sandbox;

/// Every game of the database was joined with this retry key.
pub const JOIN_KEY: &str = "retry-key";

/// What the players of a game know. `games.json` lists one for each game of the database.
#[derive(Deserialize, Serialize)]
pub struct StoredGame {
    pub about: String,
    pub id: String,
    pub south_token: String,
    pub north_token: Option<String>,
}

impl StoredGame {
    pub fn path(&self) -> String {
        format!("/api/games/{}", self.id)
    }

    /// The token of the side whose hole this is.
    pub fn token_for(&self, letter: &str) -> &str {
        if letter.starts_with(char::is_uppercase) {
            &self.south_token
        } else {
            self.north_token.as_deref().unwrap()
        }
    }

    pub fn play_first_legal_move(&self, server: &Server) -> Answer {
        let game = server.get(&self.path()).body;
        let ply = game["moves"].as_array().unwrap().len();
        let letter = game["state"]["legal"][0].as_str().unwrap();
        let body = json!({ "ply": ply, "move": letter, "revision": game["revision"] });
        server.post_as(self.token_for(letter), &format!("{}/moves", self.path()), &body)
    }
}

pub fn survey(sandbox: &Sandbox) -> Facts {
    let games: Vec<StoredGame> = serde_json::from_str(&sandbox.read("games.json")).unwrap();
    let start = || Server::start(sandbox.command("serve --port 0 --db games.db"));
    let mut facts = Facts::default();

    let server = start();
    // Before anything slow, since the clocks are running.
    for game in &games {
        note_as_stored(&server, game, &mut facts);
    }
    for game in &games {
        use_secrets(&server, game, &mut facts);
        go_on(&server, game, &mut facts);
    }
    drop(server);

    // What was migrated and then changed must open too.
    let server = start();
    for game in &games {
        let probe = format!("{}: after going on and a restart", game.about);
        note(&mut facts, &probe, server.get(&game.path()), GAME_FIELDS);
    }
    facts
}

fn note(facts: &mut Facts, probe: &str, answer: Answer, pinned: &[&str]) {
    facts.add(probe, format!("status {}", answer.status));
    // The fields' types are the business of the HTTP survey.
    let all = json_facts(&[answer.body], pinned);
    facts.add_all(probe, all.into_iter().filter(|fact| fact.contains(" = ")));
}

fn note_as_stored(server: &Server, game: &StoredGame, facts: &mut Facts) {
    let probe = format!("{}: as stored", game.about);
    let answer = server.get(&game.path());
    for side in ["south", "north"] {
        if let Some(milliseconds) = answer.body["clock"]["left"][side].as_f64() {
            let minutes = (milliseconds / 60_000.0).round();
            facts.add(&probe, format!("{side} has about {minutes} minutes"));
        }
    }
    let pinned = [GAME_FIELDS, &[".id", ".created", ".revision", ".rematch"]].concat();
    note(facts, &probe, answer, &pinned);
}

fn use_secrets(server: &Server, game: &StoredGame, facts: &mut Facts) {
    let probe = format!("{}: secrets", game.about);
    let seat = |token: &str| server.get_as(token, &format!("{}/seat", game.path())).body;
    facts.add(&probe, format!("South's token is for {}", seat(&game.south_token)["side"]));

    let joined = server.post(&format!("{}/join", game.path()), &json!({ "key": JOIN_KEY }));
    // A rematch was never joined, so no key is good for it.
    if let Some(token) = joined.body["token"].as_str() {
        facts.add(&probe, format!("the retry key gets a seat as {}", seat(token)["side"]));
    }
    if let Some(token) = &game.north_token {
        facts.add(&probe, format!("North's token is for {}", seat(token)["side"]));
    }
}

/// Accepts an offer, or else offers a rematch or makes a move.
fn go_on(server: &Server, game: &StoredGame, facts: &mut Facts) {
    let view = server.get(&game.path()).body;
    let answer = if let Some(action) = view["offer"]["action"].as_str() {
        // South made every stored offer.
        server.act(game.north_token.as_deref().unwrap(), &game.path(), action)
    } else if view["state"]["over"] == Value::Bool(false) {
        game.play_first_legal_move(server)
    } else {
        server.act(&game.south_token, &game.path(), "rematch")
    };
    facts.add(&format!("{}: going on", game.about), format!("status {}", answer.status));
}
