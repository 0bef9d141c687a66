//! What the referee asks of a player, and the players that need no process of their own.

use std::time::Duration;

use anyhow::{Context, Result};
use ayoayo::{Game, Hole, Rules, Side};
use ayoayo_engine::tables::Tables;
use ayoayo_engine::{Engine, Level, Limits, Stopwatch};
use fastrand::Rng;

use super::openings::random_move;
use crate::endgame;

/// A level that uses no tables searches little, and empties its transposition table at every move.
const SMALL_HASH_MB: u32 = 1;

/// What both players play under.
pub struct Conditions {
    /// From disk. A UCI engine finds its own.
    pub tables: Option<Tables>,
    /// For each move.
    pub limits: Limits,
    /// From `--timeout`.
    pub timeout: Option<Duration>,
}

/// An error from a player forfeits the game. Its text completes "… forfeits game 3: ".
pub trait Player: Send {
    /// Gets ready to play this side of a game.
    fn new_game(&mut self, _rules: Rules, _side: Side) -> Result<()> {
        Ok(())
    }

    /// Its move, which the referee checks. The seed stays the same throughout a game.
    fn choose_move(&mut self, game: &Game, seed: u64) -> Result<Hole>;

    /// Called after a forfeit, in case its state is unsound.
    fn reset(&mut self) {}
}

/// Plays any legal move.
pub struct RandomPlayer;

impl Player for RandomPlayer {
    fn choose_move(&mut self, game: &Game, seed: u64) -> Result<Hole> {
        let mut rng = Rng::with_seed(seed.wrapping_add(game.moves().len() as u64));
        random_move(game, &mut rng).context("it has no move")
    }
}

/// One of this program's own levels.
pub struct LevelPlayer {
    engine: Engine,
    level: Level,
    limits: Limits,
}

impl LevelPlayer {
    pub fn new(level: Level, conditions: &Conditions) -> Result<LevelPlayer> {
        let hash_mb = if level == Level::TOP { Engine::DEFAULT_HASH_MB } else { SMALL_HASH_MB };
        let mut engine = Engine::with_hash(hash_mb)?;
        if let Some(tables) = &conditions.tables {
            engine.set_tables(tables.clone());
        }
        Ok(LevelPlayer { engine, level, limits: conditions.limits })
    }
}

impl Player for LevelPlayer {
    fn new_game(&mut self, rules: Rules, _side: Side) -> Result<()> {
        self.engine.clear();
        if self.level.uses_tables() {
            self.engine.prepare(rules, endgame::SEEDS_FOR_A_GAME, &Stopwatch::start())?;
        }
        Ok(())
    }

    fn choose_move(&mut self, game: &Game, seed: u64) -> Result<Hole> {
        let clock = Stopwatch::start();
        let analysis = self.engine.choose_within(game, self.level, self.limits, seed, &clock)?;
        let choice = analysis.best().context("it has no move")?;
        Ok(choice.hole)
    }
}
