use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use ayoayo::fast::{Backend, Board, Sower};
use ayoayo::{Game, Position, perft};
use ayoayo_engine::{Engine, Limits, Stopwatch};
use serde::Serialize;

use crate::options::{AllCores, RulesOption};
use crate::terminal::{self, counted, progress};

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
    threads: AllCores,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    backend: &'static str,
    rules: String,
    depth: u8,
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

pub fn run(options: &Options) -> Result<()> {
    let report = measure(options)?;
    if options.json {
        return terminal::print_json(&report);
    }
    let mut out = terminal::stdout();
    writeln!(out, "Back end in use: {}\n", report.backend)?;
    let sequences = counted(report.nodes, "sequence");
    writeln!(out, "{} perft {}: {sequences}, every move played", report.rules, report.depth)?;
    writeln!(out, "  routine    threads   M leaves/s   x reference")?;
    for Rate { routine, threads, leaves_per_second, times_reference } in report.perft {
        let millions = leaves_per_second / 1e6;
        writeln!(out, "  {routine:10} {threads:7} {millions:12.1} {times_reference:13.1}")?;
    }
    let millions = report.search_nodes_per_second / 1e6;
    Ok(writeln!(out, "\nSearch, one thread: {millions:.1} M positions/s, all their moves played")?)
}

fn measure(options: &Options) -> Result<Report> {
    let (start, depth) = (Position::start(options.rules.get()?), options.depth);
    let one = std::num::NonZeroUsize::MIN;
    let sowers = Backend::available().map(|it| (Sower::with_backend(start.rules(), it), one));
    let mut routines: Vec<_> = [(None, one)].into_iter().chain(sowers).collect();
    if options.threads.get() > one {
        routines.push((Some(Sower::new(start.rules())), options.threads.get()));
    }
    let bar = progress::bar(u64::from(options.runs) * routines.len() as u64, "{pos}/{len} runs");
    bar.tick();
    let (mut quickest, mut expected) = (vec![Duration::MAX; routines.len()], None);
    // In turn, so that a busy spell slows every routine alike.
    for _ in 0..options.runs {
        for ((sower, threads), quickest) in routines.iter().zip(&mut quickest) {
            let started = Instant::now();
            let nodes = match sower {
                Some(sower) => super::perft::count(sower, Board::from(&start), depth, *threads)?,
                None => perft::reference(&start, depth),
            };
            *quickest = started.elapsed().min(*quickest);
            ensure!(*expected.get_or_insert(nodes) == nodes, "a back end miscounts: {nodes}");
            bar.inc(1);
        }
    }
    let nodes = expected.unwrap_or_default();
    let rates = routines.iter().zip(&quickest).map(|((sower, threads), time)| Rate {
        routine: sower.map_or("reference", |sower| sower.backend().name()),
        threads: threads.get(),
        leaves_per_second: nodes as f64 / time.as_secs_f64(),
        times_reference: quickest[0].div_duration_f64(*time),
    });
    Ok(Report {
        backend: Backend::best().name(),
        rules: start.rules().to_string(),
        depth,
        nodes,
        perft: rates.collect(),
        search_nodes_per_second: search_rate(start)?,
    })
}

fn search_rate(start: Position) -> Result<f64> {
    let (mut engine, started) = (Engine::new()?, Instant::now());
    engine.use_book(false);
    engine.use_tables(false);
    let analysis =
        engine.search(&Game::from(start), Limits::nodes(2_000_000), &Stopwatch::start())?;
    Ok(analysis.nodes as f64 / started.elapsed().as_secs_f64())
}
