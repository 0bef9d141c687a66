//! A WebSocket that sends the whole game whenever it changes.
//!
//! Each socket reads the latest state at its own pace, so a slow one skips ahead and delays nobody.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use tokio::time::{Instant, sleep_until, timeout};

use super::connections::Caller;
use super::request::{Named, too_long};
use super::socket::WRITE_TIMEOUT;
use super::{Shared, Site};
use crate::lobby::Room;
use crate::refusal::{Answer, Refusal};

/// The game is sent this often even if nothing changes, so that a page can tell a dead connection.
const PULSE: Duration = Duration::from_secs(10);
const LONGEST_SILENCE: Duration = Duration::from_secs(45);
/// Room for the longest game. Without a limit, the pongs for a client that only pings would pile up.
const MOST_UNSENT_BYTES: usize = 256 << 10;
/// Keeps a clock that cannot be ended, because the disk is full, from being tried without a pause.
const SHORTEST_WAIT: Duration = Duration::from_millis(50);

pub async fn follow(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Named(room): Named,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Answer<Response> {
    room.current().await?;
    let most = site.config.max_message_bytes;
    let upgrade = upgrade.map_err(|_| Refusal::bad("this address is for a WebSocket"))?;
    // The default buffers would take 128 KiB for each onlooker.
    let upgrade = upgrade
        .read_buffer_size(256)
        .write_buffer_size(0)
        .max_write_buffer_size(MOST_UNSENT_BYTES)
        .max_message_size(most)
        .max_frame_size(most);
    Ok(upgrade.on_upgrade(async move |mut socket| {
        let (_caller, _running) = (caller, site.stopping.subscribe());
        if let Some((code, reason)) = relay(&site, &room, &mut socket).await {
            send(&mut socket, Message::Close(Some(CloseFrame { code, reason: reason.into() })))
                .await;
        }
    }))
}

/// Ends with why the socket is to be closed, unless it is gone already.
async fn relay(site: &Site, room: &Arc<Room>, socket: &mut WebSocket) -> Option<(u16, String)> {
    let (mut changes, mut stopping) = (room.watch().await.ok()?, site.stopping.subscribe());
    let (mut heard, mut pinged) = (Instant::now(), Instant::now());
    loop {
        changes.mark_unchanged();
        let (game, now) = (room.current().await.ok()?, site.lobby.storage.now());
        send(socket, Message::text(serde_json::to_string(&game.view(now)).ok()?)).await?;
        if pinged.elapsed() >= PULSE {
            pinged = Instant::now();
            send(socket, Message::Ping(Default::default())).await?;
        }
        let time_left =
            game.deadline().map(|deadline| Duration::from_millis(deadline.saturating_sub(now)));
        let wake = Instant::now() + time_left.unwrap_or(PULSE).clamp(SHORTEST_WAIT, PULSE);
        loop {
            tokio::select! {
                _ = changes.changed() => break,
                () = sleep_until(wake) => break,
                _ = stopping.wait_for(|&it| it) => return Some((close_code::RESTART, "the server is stopping".into())),
                message = socket.recv() => match message? {
                    Ok(_) => heard = Instant::now(),
                    Err(_) => return Some((close_code::SIZE, too_long("message", site.config.max_message_bytes) + ", or is broken")),
                },
            }
        }
        if heard.elapsed() >= LONGEST_SILENCE {
            return Some((close_code::AWAY, "pings went unanswered".into()));
        }
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(WRITE_TIMEOUT, socket.send(message)).await.ok()?.ok()
}
