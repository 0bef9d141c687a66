//! Flags that several commands share.
//!
//! The doc comment of a flag's field is its text in `--help`.

mod game;
mod limits;
mod solver;
mod tables;
mod threads;
mod values;

pub use game::{GameOptions, RulesOption, StartOptions, with_advice};
pub use limits::{LimitOptions, PerThread, per_thread};
pub use solver::SolverOptions;
pub use tables::TablesOption;
pub use threads::{MAX_THREADS, ThreadsOption, threads};
pub use values::{level, seconds, seeds};
