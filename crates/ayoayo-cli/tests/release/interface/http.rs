//! The server's routes, statuses and JSON, and its WebSocket.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::client::{Answer, GAME_FIELDS, Server};
use crate::facts::Facts;
use crate::json::json_facts;
use crate::sandbox::Sandbox;

const SOUTH: Option<&str> = Some("Authorization: Bearer $SOUTH");
const NORTH: Option<&str> = Some("Authorization: Bearer $NORTH");

const OTHER_FIELDS: &[&str] = &[".online", ".public_url", ".seeds", ".side", ".status"];

/// Requests name ids and tokens by variables, so that they read the same in every run.
struct Session<'a> {
    server: Server,
    facts: &'a mut Facts,
    variables: BTreeMap<&'static str, String>,
}

pub fn survey(sandbox: &Sandbox) -> Facts {
    let mut facts = Facts::default();
    let mut session = Session::start(sandbox, "--db new.db --tables tables", &mut facts);
    site(&mut session);
    seats(&mut session);
    moves(&mut session);
    actions(&mut session);
    clocks(&mut session);
    bad_requests(&mut session);
    drop(session);

    let flags = "--db limited.db --host 127.0.0.1 --public-url https://example.org/ayo --no-open \
        --proxies 1 --max-message-bytes 64 --max-connections 50 --max-client-connections 50 \
        --max-client-games 1 --invitation-life 600";
    limits(&mut Session::start(sandbox, flags, &mut facts));
    facts
}

fn site(session: &mut Session) {
    for path in [
        "/",
        "/health",
        "/api/health",
        "/server.json",
        "/api/tables?position=1-0-1-0-0-1-0-1-0-0-1-0-22-21-S",
        "/api/tables?rules=kalah&position=1-0-1-0-0-0-0-1-0-0-0-0-22-23-S",
        "/api/tables?rules=jerin&position=4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",
        "/api/tables?position=nonsense",
    ] {
        session.send("site", None, &format!("GET {path}"), "");
    }
}

