//! Values from the endgame tables on disk, as they are. Nothing here searches or builds.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::{Arc, Mutex};

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use ayoayo::{Position, Rules};
use ayoayo_engine::tables::{Folder, TableError, Tables};
use tokio::task::spawn_blocking;

use super::ServerState;
use super::error::ApiError;
use super::extract::rules_or_default;
use crate::lock;
use crate::wire::{TableValues, TablesQuery};

pub async fn look_up(
    State(state): State<Arc<ServerState>>,
    query: Result<Query<TablesQuery>, QueryRejection>,
) -> Result<Json<TableValues>, ApiError> {
    let Query(query) = query.map_err(|cause| ApiError::BadQuery { cause: cause.to_string() })?;
    let rules = rules_or_default(query.rules.as_deref())?;
    let position = Position::parse(rules, &query.position)?;
    let Some(root) = state.config.tables.clone() else {
        return Ok(Json(TableValues::default()));
    };
    match spawn_blocking(move || state.tables.look_up(&root, position)).await? {
        Ok(values) => Ok(Json(values)),
        Err(TableError::Unsupported(..)) => Ok(Json(TableValues::default())),
        Err(error) => Err(ApiError::damaged_tables(&error)),
    }
}

/// The tables that have been opened, by the rule set that they are for.
#[derive(Default)]
pub struct TableCache(Mutex<HashMap<Rules, Tables>>);

impl TableCache {
    fn look_up(&self, root: &Path, position: Position) -> Result<TableValues, TableError> {
        let folder = Folder::new(root, position.rules())?;
        // Rule sets that differ only in how they start share their tables.
        let table_rules = Tables::new(position.rules())?.rules();
        let cached = lock(&self.0).get(&table_rules).cloned();
        // They are opened again if a build has added a larger table, or may have mended a bad one.
        if let Some(tables) = cached
            && !folder.file(tables.seeds() + 1).exists()
            && let Ok(values) = move_values(&tables, position)
        {
            return Ok(values);
        }
        let mut tables = folder.open()?;
        // A request reads six blocks at most, and visitors must not be able to fill the memory.
        tables.set_cache_limit(0);
        lock(&self.0).insert(table_rules, tables.clone());
        move_values(&tables, position)
    }
}

/// The mover's final margin after each move that leads into the tables.
fn move_values(tables: &Tables, position: Position) -> Result<TableValues, TableError> {
    let mover = position.turn();
    let mut moves = BTreeMap::new();
    for (hole, after) in position.successors() {
        let Some(gain) = tables.gain(&after)? else { continue };
        // A table gives the gain of the side to move, who is the mover again after an extra turn.
        let movers_gain = if after.turn() == mover { gain } else { -gain };
        moves.insert(hole.letter(), after.stores().lead(mover) + movers_gain);
    }
    Ok(TableValues { seeds: tables.seeds(), moves })
}
