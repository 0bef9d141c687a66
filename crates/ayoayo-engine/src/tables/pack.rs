//! Turns the gains of a layer into a table, in whichever radix makes it smallest.

use std::num::NonZeroUsize;

use ayoayo::Rules;

use super::header::{
    BLOCK_BYTES, DIGITS, DIRECTORY_ENTRY, HEADER_BYTES, Header, RARE, RARE_ENTRY, block_checksum,
    radix,
};
use super::{Layer, TableError, index};
use crate::memory::Zeroed;
use crate::{Host, parallel};

const BLOCKS_IN_TASK: usize = 16;

/// How many boards have each gain, by the gain's byte.
pub(super) struct Counts(pub [u64; 256]);

impl Default for Counts {
    fn default() -> Counts {
        Counts([0; 256])
    }
}

pub(super) fn count_gains(
    seeds: u8,
    threads: NonZeroUsize,
    host: &dyn Host,
    gain: impl Fn(u64) -> Result<i8, TableError> + Sync,
) -> Result<Counts, TableError> {
    const TASK: u64 = 1 << 18;
    let boards = index::count(seeds);
    let starts = (0..boards).step_by(TASK as usize);
    let shares = parallel::share(threads, starts, |counts: &mut Counts, start| {
        if host.stop_requested() {
            return Err(TableError::Stopped);
        }
        for index in start..boards.min(start + TASK) {
            counts.0[usize::from(gain(index)? as u8)] += 1;
        }
        Ok(())
    })?;
    Ok(Counts(std::array::from_fn(|gain| shares.iter().map(|counts| counts.0[gain]).sum())))
}

fn smallest_header(rules: Rules, seeds: u8, counts: &Counts) -> Header {
    let count = |gain: &i8| counts.0[usize::from(*gain as u8)];
    let mut gains: Vec<i8> = (i8::MIN..=i8::MAX).filter(|gain| count(gain) > 0).collect();
    gains.sort_by_key(|gain| std::cmp::Reverse(count(gain)));
    let with_digits = |digits: u8| {
        let codes = radix(digits) as usize;
        let (common, rare) =
            gains.split_at(if gains.len() > codes { codes - 1 } else { gains.len() });
        let mut palette = [RARE; 128];
        palette[..common.len()].copy_from_slice(common);
        Header { rules, seeds, digits, rare_count: rare.iter().map(count).sum(), palette }
    };
    DIGITS.map(with_digits).min_by_key(Header::total_bytes).expect("there is a choice of digits")
}

pub(super) fn pack(
    rules: Rules,
    seeds: u8,
    threads: NonZeroUsize,
    host: &dyn Host,
    gain: impl Fn(u64) -> i8 + Sync,
) -> Result<Layer, TableError> {
    let counts = count_gains(seeds, threads, host, |index| Ok(gain(index)))?;
    let header = smallest_header(rules, seeds, &counts);
    let mut bytes = Zeroed::<u8>::new(header.total_bytes())?;
    let (start, rest) = bytes.split_at_mut(HEADER_BYTES);
    let (words, rest) = rest.split_at_mut(8 * header.words() as usize);
    let (directory, rare) = rest.split_at_mut(DIRECTORY_ENTRY * header.blocks() as usize);
    start.copy_from_slice(&header.to_bytes());

    let encoder = Encoder::new(&header);
    let mut rare_by_block = vec![Vec::new(); header.blocks() as usize];
    let tasks = words.chunks_mut(BLOCK_BYTES * BLOCKS_IN_TASK);
    let tasks = tasks.zip(rare_by_block.chunks_mut(BLOCKS_IN_TASK)).enumerate();
    parallel::share(threads, tasks, |(), (task, (words, rare))| {
        if host.stop_requested() {
            return Err(TableError::Stopped);
        }
        let blocks = words.chunks_mut(BLOCK_BYTES).zip(rare);
        for (block, (words, rare)) in (task * BLOCKS_IN_TASK..).zip(blocks) {
            encoder.encode(block, words, rare, &gain);
        }
        Ok(())
    })?;

    let mut end = 0;
    let entries = directory.chunks_mut(DIRECTORY_ENTRY).zip(words.chunks(BLOCK_BYTES));
    for (block, ((entry, words), listed)) in entries.zip(&rare_by_block).enumerate() {
        rare[end..][..listed.len()].copy_from_slice(listed);
        end += listed.len();
        entry[..8].copy_from_slice(&((end / RARE_ENTRY) as u64).to_le_bytes());
        entry[8..].copy_from_slice(&block_checksum(start, block, words, listed));
    }
    Ok(Layer::built(header, bytes))
}

