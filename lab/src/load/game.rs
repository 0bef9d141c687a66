//! One game on the server, with both of its players connected as a page is.

use anyhow::{Context, Result};
use ayoayo::{BySide, Game, Side};
use fastrand::Rng;
use serde_json::json;
use tokio::time::Instant;

use crate::harness::{Connection, GameSocket, text_field};
use crate::random::random_move;

/// Its games are long enough to outlast the benchmark.
const RULES: &str = "oware";
/// A clock gives the server a timer to keep for each game, and this one never runs out.
const SECONDS_PER_MOVE: u32 = 60;

pub struct OnlineGame {
    /// The game's path, as in `/api/games/ID`.
    path: String,
    /// Every move that the server has accepted.
    game: Game,
    players: BySide<Player>,
}

impl OnlineGame {
    /// South creates the game, and North joins it.
    pub async fn open(address: &str) -> Result<OnlineGame> {
        let mut south = Connection::open(address).await?;
        let mut north = Connection::open(address).await?;

        let terms = json!({ "rules": RULES, "clock": { "per_move": SECONDS_PER_MOVE } });
        let created = south.post("/api/games", terms).await?;
        south.token = text_field(&created, "token")?;
        let path = format!("/api/games/{}", text_field(&created, "id")?);

        let joined = north.post(&format!("{path}/join"), json!({})).await?;
        north.token = text_field(&joined, "token")?;

        let players = BySide {
            south: Player::connect(south, address, &path).await?,
            north: Player::connect(north, address, &path).await?,
        };
        Ok(OnlineGame { path, game: Game::new(RULES.parse()?), players })
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// Gives the time at which the opponent saw the move.
    pub async fn play_random_move(&mut self, rng: &mut Rng) -> Result<Instant> {
        let hole = random_move(&self.game, rng).context("the game is over")?;
        let BySide { south, north } = &mut self.players;
        let (mover, opponent) = match hole.side() {
            Side::South => (south, north),
            Side::North => (north, south),
        };

        let ply = self.game.moves().len();
        let path = format!("{}/moves", self.path);
        let body = json!({ "ply": ply, "move": hole.letter() });
        let (_, seen) =
            tokio::try_join!(mover.connection.post(&path, body), opponent.wait_for_moves(ply + 1))?;
        self.game.play(hole)?;
        Ok(seen)
    }

    /// How many of the accepted moves a server does not have in their place.
    pub async fn count_missing_moves(&self, address: &str) -> Result<usize> {
        let stored = Connection::open(address).await?.get(&self.path).await?;
        let moves = self.game.moves().iter().enumerate();
        Ok(moves.filter(|&(ply, hole)| stored["moves"][ply] != hole.to_string()).count())
    }
}

struct Player {
    /// For sending moves.
    connection: Connection,
    /// For hearing of them.
    socket: GameSocket,
}

impl Player {
    async fn connect(connection: Connection, address: &str, game_path: &str) -> Result<Player> {
        let mut socket = GameSocket::open(address, game_path).await?;
        socket.send_token(&connection.token).await?;
        Ok(Player { connection, socket })
    }

    /// Reads the socket until it shows a game of so many moves, and gives the time of that.
    async fn wait_for_moves(&mut self, moves: usize) -> Result<Instant> {
        loop {
            let game = self.socket.next_game().await?;
            if game["moves"].as_array().map(Vec::len) == Some(moves) {
                return Ok(Instant::now());
            }
        }
    }
}
