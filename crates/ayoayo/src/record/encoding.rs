//! Decodes bytes into lines of text, whatever their encoding and their line endings.

use std::io::{self, BufRead, BufReader, Chain, Cursor, Read};

use super::MAX_GAME_BYTES;

/// The encoding is guessed from so many bytes.
const SAMPLE_BYTES: u64 = 64;

const CARRIAGE_RETURN: u16 = b'\r' as u16;
const LINE_FEED: u16 = b'\n' as u16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    /// UTF-8, or Windows-1252 for any line that is not valid as that.
    EightBit,
    Utf16LittleEndian,
    Utf16BigEndian,
}

impl Encoding {
    fn guess(sample: &[u8]) -> Encoding {
        match sample {
            [0xff, 0xfe, ..] => return Encoding::Utf16LittleEndian,
            [0xfe, 0xff, ..] => return Encoding::Utf16BigEndian,
            _ => {}
        }
        // With no byte order mark: text has no NUL, but in UTF-16 every ASCII character comes with
        // one, always on the same side.
        let zeros_from = |first| sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0);
        let even_zeros = zeros_from(0).count();
        let odd_zeros = zeros_from(1).count();
        let quarter_of_the_characters = sample.len() / 2 / 4;
        if even_zeros.abs_diff(odd_zeros) <= quarter_of_the_characters {
            Encoding::EightBit
        } else if even_zeros > odd_zeros {
            Encoding::Utf16BigEndian
        } else {
            Encoding::Utf16LittleEndian
        }
    }

    fn decode(self, code_units: &[u16]) -> String {
        if self != Encoding::EightBit {
            return String::from_utf16_lossy(code_units);
        }
        let bytes = code_units.iter().map(|&unit| unit as u8).collect();
        String::from_utf8(bytes).unwrap_or_else(|error| from_windows_1252(error.as_bytes()))
    }
}

/// A line without its ending.
pub(super) struct DecodedLine {
    pub text: String,
    /// A line that is longer than any game comes in parts, so that memory stays bounded. Only its
    /// last part is complete, and each of the others is over the limit.
    pub is_complete: bool,
}

pub(super) struct LineDecoder<R> {
    /// The sample, and then the rest of the input.
    input: BufReader<Chain<Cursor<Vec<u8>>, R>>,
    encoding: Encoding,
    follows_carriage_return: bool,
}

impl<R: Read> LineDecoder<R> {
    pub fn new(mut input: R) -> io::Result<LineDecoder<R>> {
        let mut sample = Vec::new();
        input.by_ref().take(SAMPLE_BYTES).read_to_end(&mut sample)?;
        let encoding = Encoding::guess(&sample);
        let input = BufReader::new(Cursor::new(sample).chain(input));
        Ok(LineDecoder { input, encoding, follows_carriage_return: false })
    }

    /// A line ends at `\n`, `\r`, `\r\n` or the end of the input.
    pub fn next_line(&mut self) -> io::Result<Option<DecodedLine>> {
        let mut code_units = Vec::new();
        while code_units.len() <= MAX_GAME_BYTES {
            let Some(unit) = self.next_code_unit()? else {
                if code_units.is_empty() {
                    return Ok(None);
                }
                break;
            };
            let follows_carriage_return = self.follows_carriage_return;
            self.follows_carriage_return = unit == CARRIAGE_RETURN;
            match unit {
                LINE_FEED if follows_carriage_return => {}
                LINE_FEED | CARRIAGE_RETURN => break,
                _ => code_units.push(unit),
            }
        }
        let is_complete = code_units.len() <= MAX_GAME_BYTES;
        Ok(Some(DecodedLine { text: self.encoding.decode(&code_units), is_complete }))
    }

    fn next_code_unit(&mut self) -> io::Result<Option<u16>> {
        let Some(first) = self.next_byte()? else { return Ok(None) };
        if self.encoding == Encoding::EightBit {
            return Ok(Some(first.into()));
        }
        let Some(second) = self.next_byte()? else {
            return Ok(Some(char::REPLACEMENT_CHARACTER as u16));
        };
        if self.encoding == Encoding::Utf16BigEndian {
            return Ok(Some(u16::from_be_bytes([first, second])));
        }
        Ok(Some(u16::from_le_bytes([first, second])))
    }

    #[inline]
    fn next_byte(&mut self) -> io::Result<Option<u8>> {
        loop {
            match self.input.fill_buf() {
                Ok([]) => return Ok(None),
                Ok(&[byte, ..]) => {
                    self.input.consume(1);
                    return Ok(Some(byte));
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
    }
}

fn from_windows_1252(bytes: &[u8]) -> String {
    // An editor may have kept the byte order mark of a file that was once UTF-8.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    bytes.iter().copied().map(windows_1252_character).collect()
}

/// It is Latin-1 but for 32 characters. A decoding library would bring every other encoding's
/// tables into a web page for those.
fn windows_1252_character(byte: u8) -> char {
    const FROM_128: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let special = byte.checked_sub(128).and_then(|index| FROM_128.chars().nth(index.into()));
    special.unwrap_or(char::from(byte))
}
