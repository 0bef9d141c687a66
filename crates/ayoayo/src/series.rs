//! The score of several games between the same two players.

use crate::{BySide, Game, Side};

/// The score of several games between the same two players, by the sides that they now have.
///
/// ```
/// use ayoayo::{EarlyEnd, Game, Series, Side};
///
/// let mut game = Game::default();
/// game.end_early(EarlyEnd::Resignation(Side::North))?;
/// let series = Series::default().including(&game);
/// assert_eq!(series.wins.south, 1);
///
/// // In the rematch, the winner plays North.
/// assert_eq!(series.swapped().wins.north, 1);
/// # Ok::<(), ayoayo::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Series {
    /// The games that each player has won.
    pub wins: BySide<u32>,
    /// How many of the latest games each has won in a row. By custom, three make a player ọ̀ta.
    pub streaks: BySide<u32>,
}

impl Series {
    /// The score with one more game counted. A game that is not over changes nothing.
    #[must_use]
    pub fn including(mut self, game: &Game) -> Series {
        let Some(outcome) = game.outcome() else { return self };
        for side in Side::ALL {
            if outcome.winner == Some(side) {
                self.wins[side] = self.wins[side].saturating_add(1);
                self.streaks[side] = self.streaks[side].saturating_add(1);
            } else {
                self.streaks[side] = 0;
            }
        }
        self
    }

    /// The same score once the players have changed sides.
    #[must_use]
    pub fn swapped(self) -> Series {
        Series { wins: self.wins.swapped(), streaks: self.streaks.swapped() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::EarlyEnd;

    fn won_by(winner: Option<Side>) -> Game {
        let mut game = Game::default();
        game.end_early(EarlyEnd::Agreement(winner)).unwrap();
        game
    }

    #[test]
    fn wins_and_streaks_follow_the_player_from_side_to_side() {
        let first = Series::default().including(&won_by(Some(Side::South)));
        let second = first.swapped().including(&won_by(Some(Side::North)));
        assert_eq!(second.wins, BySide { south: 0, north: 2 });
        assert_eq!(second.streaks, BySide { south: 0, north: 2 });
    }

    #[test]
    fn a_draw_or_a_loss_ends_a_streak_but_an_unfinished_game_does_not() {
        let series = Series::default().including(&won_by(Some(Side::South)));
        assert_eq!(series.including(&Game::default()), series);

        let after_draw = series.including(&won_by(None));
        assert_eq!(after_draw.wins, BySide { south: 1, north: 0 });
        assert_eq!(after_draw.streaks, BySide { south: 0, north: 0 });

        let after_loss = series.including(&won_by(Some(Side::North)));
        assert_eq!(after_loss.wins, BySide { south: 1, north: 1 });
        assert_eq!(after_loss.streaks, BySide { south: 0, north: 1 });
    }
}
