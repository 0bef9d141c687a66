//! A WebSocket that sends the whole game whenever it changes.
//!
//! Each socket reads the latest state at its own pace, so a slow one skips ahead and delays nobody.
//! A player may send their token on it, and is then shown as present while it is open.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use ayoayo::BySide;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};

use super::ServerState;
use super::caller::Caller;
use super::error::ApiError;
use super::extract::PathGame;
use super::games::{take_seat, view_of};
use super::socket::WRITE_TIMEOUT;
use crate::catalogue as say;
use crate::ids::Token;
use crate::presence::{Attendance, Presence};
use crate::referee::OnlineGame;
use crate::registry::GameHandle;
use crate::wire::SeatMessage;

/// The game and a ping are sent this often even if nothing changes. A page cannot see pings, so it
/// needs the game to tell that the connection is alive.
const HEARTBEAT: Duration = Duration::from_secs(10);
const MAX_SILENCE: Duration = Duration::from_secs(45);
/// Room for the longest game. Without a limit, the pongs for a client that only pings would pile up.
const MAX_UNSENT_BYTES: usize = 256 << 10;
/// A client sends only pongs and a token. The default buffers would take 128 KiB each, for
/// every socket.
const READ_BUFFER_BYTES: usize = 256;

pub async fn follow(
    State(state): State<Arc<ServerState>>,
    Extension(caller): Extension<Caller>,
    PathGame(handle): PathGame,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let changes = handle.subscribe().await?;
    let upgrade = upgrade
        .map_err(|_| ApiError::NotAWebSocket)?
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_write_buffer_size(MAX_UNSENT_BYTES)
        .max_message_size(state.config.max_message_bytes)
        .max_frame_size(state.config.max_message_bytes);
    Ok(upgrade.on_upgrade(move |socket| {
        let shutdown = state.shutdown.clone();
        let feed = Feed {
            state,
            presence: handle.room.subscribe(),
            attendance: BySide::default(),
            handle,
            changes,
            socket,
            last_heard: Instant::now(),
            last_ping: Instant::now(),
            _caller: caller,
        };
        shutdown.track(feed.run())
    }))
}

/// One socket that follows one game.
struct Feed {
    state: Arc<ServerState>,
    handle: Arc<GameHandle>,
    changes: watch::Receiver<Arc<OnlineGame>>,
    presence: watch::Receiver<Presence>,
    /// One device may hold both seats.
    attendance: BySide<Option<Attendance>>,
    socket: WebSocket,
    last_heard: Instant,
    last_ping: Instant,
    _caller: Caller,
}

/// Why a feed ends.
enum End {
    /// The socket or the game is gone, so there is nothing to say.
    Gone,
    /// The server closes the socket.
    Close { code: u16, reason: ayoayo::Message },
}

impl Feed {
    async fn run(mut self) {
        let Err(end) = self.send_every_change().await;
        if let End::Close { code, reason } = end {
            let frame = CloseFrame { code, reason: reason.to_string().into() };
            _ = self.send(Message::Close(Some(frame))).await;
        }
    }

    async fn send_every_change(&mut self) -> Result<Infallible, End> {
        loop {
            self.changes.mark_unchanged();
            self.presence.mark_unchanged();
            let game = self.handle.current().await.map_err(|_| End::Gone)?;
            let json = serde_json::to_string(&view_of(&game, &self.handle, &self.state));
            self.send(Message::text(json.expect("a game's JSON has only text for keys"))).await?;
            if self.last_ping.elapsed() >= HEARTBEAT {
                self.last_ping = Instant::now();
                self.send(Message::Ping(Default::default())).await?;
            }
            self.wait_for_change().await?;
            if self.last_heard.elapsed() >= MAX_SILENCE {
                return Err(End::Close { code: close_code::AWAY, reason: say::pings_unanswered() });
            }
        }
    }

    /// Listens to the client until the game changes, or a heartbeat is due.
    async fn wait_for_change(&mut self) -> Result<(), End> {
        let wake_at = Instant::now() + HEARTBEAT;
        loop {
            let received = tokio::select! {
                _ = self.changes.changed() => return Ok(()),
                _ = self.presence.changed() => return Ok(()),
                () = sleep_until(wake_at) => return Ok(()),
                () = self.state.shutdown.requested() => {
                    return Err(End::Close { code: close_code::RESTART, reason: say::stopping() });
                }
                received = self.socket.recv() => received,
            };
            match received {
                Some(Ok(message)) => self.hear(&message).await,
                Some(Err(_)) => {
                    let limit = say::size(self.state.config.max_message_bytes);
                    let reason = say::bad_socket_message(limit);
                    return Err(End::Close { code: close_code::SIZE, reason });
                }
                None => return Err(End::Gone),
            }
        }
    }

    /// Anything but a seat's token only shows that the client is alive.
    async fn hear(&mut self, message: &Message) {
        self.last_heard = Instant::now();
        let Message::Text(text) = message else { return };
        let Ok(SeatMessage { token }) = serde_json::from_str(text) else { return };
        if let Ok(side) = take_seat(&self.handle, Token(token)).await {
            self.attendance[side].get_or_insert_with(|| self.handle.room.enter(side));
        }
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        match timeout(WRITE_TIMEOUT, self.socket.send(message)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(End::Gone),
        }
    }
}
