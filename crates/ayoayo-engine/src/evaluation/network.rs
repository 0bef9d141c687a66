//! Reads a neural network from its file, and runs it. [`layout`](super::layout) has its shape.

use std::sync::Arc;
use std::{array, fmt};

use ayoayo::fast::{Backend, Board};

use super::layout::{BLOCK, CEILING, INPUTS, Inputs, MAGIC, MOST_BLOCKS, ONE, STAGES, stage};
use crate::analysis::SEED;

/// A network that guesses the mover's gain from the holes alone. A clone shares its weights.
///
/// It works in integers, so every processor gives the same result.
///
/// ```
/// use ayoayo_engine::Network;
///
/// let error = Network::from_bytes(b"some other file").unwrap_err();
/// assert_eq!(error.to_string(), "it is not a network: it starts with other bytes");
/// ```
#[derive(Clone)]
pub struct Network {
    blocks: Arc<[Block]>,
    stages: [Stage; STAGES],
    forward: Forward,
}

/// [`forward`], compiled for some processor. It is unsafe to call on one that lacks its features.
type Forward = unsafe fn(&Network, Board) -> i32;

/// The bytes are not a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is not a network: {0}")]
pub struct BadNetwork(&'static str);

/// What differs from one stage of a game to the next, in hundredths of a seed.
#[derive(Clone, Copy)]
struct Stage {
    bias: i16,
    /// At least 1, since the search divides by it.
    rms_error: i16,
}

const STAGE_BYTES: usize = 4;

impl Stage {
    fn read([bias_low, bias_high, error_low, error_high]: [u8; STAGE_BYTES]) -> Stage {
        Stage {
            bias: i16::from_le_bytes([bias_low, bias_high]),
            rms_error: i16::from_le_bytes([error_low, error_high]).max(1),
        }
    }
}

/// The weights of [`BLOCK`] hidden units. Each row starts a cache line.
#[repr(align(64))]
struct Block {
    inputs: [[i16; BLOCK]; INPUTS],
    outputs: [[i16; BLOCK]; STAGES],
}

const BLOCK_BYTES: usize = BLOCK * (INPUTS + STAGES);

impl Block {
    fn read(bytes: &[u8; BLOCK_BYTES]) -> Block {
        let weights =
            |row: usize| array::from_fn(|unit| bytes[row * BLOCK + unit].cast_signed().into());
        Block {
            inputs: array::from_fn(weights),
            outputs: array::from_fn(|stage| weights(INPUTS + stage)),
        }
    }
}

impl Network {
    /// Reads a file that the trainer wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, BadNetwork> {
        const WRONG_LENGTH: BadNetwork = BadNetwork("it has the wrong length");

        let (body, checksum) = bytes.split_last_chunk().ok_or(BadNetwork("it is too short"))?;
        let contents = body.strip_prefix(MAGIC).ok_or(BadNetwork("it starts with other bytes"))?;
        if crc32fast::hash(body).to_le_bytes() != *checksum {
            return Err(BadNetwork("it fails its checksum"));
        }
        let (stages, weights) =
            contents.split_at_checked(STAGES * STAGE_BYTES).ok_or(WRONG_LENGTH)?;
        let (stages, _) = stages.as_chunks();
        let (blocks, left_over) = weights.as_chunks();
        if !left_over.is_empty() || !(1..=MOST_BLOCKS).contains(&blocks.len()) {
            return Err(WRONG_LENGTH);
        }
        Ok(Network {
            blocks: blocks.iter().map(Block::read).collect(),
            stages: array::from_fn(|stage| Stage::read(stages[stage])),
            forward: forward_on(Backend::best()),
        })
    }

    /// How many more seeds than the opponent the mover will take from here on, in hundredths.
    #[inline]
    pub(crate) fn gain(&self, board: Board) -> i32 {
        // SAFETY: `forward_on` is only given a back end that this processor has.
        unsafe { (self.forward)(self, board) }
    }

    /// Its root mean square error in training, in hundredths of a seed.
    #[inline]
    pub(crate) fn rms_error(&self, seeds: u8) -> i32 {
        self.stages[stage(seeds)].rms_error.into()
    }
}

/// The forward pass.
///
/// The arithmetic is `wrapping` only to keep overflow checks out of vector code. Nothing wraps: a unit
/// is 13 weights of 8 bits, and the total at most 256 terms of 127 × 127 × 128.
#[inline(always)]
fn forward(network: &Network, board: Board) -> i32 {
    let inputs = Inputs::of(board);
    let mut total = 0_i32;
    for block in network.blocks.iter() {
        total = total.wrapping_add(block_output(block, &inputs));
    }
    // Each term has three factors that are scaled by `ONE`.
    let output = ((i64::from(total) * i64::from(SEED)) >> (3 * ONE.ilog2())) as i32;
    let gain = output + i32::from(network.stages[inputs.stage].bias) + inputs.banked * SEED;
    let every_seed = i32::from(board.seeds()) * SEED;
    gain.min(every_seed).max(-every_seed)
}

