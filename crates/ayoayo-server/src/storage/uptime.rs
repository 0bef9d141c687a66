//! The source of [`Uptime`]: the value last saved, plus the time since.

use std::sync::Mutex;
use std::time::Instant;

use crate::lock;
use crate::time::Uptime;

/// Only the writer sets it, since it must never be behind what is on disk.
pub struct UptimeClock(Mutex<Setting>);

struct Setting {
    value: Uptime,
    at: Instant,
}

impl UptimeClock {
    pub fn starting_at(value: Uptime) -> UptimeClock {
        UptimeClock(Mutex::new(Setting { value, at: Instant::now() }))
    }

    pub fn now(&self) -> Uptime {
        let setting = lock(&self.0);
        setting.value + setting.at.elapsed()
    }

    pub fn set_back_to(&self, value: Uptime) {
        *lock(&self.0) = Setting { value, at: Instant::now() };
    }
}
