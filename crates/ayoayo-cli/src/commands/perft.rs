//! `ayo perft`: counts the leaves of the game tree at one depth, to test and time the sowing.

use std::io::Write;
use std::num::NonZeroUsize;
use std::time::Instant;

use anyhow::{Context, Result};
use ayoayo::fast::{Backend, Batch, Board, Sower};
use ayoayo::{Position, perft};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rayon::prelude::*;
use serde_json::json;

use crate::json;
use crate::options::{GameOptions, ThreadsOption};
use crate::terminal::{self, words::counted};

/// Enough to keep the lanes of a vector back end full.
const BOARDS_PER_TASK: usize = 256;
/// Enough that the threads finish together, though subtrees differ in size.
const TASKS_PER_THREAD: usize = 8;

#[derive(clap::Args)]
pub struct Options {
    /// The number of moves in each sequence. Every one is played, and repetition is ignored
    depth: u8,

    #[command(flatten)]
    game: GameOptions,

    #[command(flatten)]
    threads: ThreadsOption,

    /// The instructions to use [default: the fastest that this processor has]
    #[arg(long, value_parser = backend())]
    backend: Option<Backend>,

    /// Use the seed-by-seed rules instead, on one thread
    #[arg(long, conflicts_with = "backend")]
    reference: bool,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn backend() -> impl TypedValueParser<Value = Backend> {
    let names = Backend::ALL.iter().map(|backend| backend.name());
    PossibleValuesParser::new(names).try_map(|name| {
        let named = Backend::ALL.iter().find(|backend| backend.name() == name);
        named.copied().ok_or("no such back end")
    })
}

pub fn run(options: &Options) -> Result<()> {
    let position = options.game.resolve()?.position();
    let backend = options.backend.unwrap_or_else(Backend::best);
    let sower = Sower::with_backend(position.rules(), backend)
        .with_context(|| format!("this processor cannot run the {backend} back end"))?;

    let started = Instant::now();
    let leaves = if options.reference {
        perft::reference(&position, options.depth)
    } else {
        count_leaves(&sower, &position, options.depth, options.threads.count())?
    };
    let seconds = started.elapsed().as_secs_f64();

    if options.json {
        return json::print(&json!({ "nodes": leaves }));
    }
    let sequences = counted(leaves, "sequence");
    let rate = leaves as f64 / seconds / 1e6;
    writeln!(terminal::stdout(), "{sequences} in {seconds:.3} s, {rate:.1} million a second")?;
    Ok(())
}

/// Perft on the fast path. It expands the tree breadth first until the frontier is wide enough to
/// share out, and the threads then count the subtrees below it.
pub fn count_leaves(
    sower: &Sower,
    start: &Position,
    depth: u8,
    threads: NonZeroUsize,
) -> Result<u64> {
    let mut frontier = vec![Board::from(start)];
    if threads.get() == 1 {
        return Ok(perft::fast(sower, &frontier, depth));
    }

    let wide_enough = BOARDS_PER_TASK * TASKS_PER_THREAD * threads.get();
    let mut depth_left = depth;
    let mut children = Batch::default();
    while depth_left > 0 && frontier.len() < wide_enough {
        sower.play_all(&frontier, &mut children);
        frontier = children.boards().to_vec();
        depth_left -= 1;
    }

    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.get()).build()?;
    let tasks = frontier.par_chunks(BOARDS_PER_TASK).with_max_len(1);
    Ok(pool.install(|| tasks.map(|boards| perft::fast(sower, boards, depth_left)).sum()))
}
