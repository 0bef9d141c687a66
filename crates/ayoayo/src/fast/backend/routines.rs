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
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    pub unsafe fn new(moves: MovesFn, batch: BatchFn) -> Routines {
        Routines { moves, batch }
    }

    /// A function that enables a target feature cannot become a safe pointer, so any processor can
    /// run these.
    pub fn safe(
        moves: fn(&Parts, Board) -> Moves,
        batch: fn(&Parts, Parents<'_>, &mut Batch),
    ) -> Routines {
        Routines { moves, batch }
    }

    pub fn portable<K: Kernel>() -> Routines {
        Routines::safe(generate::moves::<K>, generate::batch::<K>)
    }

    /// Plays every legal move of a board.
    #[inline]
    pub fn moves(&self, parts: &Parts, board: Board) -> Moves {
        // SAFETY: it is a safe function, or the caller of `new` promised that this processor can run it.
        unsafe { (self.moves)(parts, board) }
    }

    /// Adds the wanted legal moves of every parent to a batch that has room for them.
    #[inline]
    pub fn batch(&self, parts: &Parts, parents: Parents<'_>, batch: &mut Batch) {
        // SAFETY: it is a safe function, or the caller of `new` promised that this processor can run it.
        unsafe { (self.batch)(parts, parents, batch) }
    }
}
