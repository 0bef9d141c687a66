//! The `--tables` flag, and the endgame tables that it leads to.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use ayoayo::Rules;
use ayoayo_engine::Engine;
use ayoayo_engine::tables::{Folder, Tables};
use clap::Args;

use crate::files;

/// Names the root folder, which holds a folder of tables for each rule set.
#[derive(Args, Clone, Default)]
pub struct TablesOption {
    /// The folder of endgame tables [default: in the platform's data folder]
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,
}

impl TablesOption {
    /// As if `--tables` had named this folder.
    pub fn at(root: PathBuf) -> TablesOption {
        TablesOption { tables: Some(root) }
    }

    /// The folder of one rule set's tables, which need not exist yet.
    pub fn folder(&self, rules: Rules) -> Result<Folder> {
        Ok(Folder::new(&self.root()?, rules)?)
    }

    /// The tables on disk, if these rules can have any and some are there.
    pub fn open_if_any(&self, rules: Rules) -> Result<Option<Tables>> {
        let Some(root) = self.root_if_any()? else {
            return Ok(None);
        };
        let can_have_tables = Tables::new(rules).is_ok();
        if !can_have_tables {
            return Ok(None);
        }
        let tables = Folder::new(&root, rules)?.open()?;
        Ok(if tables.seeds() > 0 { Some(tables) } else { None })
    }

    /// Gives an engine the tables on disk, if there are any.
    pub fn load_into(&self, engine: &mut Engine, rules: Rules) -> Result<()> {
        if let Some(tables) = self.open_if_any(rules)? {
            engine.set_tables(tables);
        }
        Ok(())
    }

    /// The root folder, unless none is named and the platform has no data folder.
    pub fn root_if_any(&self) -> Result<Option<PathBuf>> {
        if self.tables.is_none() && files::data_folder().is_err() {
            return Ok(None);
        }
        Ok(Some(self.root()?))
    }

    /// The root folder, which need not exist yet.
    pub fn root(&self) -> Result<PathBuf> {
        let root = match &self.tables {
            Some(root) => root.clone(),
            None => files::data_folder()?.join("tables"),
        };
        ensure!(root.is_dir() || !root.exists(), "{} is not a folder", root.display());
        Ok(root)
    }
}
