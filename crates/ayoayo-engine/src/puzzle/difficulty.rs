//! Grades a puzzle by how often the levels below the top fail it.

use ayoayo::{Game, HoleSet};

use super::self_play::SelfPlay;
use crate::solver::SolveError;
use crate::{Host, Level};

/// How often each level attempts a puzzle.
const ATTEMPTS_PER_LEVEL: u64 = 6;

/// One of the player's turns along a puzzle's main line.
pub(super) struct Turn {
    /// The game from the puzzle's position up to this turn.
    pub game: Game,
    pub accepted: HoleSet,
}

/// The percentage of attempts that go wrong at any of these turns.
pub(super) fn grade(
    turns: &[Turn],
    self_play: &mut SelfPlay,
    host: &dyn Host,
) -> Result<u8, SolveError> {
    let mut attempts = 0;
    let mut failures = 0;
    for level in Level::all().filter(|&level| level < Level::TOP) {
        for seed in 0..ATTEMPTS_PER_LEVEL {
            attempts += 1;
            if !level_solves(turns, self_play, level, seed, host)? {
                failures += 1;
            }
        }
    }
    Ok((100 * failures / attempts) as u8)
}

fn level_solves(
    turns: &[Turn],
    self_play: &mut SelfPlay,
    level: Level,
    seed: u64,
    host: &dyn Host,
) -> Result<bool, SolveError> {
    for turn in turns {
        let choice = self_play.choose(&turn.game, level, seed, host)?;
        if !choice.is_some_and(|hole| turn.accepted.contains(hole)) {
            return Ok(false);
        }
    }
    Ok(true)
}
