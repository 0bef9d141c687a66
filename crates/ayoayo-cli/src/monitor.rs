//! The engine's [`Host`] for long work: it keeps time, shows progress and heeds Ctrl-C.

use std::sync::Once;
use std::time::Duration;

use ayoayo_engine::solver::Solution;
use ayoayo_engine::tables::Tables;
use ayoayo_engine::{Host, Status, Stopwatch};
use indicatif::ProgressBar;

use crate::terminal::words::counted;
use crate::terminal::{self, progress};
use crate::{endgame, interrupt};

/// Its clock starts when it is made.
pub struct Monitor {
    clock: Stopwatch,
    time_limit: Option<Duration>,
    bar: ProgressBar,
    /// A build that waits for another reports so again and again, and is heard only once.
    waiting_note: Once,
}

impl Monitor {
    /// Shows no progress.
    pub fn silent() -> Monitor {
        Monitor::new(ProgressBar::hidden())
    }

    /// Shows a bar over all the boards of up to this many seeds.
    pub fn with_table_bar(seeds: u8) -> Monitor {
        Monitor::new(progress::bar(endgame::boards_up_to(seeds), "{percent}%"))
    }

    /// Shows a line of text, for work of unknown length.
    pub fn with_spinner() -> Monitor {
        Monitor::new(progress::spinner())
    }

    fn new(bar: ProgressBar) -> Monitor {
        Monitor { clock: Stopwatch::start(), time_limit: None, bar, waiting_note: Once::new() }
    }

    /// Also asks the work to stop after this long.
    pub fn with_time_limit(self, time_limit: Option<Duration>) -> Monitor {
        Monitor { time_limit, ..self }
    }

    /// Erases the progress, so that the answer can be printed.
    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }

    fn show_table(&self, activity: &str, seeds: u8, fraction_done: f64) {
        let in_this_table = Tables::boards(seeds);
        let in_smaller_tables = endgame::boards_up_to(seeds) - in_this_table;
        self.bar.set_position(in_smaller_tables + (fraction_done * in_this_table as f64) as u64);
        self.bar.set_message(format!("{activity} the table for {seeds} seeds"));
    }

    fn show_bounds(&self, solution: &Solution) {
        // The solver reports often, so no time is spent on text that nobody would see.
        if self.bar.is_hidden() {
            return;
        }
        let mut message = format!("value {}", solution.value);
        for (hole, bounds) in &solution.moves {
            message += &format!("  {hole} {bounds}");
        }
        self.bar.set_message(message);
    }

    fn show_proof_length(&self, moves: u64) {
        if !self.bar.is_hidden() {
            self.bar.set_message(format!("writing the strategy, {}", counted(moves, "move")));
        }
    }

    fn show_percentage(&self, activity: &str, fraction_done: f64) {
        self.bar.set_message(format!("{activity}, {:.0}%", 100.0 * fraction_done));
    }
}

impl Host for Monitor {
    fn elapsed(&self) -> Duration {
        self.clock.elapsed()
    }

    fn stop_requested(&self) -> bool {
        interrupt::happened() || self.time_limit.is_some_and(|limit| self.elapsed() >= limit)
    }

    fn status(&self, status: Status<'_>) {
        match status {
            Status::Building(seeds, fraction) => self.show_table("building", seeds, fraction),
            Status::Verifying(seeds, fraction) => self.show_table("verifying", seeds, fraction),
            Status::Solving(solution) => self.show_bounds(solution),
            Status::Checking(fraction) => self.show_percentage("checking the strategies", fraction),
            Status::WritingProof(moves) => self.show_proof_length(moves),
            Status::Reviewing(fraction) => self.show_percentage("reviewing", fraction),
            Status::Waiting => self.waiting_note.call_once(|| {
                self.bar.suspend(|| terminal::note("waiting for another build in this folder"));
            }),
            Status::Replacing(error) => self.bar.suspend(|| terminal::warn(error)),
            _ => {}
        }
    }
}
