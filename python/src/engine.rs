//! The engine and its levels.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use ayoayo::Rules;
use ayoayo_cli::for_python::{PerThread, per_thread};
use ayoayo_engine::tables::Tables;
use ayoayo_engine::{Analysis, Host, Level, Limits, Stopwatch};
use pyo3::prelude::*;

use crate::errors::{bad_tables, bad_value, out_of_memory};
use crate::exclusive::Exclusive;
use crate::game::{Game, letters};
use crate::long_call::{self, OnProgress};
use crate::tables;

#[pyclass(module = "ayoayo._native", frozen)]
pub struct Engine(Exclusive<Player>);

/// An engine that takes the tables on disk for whatever rules it is asked about.
struct Player {
    engine: ayoayo_engine::Engine,
    threads: NonZeroUsize,
    tables_root: PathBuf,
    latest_rules: Option<Rules>,
}

/// Python's seconds, depth and nodes. The nodes are those of all threads together.
#[derive(FromPyObject)]
struct GivenLimits(Option<f64>, Option<u32>, Option<u64>);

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
        let player = Player {
            engine: ayoayo_engine::Engine::with_hash(hash_mb).map_err(out_of_memory)?,
            threads,
            tables_root: tables::root_or_default(tables_root)?,
            latest_rules: None,
        };
        Ok(Engine(Exclusive::new("Engine", player)))
    }

    fn analyse(
        &self,
        py: Python<'_>,
        game: &Bound<'_, Game>,
        limits: GivenLimits,
        on_progress: OnProgress<'_, '_>,
    ) -> PyResult<Answer> {
        let game = game.borrow().0.clone();
        let player = &mut *self.0.lock()?;
        long_call::run(py, on_progress, |host| {
            let limits = player.prepare(game.rules(), limits)?;
            Ok(player.engine.analyse(&game, limits, host).map_err(bad_tables)?.into())
        })
    }

    fn choose(
        &self,
        py: Python<'_>,
        game: &Bound<'_, Game>,
        level: u8,
        seed: u64,
        limits: GivenLimits,
        on_progress: OnProgress<'_, '_>,
    ) -> PyResult<char> {
        let level = Level::new(level).ok_or_else(|| bad_value("levels are 1 to 8"))?;
        let game = game.borrow().0.clone();
        let player = &mut *self.0.lock()?;
        let choose = |host: &dyn Host| {
            let limits = player.prepare(game.rules(), limits)?;
            let choice = if limits == Limits::default() {
                player.engine.choose(&game, level, seed, host)
            } else {
                player.engine.choose_within(&game, level, limits, seed, host)
            };
            match choice.map_err(bad_tables)?.best() {
                Some(best) => Ok(best.hole.letter()),
                None => Err(bad_value("the game is over, so there is no move to choose")),
            }
        };
        if level == Level::TOP {
            return long_call::run(py, on_progress, choose);
        }
        // The other levels take milliseconds at most, and often less than starting a thread would.
        py.detach(|| choose(&Stopwatch::start()))
    }
}

impl Player {
    /// Sets the engine's tables and threads for a request, and gives the limits as it takes them.
    fn prepare(&mut self, rules: Rules, given: GivenLimits) -> PyResult<Limits> {
        if self.latest_rules != Some(rules) {
            self.load_tables(rules)?;
            self.latest_rules = Some(rules);
        }
        let GivenLimits(seconds, depth, nodes) = given;
        let mut limits = Limits::default();
        limits.time = seconds.map(Duration::try_from_secs_f64).transpose().map_err(bad_value)?;
        limits.depth = depth;
        limits.nodes = nodes;
        let PerThread { limits, threads } = per_thread(limits, self.threads);
        self.engine.set_threads(threads);
        Ok(limits)
    }

    fn load_tables(&mut self, rules: Rules) -> PyResult<()> {
        let can_have_tables = Tables::new(rules).is_ok();
        if !can_have_tables {
            return Ok(());
        }
        let on_disk = tables::open(&self.tables_root, rules)?;
        if on_disk.seeds() > 0 {
            self.engine.set_tables(on_disk);
        }
        Ok(())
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
