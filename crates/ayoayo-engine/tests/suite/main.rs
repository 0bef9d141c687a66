//! The engine, through its public interface.

mod common;
mod levels;
mod search;
