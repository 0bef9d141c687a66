//! The library, through its public interface.

mod bare_lists;
mod common;
mod fast_paths;
mod games;
mod many_games;
mod messages;
mod notation;
mod other_programs;
mod properties;
mod record_files;
mod records;
mod rule_sets;
mod vectors;
