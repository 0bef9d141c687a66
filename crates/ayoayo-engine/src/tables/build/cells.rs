//! Numbers the boards and the moves of a [group](super::group).
//!
//! Each board has a *slot*, and each move a *cell*: its board's slot and its column.

use std::array;
use std::hint::black_box;
use std::ops::{Index, IndexMut};

use crate::row::COLUMNS;

/// Few enough for a whole group to stay in the processor's nearest caches.
pub(super) const SLOTS: usize = 512;
/// Two more than there are, so that a list of them fills a vector.
const PADDED_COLUMNS: usize = COLUMNS.next_power_of_two();
/// A power of two, so that a mask does for a bounds check.
pub(super) const CELLS: usize = PADDED_COLUMNS * SLOTS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cell(pub u16);

impl Cell {
    /// A column's cells are contiguous, so that a loop over the slots can vectorise.
    #[inline(always)]
    pub const fn new(slot: usize, column: usize) -> Cell {
        Cell((column * SLOTS + slot) as u16)
    }
}

/// An item for each cell.
pub(super) struct ByCell<T>([T; CELLS]);

impl<T: Copy> ByCell<T> {
    #[inline(always)]
    pub fn column(&self, column: usize) -> &[T; SLOTS] {
        &self.0.as_chunks().0[column]
    }

    pub fn fill(&mut self, item: T) {
        self.0[..COLUMNS * SLOTS].fill(item);
    }
}

impl<T: Copy + Default> Default for ByCell<T> {
    fn default() -> ByCell<T> {
        ByCell([T::default(); CELLS])
    }
}

impl<T> Index<Cell> for ByCell<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &T {
        &self.0[usize::from(cell.0) % CELLS]
    }
}

impl<T> IndexMut<Cell> for ByCell<T> {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[usize::from(cell.0) % CELLS]
    }
}

/// Some columns, as their cells in slot 0.
struct ColumnList {
    /// After the cells comes padding.
    cells: [Cell; PADDED_COLUMNS],
    len: usize,
}

/// The list for each set of columns, by its bits.
static COLUMN_LISTS: [ColumnList; 1 << COLUMNS] = {
    const EMPTY: ColumnList = ColumnList { cells: [Cell(u16::MAX); PADDED_COLUMNS], len: 0 };
    let mut lists = [EMPTY; 1 << COLUMNS];
    let mut columns = 0;
    while columns < lists.len() {
        let list = &mut lists[columns];
        let mut column = 0;
        while column < COLUMNS {
            if columns >> column & 1 == 1 {
                list.cells[list.len] = Cell::new(0, column);
                list.len += 1;
            }
            column += 1;
        }
        columns += 1;
    }
    lists
};

/// The cells whose bits are set, given a byte for each slot. They are in order of slot and then of
/// column.
#[inline(never)]
pub(super) fn list_cells<'a>(columns_by_slot: &[u8], buffer: &'a mut [Cell; CELLS]) -> &'a [Cell] {
    // If the compiler sees these two, it breaks up the vectors, and the loop takes twice as long.
    let lists = black_box(&COLUMN_LISTS);
    let mut slot_in_each_lane = black_box([0_u16; PADDED_COLUMNS]);

    let mut len = 0;
    for &columns in columns_by_slot {
        let list = &lists[usize::from(columns) % lists.len()];
        // The padding is written too, and the next slot overwrites it.
        let cells: [Cell; PADDED_COLUMNS] =
            array::from_fn(|lane| Cell(list.cells[lane].0 | slot_in_each_lane[lane]));
        buffer[len..][..PADDED_COLUMNS].copy_from_slice(&cells);
        len += list.len;
        slot_in_each_lane = slot_in_each_lane.map(|slot| slot.wrapping_add(1));
    }
    &buffer[..len]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_listed_by_slot_and_then_by_column() {
        let mut buffer = [Cell::default(); CELLS];
        let expected = [(0, 1), (0, 5), (2, 0)].map(|(slot, column)| Cell::new(slot, column));
        assert_eq!(list_cells(&[0b10_0010, 0, 0b1], &mut buffer), expected);
    }
}
