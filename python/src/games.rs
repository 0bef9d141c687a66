//! Many games at once, as NumPy arrays. Each array is new, so a later step never changes one.

use ayoayo::{GamesError, Side, StepResult};
use ayoayo_cli::for_python::allowed_memory;
use numpy::{PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::errors::{from_games_error, memory_error, no_such_column};
use crate::exclusive::Exclusive;
use crate::game::{Game, parse_start};
use crate::observation::{self, COLUMNS};

#[pyclass(module = "ayoayo._native", frozen)]
pub struct Games(Exclusive<ayoayo::Games>);

/// The fields of Python's `StepResult`.
#[derive(IntoPyObject)]
struct Results<'py> {
    done: Bound<'py, PyArray1<bool>>,
    margin: Bound<'py, PyArray1<i8>>,
    gain: Bound<'py, PyArray1<i8>>,
    mover: Bound<'py, PyArray1<i8>>,
}

impl From<ayoayo::Games> for Games {
    fn from(games: ayoayo::Games) -> Games {
        Games(Exclusive::new("Games", games))
    }
}

#[pymethods]
impl Games {
    #[new]
    fn new(py: Python<'_>, count: usize, rules: &str, position: Option<&str>) -> PyResult<Games> {
        let start = parse_start(rules, position)?;
        require_room(count)?;
        Ok(py.detach(|| ayoayo::Games::new(count, start)).map_err(from_games_error)?.into())
    }

    #[staticmethod]
    fn resume(py: Python<'_>, rules: &str, start: &str, columns: Vec<Vec<u8>>) -> PyResult<Games> {
        let start = parse_start(rules, Some(start))?;
        require_room(columns.len())?;
        Ok(py.detach(|| ayoayo::Games::resume(start, &columns)).map_err(from_games_error)?.into())
    }

    fn copy(&self) -> PyResult<Games> {
        let games = self.0.lock()?;
        require_room(games.boards().len())?;
        Ok(games.clone().into())
    }

    fn start(&self) -> PyResult<String> {
        Ok(self.0.lock()?.start().to_string())
    }

    fn columns(&self) -> PyResult<Vec<Vec<u8>>> {
        Ok(self.0.lock()?.columns().map(<[u8]>::to_vec).collect())
    }

    fn count(&self) -> PyResult<usize> {
        Ok(self.0.lock()?.boards().len())
    }

    fn rules(&self) -> PyResult<String> {
        Ok(self.0.lock()?.rules().to_string())
    }

    fn game(&self, index: usize) -> PyResult<Option<Game>> {
        Ok(self.0.lock()?.game(index).map(Game))
    }

    fn observations<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i8>>> {
        let games = self.0.lock()?;
        let count = games.boards().len();
        let size = observation::size(games.rules());
        let mut rows = vec![0; count * size];
        for (&board, row) in games.boards().iter().zip(rows.chunks_exact_mut(size)) {
            observation::write(board, row);
        }
        PyArray1::from_vec(py, rows).reshape([count, size])
    }

    /// For each game, a bit for each column that may be played.
    fn legal_bits<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<u8>>> {
        Ok(PyArray1::from_slice(py, self.0.lock()?.legal_bits()))
    }

    fn legal<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<bool>>> {
        let games = self.0.lock()?;
        let mask = |&bits: &u8| std::array::from_fn(|column| bits & (1 << column) != 0);
        let masks: Vec<[bool; COLUMNS]> = games.legal_bits().iter().map(mask).collect();
        let count = masks.len();
        PyArray1::from_vec(py, masks.into_flattened()).reshape([count, COLUMNS])
    }

    fn turn<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<i8>>> {
        Ok(PyArray1::from_iter(py, self.0.lock()?.turns().iter().copied().map(side_number)))
    }

    fn reset(&self) -> PyResult<()> {
        self.0.lock()?.reset();
        Ok(())
    }

    fn step<'py>(
        &self,
        py: Python<'py>,
        columns: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<Results<'py>> {
        // They are copied, since another thread could change the array during the step.
        let given = columns.as_slice()?.to_vec();
        let bytes: Vec<u8> = given.iter().map(|&column| saturate(column)).collect();
        let games = &mut *self.0.lock()?;
        let results = py.detach(|| games.step(&bytes)).map_err(|error| match error {
            GamesError::NoSuchColumn { game, .. } => no_such_column(game, given[game]),
            _ => from_games_error(error),
        })?;
        Ok(Results {
            done: field(py, results, |result| result.margin.is_some()),
            margin: field(py, results, |result| result.margin.unwrap_or(0)),
            gain: field(py, results, |result| result.gain),
            mover: field(py, results, |result| side_number(result.mover)),
        })
    }
}

/// A number that is no byte becomes one that is no column.
fn saturate(column: i64) -> u8 {
    u8::try_from(column).unwrap_or(u8::MAX)
}

/// Rust aborts when an allocation fails, so a batch that would pass `ulimit -v` is refused first.
fn require_room(count: usize) -> PyResult<()> {
    /// With a long history, and the arrays of a step.
    const BYTES_PER_GAME: u64 = 600;

    if (count as u64).saturating_mul(BYTES_PER_GAME) > allowed_memory() {
        return Err(memory_error(format!("this process's limit leaves no room for {count} games")));
    }
    Ok(())
}

fn field<'py, T: numpy::Element>(
    py: Python<'py>,
    results: &[StepResult],
    get: impl Fn(&StepResult) -> T,
) -> Bound<'py, PyArray1<T>> {
    PyArray1::from_iter(py, results.iter().map(get))
}

fn side_number(side: Side) -> i8 {
    match side {
        Side::South => 0,
        Side::North => 1,
    }
}
