//! Who is at a game's board, and their greetings. None of it is stored.

use std::time::Duration;

use ayoayo::{BySide, Side};
use serde::{Deserialize, Serialize};
use tokio::sync::watch;

use crate::time::Uptime;

pub const TIME_BETWEEN_GREETINGS: Duration = Duration::from_secs(3);

/// All that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Greeting {
    Hello,
    GoodLuck,
    WellPlayed,
    Thanks,
    GoodGame,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Presence {
    /// The open sockets that have shown each side's token.
    pub sockets: BySide<usize>,
    /// Each side's latest, and when it was sent.
    pub greetings: BySide<Option<(Greeting, Uptime)>>,
}

/// One game's [`Presence`], which can be watched.
#[derive(Default)]
pub struct Room(watch::Sender<Presence>);

/// Counts a player as present until it is dropped.
pub struct Attendance {
    presence: watch::Sender<Presence>,
    side: Side,
}

impl Room {
    pub fn presence(&self) -> Presence {
        *self.0.borrow()
    }

    pub fn subscribe(&self) -> watch::Receiver<Presence> {
        self.0.subscribe()
    }

    pub fn enter(&self, side: Side) -> Attendance {
        self.0.send_modify(|presence| presence.sockets[side] += 1);
        Attendance { presence: self.0.clone(), side }
    }

    /// Returns false, and sends nothing, if it is too soon after that side's last.
    pub fn greet(&self, side: Side, greeting: Greeting, now: Uptime) -> bool {
        self.0.send_if_modified(|presence| {
            let latest = &mut presence.greetings[side];
            if latest.is_some_and(|(_, sent)| now < sent + TIME_BETWEEN_GREETINGS) {
                return false;
            }
            *latest = Some((greeting, now));
            true
        })
    }
}

impl Drop for Attendance {
    fn drop(&mut self) {
        self.presence.send_modify(|presence| presence.sockets[self.side] -= 1);
    }
}
