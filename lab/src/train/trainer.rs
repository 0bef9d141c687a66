//! Fits the network to samples, by mini-batch gradient descent.
//!
//! The training is quantisation-aware. The gradient is taken at the weights as the file will hold
//! them, and applied to weights of full precision, which is known as the straight-through estimator.

use ayoayo_engine::layout::{BLOCK, MOST_BLOCKS};
use fastrand::Rng;
use rayon::prelude::*;

use super::model::{BIAS_ROW, FIRST_OUTPUT_ROW, Model, ROWS_PER_BLOCK, Row, ZERO_ROW, add_row};
use super::optimiser::{AdamRow, TINY};
use super::self_play::Sample;

const BATCH_SIZE: usize = 2048;
/// A batch's gradient is summed in this many shards at once. It is fixed, whatever the cores, since
/// it decides the order of the additions.
const BATCH_SHARDS: usize = 2;
/// Each fit starts with this, and lowers it in a straight line to nothing.
const PEAK_LEARNING_RATE: f32 = 0.002;

/// First weights are drawn evenly from a range this wide.
const FIRST_WEIGHT_RANGE: f32 = 0.2;
/// Input weights lean above zero, so that few hidden units start clipped, with no gradient.
const LOWEST_FIRST_INPUT_WEIGHT: f32 = -0.08;
const LOWEST_FIRST_OUTPUT_WEIGHT: f32 = -0.1;

pub struct Trainer {
    /// After any step, its weights are the optimiser's, quantised.
    model: Model,
    /// One for each of the model's rows.
    optimiser: Vec<AdamRow>,
}

impl Trainer {
    /// Starts from random weights, with so many blocks of hidden units.
    pub fn new(blocks: usize, rng: &mut Rng) -> Trainer {
        assert!((1..=MOST_BLOCKS).contains(&blocks), "the engine reads no network of that size");
        let mut weights = Vec::new();
        for _ in 0..blocks {
            for row in 0..ROWS_PER_BLOCK {
                weights.push(match row {
                    0..FIRST_OUTPUT_ROW => random_row(LOWEST_FIRST_INPUT_WEIGHT, rng),
                    FIRST_OUTPUT_ROW..BIAS_ROW => random_row(LOWEST_FIRST_OUTPUT_WEIGHT, rng),
                    _ => ZERO_ROW,
                });
            }
        }
        let optimiser = weights.iter().copied().map(AdamRow::new).collect();
        Trainer { model: Model { weights }, optimiser }
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    /// Learns from so many of the samples, drawn at random with replacement.
    pub fn fit(&mut self, samples: &[Sample], draws: usize, rng: &mut Rng) {
        let mut shard_gradients = vec![vec![ZERO_ROW; self.optimiser.len()]; BATCH_SHARDS];
        let steps = draws / BATCH_SIZE;
        for step in 0..steps {
            let batch = draw_batch(samples, rng);
            self.compute_gradients(&batch, &mut shard_gradients);
            let learning_rate = PEAK_LEARNING_RATE * (steps - step) as f32 / steps as f32;
            self.step(&shard_gradients, learning_rate);
        }
    }

    fn compute_gradients(&self, batch: &[Sample], shard_gradients: &mut [Vec<Row>]) {
        let shards = batch.par_chunks(BATCH_SIZE / BATCH_SHARDS);
        shard_gradients.par_iter_mut().zip(shards).for_each(|(gradient, shard)| {
            gradient.fill(ZERO_ROW);
            self.model.add_gradients(shard, gradient);
        });
    }

    fn step(&mut self, shard_gradients: &[Vec<Row>], learning_rate: f32) {
        /// A smaller task would take less time than handing it to another thread.
        const FEWEST_ROWS_PER_TASK: usize = ROWS_PER_BLOCK / 2;

        let rows = self.optimiser.par_iter_mut().zip(&mut self.model.weights).enumerate();
        rows.with_min_len(FEWEST_ROWS_PER_TASK).for_each(|(row, (optimiser, weights))| {
            let mut gradient = [TINY; BLOCK];
            for shard_gradient in shard_gradients {
                add_row(&mut gradient, &shard_gradient[row]);
            }
            optimiser.step(&gradient, learning_rate);
            *weights = optimiser.quantised();
        });
    }
}

fn random_row(lowest: f32, rng: &mut Rng) -> Row {
    let mut row = ZERO_ROW;
    row.fill_with(|| FIRST_WEIGHT_RANGE * rng.f32() + lowest);
    row
}

fn draw_batch(samples: &[Sample], rng: &mut Rng) -> Vec<Sample> {
    let mut batch = Vec::with_capacity(BATCH_SIZE);
    for _ in 0..BATCH_SIZE {
        // Drawn as 64 bits, so that it does not depend on the width of the machine's words.
        let index = rng.u64(..samples.len() as u64);
        batch.push(samples[index as usize]);
    }
    batch
}
