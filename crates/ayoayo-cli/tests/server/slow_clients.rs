//! Clients that do not read.

use std::io::Write;
use std::net::{SocketAddr, TcpStream};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::json;
use socket2::{Domain, Socket, Type};
use tungstenite::Message;

use crate::client::{Response, Server, text};

/// Over the server's 15 seconds for a write, and under its 45 for an idle connection.
const LONGEST_WAIT: Duration = Duration::from_secs(40);

/// With a small buffer of its own, so that it is the server's that must fill.
fn connect(server: &Server) -> TcpStream {
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    socket.connect(&server.address.parse::<SocketAddr>().unwrap().into()).unwrap();
    socket.into()
}

/// Reading would make room, so only a write that fails can show that the server has hung up.
#[track_caller]
fn assert_cut_off(mut can_write: impl FnMut() -> bool) {
    let started = Instant::now();
    while can_write() {
        assert!(started.elapsed() < LONGEST_WAIT, "the connection is still open");
        sleep(Duration::from_millis(200));
    }
}

#[test]
fn a_client_that_asks_and_never_reads_is_cut_off_and_gives_back_its_place() {
    let server = Server::start("--max-connections 2");
    let licences = text(&server.get("/licences.txt").body);
    let mut stalled = connect(&server);
    // More than the server's send buffer, and less than the system would give it by default.
    for _ in 0..(512 << 10) / licences.len() {
        stalled.write_all(b"GET /licences.txt HTTP/1.1\r\nHost: ayo\r\n\r\n").unwrap();
    }
    assert_cut_off(|| stalled.write_all(b"\r\n").is_ok());
    let _other_place = connect(&server);
    assert!((0..2000).any(|_| server.get("/api/health").status == 200));
}

#[test]
fn an_onlooker_who_never_reads_holds_nobody_up() {
    let server = Server::start("");
    // With this name each state takes over 600 bytes, so 500 of them are more than a socket holds.
    let game = server.game(json!({ "name": "🌱".repeat(64) }));
    let url = server.live_url(&game);
    let (mut stalled, _) = tungstenite::client(url, connect(&server)).unwrap();
    let mut keen = server.follow(&game);
    for action in ["draw", "decline"].repeat(250) {
        let started = Instant::now();
        let Response { status, body: view } = server.act(&game, &game.south, action);
        assert_eq!(status, 200);
        keen.until(|seen| seen["revision"] == view["revision"]);
        assert!(started.elapsed() < Duration::from_secs(10), "it waited for the stalled socket");
    }
    // Pongs keep a socket open, so only being full can end this one.
    assert_cut_off(|| stalled.send(Message::Pong(Default::default())).is_ok());
    server.play(&game, 0, "C");
    keen.until(|view| view["moves"] == json!(["C"]));
}
