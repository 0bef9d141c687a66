use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};

pub const AYO: &str = env!("CARGO_BIN_EXE_ayo");

pub struct Server {
    pub child: Child,
    pub address: String,
    pub greeting: String,
    pub folder: TempDir,
}

pub fn serve(folder: &TempDir, flags: &str) -> Command {
    let mut command = Command::new(AYO);
    command.arg("serve").args(flags.split_whitespace()).current_dir(folder.path());
    command.env("HOME", folder.path()).env("XDG_DATA_HOME", folder.path());
    command
}

fn launch(mut command: Command, folder: &TempDir) -> (Child, String, String) {
    let log = std::fs::File::options().create(true).append(true).open(folder.path().join("log"));
    let mut child = command.stdout(Stdio::piped()).stderr(log.unwrap()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let greeting = lines.take(3).map(Result::unwrap).collect::<Vec<_>>().join("\n");
    let address = greeting.split('/').nth(2).expect("it prints its address").to_owned();
    (child, address, greeting)
}

/// What a server says as it refuses to start. One that does start is stopped, and fails the test.
#[track_caller]
pub fn refusal_to_start(mut command: Command) -> String {
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let has_started = BufReader::new(child.stdout.take().unwrap()).lines().next().is_some();
    if has_started {
        child.kill().unwrap();
    }
    let output = child.wait_with_output().unwrap();
    assert!(!has_started, "it started: {command:?}");
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

impl Server {
    pub fn start(flags: &str) -> Server {
        let folder = tempfile::tempdir().unwrap();
        let command = serve(&folder, &format!("--port 0 --db games.db {flags}"));
        let (child, address, greeting) = launch(command, &folder);
        Server { child, address, greeting, folder }
    }

    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    pub fn restart(&mut self) {
        self.restart_as(serve(&self.folder, "--port 0 --db games.db"));
    }

    pub fn restart_as(&mut self, command: Command) {
        self.kill();
        (self.child, self.address, self.greeting) = launch(command, &self.folder);
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.file("games.db")).unwrap()
    }

    /// The log is written a little after the answer.
    #[track_caller]
    pub fn await_log(&self, words: &str) {
        for _ in 0..100 {
            if std::fs::read_to_string(self.file("log")).unwrap().contains(words) {
                return;
            }
            std::thread::sleep(Duration::from_millis(100));
        }
        panic!("the log never said {words}");
    }

    pub fn get(&self, path: &str) -> (u16, Value) {
        request(&self.address, "GET", path, "", "").unwrap()
    }

    pub fn post(&self, path: &str, token: &str, body: Value) -> (u16, Value) {
        post(&self.address, path, token, body).unwrap()
    }

    /// A game with both seats taken.
    pub fn game(&self, invitation: Value) -> Table {
        let (_, created) = self.post("/api/games", "", invitation);
        let path = format!("/api/games/{}", text(&created["id"]));
        let (_, joined) = self.post(&format!("{path}/join"), "", json!({}));
        Table { path, south: text(&created["token"]), north: text(&joined["token"]) }
    }

    pub fn play(&self, table: &Table, ply: usize, letter: &str) -> (u16, Value) {
        table.play(&self.address, ply, letter).unwrap()
    }

    pub fn act(&self, table: &Table, token: &str, action: &str) -> (u16, Value) {
        self.post(&format!("{}/actions", table.path), token, json!({ "action": action }))
    }

    pub fn follow(&self, table: &Table) -> Live {
        let url = format!("ws://{}{}/live", self.address, table.path);
        Live(tungstenite::client(url, TcpStream::connect(&self.address).unwrap()).unwrap().0)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

pub struct Table {
    pub path: String,
    pub south: String,
    pub north: String,
}

impl Table {
    pub fn play(&self, address: &str, ply: usize, letter: &str) -> Option<(u16, Value)> {
        let token = if letter < "a" { &self.south } else { &self.north };
        post(address, &format!("{}/moves", self.path), token, json!({ "ply": ply, "move": letter }))
    }
}

pub struct Live(pub WebSocket<TcpStream>);

impl Live {
    pub fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Message::Text(text) = self.0.read().unwrap()
                && let Some(game) = serde_json::from_str(&text).ok().filter(&wanted)
            {
                return game;
            }
        }
    }
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

pub fn post(address: &str, path: &str, token: &str, body: Value) -> Option<(u16, Value)> {
    let header =
        if token.is_empty() { String::new() } else { format!("Authorization: Bearer {token}\r\n") };
    request(address, "POST", path, &header, &body.to_string())
}

/// The status and the body, or nothing if the server is gone. A body that is not JSON comes as text.
pub fn request(
    address: &str,
    method: &str,
    path: &str,
    headers: &str,
    body: &str,
) -> Option<(u16, Value)> {
    let (mut stream, mut answer) = (TcpStream::connect(address).ok()?, Vec::new());
    let has_host = headers.lines().any(|line| line.starts_with("Host:"));
    let host = if has_host { String::new() } else { format!("Host: {address}\r\n") };
    let head = format!("{host}Connection: close\r\nContent-Length: {}\r\n", body.len());
    stream
        .write_all(format!("{method} {path} HTTP/1.1\r\n{head}{headers}\r\n{body}").as_bytes())
        .ok()?;
    // A refusal may close the connection on what it has not read, after its answer.
    let _ = stream.read_to_end(&mut answer);
    let answer = String::from_utf8_lossy(&answer);
    let (head, body) = answer.split_once("\r\n\r\n")?;
    Some((head[9..12].parse().ok()?, serde_json::from_str(body).unwrap_or(answer.as_ref().into())))
}

#[track_caller]
pub fn assert_refused((status, body): (u16, Value), expected: u16, cause: &str) {
    assert!(status == expected && text(&body["error"]).contains(cause), "{status} {body}");
}
