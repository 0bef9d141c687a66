#![doc = include_str!("../README.md")]
// WebAssembly has no files, so nothing there reads a table from one.
#![cfg_attr(target_family = "wasm", allow(dead_code))]

// No module imports from a later group.

// What all the others are written in terms of.
mod analysis;
mod bounds;
mod budget;
mod host;
mod limits;
mod line;
mod memory;
mod parallel;
mod repetition;
mod row;
mod solution;
mod status;
mod table_error;

// What a position is worth, without looking ahead.
mod book;
mod evaluation;
pub mod tables;

// Three ways to look ahead, which know nothing of each other.
mod level;
mod search;
pub mod solver;

// What puts those together.
mod engine;

// What is made with an engine or a solver.
pub mod proof;
pub mod puzzle;
pub mod review;

pub use analysis::{Analysis, MoveValue, Value};
pub use engine::Engine;
#[doc(hidden)]
pub use evaluation::layout;
pub use evaluation::{BadNetwork, Evaluation, Network};
pub use host::{Host, Stopwatch};
pub use level::Level;
pub use limits::Limits;
pub use memory::OutOfMemory;
pub use status::Status;
