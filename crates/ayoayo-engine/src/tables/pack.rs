//! Turns the gains of a layer into a table, in whichever radix makes it smallest.

use std::cmp::Reverse;
use std::num::NonZeroUsize;

use ayoayo::Rules;

use super::error::TableError;
use super::format::{
    BLOCK_BYTES, DIRECTORY_ENTRY_BYTES, DirectoryEntry, HEADER_BYTES, Header, Packing, Palette,
    RARE, RARE_GAIN_BYTES, RareGain, WORD_BYTES, block_checksum,
};
use super::histogram::Histogram;
use super::index;
use super::layer::Layer;
use crate::memory::ZeroedArray;
use crate::{Host, parallel};

const BLOCKS_IN_TASK: usize = 16;

/// Makes the table of a layer, given the gain at each index.
pub(super) fn pack(
    rules: Rules,
    seeds: u8,
    threads: NonZeroUsize,
    host: &dyn Host,
    gain_at: impl Fn(u64) -> i8 + Sync,
) -> Result<Layer, TableError> {
    let histogram = Histogram::of_layer(seeds, threads, host, |index| Ok(gain_at(index)))?;
    let header = header_of_smallest_table(rules, seeds, &histogram);
    let layout = header.layout();

    let mut table = ZeroedArray::<u8>::new(layout.total_bytes)?;
    table[..HEADER_BYTES].copy_from_slice(&header.to_bytes());
    let words = &mut table[HEADER_BYTES..layout.directory_start as usize];
    let rare_gains_by_block = Encoder::new(&header, gain_at).write_words(words, threads, host)?;
    write_directory_and_rare_gains(&mut table, &header, &rare_gains_by_block);
    Ok(Layer::built(header, table))
}

/// Tries every radix. A smaller one puts more boards in a word, but makes more gains rare.
///
/// Ties go to the lower gain and to the larger radix, so the same gains always make the same bytes.
fn header_of_smallest_table(rules: Rules, seeds: u8, histogram: &Histogram) -> Header {
    let mut commonest_first: Vec<i8> = histogram.gains().collect();
    commonest_first.sort_by_key(|&gain| Reverse(histogram.count(gain)));

    let header_for = |boards_in_word: u8| {
        let radix = Packing::radix(boards_in_word) as usize;
        let all_fit = commonest_first.len() <= radix;
        // If not, the last digit is needed to say that a gain is rare.
        let common_count = if all_fit { commonest_first.len() } else { radix - 1 };
        let (common, rare) = commonest_first.split_at(common_count);
        let rare_count = rare.iter().map(|&gain| histogram.count(gain)).sum();
        Header { rules, seeds, boards_in_word, rare_count, palette: Palette::new(common) }
    };
    let headers = Packing::DIGITS_IN_WORD.map(header_for);
    headers.min_by_key(|header| header.layout().total_bytes).expect("there is a choice of radix")
}

/// Completes a table that has its header and its words.
fn write_directory_and_rare_gains(
    table: &mut [u8],
    header: &Header,
    rare_gains_by_block: &[Vec<u8>],
) {
    let layout = header.layout();
    let header_checksum = Header::checksum(table);
    let mut rare_count_so_far = 0;
    for (block, rare_gains) in rare_gains_by_block.iter().enumerate() {
        let rare_start = layout.rare_gain(rare_count_so_far) as usize;
        table[rare_start..][..rare_gains.len()].copy_from_slice(rare_gains);
        rare_count_so_far += (rare_gains.len() / RARE_GAIN_BYTES) as u64;

        let words = layout.words_of_block(block);
        let words = &table[words.start as usize..words.end as usize];
        let checksum = block_checksum(header_checksum, block, words, rare_gains);
        let entry = DirectoryEntry { rare_count_so_far, checksum };
        let entry_start = layout.directory_entry(block) as usize;
        table[entry_start..][..DIRECTORY_ENTRY_BYTES].copy_from_slice(&entry.to_bytes());
    }
    assert_eq!(rare_count_so_far, layout.rare_count, "the gains changed after they were counted");
}

/// Turns gains into words.
struct Encoder<'a, GainAt> {
    header: &'a Header,
    gain_at: GainAt,
    packing: Packing,
    /// [`Palette::digit`], by the gain's byte.
    digits: [u8; 256],
}

impl<'a, GainAt: Fn(u64) -> i8 + Sync> Encoder<'a, GainAt> {
    fn new(header: &'a Header, gain_at: GainAt) -> Self {
        let packing = Packing::new(header.boards_in_word);
        let digits = std::array::from_fn(|byte| header.palette.digit(byte as i8));
        Encoder { header, gain_at, packing, digits }
    }

