//! Takes one task, a stretch of consecutive boards, through one sweep.

use ayoayo::fast::Batch;

use super::branchless::Filter;
use super::group::{self, Group};
use super::links::Links;
use super::unsolved::UnsolvedLayer;
use crate::Host;
use crate::row::COLUMNS;
use crate::tables::error::TableError;

/// Few enough for a board's offset in its task to fit in a `u16`.
const BOARDS_IN_TASK: usize = 1 << 15;
const ALL_MOVES_OPEN: u8 = (1 << COLUMNS) - 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sweep {
    /// The sweep plays every move of every board.
    First,
    /// The sweep looks only at the moves that are still open, which are all quiet.
    Later,
}

/// Consecutive boards, and which of their moves are open. Only the thread that holds a task writes
/// its boards' bounds.
pub(super) struct Task<'a> {
    first_index: u64,
    /// For each board, a bit for each column whose move is open.
    open_moves: &'a mut [u8],
    /// Where the open moves lead, if that is kept. After the first sweep it replaces `open_moves`.
    links: Option<Links>,
}

impl Task<'_> {
    /// Cuts a layer into tasks, given a byte for each of its boards.
    pub fn split(open_moves: &mut [u8]) -> Vec<Task<'_>> {
        let first_indexes = (0..).step_by(BOARDS_IN_TASK);
        let chunks = first_indexes.zip(open_moves.chunks_mut(BOARDS_IN_TASK));
        chunks
            .map(|(first_index, open_moves)| Task { first_index, open_moves, links: None })
            .collect()
    }

    pub fn keep_links(&mut self) {
        self.links = Some(Links::default());
    }
}

/// One thread's buffers, and its part of a sweep's result.
#[derive(Default)]
pub(super) struct Worker {
    group: Box<Group>,
    batch: Batch,
    offsets: Vec<u16>,
    changed_a_gain: bool,
}

impl Worker {
    /// Whether any of its tasks changed a provisional gain.
    pub fn changed_a_gain(&self) -> bool {
        self.changed_a_gain
    }

    /// Tightens the bounds of a task's boards, and closes the moves that cannot improve them.
    pub fn run(
        &mut self,
        task: &mut Task<'_>,
        sweep: Sweep,
        layer: &UnsolvedLayer<'_>,
        host: &dyn Host,
    ) -> Result<(), TableError> {
        if host.stop_requested() {
            return Err(TableError::Stopped);
        }
        match (sweep, &mut task.links) {
            (Sweep::First, _) => {
                task.open_moves.fill(ALL_MOVES_OPEN);
                // Tasks are begun in order, so the boards past this one have hardly any bounds yet.
                let end_of_task = task.first_index + task.open_moves.len() as u64;
                self.play_open_moves(task, end_of_task, layer, host)
            }
            (Sweep::Later, None) => self.play_open_moves(task, u64::MAX, layer, host),
            (Sweep::Later, Some(links)) => {
                self.changed_a_gain |= links.sweep(layer.bounds);
                Ok(())
            }
        }
    }

    /// Sweeps a task by playing its open moves. The bounds of boards from the index `unknown_from`
    /// up are taken to be unknown, which saves reading them.
    fn play_open_moves(
        &mut self,
        task: &mut Task<'_>,
        unknown_from: u64,
        layer: &UnsolvedLayer<'_>,
        host: &dyn Host,
    ) -> Result<(), TableError> {
        let group = &mut *self.group;
        let open_moves = &mut *task.open_moves;
        let first_index = task.first_index;
        let bounds = &layer.bounds[first_index as usize..][..open_moves.len()];
        let mut cursor = layer.boards.cursor_at(first_index);

        let unsettled = offsets_of_nonzero(open_moves, &mut self.offsets);
        for offsets in unsettled.chunks(group::MOST_BOARDS) {
            if host.stop_requested() {
                return Err(TableError::Stopped);
            }
            for (slot, &offset) in offsets.iter().enumerate() {
                let board = cursor.advance_to(first_index + u64::from(offset));
                let offset = usize::from(offset);
                group.fill_slot(slot, board, bounds[offset].load(), open_moves[offset]);
            }

            group.value_moves(offsets.len(), layer, unknown_from, &mut self.batch)?;
            self.changed_a_gain |= group.tighten(offsets.len(), &layer.sower);

            for (slot, &offset) in offsets.iter().enumerate() {
                let offset = usize::from(offset);
                bounds[offset].store(group.bounds(slot));
                open_moves[offset] = group.open_moves(slot);
            }
            if let Some(links) = &mut task.links {
                let indexes = offsets.iter().map(|&offset| first_index + u64::from(offset));
                links.add_open_moves(group, indexes)?;
            }
        }
        Ok(())
    }
}

/// The offsets of the bytes that are not zero, in order.
fn offsets_of_nonzero<'a>(bytes: &[u8], buffer: &'a mut Vec<u16>) -> &'a [u16] {
    // In late sweeps nearly all are zero, and one vector comparison passes over this many.
    const STRIDE: usize = 32;
    buffer.resize(bytes.len(), 0);
    let mut offsets = Filter::new(buffer);
    for (start, chunk) in (0..).step_by(STRIDE).zip(bytes.chunks(STRIDE)) {
        if chunk == [0; STRIDE] {
            continue;
        }
        for (offset, &byte) in (start..).zip(chunk) {
            offsets.push_if(byte != 0, offset);
        }
    }
    offsets.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nonzero_bytes_are_found_in_whole_and_partial_strides() {
        let mut bytes = [0; 100];
        for offset in [0, 31, 64, 99] {
            bytes[offset] = 1;
        }
        assert_eq!(offsets_of_nonzero(&bytes, &mut Vec::new()), [0, 31, 64, 99]);
    }
}
