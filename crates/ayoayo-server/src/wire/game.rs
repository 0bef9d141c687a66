//! An online game as anyone may see it. No secret has a field here.

use ayoayo::{BySide, GameText, MatchScore, Series, Side, State};
use serde::Serialize;

use super::ClockSettings;
use crate::presence::{Greeting, Presence};
use crate::referee::{AnsweredOffer, Clock, Fixture, Offer, OnlineGame, Seat};
use crate::time::{Uptime, whole_millis};

/// An online game, as anyone who knows its id may see it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OnlineGameView {
    id: String,
    /// It rises with every change.
    #[cfg_attr(test, ts(type = "number"))]
    revision: u64,
    /// In seconds of Unix time.
    #[cfg_attr(test, ts(type = "number"))]
    created: i64,
    game: GameText,
    /// The same as `game.rules`.
    rules: String,
    /// The letters of `game.moves`.
    moves: Vec<char>,
    state: State,
    /// Null for a seat that is free.
    players: BySide<Option<PlayerView>>,
    /// Whether each player has the game open.
    present: BySide<bool>,
    /// Each player's latest.
    greetings: BySide<Option<GreetingView>>,
    clock: Option<ClockView>,
    wait: Option<WaitView>,
    takebacks: bool,
    /// Whether it is an open challenge.
    listed: bool,
    offer: Option<Offer>,
    /// What became of the latest offer, until the next move or action.
    answered: Option<AnsweredOffer>,
    /// The id of the next game between these players.
    rematch: Option<String>,
    /// Each player's wins before this game.
    series: BySide<u32>,
    /// The score between these players, with this game counted once it is over.
    standing: Series,
    /// The score before this game, if it is part of a match.
    #[serde(rename = "match")]
    earlier_in_match: Option<MatchScore>,
    /// Whether it is over, and a rematch would be the next game of its match.
    match_goes_on: bool,
    /// The competition that it belongs to.
    event: Option<FixtureView>,
}

/// Whoever holds a seat.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlayerView {
    name: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GreetingView {
    greeting: Greeting,
    /// The milliseconds since it was sent.
    #[cfg_attr(test, ts(type = "number"))]
    age: u64,
}

/// How long the player to move may take, until both have moved. In milliseconds.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct WaitView {
    #[cfg_attr(test, ts(type = "number"))]
    length: u64,
    /// Null while it is not running.
    #[cfg_attr(test, ts(type = "number | null"))]
    left: Option<u64>,
}

/// A game's place in a competition.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FixtureView {
    id: String,
    round: usize,
    /// Whether the organiser stopped the game, so that it does not count.
    stopped: bool,
}

/// A clock's settings, and its reading as the game was sent.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ClockView {
    #[serde(flatten)]
    settings: ClockSettings,
    /// In milliseconds.
    #[cfg_attr(test, ts(as = "BySide<u32>"))]
    left: BySide<u64>,
    running: Option<Side>,
    /// The milliseconds for which the running side may yet watch the last move without being charged.
    #[cfg_attr(test, ts(type = "number"))]
    delay: u64,
}

impl OnlineGameView {
    pub fn new(online: &OnlineGame, presence: Presence, now: Uptime) -> OnlineGameView {
        let game = GameText::from(&online.game);
        OnlineGameView {
            id: online.id.to_string(),
            revision: online.revision.0,
            created: online.created.as_seconds(),
            rules: game.rules.clone(),
            moves: game.moves.chars().collect(),
            game,
            state: State::from(&online.game),
            players: BySide::from_fn(|side| online.seats[side].as_ref().map(PlayerView::new)),
            present: BySide::from_fn(|side| presence.sockets[side] > 0),
            greetings: BySide::from_fn(|side| GreetingView::new(presence, side, now)),
            clock: online.clock.as_ref().map(|clock| ClockView::new(clock, now)),
            wait: online.wait.map(|wait| WaitView {
                length: whole_millis(wait.length),
                left: wait.until.map(|until| whole_millis(until.saturating_duration_since(now))),
            }),
            takebacks: online.allows_takebacks,
            listed: online.is_listed,
            offer: online.offer,
            answered: online.answered,
            rematch: online.rematch.as_ref().map(ToString::to_string),
            series: online.earlier_games.wins,
            standing: online.standing(),
            earlier_in_match: online.earlier_in_match,
            match_goes_on: online.unfinished_match().is_some(),
            event: online.fixture.as_ref().map(FixtureView::new),
        }
    }
}

impl PlayerView {
    fn new(seat: &Seat) -> PlayerView {
        PlayerView { name: seat.name.clone() }
    }
}

impl GreetingView {
    fn new(presence: Presence, side: Side, now: Uptime) -> Option<GreetingView> {
        let (greeting, sent) = presence.greetings[side]?;
        Some(GreetingView { greeting, age: whole_millis(now.saturating_duration_since(sent)) })
    }
}

impl FixtureView {
    fn new(fixture: &Fixture) -> FixtureView {
        FixtureView {
            id: fixture.competition.to_string(),
            round: fixture.round,
            stopped: fixture.is_stopped,
        }
    }
}

impl ClockView {
    fn new(clock: &Clock, now: Uptime) -> ClockView {
        let left = clock.left(now);
        ClockView {
            settings: clock.time_control.into(),
            left: BySide::from_fn(|side| whole_millis(left[side])),
            running: clock.running.map(|running| running.side),
            delay: whole_millis(clock.delay(now)),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::referee::Action;
    use crate::referee::tests::{DRAW, FISCHER, START, act, at, play_all, timed_game};

    #[test]
    fn a_game_in_progress_shows_these_fields_and_no_others() {
        let mut game = timed_game("oware", FISCHER);
        play_all(&mut game, "Aa", START);
        act(&mut game, Side::North, DRAW, START).unwrap();
        let nobody = json!({ "south": 0, "north": 0 });
        let expected = json!({
            "id": "first",
            "revision": 4,
            "created": 1000,
            "game": { "rules": "oware", "start": null, "moves": "Aa", "end": null },
            "rules": "oware",
            "moves": ["A", "a"],
            "state": State::from(&game.game),
            "players": { "south": { "name": "Adé" }, "north": { "name": null } },
            "present": { "south": false, "north": false },
            "greetings": { "south": null, "north": null },
            "clock": {
                "total": 60,
                "increment": 10,
                "left": { "south": 60_000, "north": 60_000 },
                "running": "south",
                "delay": 750,
            },
            "wait": null,
            "takebacks": true,
            "listed": false,
            "answered": null,
            "match": null,
            "match_goes_on": false,
            "event": null,
            "offer": { "action": "draw", "by": "north" },
            "rematch": null,
            "series": nobody,
            "standing": { "wins": nobody, "streaks": nobody },
        });
        assert_eq!(json!(OnlineGameView::new(&game, Presence::default(), at(1000))), expected);
    }

    #[test]
    fn a_finished_game_counts_in_its_standing_but_not_in_its_series() {
        let mut game = timed_game("oware", FISCHER);
        act(&mut game, Side::North, Action::Resign, START).unwrap();
        let view = json!(OnlineGameView::new(&game, Presence::default(), START));
        assert_eq!(view["game"]["end"], json!({ "reason": "resignation", "winner": "south" }));
        assert_eq!(view["series"], json!({ "south": 0, "north": 0 }));
        assert_eq!(view["standing"]["wins"], json!({ "south": 1, "north": 0 }));
    }
}
