//! The routes that show a competition to anyone.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::header::{ACCEPT_ENCODING, CONTENT_DISPOSITION, CONTENT_ENCODING, CONTENT_TYPE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use headers::HeaderMapExt;
use tokio::task::spawn_blocking;

use super::extract::PathCompetition;
use crate::competition::Competition;
use crate::export;
use crate::http::ServerState;
use crate::http::caller::Caller;
use crate::http::error::ApiError;
use crate::ids::Code;
use crate::storage::Storage;
use crate::transfer::client_has;
use crate::wire::Found;

pub async fn find(
    State(state): State<Arc<ServerState>>,
    Extension(caller): Extension<Caller>,
    typed: Result<Path<String>, PathRejection>,
) -> Result<Json<Found>, ApiError> {
    let Ok(Path(typed)) = typed else { return Err(ApiError::NoSuchCode) };
    // Counted before the answer is known, so that guesses made all at once cannot pass the limit.
    state.limits.guesses.spend(caller.client, Instant::now())?;
    let id = state.competitions.find(Code::as_typed(&typed)).await?.ok_or(ApiError::NoSuchCode)?;
    state.limits.guesses.refund(caller.client);
    Ok(Json(Found { id: id.0 }))
}

/// Pages ask every second, so it is not sent again unchanged, and is compressed for a hall's Wi-Fi.
pub async fn show(
    PathCompetition(handle): PathCompetition,
    headers: HeaderMap,
) -> Result<Response, ApiError> {
    let snapshot = handle.current().await?;
    let view = snapshot.encoded_view().await?;
    let json = (CONTENT_TYPE, "application/json");
    let mut response = if client_has(&view.etag, &headers) {
        StatusCode::NOT_MODIFIED.into_response()
    } else if accepts_gzip(&headers) {
        ([json, (CONTENT_ENCODING, "gzip")], view.gzipped.clone()).into_response()
    } else {
        ([json], view.json.clone()).into_response()
    };
    response.headers_mut().typed_insert(view.etag.clone());
    Ok(response)
}

/// A client that gives gzip a weight gets plain JSON, which is always acceptable.
fn accepts_gzip(headers: &HeaderMap) -> bool {
    let accepted = headers.get(ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    accepted.unwrap_or_default().split(',').any(|encoding| encoding.trim() == "gzip")
}

pub async fn standings_csv(PathCompetition(handle): PathCompetition) -> Result<Response, ApiError> {
    let snapshot = handle.current().await?;
    let csv = export::standings_csv(&snapshot.competition, &snapshot.summary.standings);
    Ok(as_download("standings.csv", "text/csv; charset=utf-8", csv.map_err(ApiError::internal)?))
}

pub async fn games_ogn(
    State(state): State<Arc<ServerState>>,
    PathCompetition(handle): PathCompetition,
) -> Result<Response, ApiError> {
    let snapshot = handle.current().await?;
    let turn = state.export_lock.clone().lock_owned().await;
    let write = move || {
        let _turn = turn;
        write_games(&snapshot.competition, state.storage())
    };
    let ogn = spawn_blocking(write).await??;
    Ok(as_download("games.ogn", "text/plain; charset=utf-8", ogn.into_bytes()))
}

fn write_games(competition: &Competition, storage: &Storage) -> Result<String, ApiError> {
    let mut records = Vec::new();
    for (round_number, round) in (1..).zip(&competition.rounds) {
        for pairing in round.iter() {
            let board = pairing.board.unwrap_or_default();
            for (game_number, game) in (1..).zip(&pairing.games) {
                // Its round may have been taken back a moment ago.
                let Some(online) = storage.load(&game.id)? else { continue };
                let round = format!("{round_number}.{board}.{game_number}");
                let record = export::game_ogn(competition, &round, &online);
                records.push(record.map_err(ApiError::internal)?);
            }
        }
    }
    Ok(records.join("\n"))
}

fn as_download(name: &str, content_type: &str, bytes: Vec<u8>) -> Response {
    let disposition = format!("attachment; filename=\"{name}\"");
    ([(CONTENT_TYPE, content_type), (CONTENT_DISPOSITION, &disposition)], bytes).into_response()
}
