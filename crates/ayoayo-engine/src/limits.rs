use std::time::Duration;

/// When a search ends: at the first limit that it reaches. With none, it goes on until the host
/// stops it or there is nothing more to find. Every search looks at least one move ahead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Moves ahead, counting both players'. At most [`Limits::MAX_DEPTH`] are searched.
    pub depth: Option<u32>,
    /// Positions, on each thread.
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
