//! Iterative-deepening alpha-beta.

mod budget;
mod node;
mod path;
mod root;
mod transposition;

pub(crate) use root::{Request, run};
pub(crate) use transposition::TranspositionTable;
