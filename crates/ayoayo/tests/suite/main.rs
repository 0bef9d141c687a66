//! The library, through its public interface.

mod common;
mod fast_paths;
mod games;
mod notation;
mod properties;
mod record_files;
mod records;
mod vectors;