/// The weighted total of a block's units, written so that the compiler makes vector code of it.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
#[inline(always)]
fn block_output(block: &Block, inputs: &Inputs) -> i32 {
    let mut total = 0_i32;
    // A unit is summed over all its rows at once, so that no partial sum goes through memory.
    let mut clipped = [0_i16; BLOCK];
    let mut weighted = [0_i16; BLOCK];
    for unit in 0..BLOCK {
        let mut sum = 0_i16;
        for row in inputs.rows {
            sum = sum.wrapping_add(block.inputs[row][unit]);
        }
        clipped[unit] = sum.clamp(0, CEILING);
        // In this order the first product fits 16 bits, and the second is one multiply-add.
        weighted[unit] = clipped[unit].wrapping_mul(block.outputs[inputs.stage][unit]);
    }
    for (&clipped, &weighted) in clipped.iter().zip(&weighted) {
        total = total.wrapping_add(i32::from(clipped) * i32::from(weighted));
    }
    total
}

/// The same by hand, since for WebAssembly the compiler does not find the multiply-add.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline(always)]
fn block_output(block: &Block, inputs: &Inputs) -> i32 {
    use std::arch::wasm32::*;

    const LANES: usize = 8;
    let vectors = |row: &[i16; BLOCK]| -> [v128; BLOCK / LANES] {
        // SAFETY: the two have the same size, and any bytes are a vector.
        unsafe { std::mem::transmute(*row) }
    };

    let mut sums = [i16x8_splat(0); BLOCK / LANES];
    // Hiding the length keeps this a loop. Unrolled, it runs a twentieth slower in Chromium.
    for &row in std::hint::black_box(&inputs.rows[..]) {
        for (sum, weights) in sums.iter_mut().zip(vectors(&block.inputs[row])) {
            *sum = i16x8_add(*sum, weights);
        }
    }
    let mut totals = i32x4_splat(0);
    for (sum, weights) in sums.into_iter().zip(vectors(&block.outputs[inputs.stage])) {
        let clipped = i16x8_min(i16x8_max(sum, i16x8_splat(0)), i16x8_splat(CEILING));
        totals = i32x4_add(totals, i32x4_dot_i16x8(clipped, i16x8_mul(clipped, weights)));
    }
    i32x4_extract_lane::<0>(totals)
        + i32x4_extract_lane::<1>(totals)
        + i32x4_extract_lane::<2>(totals)
        + i32x4_extract_lane::<3>(totals)
}

fn forward_on(backend: Backend) -> Forward {
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2")]
    fn avx2(network: &Network, board: Board) -> i32 {
        forward(network, board)
    }
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx512f,avx512bw,avx512vl,bmi1,bmi2")]
    fn avx512(network: &Network, board: Board) -> i32 {
        forward(network, board)
    }
    match backend {
        #[cfg(target_arch = "x86_64")]
        Backend::Avx2 => avx2,
        #[cfg(target_arch = "x86_64")]
        Backend::Avx512 => avx512,
        _ => forward,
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
        let inputs = Inputs::of(board);
        let mut sum = 0;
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
        let network = Network::from_bytes(FILE).unwrap();
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let mut holes = [0; 12];
            let holes_used = rng.usize(1..=12);
            for _ in 0..rng.u8(..=72) {
                holes[rng.usize(..holes_used)] += 1;
            }
            rng.shuffle(&mut holes);
            let board = Board::from_holes(holes).unwrap();
            for backend in Backend::available() {
                let network = Network { forward: forward_on(backend), ..network.clone() };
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

    #[test]
    fn a_right_checksum_does_not_excuse_a_wrong_length() {
        let body = &FILE[..FILE.len() - 4];
        let header = MAGIC.len() + STAGES * STAGE_BYTES;
        let too_many_blocks = [body, &[0; BLOCK_BYTES]].concat();
        for body in
            [&body[..header - 1], &body[..header], &body[..body.len() - 1], &too_many_blocks]
        {
            let file = [body, &crc32fast::hash(body).to_le_bytes()].concat();
            let error = Network::from_bytes(&file).unwrap_err();
            assert_eq!(error, BadNetwork("it has the wrong length"));
        }
    }
}
