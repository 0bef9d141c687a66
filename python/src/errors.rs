//! Turns the libraries' errors into Python's exceptions.

use std::fmt::Display;

use ayoayo::record::{Fault, ReadError};
use ayoayo::{GamesError, Hole, IllegalMove, MoveListError};
use ayoayo_engine::OutOfMemory;
use ayoayo_engine::solver::SolveError;
use ayoayo_engine::tables;
use pyo3::PyErr;
use pyo3::exceptions::{PyMemoryError, PyValueError};

pyo3::import_exception!(ayoayo.errors, IllegalMoveError);
pyo3::import_exception!(ayoayo.errors, RecordError);
pyo3::import_exception!(ayoayo.errors, TableError);

pub fn bad_value(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub fn illegal_move(hole: Hole, why: IllegalMove) -> PyErr {
    IllegalMoveError::new_err(format!("{hole} is illegal: {why}"))
}

pub fn bad_move_list(error: MoveListError) -> PyErr {
    match error {
        MoveListError::Illegal { .. } | MoveListError::WrongSide { .. } => {
            IllegalMoveError::new_err(error.to_string())
        }
        _ => bad_value(error),
    }
}

pub fn bad_games(error: GamesError) -> PyErr {
    match error {
        GamesError::Illegal { game, .. } | GamesError::NoSuchColumn { game, .. } => {
            IllegalMoveError::new_err((error.to_string(), game))
        }
        _ => bad_value(error),
    }
}

pub fn unreadable_record(error: ReadError) -> PyErr {
    match error.fault {
        // This gives back the very exception that the file's `read` raised.
        Fault::Io(cause) => cause.into(),
        _ => RecordError::new_err((error.to_string(), error.game, error.line)),
    }
}

pub fn unwritable_record(fault: Fault) -> PyErr {
    RecordError::new_err(fault.to_string())
}

pub fn out_of_memory(error: OutOfMemory) -> PyErr {
    PyMemoryError::new_err(error.to_string())
}

pub fn bad_tables(error: tables::TableError) -> PyErr {
    use tables::TableError::{Memory, TooManySeeds, Unsupported};

    match error {
        Unsupported(..) | TooManySeeds(_) => bad_value(error),
        Memory(error) => out_of_memory(error),
        _ => TableError::new_err(error.to_string()),
    }
}

pub fn unsolved(error: SolveError) -> PyErr {
    match error {
        SolveError::Table(error) => bad_tables(error),
        SolveError::Memory(error) => out_of_memory(error),
        SolveError::TooManyCircles => PyMemoryError::new_err(error.to_string()),
        _ => bad_value(error),
    }
}
