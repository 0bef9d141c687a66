//! Seeded random starts, so that engines that always choose alike still play different games.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use ayoayo::{Game, Hole, Position};
use fastrand::Rng;

/// After so many draws in a row that have all been used, there are probably no new openings.
const MAX_REPEATS: usize = 200;

pub struct Opening {
    /// The opening's number, from 1.
    pub number: u32,
    /// The game after the opening moves, which is never over.
    pub game: Game,
    /// For the players' choices in its two games.
    pub seed: u64,
}

/// An endless series of openings. None comes twice until all seem to have been used.
pub struct Openings {
    start: Game,
    random_moves: u8,
    rng: Rng,
    used: HashSet<Position>,
    count: u32,
}

impl Openings {
    pub fn new(start: Game, random_moves: u8, seed: u64) -> Result<Openings> {
        ensure!(start.outcome().is_none(), "the game is over before the match begins");
        Ok(Openings {
            start,
            random_moves,
            rng: Rng::with_seed(seed),
            used: HashSet::new(),
            count: 0,
        })
    }

    fn draw_unused(&mut self) -> Game {
        for _ in 0..MAX_REPEATS {
            let game = self.draw();
            if !self.used.contains(&game.position()) {
                return game;
            }
        }
        self.used.clear();
        self.draw()
    }

    /// Plays the random moves, but stops short of one that would end the game.
    fn draw(&mut self) -> Game {
        let mut game = self.start.clone();
        for _ in 0..self.random_moves {
            let hole = random_move(&game, &mut self.rng).expect("an unfinished game has a move");
            game.play(hole).expect("the move is one of the legal ones");
            if game.outcome().is_some() {
                game.undo();
                break;
            }
        }
        game
    }
}

impl Iterator for Openings {
    type Item = Opening;

    fn next(&mut self) -> Option<Opening> {
        let game = self.draw_unused();
        self.used.insert(game.position());
        self.count += 1;
        Some(Opening { number: self.count, game, seed: self.rng.u64(..) })
    }
}

/// One of the legal moves, unless the game is over.
pub fn random_move(game: &Game, rng: &mut Rng) -> Option<Hole> {
    rng.choice(game.legal_moves())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_opening_is_used_before_any_comes_again() {
        let mut openings = Openings::new(Game::default(), 1, 5).unwrap();
        for _ in 0..2 {
            let round = openings.by_ref().take(6);
            let mut first_moves: Vec<_> = round.map(|opening| opening.game.move_list()).collect();
            first_moves.sort();
            assert_eq!(first_moves, ["A", "B", "C", "D", "E", "F"]);
        }
    }

    #[test]
    fn an_opening_stops_short_of_the_end_of_the_game() {
        let start = Game::new("kalah,seeds=1".parse().unwrap());
        for opening in Openings::new(start, u8::MAX, 5).unwrap().take(20) {
            assert_eq!(opening.game.outcome(), None);
        }
    }
}
