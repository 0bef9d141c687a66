//! The routes of competitions, which the interface calls events.

mod extract;
mod organiser;
mod players;
mod public;

use std::sync::Arc;

use axum::Router;
use axum::routing::{delete, get, post};

use super::ServerState;

pub fn routes() -> Router<Arc<ServerState>> {
    Router::new()
        .route("/api/codes/{code}", get(public::find))
        .route("/api/events", post(organiser::create))
        .route(
            "/api/events/{id}",
            get(public::show).post(organiser::change).delete(organiser::delete),
        )
        .route("/api/events/{id}/standings.csv", get(public::standings_csv))
        .route("/api/events/{id}/games.ogn", get(public::games_ogn))
        .route("/api/events/{id}/players", post(players::enter))
        .route("/api/events/{id}/seat", get(players::role).post(players::claim))
        .route("/api/events/{id}/phone", post(players::set_phone))
        .route("/api/events/{id}/next", get(players::next))
        .route("/api/events/{id}/roster", post(organiser::add_roster))
        .route(
            "/api/events/{id}/players/{number}",
            post(organiser::change_player).delete(organiser::remove_player),
        )
        .route("/api/events/{id}/players/{number}/pass", post(organiser::issue_pass))
        .route("/api/events/{id}/passes", get(organiser::passes))
        .route("/api/events/{id}/rounds", post(organiser::begin_round))
        .route("/api/events/{id}/rounds/{number}", delete(organiser::take_back_round))
        .route("/api/events/{id}/results", post(organiser::enter_result))
        .route("/api/events/{id}/boards", post(organiser::set_boards))
}
