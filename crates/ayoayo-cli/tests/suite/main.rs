//! The `ayo` binary, as people and scripts use it.

mod common;
mod forced_wins;
mod matches;
mod play;
mod proof;
mod queries;
mod replay;
mod review;
mod saves;
mod shipped_puzzles;
mod solve;
mod tables;
mod uci;
mod values;
