//! The start of a table, and the layout of the rest that follows from it. See docs/tables.md.

use std::ops::Range;

use ayoayo::{MAX_SEEDS, Quoted, Rules};

use super::{FileFault, index};

const MAGIC: &[u8; 8] = b"AYOTABLE";
const VERSION: u16 = 1;
const RULES_AT: usize = 24;
const PALETTE_AT: usize = 152;
const CHECKSUM_AT: usize = 252;

pub(super) const HEADER_BYTES: usize = 256;
pub(super) const BLOCK_WORDS: usize = 512;
pub(super) const BLOCK_BYTES: usize = 8 * BLOCK_WORDS;
/// The count of rare gains up to the block's end, and its checksum.
pub(super) const DIRECTORY_ENTRY: usize = 12;
/// A board's place in its block, and its gain.
pub(super) const RARE_ENTRY: usize = 3;

/// How many boards may share a word.
pub(super) const DIGITS: std::ops::RangeInclusive<u8> = 10..=32;
/// The radix of the fewest digits.
const MOST_CODES: usize = 84;
/// In the palette, the code for a gain that is listed apart.
pub(super) const RARE: i8 = i8::MIN;

#[derive(Clone)]
pub(super) struct Header {
    pub rules: Rules,
    pub seeds: u8,
    /// The boards in a word.
    pub digits: u8,
    pub rare_count: u64,
    /// The gain that each digit stands for.
    pub palette: [i8; 128],
}

/// The largest radix in which a word holds so many digits.
pub(super) fn radix(digits: u8) -> u64 {
    let fits = |radix: &u64| u128::from(*radix).pow(digits.into()) <= 1 << 64;
    (1..).take_while(fits).count() as u64
}

impl Header {
    pub fn words(&self) -> u64 {
        index::count(self.seeds).div_ceil(self.digits.into())
    }

    pub fn blocks(&self) -> u64 {
        self.words().div_ceil(BLOCK_WORDS as u64)
    }

    pub fn boards_in_block(&self) -> usize {
        BLOCK_WORDS * usize::from(self.digits)
    }

    pub fn directory_start(&self) -> u64 {
        HEADER_BYTES as u64 + 8 * self.words()
    }

    pub fn directory_entry(&self, block: usize) -> u64 {
        self.directory_start() + DIRECTORY_ENTRY as u64 * block as u64
    }

    /// The block that holds a board, and the board's place in it.
    pub fn block_and_place(&self, index: u64) -> (usize, u16) {
        let boards = self.boards_in_block() as u64;
        ((index / boards) as usize, (index % boards) as u16)
    }

    pub fn rare_start(&self) -> u64 {
        self.directory_start() + DIRECTORY_ENTRY as u64 * self.blocks()
    }

    pub fn total_bytes(&self) -> u64 {
        self.rare_start().saturating_add(self.rare_count.saturating_mul(RARE_ENTRY as u64))
    }

    pub fn to_bytes(&self) -> [u8; HEADER_BYTES] {
        let mut bytes = [0; HEADER_BYTES];
        let mut put = |at: usize, part: &[u8]| bytes[at..at + part.len()].copy_from_slice(part);
        put(0, MAGIC);
        put(8, &VERSION.to_le_bytes());
        put(10, &[self.seeds, self.digits]);
        put(16, &self.rare_count.to_le_bytes());
        put(RULES_AT, self.rules.to_string().as_bytes());
        put(PALETTE_AT, &self.palette.map(|gain| gain as u8)[..MOST_CODES]);
        let checksum = crc32fast::hash(&bytes[..CHECKSUM_AT]);
        bytes[CHECKSUM_AT..].copy_from_slice(&checksum.to_le_bytes());
        bytes
    }

    /// The bytes of a block's words, in the whole table. The last block may be short.
    pub fn words_of_block(&self, block: usize) -> Range<u64> {
        let start = HEADER_BYTES as u64 + block as u64 * BLOCK_BYTES as u64;
        start..self.directory_start().min(start + BLOCK_BYTES as u64)
    }

    /// Reads the header from the `start` of a file that is `length` bytes long. The table must be
    /// for these rules and seeds.
    pub fn read(start: &[u8], length: u64, rules: Rules, seeds: u8) -> Result<Header, FileFault> {
        if !was_a_table(start, rules) {
            return Err(FileFault::Foreign("not an endgame table".into()));
        }
        let bytes = start.get(..HEADER_BYTES).ok_or(FileFault::Damaged("cut short"))?;
        let version = u16::from_le_bytes([bytes[8], bytes[9]]);
        if crc32fast::hash(&bytes[..CHECKSUM_AT]).to_le_bytes() != bytes[CHECKSUM_AT..] {
            return Err(FileFault::Damaged("its header fails its checksum"));
        } else if version != VERSION {
            return Err(FileFault::Newer(version));
        }
        let name = String::from_utf8_lossy(&bytes[RULES_AT..PALETTE_AT]);
        let name = name.trim_end_matches('\0');
        if name != rules.to_string() || bytes[10] != seeds {
            let (name, found) = (Quoted::new(name), bytes[10]);
            return Err(FileFault::Foreign(format!("the table of {name} for {found} seeds")));
        }
        let mut palette = [RARE; 128];
        for (gain, &byte) in palette.iter_mut().zip(&bytes[PALETTE_AT..][..MOST_CODES]) {
            *gain = byte as i8;
        }
        let header =
            Header { rules, seeds, digits: bytes[11], rare_count: word(bytes, 16), palette };
        if !header.is_possible() {
            return Err(FileFault::Damaged("its header is impossible"));
        }
        match length.cmp(&header.total_bytes()) {
            std::cmp::Ordering::Less => Err(FileFault::Damaged("cut short")),
            std::cmp::Ordering::Greater => Err(FileFault::Damaged("too long")),
            std::cmp::Ordering::Equal => Ok(header),
        }
    }

    fn is_possible(&self) -> bool {
        let is_possible_gain = |gain: &i8| *gain == RARE || gain.unsigned_abs() <= self.seeds;
        self.seeds <= MAX_SEEDS
            && DIGITS.contains(&self.digits)
            && self.rare_count <= index::count(self.seeds)
            && self.palette.iter().all(is_possible_gain)
    }
}

/// Whether a file that starts so is a table, or what damage has left of one. A build replaces such
/// a file, and leaves any other alone.
fn was_a_table(start: &[u8], rules: Rules) -> bool {
    let magic = &start[..start.len().min(MAGIC.len())];
    // A crash or a failing disk leaves zeros where the data should be.
    let is_zeroed = magic.iter().all(|&byte| byte == 0);
    let name = format!("{rules}\0");
    let has_name = start.get(RULES_AT..).is_some_and(|rest| rest.starts_with(name.as_bytes()));
    MAGIC.starts_with(magic) || is_zeroed || has_name
}

/// The little-endian word at a byte offset.
#[inline(always)]
pub(super) fn word(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(*bytes[at..].first_chunk().expect("the layout has a word here"))
}

/// Covers the header and the block's number too, so that no block passes in another's place.
pub(super) fn block_checksum(header: &[u8], block: usize, words: &[u8], rare: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    for part in [&header[CHECKSUM_AT..HEADER_BYTES], &(block as u64).to_le_bytes(), words, rare] {
        hasher.update(part);
    }
    hasher.finalize().to_le_bytes()
}
