//! Which of a task's boards make up a [`Group`], and copying them in and out of it.
//!
//! Early sweeps take *ranges* of boards, settled ones and all, since a visit leaves those as they
//! are and costs less than picking them out. Late sweeps take *lists* of the few that are open.

use std::ops::Range;

use ayoayo::fast::Board;

use super::cells::SLOTS;
use super::group::Group;
use super::interval::AtomicInterval;
use crate::tables::boards::Cursor;

/// A task's boards. The slices are by *offset* from the first.
pub(super) struct TaskBoards<'a> {
    pub first_index: u64,
    pub bounds: &'a [AtomicInterval],
    pub open_moves: &'a mut [u8],
    pub cursor: Cursor<'a>,
}

/// Rising offsets of up to [`SLOTS`] boards.
pub(super) trait Members {
    /// Starts a group with their bounds and open moves.
    fn load(&self, task: &TaskBoards<'_>, group: &mut Group);

    /// Fills in the boards themselves. No earlier ones can be listed after that.
    fn list_boards(&self, task: &mut TaskBoards<'_>, boards: &mut [Board]);

    /// Gives the task the group's bounds and open moves.
    fn store(&self, group: &Group, task: &mut TaskBoards<'_>);
}

impl Members for Range<usize> {
    #[inline(never)]
    fn load(&self, task: &TaskBoards<'_>, group: &mut Group) {
        group.slots = self.len();
        group.open_moves[..self.len()].copy_from_slice(&task.open_moves[self.clone()]);
        for (copy, bounds) in group.bounds.iter_mut().zip(&task.bounds[self.clone()]) {
            *copy = bounds.load();
        }
    }

    #[inline(never)]
    fn list_boards(&self, task: &mut TaskBoards<'_>, boards: &mut [Board]) {
        task.cursor.list_from(task.first_index + self.start as u64, boards);
    }

    #[inline(never)]
    fn store(&self, group: &Group, task: &mut TaskBoards<'_>) {
        task.open_moves[self.clone()].copy_from_slice(&group.open_moves[..self.len()]);
        for (&copy, bounds) in group.bounds.iter().zip(&task.bounds[self.clone()]) {
            bounds.store(copy);
        }
    }
}

impl Members for &[u16] {
    #[inline(never)]
    fn load(&self, task: &TaskBoards<'_>, group: &mut Group) {
        group.slots = self.len();
        for (slot, &offset) in (0..SLOTS).zip(*self) {
            group.bounds[slot] = task.bounds[usize::from(offset)].load();
            group.open_moves[slot] = task.open_moves[usize::from(offset)];
        }
    }

    fn list_boards(&self, task: &mut TaskBoards<'_>, boards: &mut [Board]) {
        for (board, &offset) in boards.iter_mut().zip(*self) {
            *board = task.cursor.advance_to(task.first_index + u64::from(offset));
        }
    }

    #[inline(never)]
    fn store(&self, group: &Group, task: &mut TaskBoards<'_>) {
        let bounds = task.bounds;
        let open_moves = &mut *task.open_moves;
        for (slot, &offset) in (0..SLOTS).zip(*self) {
            bounds[usize::from(offset)].store(group.bounds[slot]);
            open_moves[usize::from(offset)] = group.open_moves[slot];
        }
    }
}

/// The offsets of the bytes that are not zero, in order.
#[inline(never)]
pub(super) fn offsets_of_nonzero(bytes: &[u8]) -> Vec<u16> {
    /// This many bytes are tested at once, by vector code, to give a bit for each.
    const STRIDE: usize = 64;

    let mut offsets = Vec::new();
    let (chunks, rest) = bytes.as_chunks::<STRIDE>();
    let mut last_chunk = [0; STRIDE];
    last_chunk[..rest.len()].copy_from_slice(rest);
    for (start, chunk) in (0..).step_by(STRIDE).zip(chunks.iter().chain([&last_chunk])) {
        let mut nonzero = nonzero_bits(chunk);
        while nonzero != 0 {
            offsets.push((start + nonzero.trailing_zeros()) as u16);
            nonzero &= nonzero - 1;
        }
    }
    offsets
}

/// A bit for each byte that is not zero. No byte may have its top bit set.
#[inline(always)]
fn nonzero_bits(bytes: &[u8; 64]) -> u64 {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    /// Multiplying by this gathers the top bits of a word's bytes in its top byte.
    const GATHER: u64 = 0x0002_0408_1020_4081;

    let (words, _) = bytes.as_chunks::<8>();
    let mut bits = 0;
    for (number, &word) in words.iter().enumerate() {
        let top_bits = (u64::from_le_bytes(word) + 0x7f * EACH_BYTE) & (0x80 * EACH_BYTE);
        bits |= (top_bits.wrapping_mul(GATHER) >> 56) << (8 * number);
    }
    bits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nonzero_bytes_are_found_in_whole_and_partial_strides() {
        let mut bytes = [0; 100];
        for (offset, byte) in [(0, 1), (7, 0b11_1111), (31, 2), (63, 32), (64, 1), (99, 5)] {
            bytes[offset] = byte;
        }
        assert_eq!(offsets_of_nonzero(&bytes), [0, 7, 31, 63, 64, 99]);
    }
}
