//! A small learned guess at a board's gain.

use std::fmt;
use std::sync::Arc;

use ayoayo::fast::{Backend, Board};

use super::layout::{BLOCK, CEILING, INPUTS, Inputs, MAGIC, ONE, STAGES, stage};
use crate::analysis::SEED;

/// A network that guesses the mover's gain from the holes alone. A clone shares its weights.
///
/// It works in integers, so every processor gives the same result.
#[derive(Clone)]
pub struct Network {
    blocks: Arc<[Block]>,
    stages: [Stage; STAGES],
    sum: unsafe fn(&[Block], &Inputs) -> i64,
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
        if weights.is_empty() || weights.len() % BLOCK_BYTES != 0 {
            return Err(BadNetwork("it has the wrong length"));
        }
        let number = |at: usize| i16::from_le_bytes([stages[2 * at], stages[2 * at + 1]]);
        let stage = |at| Stage { bias: number(2 * at), usual_error: number(2 * at + 1).max(1) };
        let blocks = weights.chunks(BLOCK_BYTES).map(|bytes| {
            let row = |row: usize| std::array::from_fn(|at| (bytes[row * BLOCK + at] as i8).into());
            let outputs = std::array::from_fn(|stage| row(INPUTS + stage));
            Block { inputs: std::array::from_fn(row), outputs }
        });
        let sum = sum_on(Backend::best());
        Ok(Network { blocks: blocks.collect(), stages: std::array::from_fn(stage), sum })
    }

    /// In hundredths of a seed.
    #[inline]
    pub(crate) fn gain(&self, board: Board) -> i32 {
        let inputs = Inputs::of(board);
        // SAFETY: `sum_on` is only given a back end that this processor has.
        let sum = unsafe { (self.sum)(&self.blocks, &inputs) };
        let learned = (sum * i64::from(SEED) / i64::from(ONE).pow(3)) as i32;
        let most = i32::from(board.seeds()) * SEED;
        (learned + i32::from(self.stages[inputs.stage].bias) + inputs.banked * SEED)
            .clamp(-most, most)
    }

    /// The standard deviation of its error in training, in hundredths of a seed.
    #[inline]
    pub(crate) fn usual_error(&self, seeds: u8) -> i32 {
        self.stages[stage(seeds)].usual_error.into()
    }
}

/// Written so that the compiler makes vector code of it.
#[inline(always)]
fn sum(blocks: &[Block], inputs: &Inputs) -> i64 {
    let mut total = 0;
    for block in blocks {
        let mut units = [0i16; BLOCK];
        for row in inputs.rows {
            for (unit, weight) in units.iter_mut().zip(&block.inputs[row]) {
                *unit = unit.wrapping_add(*weight);
            }
        }
        let mut weighted = [0i16; BLOCK];
        for ((unit, product), weight) in
            units.iter_mut().zip(&mut weighted).zip(&block.outputs[inputs.stage])
        {
            *unit = (*unit).clamp(0, CEILING);
            *product = unit.wrapping_mul(*weight);
        }
        let products = units.iter().zip(&weighted).map(|(&a, &b)| i32::from(a) * i32::from(b));
        total += i64::from(products.fold(0, i32::wrapping_add));
    }
    total
}

fn sum_on(backend: Backend) -> unsafe fn(&[Block], &Inputs) -> i64 {
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn avx2(blocks: &[Block], inputs: &Inputs) -> i64 {
        sum(blocks, inputs)
    }
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx512f,avx512bw")]
    fn avx512(blocks: &[Block], inputs: &Inputs) -> i64 {
        sum(blocks, inputs)
    }
    match backend {
        #[cfg(target_arch = "x86_64")]
        Backend::Avx2 => avx2,
        #[cfg(target_arch = "x86_64")]
        Backend::Avx512 => avx512,
        _ => sum,
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Network({} hidden units)", BLOCK * self.blocks.len())
    }
}
