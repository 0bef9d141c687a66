//! A game as a row of the table `games`, and the way there and back.

mod competition;
mod details;

use ayoayo::{BySide, Game, GameText, Position, Rules, Series};

use super::error::RowError;
use crate::ids::{GameId, Salt};
use crate::referee::{OnlineGame, Revision};
use crate::time::{UnixTime, Uptime};
pub use competition::{CompetitionRow, encode_round};
use details::{
    Details, StoredAnswer, StoredClock, StoredEnding, StoredFixture, StoredMatchScore, StoredOffer,
    StoredSeat, StoredWait,
};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub id: String,
    pub rules: String,
    pub moves: String,
    /// In seconds of Unix time.
    pub expires: Option<i64>,
    /// [`Details`], as JSON.
    pub details: String,
    /// The millisecond of uptime from which the server must see to it, asked or not: when its flag
    /// falls, or at once if it owes a competition its result.
    pub due: Option<i64>,
    /// While it is an open challenge, when it was created.
    pub listed: Option<i64>,
}

impl Row {
    pub fn encode(online: &OnlineGame) -> Result<Row, RowError> {
        let details = Details {
            revision: online.revision.0,
            board_revision: online.board_revision.0,
            created: online.created.as_seconds(),
            salt: online.salt.0.clone(),
            seats: BySide::from_fn(|side| online.seats[side].as_ref().map(StoredSeat::encode)),
            clock: online.clock.as_ref().map(StoredClock::encode),
            ending: online.game.early_end().map(StoredEnding::encode).transpose()?,
            offer: online.offer.map(StoredOffer::encode),
            rematch: online.rematch.as_ref().map(GameId::to_string),
            series: online.earlier_games.wins,
            streaks: online.earlier_games.streaks,
            start: GameText::from(&online.game).start,
            no_takebacks: !online.allows_takebacks,
            wait: online.wait.map(StoredWait::encode),
            answered: online.answered.map(StoredAnswer::encode),
            earlier_in_match: online.earlier_in_match.map(StoredMatchScore::encode),
            fixture: online.fixture.as_ref().map(StoredFixture::encode),
        };
        let owes_result = online.owes_result_to().is_some();
        let due = if owes_result { Some(Uptime::default()) } else { online.deadline() };
        Ok(Row {
            id: online.id.to_string(),
            rules: name_with_every_option(online.game.rules()),
            moves: online.game.move_list(),
            expires: online.expires.map(UnixTime::as_seconds),
            details: serde_json::to_string(&details)?,
            due: due.map(|due| due.as_millis().cast_signed()),
            listed: online.is_listed.then_some(online.created.as_seconds()),
        })
    }

    /// Replays the moves, so a row that is no legal game is an error.
    pub fn decode(self) -> Result<OnlineGame, RowError> {
        let rules = self.rules.parse()?;
        let details: Details = serde_json::from_str(&self.details)?;
        let mut game = match &details.start {
            Some(start) => Game::from(Position::parse(rules, start)?),
            None => Game::new(rules),
        };
        game.play_list(&self.moves)?;
        if let Some(ending) = details.ending {
            game.end_early(ending.decode())?;
        }
        let mut earlier_games = Series::default();
        earlier_games.wins = details.series;
        earlier_games.streaks = details.streaks;
        Ok(OnlineGame {
            id: GameId(self.id),
            salt: Salt(details.salt),
            created: UnixTime::from_seconds(details.created),
            expires: self.expires.map(UnixTime::from_seconds),
            revision: Revision(details.revision),
            board_revision: Revision(details.board_revision),
            game,
            seats: BySide::from_fn(|side| details.seats[side].as_ref().map(StoredSeat::decode)),
            clock: details.clock.map(StoredClock::decode).transpose()?,
            wait: details.wait.map(StoredWait::decode),
            allows_takebacks: !details.no_takebacks,
            is_listed: self.listed.is_some(),
            offer: details.offer.map(StoredOffer::decode),
            answered: details.answered.map(StoredAnswer::decode),
            rematch: details.rematch.map(GameId),
            earlier_games,
            earlier_in_match: details.earlier_in_match.map(StoredMatchScore::decode),
            fixture: details.fixture.map(StoredFixture::decode),
        })
    }
}

