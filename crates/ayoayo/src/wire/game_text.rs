//! A whole game, as plain data.

use serde::{Deserialize, Serialize};

use crate::{
    EarlyEnd, Game, IllegalMove, Message, MoveListError, Position, PositionError, Rules, RulesError,
};

/// A whole game as plain data, which is how the server, the web app and its storage pass one.
///
/// ```
/// use ayoayo::{Game, GameText};
///
/// let mut game = Game::new("oware".parse()?);
/// game.play_list("Ff")?;
/// let json = serde_json::to_string(&GameText::from(&game))?;
/// assert_eq!(json, r#"{"rules":"oware","start":null,"moves":"Ff","end":null}"#);
/// assert_eq!(serde_json::from_str::<GameText>(&json)?.replay()?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct GameText {
    /// The rule set's name.
    pub rules: String,
    /// The first position, unless it is the usual start.
    pub start: Option<String>,
    /// The moves, as joined letters. A letter is read as the mover's hole, be it capital or small.
    pub moves: String,
    /// An ending that no move brought about.
    #[cfg_attr(feature = "typescript", ts(as = "Option<super::End>"))]
    pub end: Option<EarlyEnd>,
}

/// Why a [`GameText`] is no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// Its rule set is wrong.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// Its first position is wrong.
    #[error(transparent)]
    Start(#[from] PositionError),
    /// One of its moves is wrong.
    #[error(transparent)]
    Moves(#[from] MoveListError),
    /// It has an early ending, though its moves end it.
    #[error(transparent)]
    End(#[from] IllegalMove),
}

impl ReplayError {
    /// What it prints, for translating.
    pub fn message(&self) -> Message {
        match self {
            ReplayError::Rules(error) => error.message(),
            ReplayError::Start(error) => error.message(),
            ReplayError::Moves(error) => error.message(),
            ReplayError::End(error) => error.message(),
        }
    }
}

impl GameText {
    /// Plays the game through.
    pub fn replay(&self) -> Result<Game, ReplayError> {
        let rules: Rules = self.rules.parse()?;
        let start = match &self.start {
            Some(position) => Position::parse(rules, position)?,
            None => Position::start(rules),
        };
        let mut game = Game::from(start);
        game.play_list(&self.moves)?;
        if let Some(end) = self.end {
            game.end_early(end)?;
        }
        Ok(game)
    }
}

impl From<&Game> for GameText {
    fn from(game: &Game) -> GameText {
        let start = game.positions()[0];
        let is_usual_start = start == Position::start(game.rules());
        GameText {
            rules: game.rules().to_string(),
            start: if is_usual_start { None } else { Some(start.to_string()) },
            moves: game.move_list(),
            end: game.early_end(),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::Side::{North, South};

    #[test]
    fn every_early_ending_has_its_json_and_comes_back_from_it() {
        let cases = [
            (EarlyEnd::Resignation(South), "resignation", Some("north")),
            (EarlyEnd::Time(North), "time", Some("south")),
            (EarlyEnd::DrawOnTime, "time", None),
            (EarlyEnd::Forfeit(North), "forfeit", Some("south")),
            (EarlyEnd::Agreement(Some(North)), "agreement", Some("north")),
            (EarlyEnd::Agreement(None), "agreement", None),
        ];
        let start = "1-2-3-4-5-6-1-1-1-1-1-1-9-8-N";
        for (end, reason, winner) in cases {
            let mut game = Game::from(Position::parse("oware".parse().unwrap(), start).unwrap());
            game.play_list("aB").unwrap();
            game.end_early(end).unwrap();

            let written = serde_json::to_value(GameText::from(&game)).unwrap();
            let end = json!({"reason": reason, "winner": winner});
            assert_eq!(
                written,
                json!({"rules": "oware", "start": start, "moves": "aB", "end": end})
            );
            assert_eq!(serde_json::from_value::<GameText>(written).unwrap().replay(), Ok(game));
        }
    }

    #[test]
    fn a_resignation_with_no_winner_is_refused() {
        let end = json!({"reason": "resignation", "winner": null});
        let error = serde_json::from_value::<EarlyEnd>(end).unwrap_err();
        assert_eq!(error.to_string(), "that ending needs a winner");
    }
}
