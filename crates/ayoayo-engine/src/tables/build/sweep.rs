//! Takes one task, a stretch of consecutive boards, through one sweep.

use super::cells::SLOTS;
use super::group::Group;
use super::links::{Link, LinkArena};
use super::members::{Members, TaskBoards, offsets_of_nonzero};
use super::unsolved::UnsolvedLayer;
use crate::Host;
use crate::row::COLUMNS;
use crate::tables::error::TableError;

/// Few enough for a board's offset in its task to fit in a `u16`.
pub(super) const BOARDS_IN_TASK: usize = 1 << 15;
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
    open_move_count: usize,
    /// Where the open moves lead, if there was room to keep that.
    links: Option<&'a mut [Link]>,
}

impl Task<'_> {
    /// Cuts a layer into tasks, given a byte for each of its boards.
    pub fn split(open_moves: &mut [u8]) -> Vec<Task<'_>> {
        let first_indexes = (0..).step_by(BOARDS_IN_TASK);
        let mut tasks = Vec::new();
        for (first_index, open_moves) in first_indexes.zip(open_moves.chunks_mut(BOARDS_IN_TASK)) {
            let open_move_count = COLUMNS * open_moves.len();
            tasks.push(Task { first_index, open_moves, open_move_count, links: None });
        }
        tasks
    }
}

/// One thread's buffers, and its part of a sweep's result.
#[derive(Default)]
pub(super) struct Worker {
    group: Box<Group>,
    /// The links of the moves that are still open after the task in hand.
    links: Vec<Link>,
    changed_a_gain: bool,
}

/// A task on its way through a sweep.
struct Visit<'a> {
    layer: &'a UnsolvedLayer<'a>,
    boards: TaskBoards<'a>,
    /// The links of the groups to come. Without links, their moves are played.
    unread_links: Option<&'a [Link]>,
    /// The boards from this index up are taken to have no bounds yet, which saves reading them.
    unknown_from: u64,
}

impl Worker {
    /// Whether any of its tasks changed a provisional gain.
    pub fn changed_a_gain(&self) -> bool {
        self.changed_a_gain
    }

    /// Tightens the bounds of a task's boards, and closes the moves that cannot improve them.
    pub fn run<'a>(
        &mut self,
        task: &mut Task<'a>,
        sweep: Sweep,
        layer: &UnsolvedLayer<'_>,
        arena: &LinkArena<'a>,
        host: &dyn Host,
    ) -> Result<(), TableError> {
        if task.open_move_count == 0 {
            return Ok(());
        }
        if sweep == Sweep::First {
            task.open_moves.fill(ALL_MOVES_OPEN);
        }
        let board_count = task.open_moves.len();
        let is_dense = task.open_move_count >= board_count;
        let mut visit = Visit::new(task, sweep, layer);

        self.links.clear();
        if is_dense {
            for first in (0..board_count).step_by(SLOTS) {
                self.visit_group(&mut visit, first..board_count.min(first + SLOTS), host)?;
            }
        } else {
            for offsets in offsets_of_nonzero(visit.boards.open_moves).chunks(SLOTS) {
                self.visit_group(&mut visit, offsets, host)?;
            }
        }

        task.open_move_count = self.links.len();
        match &mut task.links {
            // Moves only ever close, so the new links fit where the old ones were.
            Some(room) => room[..self.links.len()].copy_from_slice(&self.links),
            None => task.links = arena.keep(&self.links),
        }
        Ok(())
    }

    /// Visits some boards of a task, which must come after the last group's.
    fn visit_group(
        &mut self,
        visit: &mut Visit<'_>,
        members: impl Members,
        host: &dyn Host,
    ) -> Result<(), TableError> {
        if host.stop_requested() {
            return Err(TableError::Stopped);
        }
        let group = &mut *self.group;
        members.load(&visit.boards, group);
        if let Some(links) = visit.unread_links {
            visit.unread_links = Some(group.follow_links(visit.layer, links));
        } else {
            members.list_boards(&mut visit.boards, &mut group.boards[..group.slots]);
            group.play_moves(visit.layer, visit.unknown_from)?;
        }
        self.changed_a_gain |= group.tighten(&visit.layer.sower);
        members.store(group, &mut visit.boards);
        group.add_links_to(&mut self.links);
        Ok(())
    }
}

impl<'a> Visit<'a> {
    fn new(task: &'a mut Task<'_>, sweep: Sweep, layer: &'a UnsolvedLayer<'a>) -> Visit<'a> {
        let first_index = task.first_index;
        let board_count = task.open_moves.len();
        let unknown_from = match sweep {
            // Tasks are begun in order, so the boards past this one have hardly any bounds yet.
            Sweep::First => first_index + board_count as u64,
            Sweep::Later => layer.bounds.len() as u64,
        };
        let boards = TaskBoards {
            first_index,
            bounds: &layer.bounds[first_index as usize..][..board_count],
            open_moves: task.open_moves,
            cursor: layer.boards.cursor_at(first_index),
        };
        Visit { layer, boards, unread_links: task.links.as_deref(), unknown_from }
    }
}
