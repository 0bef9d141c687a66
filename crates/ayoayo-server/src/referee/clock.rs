//! A game's clock. Its times are milliseconds of the server's uptime, so it stops when the server does.

use ayoayo::{BySide, Event, Side};
use serde::{Deserialize, Serialize};

use crate::refusal::{Answer, Refusal};

/// Returning an increment that is already spent leaves this much, so that no takeback ends a game.
const LEAST_AFTER_TAKEBACK: u64 = 1000;

/// In seconds.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Control {
    #[serde(skip_serializing_if = "Option::is_none")]
    per_move: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    total: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    increment: Option<u32>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Clock {
    pub control: Control,
    /// As the running side's turn began.
    left: BySide<u64>,
    /// Whose time runs, and from when.
    running: Option<(Side, u64)>,
}

#[derive(Serialize)]
pub struct Reading {
    #[serde(flatten)]
    control: Control,
    left: BySide<u64>,
    running: Option<Side>,
    /// How much longer the running side may watch the last move for nothing.
    delay: u64,
}

impl Clock {
    pub fn new(control: Control) -> Answer<Clock> {
        let seconds = match control {
            Control { per_move: Some(it @ 1..=3600), total: None, increment: None } => it,
            Control {
                per_move: None,
                total: Some(it @ 1..=10_800),
                increment: None | Some(..=180),
            } => it,
            _ => {
                return Err(Refusal::bad(
                    "a clock has per_move (1 to 3600 seconds), or total (1 to 10800) and increment (0 to 180)",
                ));
            }
        };
        Ok(Clock { control, left: BySide::from_fn(|_| 1000 * u64::from(seconds)), running: None })
    }

    /// Who loses on time, and when.
    pub fn deadline(&self) -> Option<(Side, u64)> {
        self.running.map(|(side, from)| (side, from + self.left[side]))
    }

    pub fn stop(&mut self, now: u64) {
        if let Some((side, from)) = self.running.take() {
            self.left[side] = self.left[side].saturating_sub(now.saturating_sub(from));
        }
    }

    /// Stops for a move, which earns its increment.
    pub fn press(&mut self, now: u64) {
        if let Some((side, _)) = self.running {
            self.stop(now);
            self.left[side] += self.increment();
        }
    }

    /// Removes what one move earned. The time that was spent on the move stays spent.
    pub fn return_increment(&mut self, side: Side) {
        let left = self.left[side];
        let least = left.min(LEAST_AFTER_TAKEBACK);
        self.left[side] = left.saturating_sub(self.increment()).max(least);
    }

    fn increment(&self) -> u64 {
        1000 * u64::from(self.control.increment.unwrap_or(0))
    }

    pub fn start(&mut self, side: Side, from: u64) {
        if let Some(seconds) = self.control.per_move {
            self.left = BySide::from_fn(|_| 1000 * u64::from(seconds));
        }
        self.running = Some((side, from));
    }

    pub fn read(&self, now: u64) -> Reading {
        let mut stopped = self.clone();
        stopped.stop(now);
        let (running, from) = self.running.unzip();
        Reading {
            control: self.control,
            left: stopped.left,
            running,
            delay: from.unwrap_or(0).saturating_sub(now),
        }
    }
}

/// How long a move takes to watch. The page fits its animation into this.
pub fn watching_time(events: &[Event]) -> u64 {
    (500 + 250 * events.len() as u64).min(10_000)
}
