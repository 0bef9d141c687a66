//! The first layer: boards and lists of moves. Nothing here knows a rule or an instruction set.

pub(super) mod batch;
pub(super) mod bits;
pub(super) mod board;
pub(super) mod moves;
pub(super) mod row;
pub(super) mod scratch;
pub(super) mod tag;
