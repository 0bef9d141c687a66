//! The engine and its levels.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use ayoayo::Rules;
use ayoayo_cli::for_python::{PerThread, per_thread};
use ayoayo_engine::{Analysis, Level, Limits};
use pyo3::prelude::*;

use crate::errors::{from_table_error, memory_error, value_error};
use crate::exclusive::Exclusive;
use crate::game::{Game, letters};
use crate::monitor::Monitor;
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

    fn analyse(
        &self,
        py: Python<'_>,
        game: &Game,
        limits: GivenLimits,
        monitor: &Monitor,
    ) -> PyResult<Answer> {
        let engine = &mut *self.engine.lock()?;
        py.detach(|| {
            self.take_larger_tables(engine, game.0.rules())?;
            let limits = self.share_among_threads(engine, limits);
            Ok(engine.analyse(&game.0, limits, monitor).map_err(from_table_error)?.into())
        })
    }

    /// A finished game has no move.
    fn choose(
        &self,
        py: Python<'_>,
        game: &Game,
        level: u8,
        seed: u64,
        limits: GivenLimits,
        monitor: &Monitor,
    ) -> PyResult<Option<char>> {
        let level = Level::new(level).ok_or_else(|| value_error("there is no such level"))?;
        let engine = &mut *self.engine.lock()?;
        py.detach(|| {
            if level.uses_tables() {
                self.take_larger_tables(engine, game.0.rules())?;
            }
            let limits = self.share_among_threads(engine, limits);
            let choice = if limits == Limits::default() {
                // This is `ayo best --level`, which has its own limit and forgets earlier searches.
                engine.choose(&game.0, level, seed, monitor)
            } else {
                engine.choose_within(&game.0, level, limits, seed, monitor)
            };
            Ok(choice.map_err(from_table_error)?.best().map(|best| best.hole.letter()))
        })
    }
}

impl Engine {
    fn take_larger_tables(&self, engine: &mut ayoayo_engine::Engine, rules: Rules) -> PyResult<()> {
        if let Some(tables) = self.tables.larger_than(rules, engine.table_seeds(rules))? {
            engine.set_tables(tables);
        }
        Ok(())
    }

    /// Sets the engine's threads for a request, and gives the limits as it takes them.
    fn share_among_threads(
        &self,
        engine: &mut ayoayo_engine::Engine,
        given: GivenLimits,
    ) -> Limits {
        let GivenLimits(time, depth, nodes) = given;
        let mut limits = Limits::default();
        limits.time = time;
        limits.depth = depth;
        limits.nodes = nodes;
        let PerThread { limits, threads } = per_thread(limits, self.threads);
        engine.set_threads(threads);
        limits
    }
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
