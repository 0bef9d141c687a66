//! An online game as anyone may see it. No secret has a field here.

use ayoayo::{BySide, GameText, Series, Side, State};
use serde::Serialize;

use super::ClockSettings;
use crate::referee::{Clock, Offer, OnlineGame, Seat};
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
    clock: Option<ClockView>,
    offer: Option<Offer>,
    /// The id of the next game between these players.
    rematch: Option<String>,
    /// Each player's wins before this game.
    series: BySide<u32>,
    /// The score between these players, with this game counted once it is over.
    standing: Series,
}

/// Whoever holds a seat.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlayerView {
    name: Option<String>,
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
    pub fn new(online: &OnlineGame, now: Uptime) -> OnlineGameView {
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
            clock: online.clock.as_ref().map(|clock| ClockView::new(clock, now)),
            offer: online.offer,
            rematch: online.rematch.as_ref().map(ToString::to_string),
            series: online.earlier_games.wins,
            standing: online.standing(),
        }
    }
}

impl PlayerView {
    fn new(seat: &Seat) -> PlayerView {
        PlayerView { name: seat.name.clone() }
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
            "clock": {
                "total": 60,
                "increment": 10,
                "left": { "south": 60_000, "north": 60_000 },
                "running": "south",
                "delay": 750,
            },
            "offer": { "action": "draw", "by": "north" },
            "rematch": null,
            "series": nobody,
            "standing": { "wins": nobody, "streaks": nobody },
        });
        assert_eq!(json!(OnlineGameView::new(&game, at(1000))), expected);
    }

    #[test]
    fn a_finished_game_counts_in_its_standing_but_not_in_its_series() {
        let mut game = timed_game("oware", FISCHER);
        act(&mut game, Side::North, Action::Resign, START).unwrap();
        let view = json!(OnlineGameView::new(&game, START));
        assert_eq!(view["game"]["end"], json!({ "reason": "resignation", "winner": "south" }));
        assert_eq!(view["series"], json!({ "south": 0, "north": 0 }));
        assert_eq!(view["standing"]["wins"], json!({ "south": 1, "north": 0 }));
    }
}
