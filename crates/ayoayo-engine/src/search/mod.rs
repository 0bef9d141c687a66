//! Iterative-deepening alpha-beta.

mod budget;
mod judge;
mod node;
mod path;
mod root;
mod transposition;

pub(crate) use budget::{Allowance, Budget};
pub(crate) use judge::Judge;
pub(crate) use root::{Request, Root, run};
pub(crate) use transposition::TranspositionTable;
