//! The `ayo` binary, as people and scripts use it.

mod common;
mod matches;
mod play;
mod queries;
mod replay;
mod review;
mod saves;
mod solve;
mod tables;
mod uci;
mod values;
