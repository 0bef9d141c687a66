//! Turns the libraries' errors into Python's exceptions.

use std::fmt::Display;

use ayoayo::record::{Fault, ReadError};
use ayoayo::{GamesError, Hole, IllegalMove, MoveListError};
use ayoayo_engine::solver::SolveError;
use ayoayo_engine::tables;
use pyo3::PyErr;
use pyo3::exceptions::{PyMemoryError, PyTimeoutError, PyValueError};

pyo3::import_exception!(ayoayo.errors, IllegalMoveError);
pyo3::import_exception!(ayoayo.errors, RecordError);
pyo3::import_exception!(ayoayo.errors, TableError);

pub const MORE_MEMORY_ADVICE: &str = "more memory or larger tables would help";

pub fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub fn from_illegal_move(hole: Hole, why: IllegalMove) -> PyErr {
    IllegalMoveError::new_err(format!("{hole} is illegal: {why}"))
}

pub fn from_move_list_error(error: MoveListError) -> PyErr {
    match error {
        MoveListError::Illegal { .. } | MoveListError::WrongSide { .. } => {
            IllegalMoveError::new_err(error.to_string())
        }
        _ => value_error(error),
    }
}

/// As the library's error, but with the number that was given, which may be no byte.
pub fn no_such_column(game: usize, column: i64) -> PyErr {
    let message = format!("game {game}: there is no column {column}; they are 0 to 5");
    IllegalMoveError::new_err((message, game))
}

pub fn from_games_error(error: GamesError) -> PyErr {
    match error {
        GamesError::Illegal { game, .. } => IllegalMoveError::new_err((error.to_string(), game)),
        _ => value_error(error),
    }
}

pub fn from_read_error(error: ReadError) -> PyErr {
    match error.fault {
        // This gives back the very exception that the file's `read` raised.
        Fault::Io(cause) => cause.into(),
        _ => RecordError::new_err((error.to_string(), error.game, error.line)),
    }
}

pub fn from_fault(fault: Fault) -> PyErr {
    RecordError::new_err(fault.to_string())
}

pub fn memory_error(error: impl Display) -> PyErr {
    PyMemoryError::new_err(error.to_string())
}

pub fn from_table_error(error: tables::TableError) -> PyErr {
    use tables::TableError::{Memory, TooManySeeds, Unsupported};

    match error {
        Unsupported(..) | TooManySeeds(_) => value_error(error),
        Memory(error) => memory_error(error),
        _ => TableError::new_err(error.to_string()),
    }
}

/// For the errors of the code that is shared with `ayo`.
pub fn from_folder_error(error: anyhow::Error) -> PyErr {
    match error.downcast() {
        Ok(error) => from_table_error(error),
        Err(other) => TableError::new_err(format!("{other:#}")),
    }
}

pub fn from_solve_error(error: SolveError) -> PyErr {
    match error {
        SolveError::Table(error) => from_table_error(error),
        SolveError::Memory(error) => memory_error(error),
        SolveError::TooManyCircles => memory_error(error),
        SolveError::Unproved(index) => {
            memory_error(format!("position {index} is not proved; {MORE_MEMORY_ADVICE}"))
        }
        // A call that is stopped for any other reason raises that reason in place of this.
        SolveError::Stopped => PyTimeoutError::new_err("not every position was proved in time"),
        _ => value_error(error),
    }
}
