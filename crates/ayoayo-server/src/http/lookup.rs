//! Values from the tables on disk, for the analysis board. Nothing here searches or builds.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Mutex;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use ayoayo::{Position, Rules};
use ayoayo_engine::tables::{Folder, TableError, Tables};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::Shared;
use crate::lock;
use crate::refusal::{Answer, Refusal};

#[derive(Deserialize)]
pub struct Lookup {
    rules: Option<String>,
    position: String,
}

/// The tables that have been opened, by the rule set that they are for.
#[derive(Default)]
pub struct Shelves(Mutex<HashMap<Rules, Tables>>);

impl Shelves {
    /// The value of each of a position's moves that leads into the tables.
    fn look_up(&self, root: &Path, position: Position) -> Result<Value, TableError> {
        let folder = Folder::new(root, position.rules())?;
        let rules = Tables::new(position.rules())?.rules();
        let opened = lock(&self.0).get(&rules).cloned();
        // A build may have added to them or mended them since they were opened.
        if let Some(tables) = opened
            && !folder.file(tables.seeds() + 1).exists()
            && let Ok(found) = moves(&tables, position)
        {
            return Ok(found);
        }
        let mut tables = folder.open()?;
        // A request reads six blocks at most, and visitors must not be able to fill the memory.
        tables.set_cache_limit(0);
        lock(&self.0).insert(rules, tables.clone());
        moves(&tables, position)
    }
}

pub async fn values(
    State(site): Shared,
    query: Result<Query<Lookup>, QueryRejection>,
) -> Answer<Json<Value>> {
    let Query(query) = query.map_err(Refusal::bad)?;
    let rules =
        query.rules.map_or(Ok(Rules::default()), |text| text.parse()).map_err(Refusal::bad)?;
    let position = Position::parse(rules, &query.position).map_err(Refusal::bad)?;
    let look_up = move || {
        let root = site.config.tables.as_deref();
        match root.map(|root| site.shelves.look_up(root, position)) {
            None | Some(Err(TableError::Unsupported(..))) => Ok(json!({ "seeds": 0, "moves": {} })),
            Some(found) => found,
        }
    };
    let found = tokio::task::spawn_blocking(look_up).await.map_err(Refusal::unavailable)?;
    found.map(Json).map_err(|error| {
        // The file's name is for the server's owner, and not for its visitors.
        tracing::error!(%error, "cannot read the tables");
        Refusal::unavailable("the server's tables are damaged; its log names the file")
    })
}

fn moves(tables: &Tables, position: Position) -> Result<Value, TableError> {
    let mut moves = Map::new();
    for (hole, after) in position.successors() {
        let Some(gain) = tables.gain(&after)? else { continue };
        let gain = if after.turn() == position.turn() { gain } else { -gain };
        moves.insert(hole.to_string(), (after.stores().lead(position.turn()) + gain).into());
    }
    Ok(json!({ "seeds": tables.seeds(), "moves": moves }))
}
