//! What the reader tells the worker without waiting its turn in the queue.
//!
//! Plain flags would not do, since the GUI may send `go`, `stop`, `go` before the worker has begun
//! the first search, and that `stop` is for the first alone. So searches are numbered from 1, and a
//! signal records the latest one that had been requested when it came. It applies to that search
//! and to all before it. The search under way is number `answered + 1`.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};

#[derive(Default)]
pub struct Signals {
    requested: AtomicU64,
    answered: AtomicU64,
    stopped_up_to: AtomicU64,
    ponder_hit_up_to: AtomicU64,
    input_closed: AtomicBool,
}

impl Signals {
    /// The reader is about to queue a `go`.
    pub fn request_search(&self) {
        self.requested.fetch_add(1, SeqCst);
    }

    /// The worker has its answer to a `go`.
    pub fn finish_search(&self) {
        debug_assert!(self.is_searching(), "only a requested search is answered");
        self.answered.fetch_add(1, SeqCst);
    }

    /// Whether any `go` is still to be answered.
    pub fn is_searching(&self) -> bool {
        self.answered.load(SeqCst) < self.requested.load(SeqCst)
    }

    pub fn stop(&self) {
        self.stopped_up_to.store(self.requested.load(SeqCst), SeqCst);
    }

    /// Whether the search under way has been stopped.
    pub fn is_stopped(&self) -> bool {
        self.stopped_up_to.load(SeqCst) > self.answered.load(SeqCst)
    }

    pub fn ponder_hit(&self) {
        self.ponder_hit_up_to.store(self.requested.load(SeqCst), SeqCst);
    }

    /// Whether the move that the search under way is pondering has been played.
    pub fn is_ponder_hit(&self) -> bool {
        self.ponder_hit_up_to.load(SeqCst) > self.answered.load(SeqCst)
    }

    /// The input has ended, so no `stop` can come.
    pub fn close_input(&self) {
        self.input_closed.store(true, SeqCst);
    }

    pub fn is_input_closed(&self) -> bool {
        self.input_closed.load(SeqCst)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stop_reaches_every_search_before_it_and_none_after() {
        let signals = Signals::default();
        signals.request_search();
        signals.request_search();
        signals.stop();
        signals.request_search();

        let mut stopped = Vec::new();
        while signals.is_searching() {
            stopped.push(signals.is_stopped());
            signals.finish_search();
        }
        assert_eq!(stopped, [true, true, false]);
    }

    #[test]
    fn a_signal_between_searches_is_forgotten() {
        let signals = Signals::default();
        signals.stop();
        signals.ponder_hit();
        signals.request_search();
        assert!(!signals.is_stopped() && !signals.is_ponder_hit());
    }
}
