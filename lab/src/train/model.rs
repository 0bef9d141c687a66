//! The network in floating point, and gradient descent on it with Adam.
//!
//! It uses only arithmetic that IEEE 754 rounds exactly, in a fixed order, so it repeats anywhere.

use ayoayo_engine::layout::{BLOCK, CEILING, INPUTS, Inputs, MAGIC, MOST_BLOCKS, ONE, STAGES};
use fastrand::Rng;
use rayon::prelude::*;

use super::samples::Sample;

const BATCH: usize = 2048;
const HALVES: usize = 2;
const LARGEST: f32 = i8::MAX as f32 / ONE as f32;
const TOP: f32 = CEILING as f32 / ONE as f32;
/// Larger errors, in seeds, pull no harder than this.
const OUTLIER: f32 = 4.0;
const DECAY: f32 = 0.01;
/// A block's rows: its inputs, its outputs, and one whose first entries are the stages' biases.
const ROWS: usize = INPUTS + STAGES + 1;

type Row = [f32; BLOCK];

pub struct Model {
    weights: Vec<Row>,
    /// The weights as the file will hold them. Errors are measured with these.
    rounded: Vec<Row>,
    momentum: Vec<Row>,
    energy: Vec<Row>,
    usual_errors: [f32; STAGES],
}

impl Model {
    pub fn new(blocks: usize, rng: &mut Rng) -> Model {
        let mut weight = |row: usize| match row % ROWS {
            ..INPUTS => 0.2 * rng.f32() - 0.08,
            row if row < INPUTS + STAGES => 0.2 * rng.f32() - 0.1,
            _ => 0.0,
        };
        let rows = 0..blocks.min(MOST_BLOCKS) * ROWS;
        let weights: Vec<Row> = rows.map(|row| std::array::from_fn(|_| weight(row))).collect();
        let (momentum, energy) =
            (vec![[0.0; BLOCK]; weights.len()], vec![[1.0; BLOCK]; weights.len()]);
        Model { rounded: weights.clone(), weights, momentum, energy, usual_errors: [0.0; STAGES] }
    }

    /// Learns from so many random samples, while the learning rate falls from `rate` to nothing.
    pub fn fit(&mut self, samples: &[Sample], count: usize, rate: f32, rng: &mut Rng) {
        let mut gradients = vec![vec![[0.0; BLOCK]; self.weights.len()]; HALVES];
        let steps = count / BATCH;
        for step in 0..steps {
            let batch: Vec<Sample> =
                (0..BATCH).map(|_| samples[rng.u64(..samples.len() as u64) as usize]).collect();
            gradients.par_iter_mut().zip(batch.par_chunks(BATCH / HALVES)).for_each(
                |(gradient, half)| {
                    gradient.fill([0.0; BLOCK]);
                    self.add_gradients(half, gradient);
                },
            );
            self.descend(&gradients, rate * (steps - step) as f32 / steps as f32);
        }
    }

