//! Checks that the side which gains can force play out of the layer, by computing an *attractor*.
//!
//! A board is *proved* once it is known that its gain does not rest on a cycle. A gain of 0 needs
//! no proof, since a cycle gives just that. For the others, only best moves matter, since any
//! other move gives the side that gains still more. A capture, or the end of the game, leaves the
//! layer. So:
//!
//! - if the mover gains, *one* best move must leave the layer or lead to a proved board;
//! - if the opponent gains, *every* best move must.
//!
//! Sweeps prove more boards until all are proved, or until a sweep proves none. A proved board
//! stays proved, so a thread that reads an old state can only put a proof off to the next sweep.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use ayoayo::fast::Board;
use ayoayo::{Hole, Position, Side};

use super::under_test::LayerUnderTest;
use crate::memory::ZeroedArray;
use crate::tables::error::TableError;
use crate::tables::index::BoardIndex;
use crate::{Host, OutOfMemory, parallel};

/// For each board that is not proved, the best quiet moves that it still waits on.
pub(super) struct PendingMoves {
    /// Each board's pending moves, by index, as a bit for each column. A proved board has none.
    columns: ZeroedArray<AtomicU8>,
}

impl PendingMoves {
    pub fn none(boards: u64) -> Result<PendingMoves, OutOfMemory> {
        Ok(PendingMoves { columns: ZeroedArray::new(boards)? })
    }

    pub fn set(&self, index: u64, columns: u8) {
        self.columns[index as usize].store(columns, Relaxed);
    }

    fn get(&self, index: u64) -> u8 {
        self.columns[index as usize].load(Relaxed)
    }

    fn is_proved(&self, index: u64) -> bool {
        self.get(index) == 0
    }
}

/// What one thread found in one sweep.
#[derive(Default)]
struct Findings {
    proved_a_board: bool,
    first_unproved: Option<Position>,
}

pub(super) fn check(
    layer: &LayerUnderTest<'_>,
    pending: &PendingMoves,
    threads: NonZeroUsize,
    host: &dyn Host,
) -> Result<(), TableError> {
    loop {
        let findings = sweep(layer, pending, threads, host)?;
        let Some(unproved) = findings.iter().find_map(|found| found.first_unproved) else {
            return Ok(());
        };
        if !findings.iter().any(|found| found.proved_a_board) {
            return Err(TableError::WrongEntry(unproved, "its gain cannot be forced".into()));
        }
    }
}

/// Tries once to prove each board that is not proved yet.
fn sweep(
    layer: &LayerUnderTest<'_>,
    pending: &PendingMoves,
    threads: NonZeroUsize,
    host: &dyn Host,
) -> Result<Vec<Findings>, TableError> {
    parallel::run_tasks(threads, layer.tasks(), |findings: &mut Findings, indexes| {
        if host.stop_requested() {
            return Err(TableError::Stopped);
        }
        let mut cursor = layer.boards.cursor_at(indexes.start);
        for index in indexes.filter(|&index| !pending.is_proved(index)) {
            let position = layer.position(cursor.advance_to(index));
            pending.set(index, still_pending(layer, pending, index, &position)?);
            if pending.is_proved(index) {
                findings.proved_a_board = true;
            } else {
                findings.first_unproved.get_or_insert(position);
            }
        }
        Ok(())
    })
}

/// The moves that a board must go on waiting on, now that more boards may be proved.
fn still_pending(
    layer: &LayerUnderTest<'_>,
    pending: &PendingMoves,
    index: u64,
    position: &Position,
) -> Result<u8, TableError> {
    let mover_gains = layer.gain(BoardIndex { seeds: layer.seeds, index })? > 0;
    let mut columns = pending.get(index);
    for hole in Hole::row(Side::South) {
        let bit = 1 << hole.column();
        if columns & bit == 0 {
            continue;
        }
        let after = position.play(hole).expect("a pending move has been played before");
        if !pending.is_proved(BoardIndex::of(Board::from(&after)).index) {
            continue;
        }
        if mover_gains {
            return Ok(0);
        }
        columns &= !bit;
    }
    Ok(columns)
}
