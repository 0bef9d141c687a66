//! Remembers where open moves lead, so that later sweeps need not play them again.
//!
//! A *link* is the index of the board that an open move leads to. A task keeps its links in order
//! of board and then of column, so its bits for open moves say whose each one is.

use std::sync::{Mutex, PoisonError};

use crate::tables::index;

pub(super) type Link = u32;

/// After the first sweep Ayoayo has 1.7 open moves for each board, and Awari 2.8.
const LINKS_FOR_BOARD: u64 = 3;
/// Enough for all the links of Ayoayo's 22 seeds. A larger layer keeps those of some tasks.
const MOST_BYTES: u64 = 3 << 29;

/// The most bytes that a layer's links take.
pub(super) fn most_memory(seeds: u8) -> u64 {
    let boards = index::count(seeds);
    if Link::try_from(boards).is_err() {
        return 0;
    }
    (boards * LINKS_FOR_BOARD * size_of::<Link>() as u64).min(MOST_BYTES)
}

/// The room for a layer's links. It is a bump allocator: tasks take pieces until none is left.
pub(super) struct LinkArena<'a> {
    free: Mutex<&'a mut [Link]>,
}

impl<'a> LinkArena<'a> {
    pub fn new(room: &'a mut [Link]) -> LinkArena<'a> {
        LinkArena { free: Mutex::new(room) }
    }

    /// A copy of a task's links, if there is room for them.
    pub fn keep(&self, links: &[Link]) -> Option<&'a mut [Link]> {
        let copy = self.take(links.len())?;
        copy.copy_from_slice(links);
        Some(copy)
    }

    fn take(&self, len: usize) -> Option<&'a mut [Link]> {
        let mut free = self.free.lock().unwrap_or_else(PoisonError::into_inner);
        if len > free.len() {
            return None;
        }
        free.split_off_mut(..len)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_that_do_not_fit_leave_the_room_to_others() {
        let mut room = [0; 4];
        let arena = LinkArena::new(&mut room);
        assert_eq!(arena.keep(&[1, 2, 3]).unwrap(), [1, 2, 3]);
        assert_eq!(arena.keep(&[4, 5]), None);
        assert_eq!(arena.keep(&[6]).unwrap(), [6]);
    }
}
