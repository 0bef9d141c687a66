//! The network in floating point: its forward pass, its gradient by backpropagation, and its file.
//!
//! It has one hidden layer over sparse inputs, as an NNUE has. The activation is a squared clipped
//! ReLU, and each stage of the game has its own output weights and bias. `ayoayo_engine::layout`
//! has the shape, which the engine's integer version shares.
//!
//! It uses only arithmetic that IEEE 754 rounds exactly, in a fixed order, so it repeats anywhere.

use std::array;

use ayoayo_engine::layout::{BLOCK, CEILING, INPUTS, Inputs, MAGIC, MOST_BLOCKS, ONE, STAGES};

use super::self_play::Sample;

/// One weight for each hidden unit of a block.
pub type Row = [f32; BLOCK];
pub const ZERO_ROW: Row = [0.0; BLOCK];

/// Weights and gradients are both lists of rows. A block has a row for each input, then a row of
/// output weights for each stage, and then a row for biases.
pub const FIRST_OUTPUT_ROW: usize = INPUTS;
/// Its first entries are the stages' biases. Only the first block's is used.
pub const BIAS_ROW: usize = FIRST_OUTPUT_ROW + STAGES;
pub const ROWS_PER_BLOCK: usize = BIAS_ROW + 1;

/// The file holds a weight as a signed byte, in these steps to a unit.
pub const QUANTISATION_SCALE: f32 = ONE as f32;
/// Where a hidden unit's sum is clipped.
const CLIP: f32 = CEILING as f32 / QUANTISATION_SCALE;
/// The δ of the Huber loss: a larger error, in seeds, pulls no harder than this.
const HUBER_DELTA: f32 = 4.0;
/// A stage's error is measured as if it had this many more samples with the overall error, so that
/// one with few samples leans on the rest.
const PRIOR_SAMPLES: f64 = 20.0;

/// The clipped sum of every hidden unit, before it is squared.
type Hidden = [Row; MOST_BLOCKS];

pub struct Model {
    /// [`ROWS_PER_BLOCK`] for each block.
    pub weights: Vec<Row>,
}

/// Root mean square errors, in seeds.
pub struct Errors {
    pub overall: f32,
    by_stage: [f32; STAGES],
}

impl Model {
    /// Measures the model against samples.
    pub fn errors_on(&self, samples: &[Sample]) -> Errors {
        let mut squares = [0.0; STAGES];
        let mut counts = [0.0; STAGES];
        let mut hidden = [ZERO_ROW; MOST_BLOCKS];
        for sample in samples {
            let inputs = Inputs::of(sample.board);
            let error = f64::from(self.forward(&inputs, &mut hidden) - sample.gain);
            squares[inputs.stage] += error * error;
            counts[inputs.stage] += 1.0;
        }
        let mean_square = squares.iter().sum::<f64>() / samples.len() as f64;
        let by_stage = array::from_fn(|stage| {
            let total = squares[stage] + PRIOR_SAMPLES * mean_square;
            (total / (counts[stage] + PRIOR_SAMPLES)).sqrt() as f32
        });
        Errors { overall: mean_square.sqrt() as f32, by_stage }
    }

    /// The bytes that `Network::from_bytes` reads. They include each stage's error, which tells the
    /// search how far to trust the network.
    pub fn to_file(&self, errors: &Errors) -> Vec<u8> {
        let hundredths = |seeds: f32| (100.0 * seeds).round() as i16;
        let mut bytes = MAGIC.to_vec();
        for (&bias, error) in self.weights[BIAS_ROW].iter().zip(errors.by_stage) {
            bytes.extend(hundredths(bias).to_le_bytes());
            bytes.extend(hundredths(error).to_le_bytes());
        }
        for block in self.weights.chunks(ROWS_PER_BLOCK) {
            for weight in block[..BIAS_ROW].as_flattened() {
                let steps = (weight * QUANTISATION_SCALE).round() as i8;
                bytes.push(steps.cast_unsigned());
            }
        }
        let checksum = crc32fast::hash(&bytes);
        bytes.extend(checksum.to_le_bytes());
        bytes
    }

