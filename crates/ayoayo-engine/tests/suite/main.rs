//! The engine, through its public interface.

mod common;
mod levels;
mod perfect_play;
mod puzzles;
mod review;
mod search;
mod solver;
mod table_files;
mod tables;
