//! Lines of input from a person or a program, read in bounded memory whatever their bytes.

use std::io::{self, BufRead, Read};

/// As much as one game in a record: 1 MiB.
const MAX_LINE_BYTES: usize = ayoayo::record::MAX_GAME_BYTES;
const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    /// Trimmed, with any bytes that are not UTF-8 replaced.
    Text(String),
    /// Over the limit, and skipped to its end.
    TooLong,
}

/// The next line, or `None` at the end of the input.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    // One byte more leaves room for the newline.
    input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)?;
    if bytes.is_empty() {
        return Ok(None);
    }
    if bytes.len() > MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Line::TooLong));
    }
    let text = String::from_utf8_lossy(&bytes);
    let text = text.trim_start_matches(BYTE_ORDER_MARK).trim();
    Ok(Some(Line::Text(text.to_owned())))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(mut input: &[u8]) -> Vec<Line> {
        std::iter::from_fn(|| read_line(&mut input).unwrap()).collect()
    }

    fn text(line: &str) -> Line {
        Line::Text(line.to_owned())
    }

    #[test]
    fn any_bytes_make_trimmed_text() {
        let input = b"\xef\xbb\xbf go \r\n\n\xffend";
        assert_eq!(lines(input), [text("go"), text(""), text("\u{fffd}end")]);
    }

    #[test]
    fn a_line_over_the_limit_is_skipped_whole() {
        let longest = "x".repeat(MAX_LINE_BYTES);
        let input = format!("{longest}\n{longest}x\n{longest}xyz\nnext");
        let expected = [text(&longest), Line::TooLong, Line::TooLong, text("next")];
        assert!(lines(input.as_bytes()) == expected);
    }
}
