use std::net::TcpStream;
use std::time::Duration;

use serde_json::json;
use tungstenite::Message;

use crate::client::{Server, assert_refused, request, text};

#[test]
fn a_message_over_the_limit_is_refused() {
    let server = Server::start("");
    let padded = |bytes: usize| format!("{{}}{}", " ".repeat(bytes - 2));
    let create = |body: &str| request(&server.address, "POST", "/api/games", "", body).unwrap();
    assert_eq!(create(&padded(16 << 10)).0, 200);
    assert_refused(create(&padded((16 << 10) + 1)), 413, "16 KiB");
    let mut live = server.follow(&server.game(json!({})));
    live.until(|_| true);
    live.0.send(Message::text(padded(17 << 10))).unwrap();
    let Ok(Message::Close(Some(frame))) = live.0.read() else { panic!("it stayed open") };
    assert!(frame.reason.contains("16 KiB"));
}

#[test]
fn games_are_counted_for_the_client_that_the_proxy_saw() {
    for (flags, statuses) in [("", [200, 429, 429, 429]), ("--proxies 1", [200, 429, 429, 200])] {
        let server = Server::start(&format!("--max-client-games 1 {flags}"));
        let answers = ["10.0.0.1", "10.0.0.1", "10.0.0.9, 10.0.0.1", "10.0.0.2"].map(|chain| {
            let header = format!("X-Forwarded-For: {chain}\r\n");
            request(&server.address, "POST", "/api/games", &header, "{}").unwrap()
        });
        assert_eq!(answers.each_ref().map(|it| it.0), statuses);
        assert_refused(answers[1].clone(), 429, "limit of 1 new games an hour");
    }
}

#[test]
fn connections_are_limited_and_given_back() {
    for (flags, whose) in [
        ("--max-connections 4", "the server"),
        ("--max-client-connections 4", "this client"),
        ("--max-client-connections 4 --proxies 1", "this client"),
    ] {
        let server = Server::start(flags);
        let table = server.game(json!({}));
        let connect = || {
            let url = format!("ws://{}{}/live", server.address, table.path);
            tungstenite::client(url, TcpStream::connect(&server.address).unwrap()).ok()
        };
        // An earlier request may not have given its place back yet.
        let sockets: Vec<_> = std::iter::repeat_with(connect).take(200).flatten().take(5).collect();
        assert_eq!(sockets.len(), 4);
        assert_refused(
            server.get(&table.path),
            429,
            &format!("{whose} is at the limit of 4 connections"),
        );
        drop(sockets);
        assert!((0..2000).any(|_| server.get(&table.path).0 == 200));
    }
}

#[test]
fn an_invitation_expires_and_a_played_game_stays() {
    let mut server = Server::start("--invitation-life 2");
    let table = server.game(json!({}));
    let unanswered =
        format!("/api/games/{}", text(&server.post("/api/games", "", json!({})).1["id"]));
    std::thread::sleep(Duration::from_millis(3100));
    assert_refused(server.post(&format!("{unanswered}/join"), "", json!({})), 404, "expires");
    server.restart();
    assert_eq!(server.play(&table, 0, "C").0, 200);
    let database = rusqlite::Connection::open(server.file("games.db")).unwrap();
    assert_eq!(database.query_row("SELECT count(*) FROM games", [], |row| row.get(0)), Ok(1));
}
