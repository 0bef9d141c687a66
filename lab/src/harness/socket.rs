//! A live socket to one game.

use anyhow::{Context, Result};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use super::http::READ_BUFFER_BYTES;

pub struct GameSocket(WebSocketStream<TcpStream>);

impl GameSocket {
    /// `game_path` is as in `/api/games/ID`.
    pub async fn open(address: &str, game_path: &str) -> Result<GameSocket> {
        let url = format!("ws://{address}{game_path}/live");
        let stream = TcpStream::connect(address).await?;
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
        let (socket, _response) = client_async_with_config(url, stream, Some(config)).await?;
        Ok(GameSocket(socket))
    }

    /// Shows a player as present.
    pub async fn send_token(&mut self, token: &str) -> Result<()> {
        Ok(self.0.send(json!({ "token": token }).to_string().into()).await?)
    }

    pub async fn next_game(&mut self) -> Result<Value> {
        loop {
            let message = self.0.next().await.context("a socket closed")??;
            if message.is_text() {
                return Ok(serde_json::from_str(message.to_text()?)?);
            }
        }
    }
}
