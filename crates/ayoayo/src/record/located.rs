//! Line numbers, so that every error, warning and note can say where it applies.

/// Something found in the input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Located<T> {
    /// The line on which it starts, from 1.
    pub line_number: u64,
    pub value: T,
}

impl<T> Located<T> {
    pub fn new(line_number: u64, value: T) -> Located<T> {
        Located { line_number, value }
    }

    /// Something else at the same line.
    pub fn with<U>(&self, value: U) -> Located<U> {
        Located::new(self.line_number, value)
    }
}

impl Located<String> {
    pub fn as_str(&self) -> Located<&str> {
        self.with(&self.value)
    }
}

impl<'a> Located<&'a str> {
    pub fn into_owned(self) -> Located<String> {
        self.with(self.value.to_owned())
    }

    /// The line of a byte offset. To ask about many, use a [`LineIndex`].
    pub fn line_number_at(self, offset: usize) -> u64 {
        self.line_number + count_line_breaks(&self.value[..offset])
    }

    /// The text from a byte offset on.
    pub fn tail(self, offset: usize) -> Located<&'a str> {
        Located::new(self.line_number_at(offset), &self.value[offset..])
    }
}

/// Finds the line of any byte offset of a text, by binary search.
pub(super) struct LineIndex {
    first_line_number: u64,
    /// The offset of each `\n`.
    line_breaks: Vec<usize>,
}

impl LineIndex {
    pub fn new(text: Located<&str>) -> LineIndex {
        let line_breaks = text.value.match_indices('\n').map(|(offset, _)| offset).collect();
        LineIndex { first_line_number: text.line_number, line_breaks }
    }

    /// A value at the line of a byte offset.
    pub fn locate<T>(&self, offset: usize, value: T) -> Located<T> {
        let lines_above = self.line_breaks.partition_point(|&line_break| line_break < offset);
        Located::new(self.first_line_number + lines_above as u64, value)
    }
}

/// Counts lines as a text is read from start to end. Unlike a [`LineIndex`], it allocates nothing.
pub(super) struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line_number: u64,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: Located<&'a str>) -> LineCounter<'a> {
        LineCounter { text: text.value, offset: 0, line_number: text.line_number }
    }

    /// The line of the latest offset.
    pub fn line_number(&self) -> u64 {
        self.line_number
    }

    /// Moves on to a byte offset, and returns its line.
    pub fn advance_to(&mut self, offset: usize) -> u64 {
        debug_assert!(offset >= self.offset, "offsets must come in rising order");
        self.line_number += count_line_breaks(&self.text[self.offset..offset]);
        self.offset = offset;
        self.line_number
    }
}

pub(super) fn count_line_breaks(text: &str) -> u64 {
    text.bytes().filter(|&byte| byte == b'\n').count() as u64
}
