//! How much work a caller allows a search.

use std::time::Duration;

/// When a search ends: at the first limit that it reaches. With none, it goes on until the host
/// stops it or there is nothing more to find. Every search looks at least one move ahead.
///
/// Nodes and time also bound the solver's part in a search, and the tables that are built for it.
///
/// ```
/// use std::time::Duration;
///
/// use ayoayo::{Game, Variant};
/// use ayoayo_engine::{Engine, Limits, Stopwatch};
///
/// let mut limits = Limits::nodes(1_000);
/// limits.time = Some(Duration::from_secs(60));
/// let game = Game::new(Variant::Oware.into());
/// let analysis = Engine::new()?.search(&game, limits, &Stopwatch::start())?;
/// assert!(analysis.nodes <= 1_000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Limits {
    /// Moves ahead, counting both players'. At most [`Limits::MAX_DEPTH`] are searched.
    pub depth: Option<u32>,
    /// Positions, for each thread. The threads draw on them together, so a search on two takes at
    /// most twice as many.
    pub nodes: Option<u64>,
    /// Time on the [host's](crate::Host) clock.
    pub time: Option<Duration>,
}

impl Limits {
    /// The deepest search.
    pub const MAX_DEPTH: u32 = 120;

    /// Only a depth.
    pub fn depth(depth: u32) -> Limits {
        Limits { depth: Some(depth), ..Limits::default() }
    }

    /// Only a number of positions.
    pub fn nodes(nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..Limits::default() }
    }

    /// Only a time.
    pub fn time(time: Duration) -> Limits {
        Limits { time: Some(time), ..Limits::default() }
    }
}
