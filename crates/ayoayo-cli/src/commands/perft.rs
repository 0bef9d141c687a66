use std::io::Write;
use std::num::NonZeroUsize;
use std::time::Instant;

use anyhow::{Context, Result};
use ayoayo::fast::{Backend, Batch, Board, Sower};
use ayoayo::perft;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rayon::prelude::*;

use crate::options::{AllCores, GameOptions};
use crate::terminal::{self, counted};

#[derive(clap::Args)]
pub struct Options {
    /// The number of moves in each sequence. Every one is played, and repetition is ignored
    depth: u8,

    #[command(flatten)]
    game: GameOptions,

    #[command(flatten)]
    threads: AllCores,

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
    let named = |name: String| Backend::ALL.iter().copied().find(|it| it.name() == name);
    let names = PossibleValuesParser::new(Backend::ALL.iter().map(|it| it.name()));
    names.try_map(move |name| named(name).ok_or("no such back end"))
}

pub fn run(options: &Options) -> Result<()> {
    let position = options.game.get()?.position();
    let backend = options.backend.unwrap_or(Backend::best());
    let sower = Sower::with_backend(position.rules(), backend)
        .with_context(|| format!("this processor cannot run the {backend} back end"))?;
    let started = Instant::now();
    let nodes = match options.reference {
        true => perft::reference(&position, options.depth),
        false => count(&sower, Board::from(&position), options.depth, options.threads.get())?,
    };
    if options.json {
        return terminal::print_json(&serde_json::json!({ "nodes": nodes }));
    }
    let seconds = started.elapsed().as_secs_f64();
    let rate = nodes as f64 / seconds / 1e6;
    let sequences = counted(nodes, "sequence");
    Ok(writeln!(terminal::stdout(), "{sequences} in {seconds:.3} s, {rate:.1} million a second")?)
}

pub fn count(sower: &Sower, start: Board, mut depth: u8, threads: NonZeroUsize) -> Result<u64> {
    /// Boards in a task: enough to keep the vectors full.
    const TASK: usize = 256;
    if threads.get() == 1 {
        return Ok(perft::fast(sower, &[start], depth));
    }
    let (mut frontier, mut batch) = (vec![start], Batch::default());
    while depth > 0 && frontier.len() < 8 * TASK * threads.get() {
        sower.play_all(&frontier, &mut batch);
        (frontier, depth) = (batch.boards().to_vec(), depth - 1);
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.get()).build()?;
    let tasks = frontier.par_chunks(TASK).with_max_len(1);
    Ok(pool.install(|| tasks.map(|boards| perft::fast(sower, boards, depth)).sum()))
}
