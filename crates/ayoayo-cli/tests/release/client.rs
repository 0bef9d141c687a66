//! A running `ayo serve`, and requests to it.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Child, Command};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};
use ureq::Agent;
use ureq::http::Request;

const PATIENCE: Duration = Duration::from_secs(60);

/// The fields of a game that its rules and its players decide.
pub const GAME_FIELDS: &[&str] = &[
    ".clock.increment",
    ".clock.per_move",
    ".clock.running",
    ".clock.total",
    ".moves",
    ".offer.action",
    ".offer.by",
    ".players.north.name",
    ".players.south.name",
    ".rules",
    ".series.north",
    ".series.south",
    ".state.legal",
    ".state.over",
    ".state.position",
    ".state.reason",
    ".state.score",
    ".state.winner",
];

pub struct Server {
    process: Child,
    address: String,
    agent: Agent,
}

pub struct Answer {
    pub status: u16,
    /// Null, if it is not JSON.
    pub body: Value,
}

impl Server {
    pub fn start(mut command: Command) -> Server {
        let mut process = command.spawn().unwrap();
        let lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let address = lines.map(Result::unwrap).find_map(|line| address_in(&line));
        let address = address.unwrap_or_else(|| panic!("{command:?} did not start"));
        let config = Agent::config_builder().http_status_as_error(false).proxy(None);
        let agent = config.timeout_global(Some(PATIENCE)).build().into();
        Server { process, address, agent }
    }

    pub fn request(&self, method: &str, path: &str, header: Option<&str>, body: &str) -> Answer {
        let mut request = Request::builder().method(method);
        // The server may hang up after a refusal, so no connection is used twice.
        request =
            request.uri(format!("http://{}{path}", self.address)).header("Connection", "close");
        if let Some(header) = header {
            let (name, value) = header.split_once(": ").unwrap();
            request = request.header(name, value);
        }
        let mut response = self.agent.run(request.body(body).unwrap()).unwrap();
        let text = response.body_mut().read_to_string().unwrap();
        Answer { status: response.status().as_u16(), body: text.parse().unwrap_or_default() }
    }

    pub fn get(&self, path: &str) -> Answer {
        self.request("GET", path, None, "")
    }

    pub fn post(&self, path: &str, body: &Value) -> Answer {
        self.request("POST", path, None, &body.to_string())
    }

    pub fn get_as(&self, token: &str, path: &str) -> Answer {
        self.request("GET", path, Some(&bearer(token)), "")
    }

    pub fn post_as(&self, token: &str, path: &str, body: &Value) -> Answer {
        self.request("POST", path, Some(&bearer(token)), &body.to_string())
    }

    pub fn act(&self, token: &str, game_path: &str, action: &str) -> Answer {
        self.post_as(token, &format!("{game_path}/actions"), &json!({ "action": action }))
    }

    pub fn follow(&self, path: &str) -> Follower {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let opened = tungstenite::client(format!("ws://{}{path}", self.address), stream);
        Follower(opened.unwrap_or_else(|why| panic!("no WebSocket at {path}: {why}")).0)
    }

    /// Stops it as an operator would, so that it closes its database.
    pub fn stop(mut self) {
        let kill = Command::new("kill").arg(self.process.id().to_string()).status();
        assert!(kill.unwrap().success());
        assert!(self.process.wait().unwrap().success());
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub struct Follower(WebSocket<TcpStream>);

impl Follower {
    pub fn next_game(&mut self) -> Value {
        loop {
            if let Message::Text(text) = self.0.read().unwrap() {
                return text.parse().unwrap();
            }
        }
    }
}

fn bearer(token: &str) -> String {
    format!("Authorization: Bearer {token}")
}

fn address_in(line: &str) -> Option<String> {
    let (_, rest) = line.split_once("http://")?;
    Some(rest.split('/').next()?.to_owned())
}
