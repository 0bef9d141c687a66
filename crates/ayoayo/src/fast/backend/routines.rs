//! Dispatch at run time: pointers to the code for one kernel on one back end.

use crate::fast::data::batch::{Batch, Parents};
use crate::fast::data::board::Board;
use crate::fast::data::moves::Moves;
use crate::fast::kernel::{Kernel, generate};
use crate::rules::parts::Parts;

type MovesFn = unsafe fn(&Parts, Board) -> Moves;
type BatchFn = unsafe fn(&Parts, Parents<'_>, &mut Batch);

/// Routines that this processor is known to be able to run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Routines {
    moves: MovesFn,
    batch: BatchFn,
}

impl Routines {
    /// # Safety
    ///
    /// This processor must have every target feature that the functions enable, and they must ask
    /// nothing else of their caller.
    pub unsafe fn new(moves: MovesFn, batch: BatchFn) -> Routines {
        Routines { moves, batch }
    }

    pub fn portable<K: Kernel>() -> Routines {
        // SAFETY: both are safe functions that enable no target feature.
        unsafe { Routines::new(generate::moves::<K>, generate::batch::<K>) }
    }

    /// Plays every legal move of a board.
    #[inline]
    pub fn moves(&self, parts: &Parts, board: Board) -> Moves {
        // SAFETY: the caller of `new` promised that this processor can run it.
        unsafe { (self.moves)(parts, board) }
    }

    /// Adds the wanted legal moves of every parent to a batch that has room for them.
    #[inline]
    pub fn batch(&self, parts: &Parts, parents: Parents<'_>, batch: &mut Batch) {
        // SAFETY: the caller of `new` promised that this processor can run it.
        unsafe { (self.batch)(parts, parents, batch) }
    }
}
