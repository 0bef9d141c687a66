//! Where written records break their lines, and so which breaks in a comment are its author's own.

use crate::move_text::{offset_in, single_spaced, words};

/// In characters, as in PGN's export format.
pub(super) const LONGEST_LINE: usize = 79;

/// Whether a word of a comment may be wrapped onto a new line. There, a bracket could pass for a
/// tag.
pub(super) fn may_start_line(word: &str) -> bool {
    !word.starts_with('[')
}

/// A comment's lines as its author broke them, each single-spaced. The comment must be a slice of
/// `text`, since what stands beside it on a line decides where that line would be wrapped.
pub(super) fn authors_lines(text: &str, comment: &str) -> Vec<String> {
    let comment = comment.trim();
    let start = offset_in(text, comment);
    let mut lines = Vec::new();
    let mut line_start = 0;
    for (line_break, _) in comment.match_indices('\n') {
        let above = text[..start + line_break].rsplit('\n').next().unwrap_or_default();
        let below = comment[line_break + 1..].lines().next().unwrap_or_default();
        if !is_wrapped(above, below) {
            lines.push(single_spaced(&comment[line_start..line_break]));
            line_start = line_break + 1;
        }
    }
    lines.push(single_spaced(&comment[line_start..]));
    lines
}

/// Whether the break between two lines is just where wrapping would have put it.
fn is_wrapped(above: &str, below: &str) -> bool {
    let (Some(first_above), Some(first_below)) =
        (first_chunk_width(above), first_chunk_width(below))
    else {
        // Wrapping leaves no blank line.
        return false;
    };
    let width = above.trim_end().chars().count();
    let is_one_chunk = width == first_above;
    // Wrapping leaves a line too long only if it has nowhere to break.
    let wrapping_allows_above = width <= LONGEST_LINE || is_one_chunk;
    let would_have_fitted = width + 1 + first_below <= LONGEST_LINE;
    wrapping_allows_above && !would_have_fitted
}

/// The width of a line's first word, with any that must stay beside it. `None` if it is blank.
fn first_chunk_width(line: &str) -> Option<usize> {
    let mut words = words(line);
    let first = words.next()?;
    let attached = words.take_while(|word| !may_start_line(word));
    Some(first.chars().count() + attached.map(|word| 1 + word.chars().count()).sum::<usize>())
}
