//! The two players of one game, connected as a page is.

use anyhow::{Context, Result, ensure};
use ayoayo::Game;
use fastrand::Rng;
use futures_util::StreamExt;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::random_move;

/// Its games are long enough to outlast the benchmark.
const RULES: &str = "oware";

struct Http(BufReader<TcpStream>);

impl Http {
    async fn connect(address: &str) -> Result<Http> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Http(BufReader::with_capacity(1024, stream)))
    }

    async fn ask(&mut self, line: &str, token: &str, body: Value) -> Result<Value> {
        let body = body.to_string();
        let head = format!(
            "Host: load\r\nAuthorization: Bearer {token}\r\nContent-Length: {}",
            body.len()
        );
        self.0.write_all(format!("{line} HTTP/1.1\r\n{head}\r\n\r\n{body}").as_bytes()).await?;
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            ensure!(self.0.read_line(&mut head).await? > 0, "the server hung up");
        }
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.context("an answer has no length")?.parse()?];
        self.0.read_exact(&mut body).await?;
        ensure!(head.starts_with("HTTP/1.1 200"), "{line}: {}", String::from_utf8_lossy(&body));
        Ok(serde_json::from_slice(&body)?)
    }
}

struct Player {
    token: String,
    http: Http,
    socket: WebSocketStream<TcpStream>,
}

impl Player {
    async fn new(address: &str, path: &str, http: Http, seat: &Value) -> Result<Player> {
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let (url, stream) =
            (format!("ws://{address}{path}/live"), TcpStream::connect(address).await?);
        let (socket, _) = client_async_with_config(url, stream, Some(config)).await?;
        Ok(Player { token: seat["token"].as_str().context("no token came")?.into(), http, socket })
    }
}

async fn hear_of(socket: &mut WebSocketStream<TcpStream>, moves: usize) -> Result<Instant> {
    loop {
        let message = socket.next().await.context("a socket closed")??;
        if message.is_text() && count_moves(&serde_json::from_str(message.to_text()?)?) == moves {
            return Ok(Instant::now());
        }
    }
}

fn count_moves(game: &Value) -> usize {
    game["moves"].as_array().map_or(0, Vec::len)
}

pub struct Table {
    path: String,
    game: Game,
    players: [Player; 2],
}

impl Table {
    pub async fn open(address: &str) -> Result<Table> {
        let (mut south, mut north) = (Http::connect(address).await?, Http::connect(address).await?);
        let created = south
            .ask("POST /api/games", "", json!({ "rules": RULES, "clock": { "per_move": 60 } }))
            .await?;
        let path = format!("/api/games/{}", created["id"].as_str().context("no id came")?);
        let joined = north.ask(&format!("POST {path}/join"), "", json!({})).await?;
        let players = [
            Player::new(address, &path, south, &created).await?,
            Player::new(address, &path, north, &joined).await?,
        ];
        Ok(Table { path, game: Game::new(RULES.parse()?), players })
    }

    /// Plays a random move, and gives when the opponent saw it, unless the game is over.
    pub async fn play(&mut self, rng: &mut Rng) -> Result<Option<Instant>> {
        let Some(hole) = random_move(&self.game, rng) else { return Ok(None) };
        let (ply, side) = (self.game.moves().len(), hole.side() as usize);
        let [mover, opponent] = self.players.get_disjoint_mut([side, 1 - side])?;
        let (line, body) =
            (format!("POST {}/moves", self.path), json!({ "ply": ply, "move": hole.letter() }));
        let (_, seen) = tokio::try_join!(
            mover.http.ask(&line, &mover.token, body),
            hear_of(&mut opponent.socket, ply + 1)
        )?;
        self.game.play(hole)?;
        Ok(Some(seen))
    }

    pub async fn missing_moves(&self, address: &str) -> Result<usize> {
        let stored =
            Http::connect(address).await?.ask(&format!("GET {}", self.path), "", json!({})).await?;
        let is_missing =
            |(ply, hole): &(usize, &ayoayo::Hole)| stored["moves"][*ply] != hole.to_string();
        Ok(self.game.moves().iter().enumerate().filter(is_missing).count())
    }
}
