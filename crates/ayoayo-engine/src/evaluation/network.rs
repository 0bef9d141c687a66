//! A small learned guess at a board's gain.

use std::fmt;
use std::sync::Arc;

use ayoayo::fast::{Backend, Board};

use super::layout::{BLOCK, CEILING, INPUTS, Inputs, MAGIC, MOST_BLOCKS, ONE, STAGES, stage};
use crate::analysis::SEED;

/// A network that guesses the mover's gain from the holes alone. A clone shares its weights.
///
/// It works in integers, so every processor gives the same result.
#[derive(Clone)]
pub struct Network {
    blocks: Arc<[Block]>,
    stages: [Stage; STAGES],
    gain: unsafe fn(&Network, Board) -> i32,
}

/// The bytes are not a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is not a network: {0}")]
pub struct BadNetwork(&'static str);

/// Both are in hundredths of a seed.
#[derive(Clone, Copy)]
struct Stage {
    bias: i16,
    usual_error: i16,
}

#[repr(align(64))]
struct Block {
    inputs: [[i16; BLOCK]; INPUTS],
    outputs: [[i16; BLOCK]; STAGES],
}

const BLOCK_BYTES: usize = BLOCK * (INPUTS + STAGES);

impl Network {
    /// Reads a file that the trainer wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, BadNetwork> {
        let (body, checksum) = bytes.split_last_chunk().ok_or(BadNetwork("it is too short"))?;
        let rest = body.strip_prefix(MAGIC).ok_or(BadNetwork("it starts with other bytes"))?;
        if crc32fast::hash(body).to_le_bytes() != *checksum {
            return Err(BadNetwork("it fails its checksum"));
        }
        let (stages, weights) = rest.split_at(rest.len().min(4 * STAGES));
        if !(1..=MOST_BLOCKS).any(|blocks| weights.len() == blocks * BLOCK_BYTES) {
            return Err(BadNetwork("it has the wrong length"));
        }
        let number = |at: usize| i16::from_le_bytes([stages[2 * at], stages[2 * at + 1]]);
        let stage = |at| Stage { bias: number(2 * at), usual_error: number(2 * at + 1).max(1) };
        let blocks = weights.chunks(BLOCK_BYTES).map(|bytes| {
            let row = |row: usize| std::array::from_fn(|at| (bytes[row * BLOCK + at] as i8).into());
            let outputs = std::array::from_fn(|stage| row(INPUTS + stage));
            Block { inputs: std::array::from_fn(row), outputs }
        });
        let gain = gain_on(Backend::best());
        Ok(Network { blocks: blocks.collect(), stages: std::array::from_fn(stage), gain })
    }

    /// In hundredths of a seed.
    #[inline]
    pub(crate) fn gain(&self, board: Board) -> i32 {
        // SAFETY: `gain_on` is only given a back end that this processor has.
        unsafe { (self.gain)(self, board) }
    }

    /// The standard deviation of its error in training, in hundredths of a seed.
    #[inline]
    pub(crate) fn usual_error(&self, seeds: u8) -> i32 {
        self.stages[stage(seeds)].usual_error.into()
    }
}

/// Written so that the compiler makes vector code of it.
#[inline(always)]
fn gain(network: &Network, board: Board) -> i32 {
    let inputs = Inputs::of(board);
    let mut sum = 0_i32;
    for block in network.blocks.iter() {
        let mut units = [0_i16; BLOCK];
        for row in inputs.rows {
            for (unit, weight) in units.iter_mut().zip(&block.inputs[row]) {
                *unit = unit.wrapping_add(*weight);
            }
        }
        // At most 256 terms of 127 cubed, so nothing really wraps.
        for (unit, weight) in units.iter().zip(&block.outputs[inputs.stage]) {
            let unit = (*unit).clamp(0, CEILING);
            sum = sum.wrapping_add(i32::from(unit) * i32::from(unit.wrapping_mul(*weight)));
        }
    }
    let learned = ((i64::from(sum) * i64::from(SEED)) >> (3 * ONE.ilog2())) as i32;
    let most = i32::from(board.seeds()) * SEED;
    let guess = learned + i32::from(network.stages[inputs.stage].bias) + inputs.banked * SEED;
    guess.min(most).max(-most)
}

fn gain_on(backend: Backend) -> unsafe fn(&Network, Board) -> i32 {
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2")]
    fn avx2(network: &Network, board: Board) -> i32 {
        gain(network, board)
    }
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx512f,avx512bw,avx512vl,bmi1,bmi2")]
    fn avx512(network: &Network, board: Board) -> i32 {
        gain(network, board)
    }
    match backend {
        #[cfg(target_arch = "x86_64")]
        Backend::Avx2 => avx2,
        #[cfg(target_arch = "x86_64")]
        Backend::Avx512 => avx512,
        _ => gain,
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Network({} hidden units)", BLOCK * self.blocks.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &[u8] = include_bytes!("../../networks/oware.ayon");

    /// Straight from the file's bytes, in wide integers.
    fn plain_gain(board: Board) -> i32 {
        let (inputs, mut sum) = (Inputs::of(board), 0);
        for block in FILE[8 + 4 * STAGES..].chunks_exact(BLOCK_BYTES) {
            let weight = |row: usize, unit: usize| i64::from(block[row * BLOCK + unit] as i8);
            for unit in 0..BLOCK {
                let hidden =
                    inputs.rows.iter().map(|&row| weight(row, unit)).sum::<i64>().clamp(0, 127);
                sum += hidden * hidden * weight(INPUTS + inputs.stage, unit);
            }
        }
        let bias = i16::from_le_bytes([8, 9].map(|at| FILE[at + 4 * inputs.stage]));
        let most = 100 * i32::from(board.seeds());
        ((100 * sum).div_euclid(64 * 64 * 64) as i32 + i32::from(bias)).clamp(-most, most)
    }

    #[test]
    fn every_back_end_gives_the_plain_result() {
        let (network, mut rng) = (Network::from_bytes(FILE).unwrap(), fastrand::Rng::with_seed(1));
        for _ in 0..2000 {
            let (mut holes, spread) = ([0; 12], rng.usize(1..=12));
            (0..rng.u8(..=72)).for_each(|_| holes[rng.usize(..spread)] += 1);
            rng.shuffle(&mut holes);
            let board = Board::from_holes(holes).unwrap();
            for backend in Backend::available() {
                let network = Network { gain: gain_on(backend), ..network.clone() };
                assert_eq!(network.gain(board), plain_gain(board), "{backend} on {board:?}");
            }
        }
    }

    #[test]
    fn other_bytes_are_refused() {
        let mut changed = FILE.to_vec();
        changed[5000] ^= 1;
        for bytes in [&[][..], &FILE[..11], &FILE[..FILE.len() - 1], &FILE[1..], &changed] {
            assert!(Network::from_bytes(bytes).is_err());
        }
    }
}
