//! The engine's [`Host`] for one search: when it must stop, what is reported, and when its answer
//! may be sent.
//!
//! To *ponder* is to think in the opponent's time, about the position after the move that they are
//! expected to play. `ponderhit` says that they have played it, and the move's time starts then.

use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use ayoayo::Side;
use ayoayo_engine::{Analysis, Host, Limits};

use super::go::Go;
use super::reply;
use super::signals::Signals;

/// How often a search that has finished too early looks for the signal to answer.
const POLL_INTERVAL: Duration = Duration::from_millis(2);

pub struct SearchHost<'a> {
    /// What the engine itself keeps to. The nodes are those of all threads together.
    pub limits: Limits,
    infinite: bool,
    ponder: Option<Ponder>,
    signals: &'a Signals,
    started: Instant,
    /// The analysis in the latest `info` line.
    last_reported: Mutex<Option<Analysis>>,
}

struct Ponder {
    /// How long the search may go on after `ponderhit`.
    time_for_move: Option<Duration>,
    /// When the search first saw the `ponderhit`.
    hit_at: OnceLock<Instant>,
}

impl<'a> SearchHost<'a> {
    /// Starts the clock for `side`'s move.
    pub fn start(go: &Go, side: Side, signals: &'a Signals) -> SearchHost<'a> {
        let mut limits = go.limits;
        limits.time = go.time_for_move(side);
        let mut ponder = None;
        if go.ponder {
            // Nobody knows how long pondering will last, so the engine must not plan on any time.
            ponder = Some(Ponder { time_for_move: limits.time.take(), hit_at: OnceLock::new() });
        }
        SearchHost {
            limits,
            infinite: go.infinite,
            ponder,
            signals,
            started: Instant::now(),
            last_reported: Mutex::default(),
        }
    }

    /// Whether only a depth or nodes end the search, so that its result must not depend on timing.
    pub fn must_repeat_exactly(&self) -> bool {
        self.limits.time.is_none() && self.ponder.is_none() && !self.infinite
    }

    /// The protocol forbids an answer to an open-ended search until the GUI asks for it.
    pub fn wait_until_answer_is_due(&self) {
        while self.is_open_ended() && !self.stop_requested() {
            std::thread::sleep(POLL_INTERVAL);
        }
    }

    /// Whether the search is waiting for a `stop` or a `ponderhit`.
    fn is_open_ended(&self) -> bool {
        self.infinite || (self.ponder.is_some() && !self.signals.is_ponder_hit())
    }

    fn is_out_of_time_after_ponder_hit(&self) -> bool {
        let Some(Ponder { time_for_move: Some(time), hit_at }) = &self.ponder else {
            return false;
        };
        if !self.signals.is_ponder_hit() {
            return false;
        }
        let hit_at = hit_at.get_or_init(Instant::now);
        hit_at.elapsed() >= *time
    }
}

impl Host for SearchHost<'_> {
    fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    fn stop_requested(&self) -> bool {
        let would_wait_forever = self.is_open_ended() && self.signals.is_input_closed();
        self.signals.is_stopped() || would_wait_forever || self.is_out_of_time_after_ponder_hit()
    }

    fn progress(&self, analysis: &Analysis) {
        // The engine reports its choice, which is often just the result of its last depth.
        let mut last_reported = self.last_reported.lock().unwrap_or_else(PoisonError::into_inner);
        if last_reported.as_ref() == Some(analysis) {
            return;
        }
        *last_reported = Some(analysis.clone());

        let Some(info) = reply::info(analysis, self.elapsed()) else { return };
        let gui_has_gone = reply::send(&info).is_err();
        if gui_has_gone {
            self.signals.stop();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn start<'a>(arguments: &str, signals: &'a Signals) -> SearchHost<'a> {
        signals.request_search();
        SearchHost::start(&Go::parse(arguments), Side::South, signals)
    }

    #[test]
    fn no_time_runs_until_the_ponder_hit() {
        let signals = Signals::default();
        let host = start("ponder movetime 0", &signals);
        assert_eq!(host.limits.time, None);
        assert!(host.is_open_ended() && !host.stop_requested());

        signals.ponder_hit();
        assert!(!host.is_open_ended() && host.stop_requested());
    }

    #[test]
    fn the_end_of_the_input_stops_only_a_search_that_waits_for_more() {
        for (arguments, stops) in [("infinite", true), ("ponder", true), ("depth 9", false)] {
            let signals = Signals::default();
            let host = start(arguments, &signals);
            signals.close_input();
            assert_eq!(host.stop_requested(), stops, "{arguments}");
        }
    }

    #[test]
    fn only_a_search_that_no_clock_can_end_must_repeat() {
        let signals = Signals::default();
        assert!(start("depth 3 nodes 100", &signals).must_repeat_exactly());
        for arguments in ["", "depth 3 wtime 100", "depth 3 ponder", "depth 3 infinite"] {
            assert!(!start(arguments, &signals).must_repeat_exactly(), "{arguments}");
        }
    }
}
