//! Plays games between two players, and trusts neither.

use anyhow::{Context, Error, Result};
use ayoayo::record::{MAX_MOVES, MAX_NAME, Record};
use ayoayo::{BySide, EarlyEnd, Game, Side};

use super::openings::Opening;
use super::player::Player;
use crate::interrupt;

/// A player, with its name for records and messages.
pub struct Contestant {
    pub name: String,
    pub player: Box<dyn Player>,
}

/// The two games of an opening. The first player is South in the first, and North in the second.
pub type Pair = [PlayedGame; 2];

pub struct PlayedGame {
    /// The game's number in the match, from 1.
    pub number: u32,
    /// The whole game, which is always over.
    pub game: Game,
    pub first_players_side: Side,
    pub names: BySide<String>,
    /// Who forfeited, and why.
    pub forfeit_notice: Option<String>,
}

impl PlayedGame {
    /// The game with its tags, and the notice of any forfeit as a last comment.
    pub fn to_record(&self, date: &str) -> Result<Record> {
        let mut record = Record::new(&self.game);
        record.set_tag("Event", "ayo match")?;
        record.set_tag("Date", date)?;
        record.set_tag("Round", &self.number.to_string())?;
        for side in [self.first_players_side, !self.first_players_side] {
            record.set_tag(&side.to_string(), &shorten_name(&self.names[side]))?;
        }
        if let Some(notice) = &self.forfeit_notice {
            let mut line = record.line().clone();
            match line.moves.last_mut() {
                Some(last_move) => last_move.comments.push(notice.clone()),
                None => line.comments.push(notice.clone()),
            }
            record.set_line(line)?;
        }
        Ok(record)
    }
}

/// Keeps the end of a name that is too long, since that says more of a command than its folder does.
fn shorten_name(name: &str) -> String {
    let excess = name.chars().count().saturating_sub(MAX_NAME);
    name.chars().skip(excess).collect()
}

pub struct Referee {
    first: Contestant,
    second: Contestant,
}

/// A player's failure, which loses it the game.
struct Forfeit {
    side: Side,
    cause: Error,
}

impl Referee {
    pub fn new(first: Contestant, second: Contestant) -> Referee {
        Referee { first, second }
    }

    /// Plays an opening from both sides. After an interrupt, it cuts the games short.
    pub fn play_pair(&mut self, opening: &Opening) -> Pair {
        [self.play_game(opening, Side::South), self.play_game(opening, Side::North)]
    }

    fn play_game(&mut self, opening: &Opening, first_players_side: Side) -> PlayedGame {
        let mut number = 2 * opening.number - 1;
        let mut seats = BySide { south: &mut self.first, north: &mut self.second };
        if first_players_side == Side::North {
            number += 1;
            seats = seats.swapped();
        }

        let mut game = opening.game.clone();
        let seed = opening.seed.wrapping_add(number.into());
        // A game that is too long for a record is drawn.
        let mut early_end = EarlyEnd::Agreement(None);
        let mut forfeit_notice = None;
        if let Err(Forfeit { side, cause }) = play_moves(&mut game, &mut seats, seed) {
            let loser = &mut seats[side];
            loser.player.reset();
            early_end = EarlyEnd::Forfeit(side);
            forfeit_notice = Some(format!("{} forfeits game {number}: {cause:#}", loser.name));
        }
        if game.outcome().is_none() {
            game.end_early(early_end).expect("an unfinished game can be ended");
        }

        let names = BySide::from_fn(|side| seats[side].name.clone());
        PlayedGame { number, game, first_players_side, names, forfeit_notice }
    }
}

/// Asks the players in turn until the game is over or too long, or one of them fails.
fn play_moves(
    game: &mut Game,
    seats: &mut BySide<&mut Contestant>,
    seed: u64,
) -> Result<(), Forfeit> {
    for side in Side::ALL {
        seats[side].player.new_game(game.rules(), side).map_err(|cause| Forfeit { side, cause })?;
    }
    while game.outcome().is_none() && game.moves().len() < MAX_MOVES && !interrupt::happened() {
        let side = game.position().turn();
        let player = seats[side].player.as_mut();
        play_move(game, player, seed).map_err(|cause| Forfeit { side, cause })?;
    }
    Ok(())
}

fn play_move(game: &mut Game, player: &mut dyn Player, seed: u64) -> Result<()> {
    let hole = player.choose_move(game, seed)?;
    game.play(hole).with_context(|| format!("its move {hole} is illegal"))
}

#[cfg(test)]
mod tests {
    use anyhow::ensure;
    use ayoayo::{Hole, Rules};

    use super::*;
    use crate::commands::matches::player::RandomPlayer;

    /// Always names South's first hole, which is soon illegal.
    struct Stubborn;

    impl Player for Stubborn {
        fn choose_move(&mut self, _game: &Game, _seed: u64) -> Result<Hole> {
            Ok(Hole::ALL[0])
        }
    }

    /// Cannot start a game until it has been reset, and then plays at random.
    struct Jammed {
        was_reset: bool,
    }

    impl Player for Jammed {
        fn new_game(&mut self, _rules: Rules, _side: Side) -> Result<()> {
            ensure!(self.was_reset, "it is jammed");
            Ok(())
        }

        fn choose_move(&mut self, game: &Game, seed: u64) -> Result<Hole> {
            RandomPlayer.choose_move(game, seed)
        }

        fn reset(&mut self) {
            self.was_reset = true;
        }
    }

    /// The third pair of a match, which is games 5 and 6.
    fn play_pair(first: impl Player + 'static, second: impl Player + 'static) -> Pair {
        let first = Contestant { name: "first".into(), player: Box::new(first) };
        let second = Contestant { name: "second".into(), player: Box::new(second) };
        let opening = Opening { number: 3, game: Game::new("oware".parse().unwrap()), seed: 1 };
        Referee::new(first, second).play_pair(&opening)
    }

    #[test]
    fn the_players_change_sides_and_play_to_the_end() {
        let [as_south, as_north] = play_pair(RandomPlayer, RandomPlayer);
        assert_eq!([as_south.number, as_north.number], [5, 6]);
        assert_eq!(as_south.names, BySide { south: "first".into(), north: "second".into() });
        assert_eq!(as_north.names, as_south.names.swapped());
        for game in [as_south.game, as_north.game] {
            assert!(game.outcome().is_some() && game.early_end().is_none());
        }
    }

    #[test]
    fn an_illegal_move_forfeits_and_the_record_says_why() {
        let [played, _] = play_pair(RandomPlayer, Stubborn);
        assert_eq!(played.game.early_end(), Some(EarlyEnd::Forfeit(Side::North)));

        let record = played.to_record("2026.01.01").unwrap();
        let comment = &record.line().moves[0].comments[0];
        assert!(comment.starts_with("second forfeits game 5: its move A is illegal"), "{comment}");
    }

    #[test]
    fn a_player_that_forfeits_is_reset_for_the_next_game() {
        let [forfeited, next] = play_pair(Jammed { was_reset: false }, RandomPlayer);
        assert_eq!(forfeited.game.early_end(), Some(EarlyEnd::Forfeit(Side::South)));
        assert_eq!(forfeited.forfeit_notice.unwrap(), "first forfeits game 5: it is jammed");
        assert_eq!(next.forfeit_notice, None);
    }

    #[test]
    fn a_long_name_keeps_its_end() {
        let name = format!("{}/ọ̀ta uci", "é".repeat(MAX_NAME));
        let shortened = shorten_name(&name);
        assert_eq!(shortened.chars().count(), MAX_NAME);
        assert!(name.ends_with(&shortened));
    }
}
