//! Learns a network by turns: play games with it, value their positions, and fit it to those values.

mod model;
mod samples;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use ayoayo::{Rules, Variant};
use ayoayo_engine::tables::Tables;
use ayoayo_engine::{Evaluation, Network, Stopwatch};
use fastrand::Rng;
use rayon::prelude::*;

use model::Model;
use samples::{Sample, Teacher};

#[derive(clap::Args)]
pub struct Options {
    /// The rule set
    rules: Rules,

    /// The same seed gives the same file, on any machine
    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// Turns of playing and fitting [default: as for the built-in network]
    #[arg(long)]
    rounds: Option<u32>,

    /// Where to write it [default: over the built-in network]
    #[arg(long)]
    out: Option<PathBuf>,
}

struct Recipe {
    /// Of 64 hidden units.
    blocks: usize,
    rounds: u32,
    /// For each position's value.
    nodes: u64,
    table_seeds: u8,
}

fn recipe(variant: Variant) -> Recipe {
    let (blocks, rounds, nodes, table_seeds) = match variant {
        Variant::Ayoayo => (2, 16, 200, 21),
        Variant::Oware => (4, 30, 300, 16),
        Variant::Kalah => (2, 16, 200, 18),
        Variant::Awari | Variant::TwosAndThrees => (1, 12, 200, 14),
        _ => (1, 8, 150, 17),
    };
    Recipe { blocks, rounds, nodes, table_seeds }
}

/// A round's games are played in this many parts, so that the result is the same on any cores.
const PARTS: u64 = 8;
const SAMPLES_IN_PART: usize = 25_000;
/// The network is fitted to this share of the rounds so far, since early values are poor.
const RECENT: f64 = 0.6;
const LEARNING_RATE: f32 = 0.002;
/// How many times its samples are gone through at the end, as the learning rate falls to nothing.
const LAST_PASSES: usize = 8;

pub fn run(options: &Options) -> Result<()> {
    let (rules, started) = (options.rules, Instant::now());
    let recipe = recipe(rules.variant());
    let mut tables = Tables::guide(rules).ok();
    if let Some(tables) = &mut tables {
        tables.build(
            recipe.table_seeds,
            std::thread::available_parallelism()?,
            &Stopwatch::start(),
        )?;
    }
    let mut rng = Rng::with_seed(options.seed);
    let mut model = Model::new(recipe.blocks, &mut rng);
    let mut teacher =
        Teacher { rules, tables, evaluation: Evaluation::Simple, nodes: recipe.nodes };
    let mut samples: Vec<Sample> = Vec::new();
    for round in 1..=options.rounds.unwrap_or(recipe.rounds) {
        let seeds: Vec<u64> = (0..PARTS).map(|_| rng.u64(..)).collect();
        let parts = seeds.into_par_iter().map(|seed| teacher.samples(SAMPLES_IN_PART, seed));
        let fresh = parts.collect::<Result<Vec<_>>>()?.concat();
        let unseen_error = model.measure(&fresh);
        samples.extend(&fresh);
        let kept = (RECENT * f64::from(round)).ceil() as usize * fresh.len();
        samples.drain(..samples.len().saturating_sub(kept));
        model.fit(&samples, 10 * fresh.len(), LEARNING_RATE, &mut rng);
        model.measure(&fresh);
        teacher.evaluation = Evaluation::Network(Network::from_bytes(&model.to_bytes())?);
        let seconds = started.elapsed().as_secs();
        eprintln!("round {round}, {seconds} s: off by {unseen_error:.3} seeds on unseen positions");
    }
    model.fit(&samples, LAST_PASSES * samples.len(), LEARNING_RATE, &mut rng);
    let unseen_error = model.measure(&teacher.samples(4 * SAMPLES_IN_PART, rng.u64(..))?);
    let built_in = format!("crates/ayoayo-engine/networks/{}.ayon", rules.variant());
    let path = options.out.clone().unwrap_or_else(|| crate::project_file(&built_in));
    std::fs::write(&path, model.to_bytes()).with_context(|| path.display().to_string())?;
    let seconds = started.elapsed().as_secs();
    println!(
        "{}: off by {unseen_error:.3} seeds on unseen positions, in {seconds} s",
        path.display()
    );
    Ok(())
}
