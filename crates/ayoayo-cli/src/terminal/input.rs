use std::io::{self, BufRead, Read};

/// As much as one game in a record.
pub const LONGEST_LINE: usize = ayoayo::record::MAX_GAME_BYTES;

pub enum Line {
    Text(String),
    TooLong,
}

/// The next line, trimmed, whatever its bytes. `None` at the end of the input.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    if input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Line::TooLong));
    }
    let text = String::from_utf8_lossy(&bytes);
    Ok(Some(Line::Text(text.trim_start_matches('\u{feff}').trim().to_owned())))
}
