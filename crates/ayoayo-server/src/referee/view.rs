//! A game as anyone may see it. No secret has a field here.

use ayoayo::{BySide, State};
use serde::Serialize;

use super::Match;
use super::actions::Offer;
use super::clock::Reading;

#[derive(Serialize)]
pub struct View<'a> {
    id: &'a str,
    rules: String,
    revision: u64,
    moves: Vec<char>,
    state: State,
    players: BySide<Option<Player<'a>>>,
    clock: Option<Reading>,
    offer: Option<Offer>,
    rematch: Option<&'a str>,
    series: BySide<u32>,
    created: i64,
}

#[derive(Serialize)]
struct Player<'a> {
    name: Option<&'a str>,
}

impl Match {
    pub fn view(&self, now: u64) -> View<'_> {
        let details = &self.details;
        View {
            id: &self.id,
            rules: self.game.rules().to_string(),
            revision: details.revision,
            moves: self.game.moves().iter().map(|hole| hole.letter()).collect(),
            state: State::from(&self.game),
            players: BySide::from_fn(|side| {
                details.seats[side].as_ref().map(|it| Player { name: it.name.as_deref() })
            }),
            clock: details.clock.as_ref().map(|clock| clock.read(now)),
            offer: details.offer,
            rematch: details.rematch.as_deref(),
            series: details.series,
            created: details.created,
        }
    }
}
