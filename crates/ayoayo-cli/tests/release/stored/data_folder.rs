//! With no flag to name them, the database and the tables are found where a release put them.

use serde_json::Value;

use crate::client::Server;
use crate::facts::Facts;
use crate::sandbox::{Sandbox, copy};

pub fn survey(sandbox: &Sandbox) -> Facts {
    copy(&sandbox.path("tables"), &sandbox.path("data/ayoayo/tables"));
    copy(&sandbox.path("games.db"), &sandbox.path("data/ayoayo/games.db"));
    let mut facts = Facts::default();
    sandbox.probe(&mut facts, "tables verify --json", &[".seeds"]);

    let server = Server::start(sandbox.command("serve --port 0"));
    let games: Value = sandbox.read("games.json").parse().unwrap();
    let answer = server.get(&format!("/api/games/{}", games[0]["id"].as_str().unwrap()));
    facts.add("ayo serve, then GET a stored game", format!("status {}", answer.status));
    facts
}
