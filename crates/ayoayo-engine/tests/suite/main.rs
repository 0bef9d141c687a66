//! The engine, through its public interface.

mod common;
mod endings;
mod levels;
mod limits;
mod perfect_play;
mod proof;
mod puzzles;
mod review;
mod search;
mod solver;
mod table_files;
mod tables;
mod values;
