use std::num::NonZeroUsize;
use std::time::Duration;

/// When a search ends: at the first limit that it reaches. With none, it goes on until the host
/// stops it or there is nothing more to find. Every search looks at least one move ahead.
///
/// Nodes and time also bound the solver's part in a search, and the tables that are built for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

    /// The same, with the nodes of so many threads together. Inside the engine, limits are these.
    pub(crate) fn for_all(self, threads: NonZeroUsize) -> Limits {
        Limits { nodes: self.nodes.map(|nodes| nodes.saturating_mul(threads.get() as u64)), ..self }
    }

    /// Whether they bound the work itself, which a depth does not.
    pub(crate) fn bound_work(self) -> bool {
        self.nodes.is_some() || self.time.is_some()
    }

    /// What is left of them after so many nodes.
    pub(crate) fn less_nodes(self, spent: u64) -> Limits {
        Limits { nodes: self.nodes.map(|nodes| nodes.saturating_sub(spent)), ..self }
    }
}
