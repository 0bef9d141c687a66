//! What the reader tells the worker without waiting its turn.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};

/// Searches are numbered from 1. Each counter is the latest search that something has happened to.
#[derive(Default)]
pub struct Signals {
    asked: AtomicU64,
    answered: AtomicU64,
    stopped: AtomicU64,
    hit: AtomicU64,
    closed: AtomicBool,
}

impl Signals {
    pub fn ask(&self) {
        self.asked.fetch_add(1, SeqCst);
    }

    pub fn answer(&self) {
        self.answered.fetch_add(1, SeqCst);
    }

    pub fn is_thinking(&self) -> bool {
        self.answered.load(SeqCst) < self.asked.load(SeqCst)
    }

    pub fn stop(&self) {
        self.stopped.store(self.asked.load(SeqCst), SeqCst);
    }

    pub fn ponderhit(&self) {
        self.hit.store(self.asked.load(SeqCst), SeqCst);
    }

    /// The input has ended, so no `stop` can come.
    pub fn close(&self) {
        self.closed.store(true, SeqCst);
    }

    /// Whether the search under way has been stopped.
    pub fn is_stopped(&self) -> bool {
        self.stopped.load(SeqCst) > self.answered.load(SeqCst)
    }

    /// Whether the move that the search under way is pondering has been played.
    pub fn is_hit(&self) -> bool {
        self.hit.load(SeqCst) > self.answered.load(SeqCst)
    }

    pub fn is_closed(&self) -> bool {
        self.closed.load(SeqCst)
    }
}