    /// Fills in all the words of a table, and returns the bytes of each block's rare gains.
    fn write_words(
        &self,
        words: &mut [u8],
        threads: NonZeroUsize,
        host: &dyn Host,
    ) -> Result<Vec<Vec<u8>>, TableError> {
        let mut rare_gains_by_block = vec![Vec::new(); self.header.layout().blocks];
        let words_by_task = words.chunks_mut(BLOCKS_IN_TASK * BLOCK_BYTES);
        let tasks = words_by_task.zip(rare_gains_by_block.chunks_mut(BLOCKS_IN_TASK)).enumerate();
        parallel::run_tasks(threads, tasks, |(), (task, (words, rare_gains))| {
            if host.stop_requested() {
                return Err(TableError::Stopped);
            }
            for (number, words) in words.chunks_mut(BLOCK_BYTES).enumerate() {
                rare_gains[number] = self.write_block(task * BLOCKS_IN_TASK + number, words);
            }
            Ok(())
        })?;
        Ok(rare_gains_by_block)
    }

    /// Fills in the words of one block, and returns the bytes of its rare gains.
    fn write_block(&self, block: usize, words: &mut [u8]) -> Vec<u8> {
        let boards_in_word = usize::from(self.header.boards_in_word);
        let first_index = block as u64 * self.header.layout().boards_in_block;
        let indexes = first_index..index::count(self.header.seeds);
        let (words, _) = words.as_chunks_mut::<WORD_BYTES>();

        // Any digits past the layer's last board stay 0.
        let mut digits = vec![0; words.len() * boards_in_word];
        let mut rare_gains = Vec::new();
        let rare_digit = self.digits[usize::from(RARE as u8)];
        for (digit, index) in digits.iter_mut().zip(indexes) {
            let gain = (self.gain_at)(index);
            *digit = self.digits[usize::from(gain as u8)];
            if *digit == rare_digit {
                let offset = (index - first_index) as u16;
                rare_gains.extend(RareGain { offset, gain }.to_bytes());
            }
        }
        for (word, digits) in words.iter_mut().zip(digits.chunks(boards_in_word)) {
            *word = self.packing.pack(digits).to_le_bytes();
        }
        rare_gains
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::host::NeverStops;
    use crate::tables::storage::{Cache, TableFile};

    const SEEDS: u8 = 9;

    /// The same layer, read from a file.
    fn through_cache(layer: &Layer, cache_bytes: u64) -> Layer {
        let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        std::fs::write(&path, layer.bytes().unwrap()).unwrap();
        let file = TableFile::open(&path, Rules::default(), SEEDS).unwrap().unwrap();
        Layer::cached(file.into(), Cache::new(cache_bytes).into())
    }

    /// Gains within `spread` of 0, but for a few.
    fn random_gains(spread: i8, rng: &mut fastrand::Rng) -> Vec<i8> {
        let mut gains = Vec::new();
        for _ in 0..index::count(SEEDS) {
            let is_outlier = rng.u8(..) == 0;
            let most = if is_outlier { SEEDS as i8 } else { spread };
            gains.push(rng.i8(-most..=most));
        }
        gains
    }

    #[test]
    fn any_spread_of_gains_reads_back() {
        let threads = NonZeroUsize::new(2).unwrap();
        let mut rng = fastrand::Rng::with_seed(1);
        let mut packings = HashSet::new();
        for spread in 0..=SEEDS as i8 {
            let gains = random_gains(spread, &mut rng);
            let gain_at = |index: u64| gains[index as usize];
            let layer = pack(Rules::default(), SEEDS, threads, &NeverStops, gain_at).unwrap();
            for index in 0..index::count(SEEDS) {
                assert_eq!(layer.gain(index).unwrap(), gain_at(index).into());
            }
            for cache_bytes in [20_000, 1 << 20] {
                let from_file = through_cache(&layer, cache_bytes);
                for index in (0..index::count(SEEDS)).step_by(7) {
                    assert_eq!(from_file.gain(index).unwrap(), gain_at(index).into());
                }
            }
            let table = layer.bytes().unwrap();
            let header = Header::read(table, table.len() as u64, Rules::default(), SEEDS).unwrap();
            packings.insert(header.boards_in_word);
        }
        assert!(packings.len() >= 6, "{packings:?}");
    }
}