    /// Adds to `gradient` that of the samples' total loss. AVX2 changes only the speed.
    pub fn add_gradients(&self, samples: &[Sample], gradient: &mut [Row]) {
        debug_assert_eq!(gradient.len(), self.weights.len(), "each weight has a derivative");
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2, which is all that the function needs.
            return unsafe { self.add_gradients_with_avx2(samples, gradient) };
        }
        for sample in samples {
            self.backpropagate(sample, gradient);
        }
    }

    /// The same loop. All that it calls is inlined, and so is compiled for the wider vectors.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn add_gradients_with_avx2(&self, samples: &[Sample], gradient: &mut [Row]) {
        for sample in samples {
            self.backpropagate(sample, gradient);
        }
    }

    /// The predicted gain. It fills `hidden`, which backpropagation needs.
    #[inline(always)]
    fn forward(&self, inputs: &Inputs, hidden: &mut Hidden) -> f32 {
        let mut terms = ZERO_ROW;
        for (block, clipped) in self.weights.chunks(ROWS_PER_BLOCK).zip(hidden) {
            let mut sums = ZERO_ROW;
            for &row in &inputs.rows {
                add_row(&mut sums, &block[row]);
            }
            let output_weights = &block[FIRST_OUTPUT_ROW + inputs.stage];
            for unit in 0..BLOCK {
                clipped[unit] = sums[unit].clamp(0.0, CLIP);
                terms[unit] += clipped[unit] * clipped[unit] * output_weights[unit];
            }
        }
        sum_row(&terms) + self.weights[BIAS_ROW][inputs.stage] + inputs.banked as f32
    }

    /// Adds one sample's gradient.
    #[inline(always)]
    fn backpropagate(&self, sample: &Sample, gradient: &mut [Row]) {
        let inputs = Inputs::of(sample.board);
        let mut hidden = [ZERO_ROW; MOST_BLOCKS];
        let error = self.forward(&inputs, &mut hidden) - sample.gain;
        // Each `by_x` is the derivative of the loss by x.
        let by_output = error.clamp(-HUBER_DELTA, HUBER_DELTA);
        gradient[BIAS_ROW][inputs.stage] += by_output;

        let output_row = FIRST_OUTPUT_ROW + inputs.stage;
        let blocks = self.weights.chunks(ROWS_PER_BLOCK).zip(gradient.chunks_mut(ROWS_PER_BLOCK));
        for ((block, block_gradient), clipped) in blocks.zip(&hidden) {
            let output_weights = &block[output_row];
            let mut by_sum = ZERO_ROW;
            for unit in 0..BLOCK {
                block_gradient[output_row][unit] += by_output * clipped[unit] * clipped[unit];
                let activation_slope = if clipped[unit] < CLIP { 2.0 * clipped[unit] } else { 0.0 };
                by_sum[unit] = by_output * output_weights[unit] * activation_slope;
            }
            for &row in &inputs.rows {
                add_row(&mut block_gradient[row], &by_sum);
            }
        }
    }
}

#[inline(always)]
pub fn add_row(sums: &mut Row, row: &Row) {
    for (sum, term) in sums.iter_mut().zip(row) {
        *sum += term;
    }
}

/// Adds in the order that a vector of eight would, since the compiler may not reorder a float sum.
#[inline(always)]
fn sum_row(row: &Row) -> f32 {
    const LANES: usize = 8;
    let lanes: [f32; LANES] = array::from_fn(|lane| row[lane..].iter().step_by(LANES).sum());
    lanes.iter().sum()
}

#[cfg(test)]
mod tests {
    use ayoayo::Position;
    use ayoayo::fast::Board;

    use super::*;

    #[test]
    fn backpropagation_agrees_with_finite_differences() {
        const NUDGE: f32 = 0.01;
        const UNIT: usize = 3;

        let mut model = Model { weights: vec![[0.05; BLOCK]; 2 * ROWS_PER_BLOCK] };
        let board = Board::from(&Position::default());
        let inputs = Inputs::of(board);
        let predict = |model: &Model| model.forward(&inputs, &mut [ZERO_ROW; MOST_BLOCKS]);
        // With an error of 1, the loss changes just as the prediction does.
        let sample = Sample { board, gain: predict(&model) - 1.0 };
        let mut gradient = vec![ZERO_ROW; model.weights.len()];
        model.add_gradients(&[sample], &mut gradient);

        for (row, column) in [
            (inputs.rows[0], UNIT),
            (ROWS_PER_BLOCK + inputs.rows[12], UNIT),
            (ROWS_PER_BLOCK + FIRST_OUTPUT_ROW + inputs.stage, UNIT),
            (BIAS_ROW, inputs.stage),
        ] {
            let before = predict(&model);
            model.weights[row][column] += NUDGE;
            let slope = (predict(&model) - before) / NUDGE;
            model.weights[row][column] -= NUDGE;
            let ratio = gradient[row][column] / slope;
            assert!((ratio - 1.0).abs() < 0.02, "row {row}: {ratio}");
        }
    }
}
