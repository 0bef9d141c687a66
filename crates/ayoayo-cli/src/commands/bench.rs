//! `ayo bench`: times perft by every routine that this processor can run, and then the search.

use std::io::Write;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use ayoayo::fast::{Backend, Sower};
use ayoayo::{Game, Position, Rules, perft};
use ayoayo_engine::{Engine, Limits, Stopwatch};
use serde::Serialize;

use super::perft::count_leaves;
use crate::json;
use crate::options::{RulesOption, ThreadsOption};
use crate::terminal::{self, progress, words::counted};

const SEARCH_NODES: u64 = 2_000_000;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    rules: RulesOption,

    /// The perft depth
    #[arg(long, value_name = "N", default_value_t = 11, value_parser = clap::value_parser!(u8).range(1..))]
    depth: u8,

    /// How often to run everything. The quickest run of each counts
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,

    #[command(flatten)]
    threads: ThreadsOption,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    backend: &'static str,
    rules: String,
    depth: u8,
    /// The leaves that perft counts.
    nodes: u64,
    perft: Vec<Rate>,
    search_nodes_per_second: f64,
}

#[derive(Serialize)]
struct Rate {
    routine: &'static str,
    threads: usize,
    leaves_per_second: f64,
    times_reference: f64,
}

/// One way to run perft.
enum Routine {
    Reference,
    Fast { sower: Sower, threads: NonZeroUsize },
}

impl Routine {
    /// The reference first, then each back end on one thread, and then the best on all threads.
    fn all(rules: Rules, threads: NonZeroUsize) -> Vec<Routine> {
        let mut routines = vec![Routine::Reference];
        for backend in Backend::available() {
            if let Some(sower) = Sower::with_backend(rules, backend) {
                routines.push(Routine::Fast { sower, threads: NonZeroUsize::MIN });
            }
        }
        if threads.get() > 1 {
            routines.push(Routine::Fast { sower: Sower::new(rules), threads });
        }
        routines
    }

    fn name(&self) -> &'static str {
        match self {
            Routine::Reference => "reference",
            Routine::Fast { sower, .. } => sower.backend().name(),
        }
    }

    fn threads(&self) -> usize {
        match self {
            Routine::Reference => 1,
            Routine::Fast { threads, .. } => threads.get(),
        }
    }

    fn count_leaves(&self, start: &Position, depth: u8) -> Result<u64> {
        match self {
            Routine::Reference => Ok(perft::reference(start, depth)),
            Routine::Fast { sower, threads } => count_leaves(sower, start, depth, *threads),
        }
    }
}

/// The result of running several routines.
struct Timings {
    /// The count that all of them gave.
    leaves: u64,
    /// The quickest run of each, in their order.
    quickest: Vec<Duration>,
}

pub fn run(options: &Options) -> Result<()> {
    let report = measure(options)?;
    if options.json { json::print(&report) } else { print_text(&report) }
}

fn measure(options: &Options) -> Result<Report> {
    let rules = options.rules.resolve()?;
    let routines = Routine::all(rules, options.threads.count());
    let Timings { leaves, quickest } = time_perft(&routines, &Position::start(rules), options)?;

    let reference_time = quickest[0];
    let rates = routines.iter().zip(quickest).map(|(routine, time)| Rate {
        routine: routine.name(),
        threads: routine.threads(),
        leaves_per_second: leaves as f64 / time.as_secs_f64(),
        times_reference: reference_time.div_duration_f64(time),
    });
    Ok(Report {
        backend: Backend::best().name(),
        rules: rules.to_string(),
        depth: options.depth,
        nodes: leaves,
        perft: rates.collect(),
        search_nodes_per_second: search_nodes_per_second(rules)?,
    })
}

/// Runs the routines in turn, so that a busy spell slows them all alike.
fn time_perft(routines: &[Routine], start: &Position, options: &Options) -> Result<Timings> {
    let bar = progress::bar(u64::from(options.runs) * routines.len() as u64, "{pos}/{len} runs");
    bar.tick();
    let mut quickest = vec![Duration::MAX; routines.len()];
    let mut first_count = None;
    for _ in 0..options.runs {
        for (routine, quickest) in routines.iter().zip(&mut quickest) {
            let started = Instant::now();
            let leaves = routine.count_leaves(start, options.depth)?;
            *quickest = started.elapsed().min(*quickest);

            let expected = *first_count.get_or_insert(leaves);
            ensure!(leaves == expected, "a back end miscounts: {leaves}");
            bar.inc(1);
        }
    }
    Ok(Timings { leaves: first_count.unwrap_or_default(), quickest })
}

/// The speed of the search alone, with no book or tables to cut it short.
fn search_nodes_per_second(rules: Rules) -> Result<f64> {
    let mut engine = Engine::new()?;
    engine.use_book(false);
    engine.use_tables(false);
    let game = Game::new(rules);
    let started = Instant::now();
    let analysis = engine.search(&game, Limits::nodes(SEARCH_NODES), &Stopwatch::start())?;
    Ok(analysis.nodes as f64 / started.elapsed().as_secs_f64())
}

fn print_text(report: &Report) -> Result<()> {
    let mut out = terminal::stdout();
    writeln!(out, "Back end in use: {}\n", report.backend)?;
    let sequences = counted(report.nodes, "sequence");
    writeln!(out, "{} perft {}: {sequences}, every move played", report.rules, report.depth)?;
    writeln!(out, "  routine    threads   M leaves/s   x reference")?;
    for Rate { routine, threads, leaves_per_second, times_reference } in &report.perft {
        let millions = leaves_per_second / 1e6;
        writeln!(out, "  {routine:10} {threads:7} {millions:12.1} {times_reference:13.1}")?;
    }
    let millions = report.search_nodes_per_second / 1e6;
    writeln!(out, "\nSearch, one thread: {millions:.1} M positions/s, all their moves played")?;
    Ok(())
}
