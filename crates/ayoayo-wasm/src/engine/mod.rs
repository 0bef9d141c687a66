//! The engine, as the page asks things of it.

mod review;
#[cfg(test)]
mod tests;
mod timer;
mod values;

use std::time::Duration;

use ayoayo::{Game, GameText, IllegalMove};
use ayoayo_engine::tables::TableError;
use ayoayo_engine::{Analysis, Engine, Evaluation, Level, Limits, Network};
use serde::Deserialize;

use crate::{Error, Result, catalogue};
use review::ReviewInProgress;
pub use review::{ReviewSummary, ReviewUpdate};
pub use timer::Clock;
use timer::Timer;
pub use values::{MoveValue, MoveValues};

/// The size of the transposition table. A cheap phone has little to spare.
const HASH_MB: u32 = 8;

/// Asks for endgame tables up to so many seeds.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TablesRequest {
    rules: String,
    seeds: u8,
    milliseconds: u32,
}

/// Asks for a level's move.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChoiceRequest {
    game: GameText,
    level: u8,
    /// Chooses among the moves that the level might play.
    seed: u32,
    /// Only the top level heeds it, so that the others are as strong on any device.
    milliseconds: u32,
}

/// Asks for the value of every legal move.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnalysisRequest {
    game: GameText,
    milliseconds: u32,
}

/// An engine that keeps its tables, and a review, from one request to the next.
pub struct PageEngine {
    engine: Engine,
    clock: Clock,
    review: ReviewInProgress,
}

impl PageEngine {
    /// An engine with no network or tables yet.
    pub fn new(clock: Clock) -> Result<PageEngine> {
        let review = ReviewInProgress::new(Game::default());
        Ok(PageEngine { engine: Engine::with_hash(HASH_MB)?, clock, review })
    }

    /// Evaluates with this network's file from now on.
    pub fn set_network(&mut self, file: &[u8]) -> Result<()> {
        let network = Network::from_bytes(file).map_err(Error::internal)?;
        self.engine.set_evaluation(Evaluation::Network(network));
        Ok(())
    }

    /// Builds endgame tables, and says whether that was done in the time.
    pub fn build_tables(&mut self, request: &TablesRequest) -> Result<bool> {
        let timer = Timer::start(self.clock).stopping_after(duration(request.milliseconds));
        match self.engine.prepare(request.rules.parse()?, request.seeds, &timer) {
            Ok(()) => Ok(true),
            Err(TableError::Stopped) => Ok(false),
            Err(error) => Err(error.into()),
        }
    }

    /// A level's move.
    pub fn choose(&mut self, request: &ChoiceRequest) -> Result<MoveValue> {
        let Some(level) = Level::new(request.level) else {
            return Err(catalogue::no_such_level(Level::TOP.number()).into());
        };
        let game = request.game.replay()?;
        let limits = Limits::time(duration(request.milliseconds));
        let timer = Timer::start(self.clock);
        let choice =
            self.engine.choose_within(&game, level, limits, request.seed.into(), &timer)?;
        let best = choice.best().ok_or(IllegalMove::GameOver)?;
        Ok(best.into())
    }

    /// The value of every legal move.
    pub fn analyse(&mut self, request: &AnalysisRequest) -> Result<MoveValues> {
        let analysis = self.analyse_for(&request.game.replay()?, request.milliseconds)?;
        Ok(MoveValues::from(&analysis))
    }

    /// Begins a review, with no move judged yet.
    pub fn start_review(&mut self, game: &GameText) -> Result<ReviewSummary> {
        self.review = ReviewInProgress::new(game.replay()?);
        Ok(self.review.summary())
    }

    /// Judges one move of the game under review, in place of any earlier judgement of it.
    pub fn review_move(&mut self, ply: usize, milliseconds: u32) -> Result<ReviewUpdate> {
        let before = self.review.game_before(ply)?;
        let analysis = self.analyse_for(&before, milliseconds)?;
        self.review.judge(ply, &analysis)
    }

    fn analyse_for(&mut self, game: &Game, milliseconds: u32) -> Result<Analysis> {
        let limits = Limits::time(duration(milliseconds));
        Ok(self.engine.analyse(game, limits, &Timer::start(self.clock))?)
    }
}

fn duration(milliseconds: u32) -> Duration {
    Duration::from_millis(milliseconds.into())
}
