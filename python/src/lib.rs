//! `ayoayo._native`, the private extension module of the Python package.
//!
//! It only converts values and errors, and lets go of the interpreter during long work. The
//! signatures, docstrings and result classes that users see are in `../ayoayo`, and so are this
//! module's type hints, in `_native.pyi`.

mod engine;
mod errors;
mod events;
mod exclusive;
mod game;
mod games;
mod job;
mod labels;
mod monitor;
mod observation;
mod record_lines;
mod records;
mod solver;
mod tables;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;
    use std::io::{self, Write};

    use ayoayo::Variant;
    use ayoayo_engine::Level;
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        engine::Engine, game::Game, games::Games, job::Job, records::Reader, records::Record,
        solver::Solver, tables::Tables,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const MAX_DEPTH: u32 = ayoayo_engine::Limits::MAX_DEPTH;
    #[pymodule_export]
    const MAX_GAMES: usize = ayoayo::Games::MAX;
    #[pymodule_export]
    const MAX_SEEDS: u8 = ayoayo::MAX_SEEDS;
    #[pymodule_export]
    const MAX_THREADS: usize = ayoayo_cli::for_python::MAX_THREADS;

    #[pyfunction]
    fn variant_names() -> Vec<&'static str> {
        Variant::ALL.iter().map(|variant| variant.name()).collect()
    }

    #[pyfunction]
    fn level_names() -> Vec<&'static str> {
        Level::all().map(Level::name).collect()
    }

    /// Runs the `ayo` command, and gives its exit status.
    #[pyfunction]
    fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        let status = py.detach(|| ayoayo_cli::run(arguments));
        // A Rust program does this as it exits, and like it, can do nothing about a failure.
        let _ = io::stdout().flush();
        status
    }
}
