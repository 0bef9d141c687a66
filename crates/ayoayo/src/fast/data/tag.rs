//! What a batch records about a move besides its board, packed to fit one lane of a vector.
//!
//! ```text
//! bit   31 .. 4                     3                    2 .. 0
//!       index of the parent board   earns another move   column
//! ```

pub(crate) type Tag = u32;

pub(crate) const COLUMN_MASK: Tag = 0b0111;
pub(crate) const AGAIN: Tag = 0b1000;
pub(crate) const PARENT_SHIFT: u32 = 4;

#[inline(always)]
pub(crate) fn new(parent: usize, column: usize, again: bool) -> Tag {
    ((parent as Tag) << PARENT_SHIFT) | (Tag::from(again) * AGAIN) | column as Tag
}

#[inline(always)]
pub(crate) fn parent(tag: Tag) -> usize {
    (tag >> PARENT_SHIFT) as usize
}

#[inline(always)]
pub(crate) fn column(tag: Tag) -> usize {
    (tag & COLUMN_MASK) as usize
}

#[inline(always)]
pub(crate) fn again(tag: Tag) -> bool {
    tag & AGAIN != 0
}
