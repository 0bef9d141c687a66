//! Creating, joining and playing games.

use axum::extract::State;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use ayoayo::{Rules, Side};
use serde::Deserialize;
use serde_json::{Value, json};

use super::connections::Caller;
use super::request::{Body, Named, Token};
use super::{Shared, Site};
use crate::referee::{Action, Control, Match, Move, secrets};
use crate::refusal::{Answer, Refusal};

#[derive(Deserialize)]
pub struct Invitation {
    rules: Option<String>,
    side: Option<WantedSide>,
    name: Option<String>,
    clock: Option<Control>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum WantedSide {
    South,
    North,
    Random,
}

#[derive(Deserialize)]
pub struct Joining {
    name: Option<String>,
    #[serde(alias = "retry_key")]
    key: Option<String>,
}

fn view(site: &Site, game: &Match) -> Response {
    Json(game.view(site.lobby.storage.now())).into_response()
}

pub async fn create(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Body(it): Body<Invitation>,
) -> Answer<Json<Value>> {
    let rules = it.rules.map_or(Ok(Rules::default()), |text| text.parse()).map_err(Refusal::bad)?;
    let side = match it.side {
        None | Some(WantedSide::South) => Side::South,
        Some(WantedSide::North) => Side::North,
        Some(WantedSide::Random) => Side::ALL[usize::from(secrets::random::<1>()?[0] % 2)],
    };
    let (mut game, token) =
        (Match::new(rules, it.clock, site.config.invitation_life)?, secrets::new_secret()?);
    game.seat(side, &token, it.name.as_deref(), site.config.unplayed_life)?;
    site.limits.count_game(caller.client)?;
    site.lobby.storage.save([&game]).await?;
    tracing::info!(game = game.id, %rules, "game created");
    Ok(Json(json!({ "id": game.id, "token": token, "side": side })))
}

pub async fn show(State(site): Shared, Named(room): Named) -> Answer<Response> {
    Ok(view(&site, &*room.current().await?))
}

pub async fn join(
    State(site): Shared,
    Named(room): Named,
    Body(it): Body<Joining>,
) -> Answer<Json<Value>> {
    let token = match it.key.as_deref() {
        Some("") => return Err(Refusal::bad("a retry key cannot be empty")),
        Some(key) => room.current().await?.token_for_key(key),
        None => secrets::new_secret()?,
    };
    let seated = token.clone();
    let life = site.config.unplayed_life;
    let game = room.change(move |game, _| {
        game.seat(Side::North, &seated, it.name.as_deref(), life).map(|()| None)
    });
    Ok(Json(json!({ "side": game.await?.side_of(&token)?, "token": token })))
}

pub async fn seat(Named(room): Named, Token(token): Token) -> Answer<Json<Value>> {
    Ok(Json(json!({ "side": room.current().await?.side_of(&token)? })))
}

pub async fn play(
    State(site): Shared,
    Named(room): Named,
    Token(token): Token,
    Body(it): Body<Move>,
) -> Answer<Response> {
    let game =
        room.change(move |game, now| game.play(game.side_of(&token)?, &it, now).map(|()| None));
    Ok(view(&site, &*game.await?))
}

pub async fn act(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Named(room): Named,
    Token(token): Token,
    Body(it): Body<Action>,
) -> Answer<Response> {
    let limits = site.limits.clone();
    let life = site.config.unplayed_life;
    let game = room.change(move |game, now| {
        let sequel = game.act(game.side_of(&token)?, &it, now, life)?;
        sequel.map(|next| limits.count_game(caller.client).map(|()| next)).transpose()
    });
    Ok(view(&site, &*game.await?))
}