fn seats(session: &mut Session) {
    session.send("no body", None, "POST /api/games", "");
    session.send("an unknown field", None, "POST /api/games", r#"{"colour":"red"}"#);
    let either = session.request(None, "POST /api/games", r#"{"side":"random"}"#);
    session.facts.add("invite with the side random", format!("status {}", either.status));

    let invitation = r#"{"rules":"ayoayo","side":"north","name":"North player"}"#;
    let created = session.send("invite", None, "POST /api/games", invitation);
    session.set("$ID", &created["id"]);
    session.set("$NORTH", &created["token"]);
    session.send("waiting", None, "GET /api/games/$ID", "");
    session.send("waiting", NORTH, "POST /api/games/$ID/actions", r#"{"action":"draw"}"#);

    let joining = r#"{"name":"South player","key":"secret"}"#;
    let joined = session.send("join", None, "POST /api/games/$ID/join", joining);
    session.set("$SOUTH", &joined["token"]);
    for body in [r#"{"key":"secret"}"#, r#"{"retry_key":"secret"}"#] {
        let again = session.send("join again", None, "POST /api/games/$ID/join", body);
        let is_same = again["token"] == joined["token"];
        session.facts.add("join again", format!("{body} gives the same token: {is_same}"));
    }
    session.send("full", None, "POST /api/games/$ID/join", "{}");
    for header in [SOUTH, NORTH, None, Some("Authorization: Bearer wrong")] {
        session.send("seat", header, "GET /api/games/$ID/seat", "");
    }
}

fn moves(session: &mut Session) {
    let route = "POST /api/games/$ID/moves";
    let mut follower = session.server.follow(&session.expand("/api/games/$ID/live"));
    session.note_json("WebSocket /api/games/$ID/live, at once", &follower.next_game());

    let game = session.send("move", SOUTH, route, r#"{"ply":0,"move":"B"}"#);
    let mut heard = follower.next_game();
    // The game is also sent every ten seconds, so one from before the move may come first.
    if heard["revision"] != game["revision"] {
        heard = follower.next_game();
    }
    session.note_json("WebSocket /api/games/$ID/live, after a move", &heard);

    session.set("$REVISION", &game["revision"]);
    session.send("repeated", SOUTH, route, r#"{"ply":0,"move":"B"}"#);
    session.send("wrong turn", SOUTH, route, r#"{"ply":1,"move":"A"}"#);
    session.send("stale", NORTH, route, r#"{"ply":5,"move":"b"}"#);
    session.send("stale", NORTH, route, r#"{"ply":1,"move":"b","revision":0}"#);
    session.send("empty hole", NORTH, route, r#"{"ply":1,"move":"c"}"#);
    session.send("no token", None, route, r#"{"ply":1,"move":"b"}"#);
    session.send("move", NORTH, route, r#"{"ply":1,"move":"b","revision":$REVISION}"#);
}

fn actions(session: &mut Session) {
    let route = "POST /api/games/$ID/actions";
    session.send("stale", SOUTH, route, r#"{"action":"draw","revision":0}"#);
    let game = session.send("offer", SOUTH, route, r#"{"action":"draw"}"#);
    session.set("$REVISION", &game["revision"]);
    session.send("answer", NORTH, route, r#"{"action":"decline","revision":$REVISION}"#);
    session.send("offer", NORTH, route, r#"{"action":"takeback"}"#);
    session.send("accept", SOUTH, route, r#"{"action":"takeback"}"#);
    session.send("end", NORTH, route, r#"{"action":"resign"}"#);
    session.send("over", NORTH, "POST /api/games/$ID/moves", r#"{"ply":1,"move":"b"}"#);
    session.send("offer", NORTH, route, r#"{"action":"rematch"}"#);
    let game = session.send("accept", SOUTH, route, r#"{"action":"rematch"}"#);

    session.set("$ID", &game["rematch"]);
    session.send("rematch", SOUTH, "GET /api/games/$ID/seat", "");
    session.send("rematch, offer", SOUTH, route, r#"{"action":"draw"}"#);
    session.send("rematch, accept", NORTH, route, r#"{"action":"draw"}"#);
}

fn clocks(session: &mut Session) {
    for clock in [r#"{"per_move":3600}"#, r#"{"total":10800,"increment":180}"#, r#"{"total":600}"#]
    {
        let label = format!("clock {clock}");
        let invitation = format!(r#"{{"rules":"oware","side":"south","clock":{clock}}}"#);
        let created = session.send("clock", None, "POST /api/games", &invitation);
        session.set("$ID", &created["id"]);
        session.set("$SOUTH", &created["token"]);
        let joined = session.send(&label, None, "POST /api/games/$ID/join", "");
        session.set("$NORTH", &joined["token"]);
        let moves = "/api/games/$ID/moves";
        // What the clock does before both have moved is left open, so this answer is not noted.
        session.request(SOUTH, &format!("POST {moves}"), r#"{"ply":0,"move":"F"}"#);
        session.send(&label, NORTH, &format!("POST {moves}"), r#"{"ply":1,"move":"f"}"#);
    }
}

fn bad_requests(session: &mut Session) {
    for body in ["not JSON", r#"{"rules":"chess"}"#, r#"{"clock":{"per_move":0}}"#] {
        session.send("bad", None, "POST /api/games", body);
    }
    session.send("another site", Some("Sec-Fetch-Site: cross-site"), "POST /api/games", "{}");
    session.send("missing", None, "GET /api/games/nosuchgame", "");
    session.send("missing", None, "GET /api/nothing", "");
    session.send("wrong method", None, "POST /api/health", "");
}

fn limits(session: &mut Session) {
    let first = Some("X-Forwarded-For: 192.0.2.1");
    let second = Some("X-Forwarded-For: 192.0.2.2");
    session.send("limits", None, "GET /server.json", "");
    session.send(
        "limits",
        first,
        "POST /api/games",
        &format!(r#"{{"name":"{}"}}"#, "x".repeat(60)),
    );
    session.send("limits, first game", first, "POST /api/games", "{}");
    session.send("limits, second game", first, "POST /api/games", "{}");
    session.send("limits, first game", second, "POST /api/games", "{}");
}

impl<'a> Session<'a> {
    fn start(sandbox: &Sandbox, flags: &str, facts: &'a mut Facts) -> Session<'a> {
        let server = Server::start(sandbox.command(&format!("serve --port 0 {flags}")));
        Session { server, facts, variables: BTreeMap::new() }
    }

    fn set(&mut self, variable: &'static str, value: &Value) {
        let text = value.as_str().map_or(value.to_string(), str::to_owned);
        self.variables.insert(variable, text);
    }

    fn expand(&self, template: &str) -> String {
        let mut text = template.to_owned();
        for (variable, value) in &self.variables {
            text = text.replace(variable, value);
        }
        text
    }

    /// A route is a method and a path.
    fn request(&self, header: Option<&str>, route: &str, body: &str) -> Answer {
        let (method, path) = route.split_once(' ').unwrap();
        let header = header.map(|header| self.expand(header));
        self.server.request(method, &self.expand(path), header.as_deref(), &self.expand(body))
    }

    /// Notes the answer under the request's own text, so that editing a request loses its facts.
    fn send(&mut self, label: &str, header: Option<&str>, route: &str, body: &str) -> Value {
        let mut probe = format!("{label}: {route}");
        if let Some(header) = header {
            probe += &format!(" ({header})");
        }
        if !body.is_empty() {
            probe += &format!(" {body}");
        }
        let answer = self.request(header, route, body);
        self.facts.add(&probe, format!("status {}", answer.status));
        self.note_json(&probe, &answer.body);
        answer.body
    }

    fn note_json(&mut self, probe: &str, body: &Value) {
        let pinned = [GAME_FIELDS, OTHER_FIELDS].concat();
        self.facts.add_all(probe, json_facts(std::slice::from_ref(body), &pinned));
    }
}
