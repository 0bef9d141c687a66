//! Where the seeds of a single lap fall. Lookup tables are built from this at compile time.

use crate::fast::data::board::{HOLE_COUNT, byte_of_hole};
use crate::fast::data::row::{COLUMNS, STORE_BYTE};

/// The places that a lap goes round.
#[derive(Clone, Copy)]
pub(crate) enum Ring {
    /// Every hole but the one that was lifted.
    SkipsOwnHole,
    /// Every hole, and the mover's store.
    ThroughStore,
}

impl Ring {
    /// The seeds that it takes to go round once.
    pub const fn length(self) -> usize {
        match self {
            Ring::SkipsOwnHole => HOLE_COUNT - 1,
            Ring::ThroughStore => HOLE_COUNT + 1,
        }
    }

    /// The byte of the board that gets the `nth` seed from a column, counting from one.
    pub const fn byte_of_seed(self, column: usize, nth: usize) -> usize {
        let distance = (nth - 1) % self.length() + 1;
        match self {
            Ring::SkipsOwnHole => byte_of_hole((column + distance) % HOLE_COUNT),
            Ring::ThroughStore => match (column + distance) % self.length() {
                hole @ ..COLUMNS => byte_of_hole(hole),
                COLUMNS => STORE_BYTE,
                past_store => byte_of_hole(past_store - 1),
            },
        }
    }
}
