//! Perft, so that a browser can hold its own build of the fast path to known counts, and time it.

use ayoayo::fast::{Backend, Board, Sower};
use ayoayo::{Position, Rules, perft};

/// The sequences of `depth` moves from the start, on the best back end or else the portable one.
pub fn count(rules: Rules, depth: u8, is_portable: bool) -> u64 {
    let backend = if is_portable { Backend::Portable } else { Backend::best() };
    let sower = Sower::with_backend(rules, backend).expect("both are always available");
    perft::fast(&sower, &[Board::from(&Position::start(rules))], depth)
}
