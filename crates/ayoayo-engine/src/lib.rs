#![doc = include_str!("../README.md")]
// WebAssembly has no files, so nothing there reads a table from one.
#![cfg_attr(target_family = "wasm", allow(dead_code))]

mod analysis;
mod book;
mod endgame;
mod engine;
mod evaluation;
mod host;
mod level;
mod limits;
mod memory;
mod parallel;
mod proof;
pub mod puzzle;
mod repetition;
pub mod review;
mod search;
pub mod solver;
pub mod tables;

pub use analysis::{Analysis, MoveValue, Value};
pub use engine::Engine;
#[doc(hidden)]
pub use evaluation::layout;
pub use evaluation::{BadNetwork, Evaluation, Network};
pub use host::{Host, Status, Stopwatch};
pub use level::Level;
pub use limits::Limits;
pub use memory::OutOfMemory;
