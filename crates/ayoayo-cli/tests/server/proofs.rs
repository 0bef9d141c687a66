//! `GET /api/solve`, and the tables that the server builds for itself and for the app.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;

use serde_json::{Value, json};

use crate::client::{Server, assert_refused, request};

/// Far too hard to prove with small tables, so the server spends all its time on it.
const HARD: &str = "/api/solve?rules=awari";

fn with_tables(flags: &str, rules: &str) -> Server {
    let server = Server::start(&format!("--tables tables {flags}"));
    server.ayo(&format!("tables build --rules {rules} --seeds 8"));
    server
}

#[test]
fn one_flag_builds_the_tables_and_positions_are_then_proved() {
    let server = Server::start("--tables tables --build-tables 10");
    server.await_log("the tables are ready");
    server.await_log("building a table");
    assert_eq!(server.get("/server.json").body["solves"], true);

    let start = json!({ "A": -4, "B": 2, "C": 6, "D": -2, "E": -10, "F": -2 });
    assert_eq!(server.get("/api/solve").body["moves"], start);
    let position = "1-2-1-0-1-1-2-1-0-2-1-1-0-0-S";
    let answer = server.get(&format!("/api/solve?start={position}&moves=A")).body;
    let solved = server.ayo(&format!("solve --all-moves --position {position} --moves A"));
    assert_eq!(answer["moves"], solved["moves"]);
    for (letter, line) in answer["lines"].as_object().unwrap() {
        assert!(line.as_str().unwrap().starts_with(letter), "{answer}");
    }
}

#[test]
fn earlier_positions_are_respected() {
    let server = with_tables("", "ayoayo");
    let value_of_b =
        |query: &str| server.get(&format!("/api/solve?{query}")).body["moves"]["B"].clone();
    assert_eq!(value_of_b("start=0-1-1-0-0-0-1-0-0-1-0-0-0-0-S"), 2);
    // The same position, where North can answer B by repeating the start.
    assert_eq!(value_of_b("start=0-0-0-1-1-0-1-0-0-0-1-0-0-0-S&moves=DbFf"), 0);
}

#[test]
fn a_request_that_cannot_be_proved_says_why() {
    let server = Server::start("--tables tables");
    assert_eq!(server.get("/server.json").body["solves"], false);
    assert_refused(server.get("/api/solve"), 404, "no tables for ayoayo");

    let server = with_tables("", "ayoayo");
    assert_refused(server.get("/api/solve?rules=kalah"), 404, "no tables for kalah");
    assert_refused(server.get("/api/solve?rules=jerin"), 404, "no tables for jerin");
    assert_refused(server.get("/api/solve?rules=chess"), 400, "chess");
    assert_refused(server.get("/api/solve?position=4-4"), 400, "unknown field `position`");
    assert_refused(server.get("/api/solve?start=4-4"), 400, "15 parts");
    assert_refused(server.get("/api/solve?moves=CZ"), 400, "Z");

    let server = with_tables("--no-solve", "ayoayo");
    assert_eq!(server.get("/server.json").body["solves"], false);
    assert_refused(server.get("/api/solve"), 404, "proves no positions");
}

#[test]
fn a_move_that_is_not_proved_in_time_is_null_and_the_time_is_charged() {
    let server = with_tables("--max-client-solving 1", "awari");
    let easy = "/api/solve?rules=awari&start=1-0-0-0-0-1-0-0-0-0-1-0-0-0-S";
    let proved = server.get(easy);
    assert!(proved.body["moves"]["A"].is_i64(), "{proved:?}");

    assert_eq!(server.get(HARD).body["moves"]["A"], Value::Null);
    assert_refused(server.get(HARD), 429, "seconds of proving");
    assert_eq!(server.get(easy), proved, "what is cached costs nothing");
}

#[test]
fn a_flood_is_refused_past_the_queue_and_games_go_on() {
    let server = with_tables("--proxies 1", "awari");
    let game = server.game(json!({}));
    let address = &server.address;
    let ask = |client: usize| {
        let header = format!("X-Forwarded-For: 192.0.2.{client}\r\n");
        request(address, "GET", HARD, &header, "").unwrap().status
    };
    let statuses: Vec<u16> = thread::scope(|scope| {
        let requests: Vec<_> = (0..20).map(|client| scope.spawn(move || ask(client))).collect();
        assert_eq!(game.play(address, 0, "C").unwrap().status, 200);
        requests.into_iter().map(|request| request.join().unwrap()).collect()
    });
    assert!(statuses.contains(&200) && statuses.contains(&503), "{statuses:?}");
    assert!(statuses.iter().all(|status| [200, 503].contains(status)), "{statuses:?}");
}

#[test]
fn the_apps_tables_are_those_that_the_command_builds() {
    let server = with_tables("", "kalah");
    let mut stream = TcpStream::connect(&server.address).unwrap();
    let host = &server.address;
    write!(
        stream,
        "GET /tables/kalah/08.ayot HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n"
    )
    .unwrap();
    let mut response = Vec::new();
    stream.read_to_end(&mut response).unwrap();
    assert!(response.ends_with(&std::fs::read(server.file("tables/kalah/08.ayot")).unwrap()));

    for path in ["/tables/kalah/13.ayot", "/tables/jerin/01.ayot", "/tables/%ff/01.ayot"] {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
}
