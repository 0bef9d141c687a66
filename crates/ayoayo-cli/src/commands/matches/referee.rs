//! Plays games between two players, and trusts neither.

use anyhow::{Context, Result};
use ayoayo::record::{MAX_MOVES, MAX_NAME, Record};
use ayoayo::{EarlyEnd, Game, Side};

use super::openings::Opening;
use super::player::{self, Entrant, Player, Terms};
use crate::interrupt;

pub struct Played {
    /// From 1.
    number: u32,
    pub game: Game,
    /// The first player's side.
    pub first: Side,
    pub forfeit: Option<String>,
}

impl Played {
    pub fn record(&self, entrants: &[Entrant; 2], date: &str) -> Result<Record> {
        let mut record = Record::new(&self.game);
        record.set_tag("Event", "ayo match")?;
        record.set_tag("Date", date)?;
        record.set_tag("Round", &self.number.to_string())?;
        for (side, entrant) in [self.first, !self.first].into_iter().zip(entrants) {
            // The end of a long command says more than its folder does.
            let name: Vec<char> = entrant.to_string().chars().collect();
            let name: String = name[name.len().saturating_sub(MAX_NAME)..].iter().collect();
            record.set_tag(&side.to_string(), &name)?;
        }
        if let Some(why) = &self.forfeit {
            let mut line = record.line().clone();
            line.moves
                .last_mut()
                .map_or(&mut line.comments, |last| &mut last.comments)
                .push(why.clone());
            record.set_line(line)?;
        }
        Ok(record)
    }
}

pub struct Referee {
    players: [Box<dyn Player>; 2],
    names: [String; 2],
}

impl Referee {
    pub fn new(entrants: &[Entrant; 2], terms: &Terms) -> Result<Referee> {
        let players = [player::seat(&entrants[0], terms)?, player::seat(&entrants[1], terms)?];
        Ok(Referee { players, names: entrants.each_ref().map(Entrant::to_string) })
    }

    /// Plays an opening from both sides, unless an interrupt comes first.
    pub fn play_pair(&mut self, opening: &Opening) -> Option<[Played; 2]> {
        let pair = Side::ALL.map(|first| self.play(opening, first));
        (!interrupt::happened()).then_some(pair)
    }

    fn play(&mut self, opening: &Opening, first: Side) -> Played {
        let number = 2 * opening.number - u32::from(first == Side::South);
        let mut game = opening.game.clone();
        let index = |side: Side| usize::from(side != first);
        let blame = |side: Side| move |why| (side, why);
        let mut result = Side::ALL.into_iter().try_for_each(|side| {
            self.players[index(side)].new_game(game.rules(), side).map_err(blame(side))
        });
        while result.is_ok()
            && game.outcome().is_none()
            && game.moves().len() < MAX_MOVES
            && !interrupt::happened()
        {
            let side = game.position().turn();
            let choice =
                self.players[index(side)].choose(&game, opening.seed.wrapping_add(number.into()));
            let play =
                |hole| game.play(hole).with_context(|| format!("its move {hole} is illegal"));
            result = choice.and_then(play).map_err(blame(side));
        }
        let (ending, forfeit) = match result {
            Ok(()) => (EarlyEnd::Agreement(None), None),
            Err((side, why)) => {
                self.players[index(side)].reset();
                let name = &self.names[index(side)];
                (EarlyEnd::Forfeit(side), Some(format!("{name} forfeits game {number}: {why:#}")))
            }
        };
        // Refused if the moves have ended the game, and then their result stands.
        let _ = game.end_early(ending);
        Played { number, game, first, forfeit }
    }
}
