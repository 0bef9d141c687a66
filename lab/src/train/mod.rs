//! `cargo lab train`: learns a rule set's network by self-play.
//!
//! This is fitted value iteration. Each round plays games with the network so far, labels their
//! positions by a short search or a table, and fits the network to the labels. A search sees further
//! than the network under it, so each round's labels are better than the last's.
//!
//! A seed gives the same file on any machine. That rests on the order of every random draw and of
//! every floating-point operation, so changing either changes the networks.

mod model;
mod optimiser;
mod self_play;
mod trainer;

use std::path::PathBuf;
use std::thread::available_parallelism;
use std::time::Instant;

use anyhow::{Context, Result};
use ayoayo::{Rules, Variant};
use ayoayo_engine::tables::Tables;
use ayoayo_engine::{Evaluation, Network, Stopwatch};
use fastrand::Rng;
use rayon::prelude::*;

use crate::project;
use self_play::{Sample, SelfPlay};
use trainer::Trainer;

/// A round's games are played in this many shards, so that the result is the same on any cores.
const SHARDS: usize = 8;
const SAMPLES_PER_SHARD: usize = 25_000;
const SAMPLES_PER_ROUND: usize = SHARDS * SAMPLES_PER_SHARD;
/// The replay buffer keeps this share of the rounds so far, since early labels are poor.
const SHARE_OF_ROUNDS_KEPT: f64 = 0.6;
/// The samples that each round's fitting draws from the replay buffer.
const DRAWS_PER_ROUND: usize = 10 * SAMPLES_PER_ROUND;
/// How many times the replay buffer is gone through at the end.
const FINAL_EPOCHS: usize = 8;
/// The samples, never trained on, on which the finished network's error is measured.
const TEST_SAMPLES: usize = 100_000;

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

/// The hyperparameters that differ from game to game.
struct Recipe {
    /// Of 64 hidden units.
    blocks: usize,
    rounds: u32,
    /// Of the search that labels a position.
    nodes: u64,
    /// A position with no more seeds is labelled by a table, if the rules can have any.
    table_seeds: u8,
}

impl Recipe {
    fn of(variant: Variant) -> Recipe {
        match variant {
            Variant::Ayoayo => Recipe { blocks: 2, rounds: 16, nodes: 200, table_seeds: 21 },
            Variant::Oware => Recipe { blocks: 4, rounds: 30, nodes: 300, table_seeds: 16 },
            Variant::Kalah => Recipe { blocks: 2, rounds: 16, nodes: 200, table_seeds: 18 },
            Variant::Awari | Variant::TwosAndThrees => {
                Recipe { blocks: 1, rounds: 12, nodes: 200, table_seeds: 14 }
            }
            _ => Recipe { blocks: 1, rounds: 8, nodes: 150, table_seeds: 17 },
        }
    }
}

pub fn run(options: &Options) -> Result<()> {
    let started = Instant::now();
    let rules = options.rules;
    let recipe = Recipe::of(rules.variant());
    let mut self_play = SelfPlay {
        rules,
        tables: build_tables(rules, recipe.table_seeds)?,
        evaluation: Evaluation::Simple,
        nodes: recipe.nodes,
    };
    let mut rng = Rng::with_seed(options.seed);
    let mut trainer = Trainer::new(recipe.blocks, &mut rng);
    let mut replay_buffer = Vec::new();

    for round in 1..=options.rounds.unwrap_or(recipe.rounds) {
        let fresh = play_round(&self_play, &mut rng)?;
        // The network has not been fitted to these yet, so they serve as a validation set.
        let error = trainer.model().errors_on(&fresh).overall;
        replay_buffer.extend(&fresh);
        drop_early_rounds(&mut replay_buffer, round);
        trainer.fit(&replay_buffer, DRAWS_PER_ROUND, &mut rng);

        let model = trainer.model();
        let file = model.to_file(&model.errors_on(&fresh));
        self_play.evaluation = Evaluation::Network(Network::from_bytes(&file)?);
        let seconds = started.elapsed().as_secs();
        eprintln!("round {round}, {seconds} s: off by {error:.3} seeds on unseen positions");
    }

    trainer.fit(&replay_buffer, FINAL_EPOCHS * replay_buffer.len(), &mut rng);
    let test_set = self_play.samples(TEST_SAMPLES, rng.u64(..))?;
    let errors = trainer.model().errors_on(&test_set);
    let path = options.out.clone().unwrap_or_else(|| built_in_network(rules.variant()));
    std::fs::write(&path, trainer.model().to_file(&errors))
        .with_context(|| path.display().to_string())?;
    println!(
        "{}: off by {:.3} seeds on unseen positions, in {} s",
        path.display(),
        errors.overall,
        started.elapsed().as_secs()
    );
    Ok(())
}

/// Gives `None` for rules that can have no tables.
fn build_tables(rules: Rules, seeds: u8) -> Result<Option<Tables>> {
    let Ok(mut tables) = Tables::guide(rules) else {
        return Ok(None);
    };
    tables.build(seeds, available_parallelism()?, &Stopwatch::start())?;
    Ok(Some(tables))
}

fn play_round(self_play: &SelfPlay, rng: &mut Rng) -> Result<Vec<Sample>> {
    let mut seeds = [0; SHARDS];
    seeds.fill_with(|| rng.u64(..));
    let shards: Vec<Vec<Sample>> = seeds
        .into_par_iter()
        .map(|seed| self_play.samples(SAMPLES_PER_SHARD, seed))
        .collect::<Result<_>>()?;
    Ok(shards.concat())
}

fn drop_early_rounds(replay_buffer: &mut Vec<Sample>, rounds_so_far: u32) {
    let rounds_kept = (SHARE_OF_ROUNDS_KEPT * f64::from(rounds_so_far)).ceil() as usize;
    let excess = replay_buffer.len().saturating_sub(rounds_kept * SAMPLES_PER_ROUND);
    replay_buffer.drain(..excess);
}

fn built_in_network(variant: Variant) -> PathBuf {
    project::file(&format!("crates/ayoayo-engine/networks/{variant}.ayon"))
}
