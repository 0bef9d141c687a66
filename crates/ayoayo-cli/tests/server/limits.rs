//! The limits on messages, new games and connections.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;
use tungstenite::Message;

use crate::client::{Server, assert_refused, request};

#[test]
fn a_message_over_the_limit_is_refused() {
    let server = Server::start("");
    let padded = |bytes: usize| format!("{{}}{}", " ".repeat(bytes - 2));
    let create = |body: &str| request(&server.address, "POST", "/api/games", "", body).unwrap();
    assert_eq!(create(&padded(16 << 10)).status, 200);
    assert_refused(create(&padded((16 << 10) + 1)), 413, "16 KiB");
    let mut follower = server.follow(&server.game(json!({})));
    follower.next_view();
    follower.socket.send(Message::text(padded(17 << 10))).unwrap();
    let Ok(Message::Close(Some(frame))) = follower.socket.read() else { panic!("it stayed open") };
    assert!(frame.reason.contains("16 KiB"));
}

#[test]
fn a_chunked_body_is_too_large_only_if_it_is_over_the_limit() {
    let server = Server::start("");
    let post_chunks = |chunks: &str| {
        let head = "POST /api/games HTTP/1.1\r\nHost: ayo\r\nConnection: close\r\n\
            Transfer-Encoding: chunked\r\n\r\n";
        let mut stream = TcpStream::connect(&server.address).unwrap();
        stream.write_all(format!("{head}{chunks}").as_bytes()).unwrap();
        let mut status_line = [0; "HTTP/1.1 200".len()];
        stream.read_exact(&mut status_line).unwrap();
        String::from_utf8_lossy(&status_line).into_owned()
    };
    let length = (16 << 10) + 1;
    let too_long = format!("{length:x}\r\n{}\r\n0\r\n\r\n", " ".repeat(length));
    assert_eq!(post_chunks(&too_long), "HTTP/1.1 413");
    assert_eq!(post_chunks("2\r\n{}\r\nnot a length\r\n"), "HTTP/1.1 400");
}

#[test]
fn games_are_counted_for_the_client_that_the_proxy_saw() {
    for (flags, statuses) in [("", [200, 429, 429, 429]), ("--proxies 1", [200, 429, 429, 200])] {
        let server = Server::start(&format!("--max-client-games 1 {flags}"));
        let responses = ["10.0.0.1", "10.0.0.1", "10.0.0.9, 10.0.0.1", "10.0.0.2"].map(|chain| {
            let header = format!("X-Forwarded-For: {chain}\r\n");
            request(&server.address, "POST", "/api/games", &header, "{}").unwrap()
        });
        assert_eq!(responses.each_ref().map(|response| response.status), statuses);
        assert_refused(responses[1].clone(), 429, "limit of 1 new games an hour");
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
        let game = server.game(json!({}));
        let connect = || {
            let url = server.live_url(&game);
            tungstenite::client(url, TcpStream::connect(&server.address).unwrap()).ok()
        };
        // An earlier request may not have given its place back yet.
        let sockets: Vec<_> = std::iter::repeat_with(connect).take(200).flatten().take(5).collect();
        assert_eq!(sockets.len(), 4);
        assert_refused(
            server.get(&game.path),
            429,
            &format!("{whose} is at the limit of 4 connections"),
        );
        drop(sockets);
        assert!((0..2000).any(|_| server.get(&game.path).status == 200));
    }
}