/// So that a stored game does not depend on what the defaults are.
fn name_with_every_option(rules: Rules) -> String {
    let mut name = rules.variant().name().to_owned();
    for option in rules.variant().options() {
        if let Some(value) = rules.option(option.name()) {
            name += &format!(",{}={value}", option.name());
        }
    }
    name
}

#[cfg(test)]
mod tests {
    use ayoayo::EarlyEnd;
    use ayoayo::Side::{North, South};

    use super::*;
    use crate::referee::Action;
    use crate::referee::tests::{REMATCH, START, act, agree, game_after};

    /// In the order of the fields, with `rest` in place of the clock, the ending and the offer.
    fn version_1_row(rest: &str) -> Row {
        let seats = r#"{"south":{"token_hash":"a4","name":"Adé"},"north":null}"#;
        Row {
            id: "id".into(),
            rules: "ayoayo,grand-slam=allowed,seeds=4,skip=move,take-last-seed=no".into(),
            moves: "Bb".into(),
            expires: Some(9),
            details: format!(
                r#"{{"revision":5,"board_revision":4,"created":7,"salt":"s","seats":{seats},{rest},"rematch":"next","series":{{"south":2,"north":1}}}}"#
            ),
            ..Row::default()
        }
    }

    #[test]
    fn a_row_of_version_1_is_written_again_byte_for_byte() {
        let left = r#""left":{"south":1,"north":2}"#;
        let mut cases = Vec::new();
        for control in [r#"{"per_move":3}"#, r#"{"total":3}"#, r#"{"total":3,"increment":0}"#] {
            let clock = format!(r#"{{"control":{control},{left},"running":["south",8]}}"#);
            cases.push(format!(r#""clock":{clock},"ending":null,"offer":null"#));
        }
        for ending in [r#"{"resignation":"north"}"#, r#"{"time":"south"}"#, r#""draw""#] {
            cases.push(format!(r#""clock":null,"ending":{ending},"offer":null"#));
        }
        for action in ["draw", "takeback", "rematch"] {
            let offer = format!(r#"{{"action":"{action}","by":"north"}}"#);
            cases.push(format!(r#""clock":null,"ending":null,"offer":{offer}"#));
        }
        for case in cases {
            let game = version_1_row(&case).decode().unwrap();
            assert_eq!(Row { due: None, ..Row::encode(&game).unwrap() }, version_1_row(&case));
        }
    }

    #[test]
    fn what_version_2_adds_is_written_again_byte_for_byte() {
        let added = concat!(
            r#","start":"4-4-4-4-4-4-4-4-4-4-4-4-1-2-S","no_takebacks":true,"#,
            r#""wait":{"length":9,"until":null},"#,
            r#""answered":{"withdrawn":{"action":"draw","by":"south"}},"#,
            r#""earlier_in_match":{"length":7,"played":3,"wins":{"south":2,"north":1},"#,
            r#""seeds":{"south":80,"north":64}},"fixture":{"competition":"cup","round":2,"#,
            r#""arrived":{"south":true,"north":false},"closed":false,"stopped":true}}"#,
        );
        let row = || {
            let row = version_1_row(r#""clock":null,"ending":{"forfeit":"north"},"offer":null"#);
            let details = format!("{}{added}", row.details.strip_suffix('}').unwrap());
            Row { details, due: Some(0), listed: Some(7), ..row }
        };
        assert_eq!(Row::encode(&row().decode().unwrap()).unwrap(), row());
    }

    #[test]
    fn a_stored_ending_names_the_loser() {
        let row = version_1_row(r#""clock":null,"ending":{"time":"south"},"offer":null"#);
        assert_eq!(row.decode().unwrap().game.early_end(), Some(EarlyEnd::Time(South)));
    }

    #[test]
    fn a_streak_is_kept() {
        let mut first = game_after("A");
        act(&mut first, North, Action::Resign, START).unwrap();
        let second = agree(&mut first, North, REMATCH, START).unwrap();
        assert_eq!(second.earlier_games.streaks.north, 1);
        assert_eq!(Row::encode(&second).unwrap().decode().unwrap(), second);
    }

    #[test]
    fn an_ending_that_the_schema_cannot_spell_is_not_stored_as_another() {
        let mut online = game_after("A");
        online.game.end_early(EarlyEnd::DrawOnTime).unwrap();
        assert!(matches!(Row::encode(&online), Err(RowError::UnstorableEnding(_))));
    }
}
