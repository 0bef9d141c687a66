//! The exact values of many positions, as arrays.

use std::ops::Range;
use std::time::Duration;

use ayoayo::{Game, Position, Rules};
use ayoayo_engine::solver::{Solution, SolveError, Solver};
use ayoayo_engine::{Host, Status};
use numpy::{PyArray1, PyArrayMethods, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::value_error;
use crate::observation::{self, COLUMNS};

/// Positions become games only so many at a time, since a game takes far more memory.
const CHUNK: usize = 1 << 14;

pub fn read_positions(rules: Rules, rows: &PyReadonlyArray2<'_, i64>) -> PyResult<Vec<Position>> {
    let numbers = rows.as_slice()?;
    let count = rows.shape()[0];
    let width = rows.shape()[1];
    let mut positions = Vec::new();
    for index in 0..count {
        match observation::read(rules, &numbers[index * width..][..width]) {
            Ok(position) => positions.push(position),
            Err(why) => return Err(value_error(format!("position {index}: {why}"))),
        }
    }
    Ok(positions)
}

#[derive(Default)]
pub struct Labels {
    values: Vec<i8>,
    /// By column, with minus infinity for an illegal move.
    move_values: Vec<[f32; COLUMNS]>,
}

impl Labels {
    pub fn solve(
        positions: &[Position],
        solver: &mut Solver,
        host: &dyn Host,
    ) -> Result<Labels, SolveError> {
        let mut labels = Labels::default();
        for first in (0..positions.len()).step_by(CHUNK) {
            let chunk = first..positions.len().min(first + CHUNK);
            let games: Vec<Game> =
                positions[chunk.clone()].iter().copied().map(Game::from).collect();
            let chunk_host = ChunkHost { host, chunk, total: positions.len() };
            let solutions = match solver.solve_each(&games, &chunk_host) {
                Ok(solutions) => solutions,
                Err(SolveError::Unproved(index)) => {
                    return Err(SolveError::Unproved(first + index));
                }
                Err(error) => return Err(error),
            };
            for solution in &solutions {
                labels.push(solution);
            }
        }
        Ok(labels)
    }

    /// The solution is exact, so either bound is the value.
    fn push(&mut self, solution: &Solution) {
        let mut by_column = [f32::NEG_INFINITY; COLUMNS];
        for (hole, bounds) in &solution.moves {
            by_column[hole.column()] = bounds.lower as f32;
        }
        self.values.push(solution.value.lower as i8);
        self.move_values.push(by_column);
    }
}

/// The fields of Python's `Labels`.
impl<'py> IntoPyObject<'py> for Labels {
    type Target = PyDict;
    type Output = Bound<'py, PyDict>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let shape = [self.values.len(), COLUMNS];
        let moves = PyArray1::from_vec(py, self.move_values.into_flattened()).reshape(shape)?;
        let fields = PyDict::new(py);
        fields.set_item("value", PyArray1::from_vec(py, self.values))?;
        fields.set_item("moves", moves)?;
        Ok(fields)
    }
}

/// A host that reports a chunk's progress as a part of the whole, and nothing of single positions.
struct ChunkHost<'a> {
    host: &'a dyn Host,
    chunk: Range<usize>,
    total: usize,
}

impl Host for ChunkHost<'_> {
    fn elapsed(&self) -> Duration {
        self.host.elapsed()
    }

    fn stop_requested(&self) -> bool {
        self.host.stop_requested()
    }

    fn status(&self, status: Status<'_>) {
        match status {
            Status::SolvingMany(fraction) => {
                let done = self.chunk.start as f64 + fraction * self.chunk.len() as f64;
                self.host.status(Status::SolvingMany(done / self.total as f64));
            }
            Status::Solving(_) => {}
            _ => self.host.status(status),
        }
    }
}
