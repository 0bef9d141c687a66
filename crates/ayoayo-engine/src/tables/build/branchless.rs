//! Filtering with no branch, for conditions that a processor cannot predict.

/// Collects the items that pass a test, at the front of a buffer.
///
/// Every item is written, and the length grows only if it passes. So the buffer needs room for all
/// the items that are offered.
pub(super) struct Filter<'a, T> {
    buffer: &'a mut [T],
    len: usize,
}

impl<'a, T> Filter<'a, T> {
    #[inline(always)]
    pub fn new(buffer: &'a mut [T]) -> Filter<'a, T> {
        Filter { buffer, len: 0 }
    }

    #[inline(always)]
    pub fn push_if(&mut self, passes: bool, item: T) {
        self.buffer[self.len] = item;
        self.len += usize::from(passes);
    }

    /// The items that passed.
    #[inline(always)]
    pub fn finish(self) -> &'a [T] {
        &self.buffer[..self.len]
    }
}
