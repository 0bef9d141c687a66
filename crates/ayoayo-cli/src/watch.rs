//! The host of long work: it keeps time, shows progress and heeds Ctrl-C.

use std::sync::Once;
use std::time::Duration;

use ayoayo_engine::tables::Tables;
use ayoayo_engine::{Host, Status, Stopwatch};
use indicatif::ProgressBar;

use crate::interrupt;
use crate::terminal::{self, progress};

pub struct Watch {
    clock: Stopwatch,
    limit: Option<Duration>,
    bar: ProgressBar,
    told_of_wait: Once,
}

impl Watch {
    pub fn silent() -> Watch {
        Watch::with(ProgressBar::hidden())
    }

    /// Shows a bar over all the boards of up to this many seeds.
    pub fn over_tables(seeds: u8) -> Watch {
        Watch::with(progress::bar(boards_below(seeds + 1), "{percent}%"))
    }

    /// Shows a line of text.
    pub fn spinning() -> Watch {
        Watch::with(progress::spinner())
    }

    fn with(bar: ProgressBar) -> Watch {
        Watch { clock: Stopwatch::start(), limit: None, bar, told_of_wait: Once::new() }
    }

    /// Also asks to stop after this long.
    pub fn until(self, limit: Option<Duration>) -> Watch {
        Watch { limit, ..self }
    }

    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }

    fn advance(&self, doing: &str, seeds: u8, share: f64) {
        self.bar.set_position(boards_below(seeds) + (share * Tables::boards(seeds) as f64) as u64);
        self.bar.set_message(format!("{doing} the table for {seeds} seeds"));
    }
}

pub fn boards_below(seeds: u8) -> u64 {
    (0..seeds).map(Tables::boards).sum()
}

impl Host for Watch {
    fn elapsed(&self) -> Duration {
        self.clock.elapsed()
    }

    fn stop_requested(&self) -> bool {
        interrupt::happened() || self.limit.is_some_and(|limit| self.elapsed() >= limit)
    }

    fn status(&self, status: Status<'_>) {
        match status {
            Status::Building(seeds, share) => self.advance("building", seeds, share),
            Status::Verifying(seeds, share) => self.advance("verifying", seeds, share),
            Status::Solving(solution) if !self.bar.is_hidden() => {
                let moves = solution.moves.iter().map(|(hole, value)| format!("  {hole} {value}"));
                self.bar.set_message(format!(
                    "value {}{}",
                    solution.value,
                    moves.collect::<String>()
                ));
            }
            Status::Checking(share) => {
                self.bar.set_message(format!("checking the strategies, {:.0}%", 100.0 * share));
            }
            Status::Reviewing(share) => {
                self.bar.set_message(format!("reviewing, {:.0}%", 100.0 * share))
            }
            Status::Waiting => self.told_of_wait.call_once(|| {
                self.bar.suspend(|| terminal::note("waiting for another build in this folder"));
            }),
            Status::Replacing(error) => self.bar.suspend(|| terminal::warn(error)),
            _ => {}
        }
    }
}
