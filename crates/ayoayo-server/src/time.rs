//! The server's two kinds of time. Game clocks go by [`Uptime`], and expiry by [`UnixTime`].

use std::ops::Add;
use std::time::{Duration, SystemTime};

/// An instant on a clock that runs only while the server can take moves, counted over all its runs.
///
/// A player is therefore not charged for the time that the server was down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Uptime {
    millis: u64,
}

impl Uptime {
    pub const fn from_millis(millis: u64) -> Uptime {
        Uptime { millis }
    }

    pub fn as_millis(self) -> u64 {
        self.millis
    }

    /// Zero if `earlier` is in fact later.
    pub fn saturating_duration_since(self, earlier: Uptime) -> Duration {
        Duration::from_millis(self.millis.saturating_sub(earlier.millis))
    }
}

impl Add<Duration> for Uptime {
    type Output = Uptime;

    fn add(self, duration: Duration) -> Uptime {
        Uptime { millis: self.millis.saturating_add(whole_millis(duration)) }
    }
}

/// An instant of calendar time, in whole seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct UnixTime {
    seconds: i64,
}

impl UnixTime {
    /// Reads the system's clock.
    pub fn now() -> UnixTime {
        UnixTime::from_seconds(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    pub const fn from_seconds(seconds: i64) -> UnixTime {
        UnixTime { seconds }
    }

    pub fn as_seconds(self) -> i64 {
        self.seconds
    }
}

impl Add<Duration> for UnixTime {
    type Output = UnixTime;

    fn add(self, duration: Duration) -> UnixTime {
        UnixTime { seconds: self.seconds.saturating_add_unsigned(duration.as_secs()) }
    }
}

/// A duration as JSON and the database hold it.
pub fn whole_millis(duration: Duration) -> u64 {
    duration.as_millis().try_into().unwrap_or(u64::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_wait_does_not_wrap_round_into_the_past() {
        assert_eq!(UnixTime::from_seconds(5) + Duration::MAX, UnixTime::from_seconds(i64::MAX));
        assert_eq!(Uptime::from_millis(5) + Duration::MAX, Uptime::from_millis(u64::MAX));
    }
}
