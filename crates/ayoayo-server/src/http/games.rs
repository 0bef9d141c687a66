//! Creating, joining and playing games.

use axum::extract::State;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use ayoayo::{Rules, Side};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Shared;
use super::connections::Caller;
use super::request::{Body, Named, Token};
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

pub async fn create(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Body(invitation, warnings): Body<Invitation>,
) -> Answer<Response> {
    let rules = invitation.rules.map_or(Ok(Rules::default()), |text| text.parse());
    let rules = rules.map_err(Refusal::bad)?;
    let side = match invitation.side {
        None | Some(WantedSide::South) => Side::South,
        Some(WantedSide::North) => Side::North,
        Some(WantedSide::Random) => Side::ALL[usize::from(secrets::random::<1>()?[0] % 2)],
    };
    let mut game = Match::new(rules, invitation.clock, site.config.invitation_life)
        .map_err(|refusal| warnings.add_to_refusal(refusal))?;
    let token = secrets::new_secret()?;
    game.seat(side, &token, invitation.name.as_deref(), site.config.unplayed_life)?;
    site.limits.count_game(caller.client)?;
    site.lobby.storage.save(&[&game]).await?;
    tracing::info!(game = game.id, %rules, "game created");
    Ok(warnings.add_to_answer(json!({ "id": game.id, "token": token, "side": side })))
}

pub async fn show(State(site): Shared, Named(room): Named) -> Answer<Response> {
    let game = room.current().await?;
    Ok(Json(game.view(site.lobby.storage.now())).into_response())
}

pub async fn join(
    State(site): Shared,
    Named(room): Named,
    Body(joining, warnings): Body<Joining>,
) -> Answer<Response> {
    let token = match joining.key.as_deref() {
        Some("") => return Err(Refusal::bad("a retry key cannot be empty")),
        Some(key) => room.current().await?.token_for_key(key),
        None => secrets::new_secret()?,
    };
    let seated = token.clone();
    let life = site.config.unplayed_life;
    let change = room.change(move |game, _| {
        game.seat(Side::North, &seated, joining.name.as_deref(), life).map(|()| None)
    });
    let side = change.await?.side_of(&token)?;
    Ok(warnings.add_to_answer(json!({ "side": side, "token": token })))
}

pub async fn seat(Named(room): Named, Token(token): Token) -> Answer<Json<Value>> {
    Ok(Json(json!({ "side": room.current().await?.side_of(&token)? })))
}

pub async fn play(
    State(site): Shared,
    Named(room): Named,
    Token(token): Token,
    Body(request, warnings): Body<Move>,
) -> Answer<Response> {
    let change = room
        .change(move |game, now| game.play(game.side_of(&token)?, &request, now).map(|()| None));
    let game = change.await?;
    Ok(warnings.add_to_answer(game.view(site.lobby.storage.now())))
}

pub async fn act(
    State(site): Shared,
    Extension(caller): Extension<Caller>,
    Named(room): Named,
    Token(token): Token,
    Body(action, warnings): Body<Action>,
) -> Answer<Response> {
    let limits = site.limits.clone();
    let life = site.config.unplayed_life;
    let change = room.change(move |game, now| {
        let sequel = game.act(game.side_of(&token)?, &action, now, life)?;
        sequel.map(|next| limits.count_game(caller.client).map(|()| next)).transpose()
    });
    let game = change.await?;
    Ok(warnings.add_to_answer(game.view(site.lobby.storage.now())))
}
