//! The engine and its levels.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use ayoayo::Rules;
use ayoayo_cli::for_python::{PerThread, per_thread};
use ayoayo_engine::{Analysis, Level, Limits, Stopwatch};
use pyo3::prelude::*;

use crate::errors::{from_table_error, memory_error, value_error};
use crate::exclusive::Exclusive;
use crate::game::{Game, letters};
use crate::job::Job;
use crate::tables::TableSource;

#[pyclass(module = "ayoayo._native", frozen)]
pub struct Engine {
    engine: Exclusive<ayoayo_engine::Engine>,
    threads: NonZeroUsize,
    tables: TableSource,
}

/// Python's time, depth and nodes. The nodes are those of all threads together.
#[derive(FromPyObject)]
struct GivenLimits(Option<Duration>, Option<u32>, Option<u64>);

/// The fields of Python's `MoveValue`.
#[derive(IntoPyObject)]
struct MoveValue {
    hole: char,
    value: f64,
    exact: bool,
    line: String,
}

/// The fields of Python's `Analysis`.
#[derive(IntoPyObject)]
struct Answer {
    value: f64,
    exact: bool,
    moves: Vec<MoveValue>,
    depth: u32,
    nodes: u64,
}

#[pymethods]
impl Engine {
    #[new]
    fn new(threads: NonZeroUsize, hash_mb: u32, tables_root: Option<PathBuf>) -> PyResult<Engine> {
        let engine = ayoayo_engine::Engine::with_hash(hash_mb).map_err(memory_error)?;
        let tables = TableSource::new(tables_root)?;
        Ok(Engine { engine: Exclusive::new("Engine", engine), threads, tables })
    }

    fn start_analysis(
        slf: Py<Engine>,
        game: &Game,
        limits: GivenLimits,
        job: &mut Job,
    ) -> PyResult<()> {
        let game = game.0.clone();
        job.start(move |host| {
            let mut engine = slf.get().engine.lock()?;
            let limits = slf.get().prepare(&mut engine, game.rules(), limits)?;
            Ok(Answer::from(engine.analyse(&game, limits, host).map_err(from_table_error)?))
        })
    }

    /// Chooses a move at the top level. A finished game has none.
    fn start_top_choice(
        slf: Py<Engine>,
        game: &Game,
        seed: u64,
        limits: GivenLimits,
        job: &mut Job,
    ) -> PyResult<()> {
        let game = game.0.clone();
        job.start(move |host| {
            let mut engine = slf.get().engine.lock()?;
            let limits = slf.get().prepare(&mut engine, game.rules(), limits)?;
            let choice = if limits == Limits::default() {
                // This is `ayo best --level`, which has its own limit and forgets earlier searches.
                engine.choose(&game, Level::TOP, seed, host)
            } else {
                engine.choose_within(&game, Level::TOP, limits, seed, host)
            };
            Ok(best_letter(&choice.map_err(from_table_error)?))
        })
    }

    /// Chooses a move at a lower level. That takes milliseconds at most, and so needs no job.
    fn choose(
        &self,
        py: Python<'_>,
        game: &Bound<'_, Game>,
        level: u8,
        seed: u64,
    ) -> PyResult<Option<char>> {
        let level = Level::new(level).ok_or_else(|| value_error("there is no such level"))?;
        // Another thread may play a move meanwhile.
        let game = game.borrow().0.clone();
        let engine = &mut *self.engine.lock()?;
        let choice = py.detach(|| engine.choose(&game, level, seed, &Stopwatch::start()));
        Ok(best_letter(&choice.map_err(from_table_error)?))
    }
}

impl Engine {
    /// Sets the engine's tables and threads for a search, and gives the limits as it takes them.
    fn prepare(
        &self,
        engine: &mut ayoayo_engine::Engine,
        rules: Rules,
        given: GivenLimits,
    ) -> PyResult<Limits> {
        if let Some(tables) = self.tables.larger_than(rules, engine.table_seeds(rules))? {
            engine.set_tables(tables);
        }
        let GivenLimits(time, depth, nodes) = given;
        let mut limits = Limits::default();
        limits.time = time;
        limits.depth = depth;
        limits.nodes = nodes;
        let PerThread { limits, threads } = per_thread(limits, self.threads);
        engine.set_threads(threads);
        Ok(limits)
    }
}

fn best_letter(analysis: &Analysis) -> Option<char> {
    analysis.best().map(|best| best.hole.letter())
}

impl From<Analysis> for Answer {
    fn from(analysis: Analysis) -> Answer {
        let moves = analysis.moves.into_iter().map(|valued| MoveValue {
            hole: valued.hole.letter(),
            value: valued.value.seeds(),
            exact: valued.value.is_exact(),
            line: letters(valued.line),
        });
        Answer {
            value: analysis.value.seeds(),
            exact: analysis.value.is_exact(),
            moves: moves.collect(),
            depth: analysis.depth,
            nodes: analysis.nodes,
        }
    }
}
