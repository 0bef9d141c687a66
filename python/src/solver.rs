//! The solver. Python is never given mere bounds as values: they go into an exception.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::MutexGuard;

use ayoayo::{Hole, Rules};
use ayoayo_cli::for_python::{allowed_memory, default_solver_memory};
use ayoayo_engine::solver::{self, Solution};
use ayoayo_engine::tables::Tables;
use numpy::PyReadonlyArray2;
use pyo3::exceptions::{PyMemoryError, PyTimeoutError};
use pyo3::prelude::*;

use crate::errors::{MORE_MEMORY_ADVICE, from_solve_error, from_table_error, memory_error};
use crate::exclusive::Exclusive;
use crate::game::{Game, parse_rules};
use crate::job::{Job, threads_or_all};
use crate::labels::{Labels, read_positions};
use crate::tables::TableSource;

const MEGABYTE: u64 = 1 << 20;

#[pyclass(module = "ayoayo._native", frozen)]
pub struct Solver {
    settings: Settings,
    solver: Exclusive<solver::Solver>,
}

struct Settings {
    rules: Rules,
    tables: TableSource,
    threads: NonZeroUsize,
    memory_bytes: u64,
}

/// The fields of Python's `Solution`.
#[derive(IntoPyObject)]
struct ExactSolution {
    value: i32,
    best: Option<char>,
    moves: BTreeMap<char, i32>,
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
        let settings = Settings {
            rules: parse_rules(rules)?,
            tables: TableSource::new(tables_root)?,
            threads: threads_or_all(threads),
            memory_bytes: memory_bytes(memory_mb)?,
        };
        let no_tables = Tables::new(settings.rules).map_err(from_table_error)?;
        let mut solver = settings.new_solver(no_tables)?;
        py.detach(|| settings.take_larger_tables(&mut solver))?;
        Ok(Solver { settings, solver: Exclusive::new("Solver", solver) })
    }

    fn rules(&self) -> String {
        self.settings.rules.to_string()
    }

    fn start_solve(slf: Py<Solver>, game: &Game, job: &mut Job) -> PyResult<()> {
        let game = game.0.clone();
        job.start(move |host| {
            let mut solver = slf.get().lock_with_latest_tables()?;
            require_exact(&solver.solve_moves(&game, host).map_err(from_solve_error)?)
        })
    }

    fn start_solve_many(
        slf: Py<Solver>,
        rules: &str,
        observations: PyReadonlyArray2<'_, i64>,
        job: &mut Job,
    ) -> PyResult<()> {
        let positions = read_positions(parse_rules(rules)?, &observations)?;
        job.start(move |host| {
            let mut solver = slf.get().lock_with_latest_tables()?;
            Labels::solve(&positions, &mut solver, host).map_err(from_solve_error)
        })
    }
}

impl Solver {
    fn lock_with_latest_tables(&self) -> PyResult<MutexGuard<'_, solver::Solver>> {
        let mut solver = self.solver.lock()?;
        self.settings.take_larger_tables(&mut solver)?;
        Ok(solver)
    }
}

impl Settings {
    fn new_solver(&self, tables: Tables) -> PyResult<solver::Solver> {
        let mut solver = solver::Solver::new(tables).map_err(memory_error)?;
        solver.set_threads(self.threads);
        solver.set_memory(self.memory_bytes);
        Ok(solver)
    }

    /// Starts afresh if the tables on disk are larger than the solver's, as after a build.
    fn take_larger_tables(&self, solver: &mut solver::Solver) -> PyResult<()> {
        if let Some(tables) = self.tables.larger_than(self.rules, solver.tables().seeds())? {
            *solver = self.new_solver(tables)?;
        }
        Ok(())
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

fn require_exact(solution: &Solution) -> PyResult<ExactSolution> {
    let not_proved = || {
        let so_far = format!("the value is {}", solution.value);
        if solution.out_of_memory {
            memory_error(format!("not every move is proved; {so_far}; {MORE_MEMORY_ADVICE}"))
        } else {
            PyTimeoutError::new_err(format!("not every move was proved in time; {so_far}"))
        }
    };
    let mut moves = BTreeMap::new();
    for (hole, bounds) in &solution.moves {
        moves.insert(hole.letter(), bounds.exact().ok_or_else(not_proved)?);
    }
    let value = solution.value.exact().ok_or_else(not_proved)?;
    Ok(ExactSolution { value, best: solution.best.map(Hole::letter), moves })
}
