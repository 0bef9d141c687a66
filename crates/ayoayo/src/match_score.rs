//! The score of a match: a set number of games, in which the players take turns to move first.

use std::cmp::Ordering;

use crate::{BySide, EarlyEnd, EndReason, Game, Outcome, Side};

/// The score of a match of so many games, by the sides that the players now have.
///
/// More games won wins it, and then more seeds in all. Otherwise it is drawn.
///
/// ```
/// use ayoayo::{EarlyEnd, Game, MatchScore, Side};
///
/// let mut game = Game::default();
/// game.end_early(EarlyEnd::Resignation(Side::North))?;
/// let after_one = MatchScore::new(3).including(&game);
/// assert_eq!(after_one.seeds.south, 48);
/// assert!(!after_one.is_decided());
///
/// // The players change sides, and the same one wins again.
/// let mut game = Game::default();
/// game.end_early(EarlyEnd::Resignation(Side::South))?;
/// let after_two = after_one.swapped().including(&game);
/// assert!(after_two.is_decided());
/// assert_eq!(after_two.leader(), Some(Side::North));
/// # Ok::<(), ayoayo::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MatchScore {
    /// The most games that the match has.
    pub length: u32,
    /// The games that are over, draws included.
    pub played: u32,
    /// The games that each player has won.
    pub wins: BySide<u32>,
    /// Each player's seeds over those games.
    pub seeds: BySide<u32>,
}

impl MatchScore {
    /// A match of this many games, before the first.
    pub fn new(length: u32) -> MatchScore {
        MatchScore { length, played: 0, wins: BySide::default(), seeds: BySide::default() }
    }

    /// The score with one more game counted. A game that is not over changes nothing.
    ///
    /// A game lost by resignation, time or forfeit gives the winner every seed that the loser has
    /// not stored.
    #[must_use]
    pub fn including(mut self, game: &Game) -> MatchScore {
        let Some(outcome) = game.outcome() else { return self };
        self.played = self.played.saturating_add(1);
        if let Some(winner) = outcome.winner {
            self.wins[winner] = self.wins[winner].saturating_add(1);
        }
        let seeds = seeds_counted(outcome, game.position().seeds_on_board());
        for side in Side::ALL {
            self.seeds[side] = self.seeds[side].saturating_add(seeds[side].into());
        }
        self
    }

    /// The same score once the players have changed sides.
    #[must_use]
    pub fn swapped(self) -> MatchScore {
        MatchScore { wins: self.wins.swapped(), seeds: self.seeds.swapped(), ..self }
    }

    /// Whether every game is played, or one player has won more than the other still can.
    pub fn is_decided(self) -> bool {
        let games_left = self.length.saturating_sub(self.played);
        games_left == 0 || self.wins.south.abs_diff(self.wins.north) > games_left
    }

    /// Who is ahead, by games and then by seeds. In a decided match, that is the winner.
    pub fn leader(self) -> Option<Side> {
        let by_games = self.wins.south.cmp(&self.wins.north);
        let by_seeds = self.seeds.south.cmp(&self.seeds.north);
        match by_games.then(by_seeds) {
            Ordering::Greater => Some(Side::South),
            Ordering::Less => Some(Side::North),
            Ordering::Equal => None,
        }
    }
}

fn seeds_counted(outcome: Outcome, seeds_on_board: u8) -> BySide<u8> {
    let mut seeds = outcome.score;
    if let EndReason::Early(
        EarlyEnd::Resignation(loser) | EarlyEnd::Time(loser) | EarlyEnd::Forfeit(loser),
    ) = outcome.reason
    {
        seeds[!loser] += seeds_on_board;
    }
    seeds
}

#[cfg(test)]
mod tests {
    use super::*;

    /// South has stored 6 seeds and North 10, with 32 on the board.
    fn ended_by(end: EarlyEnd) -> Game {
        let mut game = Game::default();
        game.play_list("B b").unwrap();
        game.end_early(end).unwrap();
        game
    }

    #[test]
    fn the_board_goes_to_the_winner_only_if_the_loser_gave_up_the_game() {
        for (end, south, north) in [
            (EarlyEnd::Resignation(Side::North), 38, 10),
            (EarlyEnd::Time(Side::South), 6, 42),
            (EarlyEnd::Forfeit(Side::South), 6, 42),
            (EarlyEnd::Agreement(Some(Side::North)), 6, 10),
            (EarlyEnd::DrawOnTime, 6, 10),
        ] {
            let score = MatchScore::new(1).including(&ended_by(end));
            assert_eq!(score.seeds, BySide { south, north }, "{end:?}");
        }
    }

    #[test]
    fn equal_wins_are_settled_by_seeds_and_equal_seeds_draw() {
        let north_resigns = ended_by(EarlyEnd::Resignation(Side::North));
        let one_each =
            MatchScore::new(3).including(&north_resigns).swapped().including(&north_resigns);
        assert_eq!(one_each.leader(), None);
        assert!(!one_each.is_decided());

        let after_draw = one_each.including(&ended_by(EarlyEnd::Agreement(None)));
        assert_eq!(after_draw.wins, BySide { south: 1, north: 1 });
        assert_eq!(after_draw.leader(), Some(Side::North));
        assert!(after_draw.is_decided());
    }

    #[test]
    fn a_match_goes_on_while_the_other_player_can_still_draw_level() {
        let south_wins = ended_by(EarlyEnd::Agreement(Some(Side::South)));
        let draw = ended_by(EarlyEnd::Agreement(None));
        let mut score = MatchScore::new(7).including(&draw);
        for _ in 0..3 {
            score = score.including(&south_wins);
        }
        assert!(!score.is_decided(), "three up with three to play");
        assert_eq!(score.including(&Game::default()), score);

        let decided = score.including(&draw);
        assert!(decided.is_decided());
        assert_eq!(decided.leader(), Some(Side::South), "games count before seeds");
    }
}
