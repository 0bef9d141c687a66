//! Starts `ayo serve`, and talks to it.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};

pub const AYO: &str = env!("CARGO_BIN_EXE_ayo");

/// A running `ayo serve`, with a folder of its own for `games.db` and `log`.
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

fn spawn_with_log(mut command: Command, folder: &TempDir) -> Child {
    let log = File::options().create(true).append(true).open(folder.path().join("log")).unwrap();
    command.stdout(Stdio::piped()).stderr(log).spawn().unwrap()
}

impl Server {
    pub fn start(flags: &str) -> Server {
        let folder = tempfile::tempdir().unwrap();
        let command = serve(&folder, &format!("--port 0 --db games.db {flags}"));
        let child = spawn_with_log(command, &folder);
        let mut server = Server { child, address: String::new(), greeting: String::new(), folder };
        server.read_greeting();
        server
    }

    fn read_greeting(&mut self) {
        let lines = BufReader::new(self.child.stdout.take().unwrap()).lines();
        self.greeting = lines.take(3).map(Result::unwrap).collect::<Vec<_>>().join("\n");
        self.address = self.greeting.split('/').nth(2).expect("it prints its address").to_owned();
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    pub fn restart(&mut self) {
        self.restart_as(serve(&self.folder, "--port 0 --db games.db"));
    }

    pub fn restart_as(&mut self, command: Command) {
        self.kill();
        self.child = spawn_with_log(command, &self.folder);
        self.read_greeting();
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Runs a command on the tables in the server's folder, and gives its JSON.
    #[track_caller]
    pub fn ayo(&self, arguments: &str) -> Value {
        let mut command = Command::new(AYO);
        command.args(arguments.split(' ')).args(["--tables", "tables", "--json"]);
        let output = command.current_dir(self.folder.path()).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.file("games.db")).unwrap()
    }

    pub fn query_number(&self, query: &str) -> i64 {
        self.database().query_row(query, [], |row| row.get(0)).unwrap()
    }

    /// The log is written a little after the response.
    #[track_caller]
    pub fn await_log(&self, words: &str) {
        eventually(|| fs::read_to_string(self.file("log")).unwrap().contains(words));
    }

    pub fn get(&self, path: &str) -> Response {
        request(&self.address, "GET", path, "", "").unwrap()
    }

    /// An empty token is not sent.
    pub fn post(&self, path: &str, token: &str, body: Value) -> Response {
        post(&self.address, path, token, body).unwrap()
    }

    /// A request with a token and no body.
    pub fn send(&self, method: &str, path: &str, token: &str) -> Response {
        let header = format!("Authorization: Bearer {token}\r\n");
        request(&self.address, method, path, &header, "").unwrap()
    }

    pub fn create(&self, body: Value) -> Response {
        self.post("/api/games", "", body)
    }

    /// The path of a game that only South has joined.
    pub fn invitation(&self) -> String {
        game_path(&self.create(json!({})).body["id"])
    }

    /// A game with both seats taken.
    pub fn game(&self, body: Value) -> Game {
        let created = self.create(body).body;
        let path = game_path(&created["id"]);
        let joined = self.post(&format!("{path}/join"), "", json!({})).body;
        Game { path, south: text(&created["token"]), north: text(&joined["token"]) }
    }

    pub fn play(&self, game: &Game, ply: usize, letter: &str) -> Response {
        game.play(&self.address, ply, letter).unwrap()
    }

    pub fn act(&self, game: &Game, token: &str, action: &str) -> Response {
        self.post(&format!("{}/actions", game.path), token, json!({ "action": action }))
    }

    pub fn live_url(&self, game: &Game) -> String {
        format!("ws://{}{}/live", self.address, game.path)
    }

    pub fn follow(&self, game: &Game) -> Follower {
        let stream = TcpStream::connect(&self.address).unwrap();
        let (socket, _response) = tungstenite::client(self.live_url(game), stream).unwrap();
        Follower { socket }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

/// A game's path, and its seats' tokens.
pub struct Game {
    pub path: String,
    pub south: String,
    pub north: String,
}

impl Game {
    /// With the token of the side that owns the hole. Nothing, if the server is gone.
    pub fn play(&self, address: &str, ply: usize, letter: &str) -> Option<Response> {
        let token = if letter.contains(char::is_uppercase) { &self.south } else { &self.north };
        post(address, &format!("{}/moves", self.path), token, json!({ "ply": ply, "move": letter }))
    }
}

/// A WebSocket that follows a game.
pub struct Follower {
    pub socket: WebSocket<TcpStream>,
}

impl Follower {
    pub fn next_view(&mut self) -> Value {
        loop {
            if let Message::Text(text) = self.socket.read().unwrap() {
                return serde_json::from_str(&text).unwrap();
            }
        }
    }

    /// It gives up by itself, since heartbeats keep the socket from timing out.
    pub fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let deadline = Instant::now() + Duration::from_secs(30);
        loop {
            let view = self.next_view();
            if is_wanted(&view) {
                return view;
            }
            assert!(Instant::now() < deadline, "the game stayed as {view}");
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Response {
    pub status: u16,
    /// If the body is not JSON, this is the whole response as text, with its headers.
    pub body: Value,
}

/// Waits for something that the server does by itself.
#[track_caller]
pub fn eventually(has_happened: impl Fn() -> bool) {
    for _ in 0..300 {
        if has_happened() {
            return;
        }
        std::thread::sleep(Duration::from_millis(100));
    }
    panic!("it never happened");
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

pub fn game_path(id: &Value) -> String {
    format!("/api/games/{}", text(id))
}

fn post(address: &str, path: &str, token: &str, body: Value) -> Option<Response> {
    let header =
        if token.is_empty() { String::new() } else { format!("Authorization: Bearer {token}\r\n") };
    request(address, "POST", path, &header, &body.to_string())
}

/// Nothing, if the server is gone. Each line of `headers` ends in CRLF.
pub fn request(
    address: &str,
    method: &str,
    path: &str,
    headers: &str,
    body: &str,
) -> Option<Response> {
    let mut message = format!("{method} {path} HTTP/1.1\r\n");
    if !headers.lines().any(|line| line.starts_with("Host:")) {
        message += &format!("Host: {address}\r\n");
    }
    message += &format!("Connection: close\r\nContent-Length: {}\r\n", body.len());
    message += &format!("{headers}\r\n{body}");

    let mut stream = TcpStream::connect(address).ok()?;
    stream.write_all(message.as_bytes()).ok()?;
    let mut received = Vec::new();
    // A refusal may close the connection on what it has not read, after its response.
    let _ = stream.read_to_end(&mut received);
    parse_response(&String::from_utf8_lossy(&received))
}

fn parse_response(whole: &str) -> Option<Response> {
    let (head, body) = whole.split_once("\r\n\r\n")?;
    let status = head.split(' ').nth(1)?.parse().ok()?;
    Some(Response { status, body: serde_json::from_str(body).unwrap_or(whole.into()) })
}

#[track_caller]
pub fn assert_refused(Response { status, body }: Response, expected_status: u16, cause: &str) {
    assert_eq!(status, expected_status, "{body}");
    assert!(text(&body["error"]).contains(cause), "{body}");
    assert!(body["message"]["id"].is_string(), "{body}");
}
