//! Endgame tables on disk.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use ayoayo::Rules;
use ayoayo_cli::for_python::{default_tables_folder, make_room_for_build};
use ayoayo_engine::tables::{self, Folder};
use pyo3::prelude::*;

use crate::errors::{TableError, bad_tables, bad_value};
use crate::game::{Game, parse_rules};
use crate::long_call::{self, OnProgress, threads_or_all};

/// The root folder that is named, or else the one that `ayo` uses.
pub fn root_or_default(root: Option<PathBuf>) -> PyResult<PathBuf> {
    let Some(root) = root else {
        return default_tables_folder().map_err(|error| TableError::new_err(format!("{error:#}")));
    };
    if root.exists() && !root.is_dir() {
        return Err(TableError::new_err(format!("{} is not a folder", root.display())));
    }
    // The program may change its working folder before the tables are read.
    Ok(std::path::absolute(root)?)
}

/// The tables that are there, which may be none.
pub fn open(root: &Path, rules: Rules) -> PyResult<tables::Tables> {
    Folder::new(root, rules).and_then(|folder| folder.open()).map_err(bad_tables)
}

/// The tables as they were when it was made. A build makes another.
#[pyclass(module = "ayoayo._native", frozen)]
pub struct Tables {
    root: PathBuf,
    tables: tables::Tables,
}

#[pymethods]
impl Tables {
    #[new]
    fn new(py: Python<'_>, rules: &str, root: Option<PathBuf>) -> PyResult<Tables> {
        let rules = parse_rules(rules)?;
        let root = root_or_default(root)?;
        let tables = py.detach(|| open(&root, rules))?;
        Ok(Tables { root, tables })
    }

    #[staticmethod]
    fn build(
        py: Python<'_>,
        rules: &str,
        root: Option<PathBuf>,
        seeds: u8,
        threads: Option<NonZeroUsize>,
        on_progress: OnProgress<'_, '_>,
    ) -> PyResult<Tables> {
        let rules = parse_rules(rules)?;
        let root = root_or_default(root)?;
        let mut folder = Folder::new(&root, rules).map_err(bad_tables)?;
        make_room_for_build(&mut folder, seeds)
            .map_err(|error| TableError::new_err(format!("{error:#}")))?;
        long_call::run(py, on_progress, |host| {
            folder.build(seeds, threads_or_all(threads), host).map_err(bad_tables)?;
            // The folder may have larger tables too, and what was built need not stay in memory.
            let tables = folder.open().map_err(bad_tables)?;
            Ok(Tables { root, tables })
        })
    }

    fn rules(&self) -> String {
        self.tables.rules().to_string()
    }

    fn root(&self) -> &Path {
        &self.root
    }

    fn seeds(&self) -> u8 {
        self.tables.seeds()
    }

    fn gain(&self, game: &Game) -> PyResult<Option<i32>> {
        // Rule sets that differ only in their start have the same tables.
        let wanted = tables::Tables::new(game.0.rules()).map_err(bad_tables)?.rules();
        let held = self.tables.rules();
        if wanted != held {
            return Err(bad_value(format!("the game is {wanted}, but the tables are for {held}")));
        }
        self.tables.gain(&game.0.position()).map_err(bad_tables)
    }

    fn verify(
        &self,
        py: Python<'_>,
        threads: Option<NonZeroUsize>,
        on_progress: OnProgress<'_, '_>,
    ) -> PyResult<()> {
        let from_seeds = 0;
        long_call::run(py, on_progress, |host| {
            self.tables.verify(from_seeds, threads_or_all(threads), host).map_err(bad_tables)
        })
    }
}
