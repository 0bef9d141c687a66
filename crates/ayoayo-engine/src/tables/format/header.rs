//! The first bytes of a table, which say what it holds and how it is packed.

use std::cmp::Ordering;
use std::ops::Range;

use ayoayo::{Quoted, Rules};

use super::layout::{HEADER_BYTES, Layout};
use super::packing::Packing;
use super::palette::{Palette, RARE};
use crate::tables::error::FileFault;
use crate::tables::index;

const MAGIC: &[u8] = b"AYOTABLE";
const VERSION: u16 = 1;

/// Where each field is. The bytes between them are zero.
mod field {
    use super::{HEADER_BYTES, Palette, Range};

    pub const MAGIC: Range<usize> = 0..8;
    pub const VERSION: Range<usize> = 8..10;
    pub const SEEDS: usize = 10;
    pub const BOARDS_IN_WORD: usize = 11;
    pub const RARE_COUNT: Range<usize> = 16..24;
    pub const RULES: Range<usize> = 24..152;
    pub const PALETTE: Range<usize> = 152..152 + Palette::LISTED;
    pub const CHECKSUM: Range<usize> = 252..HEADER_BYTES;
}

#[derive(Clone)]
pub struct Header {
    pub rules: Rules,
    pub seeds: u8,
    pub boards_in_word: u8,
    /// The boards whose gains are listed apart.
    pub rare_count: u64,
    pub palette: Palette,
}

impl Header {
    pub fn layout(&self) -> Layout {
        Layout::new(self.seeds, self.boards_in_word, self.rare_count)
    }

    pub fn to_bytes(&self) -> [u8; HEADER_BYTES] {
        let name = self.rules.to_string();
        let mut bytes = [0; HEADER_BYTES];
        bytes[field::MAGIC].copy_from_slice(MAGIC);
        bytes[field::VERSION].copy_from_slice(&VERSION.to_le_bytes());
        bytes[field::SEEDS] = self.seeds;
        bytes[field::BOARDS_IN_WORD] = self.boards_in_word;
        bytes[field::RARE_COUNT].copy_from_slice(&self.rare_count.to_le_bytes());
        bytes[field::RULES][..name.len()].copy_from_slice(name.as_bytes());
        for (byte, &gain) in bytes[field::PALETTE].iter_mut().zip(self.palette.listed()) {
            *byte = gain as u8;
        }
        let checksum = Header::checksum(&bytes);
        bytes[field::CHECKSUM].copy_from_slice(&checksum.to_le_bytes());
        bytes
    }

    /// The checksum that the header at the start of these bytes should have.
    pub fn checksum(table: &[u8]) -> u32 {
        crc32fast::hash(&table[..field::CHECKSUM.start])
    }

    /// Reads the header from the `start` of a file that is `length` bytes long. The table must be
    /// for these rules and seeds.
    pub fn read(start: &[u8], length: u64, rules: Rules, seeds: u8) -> Result<Header, FileFault> {
        if !was_a_table(start, rules) {
            return Err(FileFault::Foreign("not an endgame table".into()));
        }
        let Some(bytes) = start.first_chunk::<HEADER_BYTES>() else {
            return Err(FileFault::Damaged("cut short"));
        };
        if u32::from_le_bytes(array(&bytes[field::CHECKSUM])) != Header::checksum(bytes) {
            return Err(FileFault::Damaged("its header fails its checksum"));
        }
        let version = u16::from_le_bytes(array(&bytes[field::VERSION]));
        if version != VERSION {
            return Err(FileFault::Newer(version));
        }
        check_identity(bytes, rules, seeds)?;

        let gains: [u8; Palette::LISTED] = array(&bytes[field::PALETTE]);
        let header = Header {
            rules,
            seeds,
            boards_in_word: bytes[field::BOARDS_IN_WORD],
            rare_count: u64::from_le_bytes(array(&bytes[field::RARE_COUNT])),
            palette: Palette::new(&gains.map(u8::cast_signed)),
        };
        if !header.is_possible() {
            return Err(FileFault::Damaged("its header is impossible"));
        }
        match length.cmp(&header.layout().total_bytes) {
            Ordering::Less => Err(FileFault::Damaged("cut short")),
            Ordering::Greater => Err(FileFault::Damaged("too long")),
            Ordering::Equal => Ok(header),
        }
    }

    fn is_possible(&self) -> bool {
        let is_possible_gain = |&gain: &i8| gain == RARE || gain.unsigned_abs() <= self.seeds;
        Packing::DIGITS_IN_WORD.contains(&self.boards_in_word)
            && self.rare_count <= index::count(self.seeds)
            && self.palette.listed().iter().all(is_possible_gain)
    }
}

fn array<const LEN: usize>(field: &[u8]) -> [u8; LEN] {
    field.try_into().expect("a field is as long as its type")
}

/// Refuses the header of a table for other rules or another seed count.
fn check_identity(header: &[u8], rules: Rules, seeds: u8) -> Result<(), FileFault> {
    let padded_name = String::from_utf8_lossy(&header[field::RULES]);
    let found_name = padded_name.trim_end_matches('\0');
    let found_seeds = header[field::SEEDS];
    if found_name == rules.to_string() && found_seeds == seeds {
        return Ok(());
    }
    let found_name = Quoted::new(found_name);
    Err(FileFault::Foreign(format!("the table of {found_name} for {found_seeds} seeds")))
}

/// Whether a file that starts so is a table, or what damage has left of one. A build replaces such
/// a file, and leaves any other alone.
fn was_a_table(start: &[u8], rules: Rules) -> bool {
    let magic = &start[..start.len().min(MAGIC.len())];
    // A crash or a failing disk leaves zeros where the data should be.
    let is_zeroed = magic.iter().all(|&byte| byte == 0);
    let from_name = start.get(field::RULES.start..).unwrap_or_default();
    let has_name = from_name.starts_with(format!("{rules}\0").as_bytes());
    MAGIC.starts_with(magic) || is_zeroed || has_name
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is wrong with a header that has one byte changed, and a checksum to match.
    fn fault_with(offset: usize, byte: u8) -> Option<FileFault> {
        let rules = Rules::default();
        let palette = Palette::new(&[-1, 1]);
        let header = Header { rules, seeds: 1, boards_in_word: 12, rare_count: 0, palette };
        let mut bytes = header.to_bytes();
        bytes[offset] = byte;
        let checksum = Header::checksum(&bytes);
        bytes[field::CHECKSUM].copy_from_slice(&checksum.to_le_bytes());
        Header::read(&bytes, header.layout().total_bytes, rules, 1).err()
    }

    #[test]
    fn a_later_version_is_named() {
        assert_eq!(fault_with(field::VERSION.start, 1), None);
        assert_eq!(fault_with(field::VERSION.start, 2), Some(FileFault::Newer(2)));
    }

    #[test]
    fn a_sound_checksum_does_not_excuse_impossible_fields() {
        let impossible = Some(FileFault::Damaged("its header is impossible"));
        assert_eq!(fault_with(field::BOARDS_IN_WORD, 0), impossible);
        assert_eq!(fault_with(field::RARE_COUNT.end - 1, 0xff), impossible);
        assert_eq!(fault_with(field::PALETTE.start, 2), impossible);
    }
}
