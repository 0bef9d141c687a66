//! The games in which puzzles are looked for: the middle levels, playing each other.

use std::ops::RangeInclusive;

use ayoayo::{BySide, Game, Hole, Position, Rules};
use fastrand::Rng;

use super::play;
use crate::solver::SolveError;
use crate::{Engine, Host, Level, OutOfMemory};

/// The levels whose games are searched. They play plausibly, and still err.
const PLAYERS: RangeInclusive<u8> = 3..=6;
/// A game of more moves than this is making no progress, and is abandoned.
const LONGEST_GAME: usize = 300;
/// With fewer legal moves, a guess would do too well.
const FEWEST_MOVES: usize = 3;

/// An endless series of games, which depends only on the rules and the seed.
pub(super) struct SelfPlay {
    rules: Rules,
    engine: Engine,
    rng: Rng,
}

impl SelfPlay {
    pub fn new(rules: Rules, seed: u64) -> Result<SelfPlay, OutOfMemory> {
        Ok(SelfPlay { rules, engine: Engine::with_hash(1)?, rng: Rng::with_seed(seed) })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Plays the next game, and returns each position in which a move was made.
    pub fn play_a_game(&mut self, host: &dyn Host) -> Result<Vec<Position>, SolveError> {
        let south = self.random_level();
        let north = self.random_level();
        let levels = BySide { south, north };
        let seed = self.rng.u64(..);

        let mut game = Game::new(self.rules);
        let mut positions = Vec::new();
        while let Some(hole) = self.choose(&game, levels[game.position().turn()], seed, host)? {
            positions.push(game.position());
            play(&mut game, hole);
            if game.moves().len() > LONGEST_GAME {
                break;
            }
        }
        Ok(positions)
    }

    /// A level's move, unless the game is over.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        host: &dyn Host,
    ) -> Result<Option<Hole>, SolveError> {
        let choice = self.engine.choose(game, level, seed, host)?;
        // A choice that was cut short would not be the same on another run.
        if host.stop_requested() {
            return Err(SolveError::Stopped);
        }
        Ok(choice.best().map(|best| best.hole))
    }

    fn random_level(&mut self) -> Level {
        Level::new(self.rng.u8(PLAYERS)).expect("the players are levels")
    }
}

/// Whether a position is still undecided, offers a real choice, and has few enough seeds.
pub(super) fn is_candidate(position: Position, most_seeds: u8) -> bool {
    position.certain_winner().is_none()
        && position.legal_moves().len() >= FEWEST_MOVES
        && position.seeds_on_board() <= most_seeds
}
