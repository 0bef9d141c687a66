//! AdamW: gradient descent with a step size for each weight, and decoupled weight decay.
//!
//! It has no bias correction. The second moments start at 1 instead, which keeps the first steps
//! from being too large.

use ayoayo_engine::layout::BLOCK;

use super::model::{QUANTISATION_SCALE, Row, ZERO_ROW};

/// How fast each moment's moving average follows the gradient: 1 − β₁, and 1 − β₂.
const FIRST_MOMENT_RATE: f32 = 0.1;
const SECOND_MOMENT_RATE: f32 = 0.002;
/// Adam's ε, which keeps a step finite where the gradient has been zero.
const EPSILON: f32 = 1e-3;
const WEIGHT_DECAY: f32 = 0.01;
/// The largest that the file can hold.
const MAX_WEIGHT: f32 = i8::MAX as f32 / QUANTISATION_SCALE;
/// Added to gradients and their squares. It keeps the moments of unused weights clear of subnormal
/// numbers, which are slow.
pub const TINY: f32 = 1e-12;

/// A row of weights at full precision, with Adam's moving averages for each.
pub struct AdamRow {
    weights: Row,
    /// Of the gradient.
    first_moment: Row,
    /// Of its square.
    second_moment: Row,
}

impl AdamRow {
    pub fn new(weights: Row) -> AdamRow {
        AdamRow { weights, first_moment: ZERO_ROW, second_moment: [1.0; BLOCK] }
    }

    pub fn step(&mut self, gradient: &Row, learning_rate: f32) {
        for (unit, &slope) in gradient.iter().enumerate() {
            let weight = &mut self.weights[unit];
            let first = &mut self.first_moment[unit];
            let second = &mut self.second_moment[unit];
            *first += FIRST_MOMENT_RATE * (slope - *first);
            *second += SECOND_MOMENT_RATE * (slope * slope + TINY - *second);
            let update = *first / (second.sqrt() + EPSILON) + WEIGHT_DECAY * *weight;
            *weight = (*weight - learning_rate * update).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
    }

    /// The weights as the file will hold them.
    pub fn quantised(&self) -> Row {
        self.weights.map(|weight| round(weight * QUANTISATION_SCALE) / QUANTISATION_SCALE)
    }
}

/// Rounds a small number to the nearest whole one. Unlike `f32::round`, it can be vectorised on
/// any processor.
#[inline(always)]
fn round(number: f32) -> f32 {
    /// 1.5 × 2²³. An `f32` near this has no bits left for a fraction.
    const SHIFT: f32 = 12_582_912.0;
    number + SHIFT - SHIFT
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_go_against_the_gradient_as_far_as_a_byte_allows() {
        let mut gradient = ZERO_ROW;
        gradient[..2].copy_from_slice(&[5.0, -5.0]);
        let mut row = AdamRow::new([0.3; BLOCK]);
        assert_eq!(row.quantised()[0], 19.0 / 64.0);
        for _ in 0..500 {
            row.step(&gradient, 0.01);
        }
        assert_eq!(row.quantised()[..2], [-127.0 / 64.0, 127.0 / 64.0]);
    }
}
