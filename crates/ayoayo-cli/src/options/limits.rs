//! The flags that say when a search ends.

use std::num::NonZeroUsize;
use std::time::Duration;

use ayoayo_engine::Limits;
use clap::Args;

#[derive(Args)]
pub struct LimitOptions {
    /// Think for this many milliseconds
    #[arg(long, value_name = "MS")]
    movetime: Option<u64>,

    /// Look this many moves ahead, counting both players'
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(Limits::MAX_DEPTH)))]
    depth: Option<u32>,

    /// Search this many positions
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
}

impl LimitOptions {
    /// The limits that were given, or `default` if there were none. Its nodes are those of all
    /// threads together.
    pub fn or(&self, default: Limits) -> Limits {
        let mut given = Limits::default();
        given.depth = self.depth;
        given.nodes = self.nodes;
        given.time = self.movetime.map(Duration::from_millis);
        if given == Limits::default() { default } else { given }
    }
}

/// The threads for a search, and its limits as the engine takes them.
#[derive(Debug, PartialEq, Eq)]
pub struct PerThread {
    pub limits: Limits,
    pub threads: NonZeroUsize,
}

/// Divides the nodes among the threads. The engine counts nodes for each thread, while `--nodes`
/// and UCI count all threads together. A thread that would get no node is left out.
pub fn per_thread(mut limits: Limits, most_threads: NonZeroUsize) -> PerThread {
    let Some(nodes) = limits.nodes else { return PerThread { limits, threads: most_threads } };
    let threads_with_a_node = nodes.min(most_threads.get() as u64) as usize;
    let threads = NonZeroUsize::new(threads_with_a_node).unwrap_or(NonZeroUsize::MIN);
    limits.nodes = Some(nodes / threads.get() as u64);
    PerThread { limits, threads }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NO_FLAGS: LimitOptions = LimitOptions { movetime: None, depth: None, nodes: None };

    #[test]
    fn any_one_flag_replaces_the_whole_default() {
        let depth = LimitOptions { depth: Some(5), ..NO_FLAGS };
        assert_eq!(depth.or(Limits::nodes(2000)), Limits::depth(5));
    }

    #[test]
    fn nodes_are_shared_among_threads_whether_given_or_by_default() {
        let threads = NonZeroUsize::new(4).unwrap();
        let default = Limits::nodes(2000);
        let given = LimitOptions { nodes: Some(400), ..NO_FLAGS };
        assert_eq!(per_thread(NO_FLAGS.or(default), threads).limits, Limits::nodes(500));
        assert_eq!(per_thread(given.or(default), threads).limits, Limits::nodes(100));
    }

    #[test]
    fn there_are_no_more_threads_than_nodes() {
        let four_threads = NonZeroUsize::new(4).unwrap();
        for (nodes, threads, nodes_each) in [(0, 1, 0), (3, 3, 1), (5, 4, 1)] {
            let threads = NonZeroUsize::new(threads).unwrap();
            let expected = PerThread { limits: Limits::nodes(nodes_each), threads };
            assert_eq!(per_thread(Limits::nodes(nodes), four_threads), expected);
        }
    }
}
