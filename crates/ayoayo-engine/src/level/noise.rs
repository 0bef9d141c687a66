//! A little chance in the lower levels' choices, so that their games differ.

use std::cmp::Reverse;

use fastrand::Rng;

use crate::MoveValue;
use crate::row::COLUMNS;

/// The noise is less than this many hundredths of a seed, so it only reorders moves that are close.
const NOISE: i32 = 30;

/// Sorts moves from best to worst, as they seem with a random amount taken off each value. The values
/// themselves stay as they are.
pub(crate) fn sort_with_noise(moves: &mut [MoveValue], rng: &mut Rng) {
    let mut noise_by_column = [0; COLUMNS];
    for valued in moves.iter() {
        noise_by_column[valued.hole.column()] = rng.i32(0..NOISE);
    }
    moves.sort_by_key(|valued| {
        Reverse(valued.value.hundredths() - noise_by_column[valued.hole.column()])
    });
}
