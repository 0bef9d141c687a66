//! Proves the values of moves for visitors, with the endgame tables on disk.

use std::path::Path;
use std::time::Duration;

use ayoayo::{Game, Rules};
use ayoayo_engine::tables::{Folder, TableError};
use ayoayo_engine::{Analysis, Engine, Host, Limits};

/// The search and the solver each take this much for what they find, and cycles take as much again.
const HASH_MB: u32 = 64;
/// For what has been read of the tables. It holds all of Ayoayo's to 22 seeds.
const TABLE_CACHE_BYTES: u64 = 320 << 20;

/// One engine, which has the tables of one rule set at a time. So its memory is bounded, whatever is
/// asked. It takes none until it is first used.
#[derive(Default)]
pub struct SharedEngine {
    engine: Option<Engine>,
}

impl SharedEngine {
    /// Values every move within a time. It is `None` if `root` has no tables for the game's rules.
    pub fn analyse(
        &mut self,
        root: &Path,
        game: &Game,
        time: Duration,
        host: &dyn Host,
    ) -> Result<Option<Analysis>, TableError> {
        let Some(engine) = self.engine_for(root, game.rules())? else { return Ok(None) };
        let analysis = engine.analyse(game, Limits::time(time), host);
        if analysis.is_err() {
            // The tables are opened again next time, since a build may have mended them.
            self.engine = None;
        }
        analysis.map(Some)
    }

    fn engine_for(&mut self, root: &Path, rules: Rules) -> Result<Option<&mut Engine>, TableError> {
        let folder = Folder::new(root, rules)?;
        let seeds = self.engine.as_ref().map_or(0, |engine| engine.table_seeds(rules));
        let has_larger_table = folder.file(seeds + 1).exists();
        if !has_larger_table {
            return Ok(if seeds > 0 { self.engine.as_mut() } else { None });
        }

        let mut tables = folder.open()?;
        tables.set_cache_limit(TABLE_CACHE_BYTES);
        let mut engine = match self.engine.take() {
            Some(engine) => engine,
            None => Engine::with_hash(HASH_MB)?,
        };
        engine.set_tables(tables);
        // The tables that it has are then the ones on disk, and no visitor can have it build more.
        engine.set_table_limit(0);
        Ok(Some(self.engine.insert(engine)))
    }
}

/// Whether the folder of tables has any, for whatever rules.
pub fn has_tables(root: &Path) -> bool {
    let Ok(entries) = root.read_dir() else { return false };
    entries.flatten().any(|entry| {
        let Ok(rules) = entry.file_name().to_string_lossy().parse() else { return false };
        Folder::new(root, rules).is_ok_and(|folder| folder.file(1).exists())
    })
}