    /// The root mean square error in seeds. Each stage's is kept for the file.
    pub fn measure(&mut self, samples: &[Sample]) -> f32 {
        let mut stages = [(0.0, 0.0); STAGES];
        for sample in samples {
            let inputs = Inputs::of(sample.board);
            let error =
                f64::from(self.forward(&inputs, &mut [[0.0; BLOCK]; MOST_BLOCKS]) - sample.gain);
            stages[inputs.stage] =
                (stages[inputs.stage].0 + error * error, stages[inputs.stage].1 + 1.0);
        }
        let overall = stages.iter().map(|it| it.0).sum::<f64>() / samples.len() as f64;
        // A stage with few samples leans on the rest.
        self.usual_errors =
            stages.map(|(sum, count)| ((sum + 20.0 * overall) / (count + 20.0)).sqrt() as f32);
        overall.sqrt() as f32
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        for (bias, error) in self.rounded[ROWS - 1].iter().zip(self.usual_errors) {
            bytes.extend(
                [*bias, error]
                    .iter()
                    .flat_map(|seeds| ((100.0 * seeds).round() as i16).to_le_bytes()),
            );
        }
        for block in self.rounded.chunks(ROWS) {
            let weights = block[..ROWS - 1].as_flattened().iter();
            bytes.extend(weights.map(|weight| (weight * f32::from(ONE)).round() as i8 as u8));
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// The gain, leaving each hidden unit's clipped sum in `hidden`.
    #[inline(always)]
    fn forward(&self, inputs: &Inputs, hidden: &mut [Row; MOST_BLOCKS]) -> f32 {
        let mut terms = [0.0; BLOCK];
        for (block, units) in self.rounded.chunks(ROWS).zip(hidden) {
            let mut sums = [0.0; BLOCK];
            inputs.rows.iter().for_each(|&row| add(&mut sums, &block[row]));
            let outputs = &block[INPUTS + inputs.stage];
            for at in 0..BLOCK {
                units[at] = sums[at].clamp(0.0, TOP);
                terms[at] += units[at] * units[at] * outputs[at];
            }
        }
        let lanes: [f32; 8] = std::array::from_fn(|lane| terms[lane..].iter().step_by(8).sum());
        lanes.iter().sum::<f32>() + self.rounded[ROWS - 1][inputs.stage] + inputs.banked as f32
    }

    fn add_gradients(&self, samples: &[Sample], gradient: &mut [Row]) {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            #[target_feature(enable = "avx2")]
            fn wide(model: &Model, samples: &[Sample], gradient: &mut [Row]) {
                for sample in samples {
                    model.add_gradient(sample, gradient);
                }
            }
            // SAFETY: the processor has AVX2.
            return unsafe { wide(self, samples, gradient) };
        }
        samples.iter().for_each(|sample| self.add_gradient(sample, gradient));
    }

    #[inline(always)]
    fn add_gradient(&self, sample: &Sample, gradient: &mut [Row]) {
        let (inputs, mut hidden) = (Inputs::of(sample.board), [[0.0; BLOCK]; MOST_BLOCKS]);
        let error = (self.forward(&inputs, &mut hidden) - sample.gain).clamp(-OUTLIER, OUTLIER);
        gradient[ROWS - 1][inputs.stage] += error;
        let blocks = self.rounded.chunks(ROWS).zip(gradient.chunks_mut(ROWS));
        for ((block, gradient), units) in blocks.zip(&hidden) {
            let (outputs, mut back) = (&block[INPUTS + inputs.stage], [0.0; BLOCK]);
            for at in 0..BLOCK {
                gradient[INPUTS + inputs.stage][at] += error * units[at] * units[at];
                let slope = if units[at] < TOP { 2.0 * units[at] } else { 0.0 };
                back[at] = error * outputs[at] * slope;
            }
            inputs.rows.iter().for_each(|&row| add(&mut gradient[row], &back));
        }
    }

    fn descend(&mut self, gradients: &[Vec<Row>], rate: f32) {
        /// Adding and taking away this much rounds a small number to a whole one.
        const ROUNDER: f32 = 12_582_912.0;
        /// Keeps unused weights clear of subnormal numbers, which are slow.
        const TINY: f32 = 1e-12;
        let states = self.momentum.par_iter_mut().zip(&mut self.energy);
        let rows = self.weights.par_iter_mut().zip(&mut self.rounded).zip(states).enumerate();
        rows.with_min_len(ROWS / 2).for_each(|(row, ((weights, rounded), (momentum, energy)))| {
            let mut gradient = [TINY; BLOCK];
            gradients.iter().for_each(|half| add(&mut gradient, &half[row]));
            for at in 0..BLOCK {
                momentum[at] += 0.1 * (gradient[at] - momentum[at]);
                energy[at] += 0.002 * (gradient[at] * gradient[at] + TINY - energy[at]);
                let step = momentum[at] / (energy[at].sqrt() + 1e-3) + DECAY * weights[at];
                weights[at] = (weights[at] - rate * step).clamp(-LARGEST, LARGEST);
                rounded[at] = (weights[at] * f32::from(ONE) + ROUNDER - ROUNDER) / f32::from(ONE);
            }
        });
    }
}

#[inline(always)]
fn add(sums: &mut Row, row: &Row) {
    sums.iter_mut().zip(row).for_each(|(sum, it)| *sum += it);
}