struct Encoder<'a> {
    header: &'a Header,
    radix: u64,
    /// Each gain's digit, by the gain's byte.
    codes: [u8; 256],
}

impl Encoder<'_> {
    fn new(header: &Header) -> Encoder<'_> {
        let code = |gain: i8| header.palette.iter().position(|&it| it == gain);
        let codes = std::array::from_fn(|gain| code(gain as i8).or(code(RARE)).unwrap_or(0) as u8);
        Encoder { header, radix: radix(header.digits), codes }
    }

    fn encode(&self, block: usize, words: &mut [u8], rare: &mut Vec<u8>, gain: impl Fn(u64) -> i8) {
        let (digits, boards) = (self.header.digits, index::count(self.header.seeds));
        let first = block as u64 * self.header.boards_in_block() as u64;
        let (whole, mut index) = (u128::from(self.radix).pow(digits.into()), first);
        for word in words.as_chunks_mut().0 {
            let mut number = 0;
            for _ in 0..digits {
                let gain = if index < boards { gain(index) } else { self.header.palette[0] };
                let code = self.codes[usize::from(gain as u8)];
                if self.header.palette[usize::from(code % 128)] == RARE {
                    let [low, high] = ((index - first) as u16).to_le_bytes();
                    rare.extend([low, high, gain as u8]);
                }
                number = number * self.radix + u64::from(code);
                index += 1;
            }
            *word = ((u128::from(number) << 64).div_ceil(whole) as u64).to_le_bytes();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::Patient;
    use crate::tables::cache::Cache;
    use crate::tables::file::TableFile;

    /// The same layer, read from a file.
    fn on_demand(layer: &Layer, seeds: u8, cache_bytes: u64) -> Layer {
        let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        std::fs::write(&path, layer.bytes()).unwrap();
        let file = TableFile::open(&path, Rules::default(), seeds).unwrap().unwrap();
        Layer::on_demand(file.into(), Cache::new(cache_bytes).into())
    }

    #[test]
    fn any_spread_of_gains_reads_back() {
        let (seeds, mut rng) = (9, fastrand::Rng::with_seed(1));
        let mut digits = std::collections::HashSet::new();
        for spread in 0..=9 {
            let mut gain =
                |_| if rng.u8(..) == 0 { rng.i8(-9..=9) } else { rng.i8(-spread..=spread) };
            let gains: Vec<i8> = (0..index::count(seeds)).map(&mut gain).collect();
            let gain = |index: u64| gains[index as usize];
            let layer =
                pack(Rules::default(), seeds, 2.try_into().unwrap(), &Patient, gain).unwrap();
            for index in 0..index::count(seeds) {
                assert_eq!(layer.gain(index).unwrap(), gain(index).into());
            }
            for cache_bytes in [20_000, 1 << 20] {
                let from_file = on_demand(&layer, seeds, cache_bytes);
                for index in (0..index::count(seeds)).step_by(7) {
                    assert_eq!(from_file.gain(index).unwrap(), gain(index).into());
                }
            }
            let length = layer.bytes().len() as u64;
            let header = Header::read(layer.bytes(), length, Rules::default(), seeds).unwrap();
            digits.insert(header.digits);
        }
        assert!(digits.len() >= 6, "{digits:?}");
    }
}
