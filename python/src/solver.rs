//! Exact values, of one game or of an array of positions.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

use ayoayo::{Hole, Position, Rules};
use ayoayo_cli::for_python::{allowed_memory, default_solver_memory};
use ayoayo_engine::solver::{self, Solution};
use ayoayo_engine::{Host, Status};
use numpy::{PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::exceptions::{PyMemoryError, PyTimeoutError};
use pyo3::prelude::*;

use crate::errors::{bad_value, out_of_memory, unsolved};
use crate::exclusive::Exclusive;
use crate::game::{Game, parse_rules};
use crate::long_call::{self, OnProgress, threads_or_all};
use crate::observation::{self, COLUMNS};
use crate::tables;

const MEGABYTE: u64 = 1 << 20;
/// Positions become games only so many at a time, since a game takes far more memory.
const CHUNK: usize = 1 << 14;

#[pyclass(module = "ayoayo._native", frozen)]
pub struct Solver {
    rules: Rules,
    solver: Exclusive<solver::Solver>,
}

/// The fields of Python's `Solution`.
#[derive(IntoPyObject)]
struct ExactSolution {
    value: i32,
    best: Option<char>,
    moves: BTreeMap<char, i32>,
}

/// The fields of Python's `Labels`.
#[derive(IntoPyObject)]
struct Labels<'py> {
    value: Bound<'py, PyArray1<i8>>,
    moves: Bound<'py, PyArray2<f32>>,
}

#[pymethods]
impl Solver {
    #[new]
    fn new(
        py: Python<'_>,
        rules: &str,
        tables_root: Option<PathBuf>,
        threads: Option<NonZeroUsize>,
        memory_mb: Option<u32>,
    ) -> PyResult<Solver> {
        let rules = parse_rules(rules)?;
        let root = tables::root_or_default(tables_root)?;
        let tables = py.detach(|| tables::open(&root, rules))?;
        let mut solver = solver::Solver::new(tables).map_err(out_of_memory)?;
        solver.set_threads(threads_or_all(threads));
        solver.set_memory(memory_bytes(memory_mb)?);
        Ok(Solver { rules, solver: Exclusive::new("Solver", solver) })
    }

    fn rules(&self) -> String {
        self.rules.to_string()
    }

    fn solve(
        &self,
        py: Python<'_>,
        game: &Bound<'_, Game>,
        seconds: Option<f64>,
        on_progress: OnProgress<'_, '_>,
    ) -> PyResult<ExactSolution> {
        let time_limit = seconds.map(Duration::try_from_secs_f64).transpose().map_err(bad_value)?;
        let game = game.borrow().0.clone();
        let solver = &mut *self.solver.lock()?;
        let solution = long_call::run(py, on_progress, |host| {
            solver.solve_moves(&game, &WithTimeLimit { host, time_limit }).map_err(unsolved)
        })?;
        require_exact(&solution, game.position())
    }

    fn solve_many<'py>(
        &self,
        py: Python<'py>,
        observations: PyReadonlyArray2<'py, i64>,
        on_progress: OnProgress<'_, '_>,
    ) -> PyResult<Labels<'py>> {
        let positions = self.read_positions(&observations)?;
        let solver = &mut *self.solver.lock()?;
        let mut values = Vec::new();
        let mut move_values = Vec::new();
        long_call::run(py, on_progress, |host| {
            for first in (0..positions.len()).step_by(CHUNK) {
                let chunk = first..positions.len().min(first + CHUNK);
                let games: Vec<_> = positions[chunk.clone()].iter().map(|&at| at.into()).collect();
                let host = ForChunk { host, chunk, total: positions.len() };
                let solutions = solver.solve_each(&games, &host).map_err(unsolved)?;
                for (solution, game) in solutions.iter().zip(&games) {
                    let exact = require_exact(solution, game.position())?;
                    values.push(exact.value as i8);
                    move_values.extend(by_column(solution));
                }
            }
            Ok(())
        })?;
        Ok(Labels {
            value: PyArray1::from_vec(py, values),
            moves: PyArray1::from_vec(py, move_values).reshape([positions.len(), COLUMNS])?,
        })
    }
}

impl Solver {
    fn read_positions(&self, observations: &PyReadonlyArray2<'_, i64>) -> PyResult<Vec<Position>> {
        let numbers = observations.as_slice()?;
        let count = observations.shape()[0];
        let width = observations.shape()[1];
        let mut positions = Vec::new();
        for index in 0..count {
            match observation::read(self.rules, &numbers[index * width..][..width]) {
                Ok(position) => positions.push(position),
                Err(why) => return Err(bad_value(format!("position {index}: {why}"))),
            }
        }
        Ok(positions)
    }
}

fn memory_bytes(megabytes: Option<u32>) -> PyResult<u64> {
    let Some(megabytes) = megabytes else { return Ok(default_solver_memory()) };
    let allowed = allowed_memory() / MEGABYTE;
    if u64::from(megabytes) > allowed {
        let message = format!("this process's limit leaves only {allowed} MB for the solver");
        return Err(PyMemoryError::new_err(message));
    }
    Ok(u64::from(megabytes) * MEGABYTE)
}

/// Python is never given mere bounds as values. They go into an exception.
fn require_exact(solution: &Solution, position: Position) -> PyResult<ExactSolution> {
    let not_proved = || {
        let proved = format!("the value of {position} is {}", solution.value);
        if solution.out_of_memory {
            let advice = "more memory or larger tables would help";
            PyMemoryError::new_err(format!("not every move is proved; {proved}; {advice}"))
        } else {
            PyTimeoutError::new_err(format!("not every move was proved in time; {proved}"))
        }
    };
    let mut moves = BTreeMap::new();
    for (hole, bounds) in &solution.moves {
        moves.insert(hole.letter(), bounds.exact().ok_or_else(not_proved)?);
    }
    let value = solution.value.exact().ok_or_else(not_proved)?;
    Ok(ExactSolution { value, best: solution.best.map(Hole::letter), moves })
}

/// The values of an exact solution's moves, with minus infinity for those that are illegal.
fn by_column(solution: &Solution) -> [f32; COLUMNS] {
    let mut values = [f32::NEG_INFINITY; COLUMNS];
    for (hole, bounds) in &solution.moves {
        values[hole.column()] = bounds.lower as f32;
    }
    values
}

/// A host that also stops the work after some time.
struct WithTimeLimit<'a> {
    host: &'a dyn Host,
    time_limit: Option<Duration>,
}

impl Host for WithTimeLimit<'_> {
    fn elapsed(&self) -> Duration {
        self.host.elapsed()
    }

    fn stop_requested(&self) -> bool {
        self.host.stop_requested() || self.time_limit.is_some_and(|limit| self.elapsed() >= limit)
    }

    fn status(&self, status: Status<'_>) {
        self.host.status(status);
    }
}

/// A host that reports a chunk's progress as a part of the whole, and nothing of single positions.
struct ForChunk<'a> {
    host: &'a dyn Host,
    chunk: Range<usize>,
    total: usize,
}

impl Host for ForChunk<'_> {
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
