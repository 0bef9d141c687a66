//! Endgame tables on disk.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use ayoayo::Rules;
use ayoayo_cli::for_python::{TablesOption, make_room_for_build};
use ayoayo_engine::tables;
use pyo3::prelude::*;

use crate::errors::{TableError, from_folder_error, from_table_error, value_error};
use crate::game::{Game, parse_rules};
use crate::job::{Job, threads_or_all};

/// The root folder that is named, or else the one that `ayo` uses.
fn locate(root: Option<PathBuf>) -> PyResult<TablesOption> {
    match root {
        // The program may change its working folder before the tables are read.
        Some(root) => Ok(TablesOption::at(std::path::absolute(root)?)),
        None => Ok(TablesOption::default()),
    }
}

/// Where an engine or a solver looks for tables, before each request.
pub struct TableSource(TablesOption);

impl TableSource {
    pub fn new(root: Option<PathBuf>) -> PyResult<TableSource> {
        if let Some(root) = &root
            && !root.is_dir()
        {
            return Err(TableError::new_err(format!("there is no folder {}", root.display())));
        }
        Ok(TableSource(locate(root)?))
    }

    /// The tables on disk, if they go beyond so many seeds.
    pub fn larger_than(&self, rules: Rules, seeds: u8) -> PyResult<Option<tables::Tables>> {
        // To look for one file is far quicker than to open them all. With no tables in hand it opens
        // them anyway, so that a fault in the folder is reported.
        if seeds > 0 && !self.0.folder(rules).is_ok_and(|folder| folder.file(seeds + 1).exists()) {
            return Ok(None);
        }
        self.0.open_if_any(rules).map_err(from_folder_error)
    }
}

/// The tables as they were when it was made. A build makes another.
#[pyclass(module = "ayoayo._native", frozen)]
pub struct Tables {
    location: TablesOption,
    tables: tables::Tables,
}

#[pymethods]
impl Tables {
    #[new]
    fn new(py: Python<'_>, rules: &str, root: Option<PathBuf>) -> PyResult<Tables> {
        let location = locate(root)?;
        let folder = location.folder(parse_rules(rules)?).map_err(from_folder_error)?;
        let tables = py.detach(|| folder.open()).map_err(from_table_error)?;
        Ok(Tables { location, tables })
    }

    #[staticmethod]
    fn start_build(
        rules: &str,
        root: Option<PathBuf>,
        seeds: u8,
        threads: Option<NonZeroUsize>,
        job: &mut Job,
    ) -> PyResult<()> {
        let mut folder = locate(root)?.folder(parse_rules(rules)?).map_err(from_folder_error)?;
        job.start(move |host| {
            make_room_for_build(&mut folder, seeds).map_err(from_folder_error)?;
            folder.build(seeds, threads_or_all(threads), host).map_err(from_table_error)?;
            Ok(())
        })
    }

    fn rules(&self) -> String {
        self.tables.rules().to_string()
    }

    fn root(&self) -> PyResult<PathBuf> {
        self.location.root().map_err(from_folder_error)
    }

    fn seeds(&self) -> u8 {
        self.tables.seeds()
    }

    fn gain(&self, game: &Game) -> PyResult<Option<i32>> {
        // Rule sets that differ only in their start have the same tables.
        let wanted = tables::Tables::new(game.0.rules()).map_err(from_table_error)?.rules();
        let held = self.tables.rules();
        if wanted != held {
            return Err(value_error(format!(
                "the game is {wanted}, but the tables are for {held}"
            )));
        }
        self.tables.gain(&game.0.position()).map_err(from_table_error)
    }

    fn start_verify(&self, threads: Option<NonZeroUsize>, job: &mut Job) -> PyResult<()> {
        let tables = self.tables.clone();
        let from_seeds = 0;
        job.start(move |host| {
            tables.verify(from_seeds, threads_or_all(threads), host).map_err(from_table_error)
        })
    }
}
