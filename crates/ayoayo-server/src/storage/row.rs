//! A game as the database holds it.

use ayoayo::{Game, Rules};

use super::failure::Failure;
use crate::referee::{Details, Match};

pub struct Row {
    pub id: String,
    pub rules: String,
    pub moves: String,
    pub expires: Option<i64>,
    pub details: String,
}

impl Row {
    pub fn new(it: &Match) -> serde_json::Result<Row> {
        let (rules, moves) = (spelt_out(it.game.rules()), it.game.move_list());
        Ok(Row {
            id: it.id.clone(),
            rules,
            moves,
            expires: it.expires,
            details: serde_json::to_string(&it.details)?,
        })
    }

    pub fn replay(self) -> Result<Match, Failure> {
        let (mut game, details): (_, Details) =
            (Game::new(self.rules.parse()?), serde_json::from_str(&self.details)?);
        game.play_list(&self.moves)?;
        details.ending.map(|ending| game.end_early(ending.into())).transpose()?;
        Ok(Match { id: self.id, game, expires: self.expires, details })
    }
}

/// With every option, so that it does not lean on what the defaults are.
fn spelt_out(rules: Rules) -> String {
    let options = rules.variant().options().iter();
    let options =
        options.filter_map(|it| Some(format!(",{}={}", it.name(), rules.option(it.name())?)));
    rules.variant().name().to_owned() + &options.collect::<String>()
}
