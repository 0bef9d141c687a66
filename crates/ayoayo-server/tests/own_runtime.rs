//! `Server`, with its own runtime and signals. This is a program by itself, since it takes over SIGTERM.

#![cfg(unix)]

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;

use ayoayo_server::{Config, Server};

#[test]
fn it_serves_until_a_request_to_terminate() {
    let folder = tempfile::tempdir().unwrap();
    let mut config = Config::new(folder.path().join("games.db"));
    config.port = 0;
    let server = Server::bind(config).unwrap();
    let address = server.url().replace("http://", "").replace('/', "");
    let running = std::thread::spawn(move || server.run());

    let mut stream = TcpStream::connect(address).unwrap();
    stream.write_all(b"GET /api/health HTTP/1.0\r\n\r\n").unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    assert!(response.ends_with(r#"{"status":"ok"}"#), "{response}");

    let terminate = format!("kill -TERM {}", std::process::id());
    assert!(Command::new("sh").args(["-c", &terminate]).status().unwrap().success());
    running.join().unwrap().unwrap();
    assert!(!folder.path().join("games.db-wal").exists());
}
