//! Serves the endgame tables that the app downloads.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::header::CACHE_CONTROL;
use axum::response::{IntoResponse, Response};

use crate::app_tables::{AppTable, AppTables};
use crate::http::ServerState;
use crate::http::error::ApiError;
use crate::{background, lock};

/// A table's bytes never change, and the page checks them.
const FOR_A_YEAR: &str = "max-age=31536000";

#[derive(Default)]
pub struct TableFiles {
    /// Builds take turns.
    builder: Arc<tokio::sync::Mutex<AppTables>>,
    /// Copies, which are served at once even while another table is being built.
    ready: Mutex<HashMap<AppTable, Bytes>>,
}

pub async fn serve_table(
    State(state): State<Arc<ServerState>>,
    path: Result<Path<(String, String)>, PathRejection>,
) -> Result<Response, ApiError> {
    let Ok(Path((folder, file))) = path else { return Err(ApiError::NoSuchAddress) };
    let table = AppTable::named(&folder, &file).ok_or(ApiError::NoSuchAddress)?;
    let bytes = state.table_files.get_or_build(table).await?;
    Ok(([(CACHE_CONTROL, FOR_A_YEAR)], bytes).into_response())
}

impl TableFiles {
    async fn get_or_build(&self, table: AppTable) -> Result<Bytes, ApiError> {
        if let Some(bytes) = lock(&self.ready).get(&table) {
            return Ok(bytes.clone());
        }
        let mut builder = self.builder.clone().lock_owned().await;
        let built = background::run(move |host| {
            builder.file(table, NonZeroUsize::MIN, host).map(Bytes::copy_from_slice)
        });
        let bytes = built.await.map_err(ApiError::internal)?.map_err(ApiError::internal)?;
        // Requests that waited together share one copy.
        Ok(lock(&self.ready).entry(table).or_insert(bytes).clone())
    }
}
