//! A chess clock, with a limit for each move or a total with a Fischer increment.
//!
//! Nothing ticks. The clock holds each side's time as the turn began, and when it began, and any
//! reading is worked out from those. A turn may begin in the future, which gives a simple delay.

use std::time::Duration;

use ayoayo::{BySide, Side};

use crate::time::Uptime;

/// Removing an increment that is already spent leaves this much, so that no takeback ends a game.
const MIN_AFTER_TAKEBACK: Duration = Duration::from_secs(1);

/// How much time each player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    /// The same time for every move. What is not used is lost.
    PerMove { seconds: u32 },
    /// Time for the whole game, to which each move adds the increment.
    Total { seconds: u32, increment: Option<u32> },
}

impl TimeControl {
    pub const MAX_PER_MOVE: u32 = 14 * 24 * 3600;
    pub const MAX_TOTAL: u32 = 3 * 3600;
    pub const MAX_INCREMENT: u32 = 180;

    pub fn is_within_limits(self) -> bool {
        match self {
            TimeControl::PerMove { seconds } => (1..=Self::MAX_PER_MOVE).contains(&seconds),
            TimeControl::Total { seconds, increment } => {
                (1..=Self::MAX_TOTAL).contains(&seconds)
                    && increment.is_none_or(|increment| increment <= Self::MAX_INCREMENT)
            }
        }
    }

    /// Nothing for a clock that gives a total.
    pub fn time_per_move(self) -> Option<Duration> {
        match self {
            TimeControl::PerMove { seconds } => Some(Duration::from_secs(seconds.into())),
            TimeControl::Total { .. } => None,
        }
    }

    fn initial_times(self) -> BySide<Duration> {
        let (TimeControl::PerMove { seconds } | TimeControl::Total { seconds, .. }) = self;
        BySide::from_fn(|_| Duration::from_secs(seconds.into()))
    }

    fn increment(self) -> Duration {
        match self {
            TimeControl::Total { increment: Some(seconds), .. } => {
                Duration::from_secs(seconds.into())
            }
            _ => Duration::ZERO,
        }
    }
}

/// Both players' time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    pub time_control: TimeControl,
    /// Each side's time, before the running side is charged for this turn.
    pub banked: BySide<Duration>,
    pub running: Option<RunningClock>,
}

/// Whose time runs, and from when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunningClock {
    pub side: Side,
    pub from: Uptime,
}

impl Clock {
    pub fn new(time_control: TimeControl) -> Clock {
        Clock { time_control, banked: time_control.initial_times(), running: None }
    }

    /// The time that each side has left.
    pub fn left(&self, now: Uptime) -> BySide<Duration> {
        let mut left = self.banked;
        if let Some(RunningClock { side, from }) = self.running {
            left[side] = left[side].saturating_sub(now.saturating_duration_since(from));
        }
        left
    }

    /// How much longer the running side may watch the last move without being charged.
    pub fn delay(&self, now: Uptime) -> Duration {
        self.running.map_or(Duration::ZERO, |running| running.from.saturating_duration_since(now))
    }

    /// When the running side's flag falls.
    pub fn deadline(&self) -> Option<Uptime> {
        self.running.map(|running| running.from + self.banked[running.side])
    }

    pub(super) fn start(&mut self, side: Side, from: Uptime) {
        debug_assert!(self.running.is_none(), "a turn is charged before the next one starts");
        if let TimeControl::PerMove { .. } = self.time_control {
            self.banked = self.time_control.initial_times();
        }
        self.running = Some(RunningClock { side, from });
    }

    /// Charges the running side for its turn.
    pub(super) fn stop(&mut self, now: Uptime) {
        self.banked = self.left(now);
        self.running = None;
    }

    /// Stops for a move, which earns its increment if the clock was running.
    pub(super) fn press(&mut self, now: Uptime) {
        let Some(running) = self.running else { return };
        self.stop(now);
        self.banked[running.side] += self.time_control.increment();
    }

    /// Removes what one move earned. The time that was spent on the move stays spent.
    pub(super) fn remove_increment(&mut self, side: Side) {
        let before = self.banked[side];
        let floor = before.min(MIN_AFTER_TAKEBACK);
        self.banked[side] = before.saturating_sub(self.time_control.increment()).max(floor);
    }
}
