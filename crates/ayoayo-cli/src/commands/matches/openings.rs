//! Seeded random starts, so that engines that always choose alike still play different games.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use ayoayo::{Game, Position};

/// After so many tries for a new opening, there are probably no more.
const TRIES: usize = 200;

pub struct Opening {
    /// From 1.
    pub number: u32,
    pub game: Game,
    pub seed: u64,
}

pub struct Openings {
    start: Game,
    moves: u8,
    rng: fastrand::Rng,
    used: HashSet<Position>,
    dealt: u32,
}

impl Openings {
    pub fn new(start: Game, moves: u8, seed: u64) -> Result<Openings> {
        ensure!(start.outcome().is_none(), "the game is over before the match begins");
        Ok(Openings {
            start,
            moves,
            rng: fastrand::Rng::with_seed(seed),
            used: HashSet::new(),
            dealt: 0,
        })
    }

    /// Random moves, but never one that ends the game.
    fn random(&mut self) -> Game {
        let mut game = self.start.clone();
        for _ in 0..self.moves {
            let Some(hole) = random_move(&game, &mut self.rng) else { break };
            if game.play(hole).is_ok() && game.outcome().is_some() {
                game.undo();
                break;
            }
        }
        game
    }
}

pub fn random_move(game: &Game, rng: &mut fastrand::Rng) -> Option<ayoayo::Hole> {
    rng.choice(game.legal_moves().iter().collect::<Vec<_>>())
}

impl Iterator for Openings {
    type Item = Opening;

    /// No opening comes twice until all seem to have been used.
    fn next(&mut self) -> Option<Opening> {
        let mut game = self.random();
        let mut tries = 0;
        while !self.used.insert(game.position()) {
            tries += 1;
            if tries == TRIES {
                self.used.clear();
            }
            game = self.random();
        }
        self.dealt += 1;
        Some(Opening { number: self.dealt, game, seed: self.rng.u64(..) })
    }
}
