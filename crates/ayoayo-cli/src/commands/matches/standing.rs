//! The results of a match so far, all from the first player's side.

use std::fmt;

use ayoayo::EarlyEnd;

use super::referee::{Pair, PlayedGame};
use super::statistics::Pentanomial;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// The first player's forfeits, which are counted among the losses.
    pub forfeits_by_first: u32,
    /// The second player's forfeits, which are counted among the wins.
    pub forfeits_by_second: u32,
    /// The sum of the games' final margins, in seeds.
    pub total_margin: i64,
    pub pairs: Pentanomial,
}

impl Standing {
    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    pub fn add(&mut self, pair: &Pair) {
        let half_points_before = self.half_points();
        for played in pair {
            self.add_game(played);
        }
        self.pairs.add(self.half_points() - half_points_before);
    }

    fn add_game(&mut self, played: &PlayedGame) {
        let first_player = played.first_players_side;
        let outcome = played.game.outcome().expect("the referee ends every game");
        match outcome.winner {
            Some(winner) if winner == first_player => self.wins += 1,
            Some(_) => self.losses += 1,
            None => self.draws += 1,
        }
        match played.game.early_end() {
            Some(EarlyEnd::Forfeit(side)) if side == first_player => self.forfeits_by_first += 1,
            Some(EarlyEnd::Forfeit(_)) => self.forfeits_by_second += 1,
            _ => {}
        }
        self.total_margin += i64::from(outcome.score.lead(first_player));
    }

    fn half_points(&self) -> usize {
        2 * self.wins as usize + self.draws as usize
    }
}

/// `+12 =2 -6, 65.0% ± 19.1%`
impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Standing { wins, draws, losses, pairs, .. } = self;
        let score = 100.0 * pairs.score();
        let error = 100.0 * pairs.margin_of_error();
        write!(f, "+{wins} ={draws} -{losses}, {score:.1}% ± {error:.1}%")
    }
}

#[cfg(test)]
mod tests {
    use ayoayo::{BySide, Game, Side};

    use super::*;

    /// A game that ends with South six seeds ahead.
    fn played(first_players_side: Side, end: EarlyEnd) -> PlayedGame {
        let mut game = Game::default();
        game.play_list("B").unwrap();
        game.end_early(end).unwrap();
        let names = BySide::default();
        PlayedGame { number: 1, game, first_players_side, names, forfeit_notice: None }
    }

    #[test]
    fn results_follow_the_first_player_from_side_to_side() {
        let south_forfeits = EarlyEnd::Forfeit(Side::South);
        let north_resigns = EarlyEnd::Resignation(Side::North);
        let drawn = EarlyEnd::Agreement(None);

        let mut standing = Standing::default();
        standing.add(&[played(Side::South, north_resigns), played(Side::North, south_forfeits)]);
        standing.add(&[played(Side::South, south_forfeits), played(Side::North, drawn)]);
        standing.add(&[played(Side::South, drawn), played(Side::North, south_forfeits)]);

        assert_eq!([standing.wins, standing.draws, standing.losses], [3, 2, 1]);
        assert_eq!([standing.forfeits_by_first, standing.forfeits_by_second], [1, 2]);
        assert_eq!(standing.pairs.counts, [0, 1, 0, 1, 1]);
        assert_eq!(standing.total_margin, 0, "South's lead counts for and against by turns");
    }
}
