//! Bytes in, lines of text out, whatever the encoding and the line endings.

use std::io::{self, BufRead, BufReader, Chain, Cursor, Read};

use super::MAX_GAME_BYTES;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    /// UTF-8, or Windows-1252 for any line that is not.
    Bytes,
    Utf16 {
        big_endian: bool,
    },
}

pub(super) struct Lines<R> {
    input: BufReader<Chain<Cursor<Vec<u8>>, R>>,
    encoding: Encoding,
    after_return: bool,
}

const RETURN: u16 = b'\r' as u16;
const NEWLINE: u16 = b'\n' as u16;

impl<R: Read> Lines<R> {
    pub fn new(mut input: R) -> io::Result<Lines<R>> {
        let mut start = Vec::new();
        input.by_ref().take(64).read_to_end(&mut start)?;
        // Text has no NUL, but in UTF-16 every ASCII letter comes with one.
        let zeros =
            |offset| start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
        let encoding = match start[..] {
            [0xff, 0xfe, ..] => Encoding::Utf16 { big_endian: false },
            [0xfe, 0xff, ..] => Encoding::Utf16 { big_endian: true },
            _ if zeros(0).abs_diff(zeros(1)) > start.len() / 8 => {
                Encoding::Utf16 { big_endian: zeros(0) > zeros(1) }
            }
            _ => Encoding::Bytes,
        };
        let input = BufReader::new(Cursor::new(start).chain(input));
        Ok(Lines { input, encoding, after_return: false })
    }

    /// The next line without its ending. One that is longer than any game comes in pieces, each
    /// still over the limit, with `false` for all but the last.
    pub fn next_line(&mut self) -> io::Result<Option<(String, bool)>> {
        let mut units = Vec::new();
        let ended = loop {
            let Some(unit) = self.next_unit()? else {
                if units.is_empty() {
                    return Ok(None);
                }
                break true;
            };
            let second_half = std::mem::replace(&mut self.after_return, unit == RETURN);
            match unit {
                NEWLINE if second_half => {}
                RETURN | NEWLINE => break true,
                _ => units.push(unit),
            }
            if units.len() > MAX_GAME_BYTES {
                break false;
            }
        };
        Ok(Some((self.decode(&units), ended)))
    }

    fn next_unit(&mut self) -> io::Result<Option<u16>> {
        let Some(first) = self.next_byte()? else { return Ok(None) };
        let Encoding::Utf16 { big_endian } = self.encoding else { return Ok(Some(first.into())) };
        let unit = self.next_byte()?.map_or(char::REPLACEMENT_CHARACTER as u16, |second| {
            u16::from_be_bytes(if big_endian { [first, second] } else { [second, first] })
        });
        Ok(Some(unit))
    }

    #[inline]
    fn next_byte(&mut self) -> io::Result<Option<u8>> {
        loop {
            match self.input.fill_buf().map(|bytes| bytes.first().copied()) {
                Ok(byte) => {
                    self.input.consume(1);
                    return Ok(byte);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
    }

    fn decode(&self, units: &[u16]) -> String {
        if self.encoding != Encoding::Bytes {
            return String::from_utf16_lossy(units);
        }
        String::from_utf8(units.iter().map(|&unit| unit as u8).collect()).unwrap_or_else(|error| {
            let bytes = error.as_bytes();
            let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
            bytes.iter().copied().map(windows_1252).collect()
        })
    }
}

/// A decoding library would bring every other encoding's tables into a web page for these 32.
fn windows_1252(byte: u8) -> char {
    const FROM_128: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let special = byte.checked_sub(128).and_then(|place| FROM_128.chars().nth(place.into()));
    special.unwrap_or(char::from(byte))
}
