//! The engine, as the page asks things of it.

mod review;
#[cfg(test)]
mod tests;
mod timer;
mod values;

use std::time::Duration;

use ayoayo::{Game, GameText, IllegalMove, Rules};
use ayoayo_engine::tables::Tables;
use ayoayo_engine::{Analysis, Engine, Evaluation, Level, Limits, Network};
use serde::{Deserialize, Serialize};

use crate::{Error, Result, catalogue};
use review::ReviewInProgress;
pub use review::{ReviewSummary, ReviewUpdate};
pub use timer::Clock;
use timer::Timer;
pub use values::{MoveValue, MoveValues};

/// The size of the transposition table. A cheap phone has little to spare.
const HASH_MB: u32 = 8;

/// The endgame tables that the engine has been given for a rule set.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableStatus {
    /// The folder that has their files, which rule sets that differ only in their start share.
    folder: String,
    /// The most seeds that they cover.
    seeds: u8,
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
    /// Those that were last given. Without any, the engine builds tiny ones as it searches.
    tables: Option<Tables>,
    clock: Clock,
    review: ReviewInProgress,
}

impl PageEngine {
    /// An engine with no network or tables yet.
    pub fn new(clock: Clock) -> Result<PageEngine> {
        let review = ReviewInProgress::new(Game::default());
        Ok(PageEngine { engine: Engine::with_hash(HASH_MB)?, tables: None, clock, review })
    }

    /// Evaluates with this network's file from now on.
    pub fn set_network(&mut self, file: &[u8]) -> Result<()> {
        let network = Network::from_bytes(file).map_err(Error::internal)?;
        self.engine.set_evaluation(Evaluation::Network(network));
        Ok(())
    }

    /// It is `None` if the rules can have no tables.
    pub fn table_status(&self, rules: &str) -> Result<Option<TableStatus>> {
        let Some(tables) = self.given_tables(rules.parse()?) else { return Ok(None) };
        Ok(Some(TableStatus { folder: tables.rules().to_string(), seeds: tables.seeds() }))
    }

    /// Checks the files of the tables from one seed up, and searches with them from now on. If one
    /// is damaged, or it has larger ones for these rules, nothing changes.
    pub fn set_tables(&mut self, rules: &str, files: &[Vec<u8>]) -> Result<()> {
        let mut tables = Tables::guide(rules.parse()?)?;
        for file in files {
            tables.add_file(file)?;
        }
        let given = self.given_tables(tables.rules());
        if given.is_none_or(|given| tables.seeds() > given.seeds()) {
            self.tables = Some(tables);
        }
        Ok(())
    }

    fn given_tables(&self, rules: Rules) -> Option<Tables> {
        let empty = Tables::guide(rules).ok()?;
        match &self.tables {
            Some(tables) if tables.rules() == empty.rules() => Some(tables.clone()),
            _ => Some(empty),
        }
    }

    /// The engine drops its tables when it searches under other rules, so it is handed them again.
    fn engine_for(&mut self, rules: Rules) -> &mut Engine {
        if let Some(tables) = self.given_tables(rules)
            && tables.seeds() > self.engine.table_seeds(rules)
        {
            self.engine.set_tables(tables);
            self.engine.set_table_limit(0);
        }
        &mut self.engine
    }

    /// A level's move.
    pub fn choose(&mut self, request: &ChoiceRequest) -> Result<MoveValue> {
        let Some(level) = Level::new(request.level) else {
            return Err(catalogue::no_such_level(Level::TOP.number()).into());
        };
        let game = request.game.replay()?;
        let limits = Limits::time(duration(request.milliseconds));
        let timer = Timer::start(self.clock);
        let engine = self.engine_for(game.rules());
        let choice = engine.choose_within(&game, level, limits, request.seed.into(), &timer)?;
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

    /// Judges one move of the game under review, keeping whatever was proved of it before.
    pub fn review_move(&mut self, ply: usize, milliseconds: u32) -> Result<ReviewUpdate> {
        let before = self.review.game_before(ply)?;
        let analysis = self.analyse_for(&before, milliseconds)?;
        self.review.judge(ply, analysis)
    }

    /// Judges a move again, with values that were proved elsewhere. It must have been judged before.
    pub fn review_with_proofs(&mut self, ply: usize, proved: &[MoveValue]) -> Result<ReviewUpdate> {
        let before = self.review.game_before(ply)?;
        let mut analysis = self.review.analysis(ply)?.clone();
        for valued in &mut analysis.moves {
            if let Some(proof) = proved.iter().find(|proof| proof.proves(valued.hole)) {
                proof.replace(valued, &before)?;
            }
        }
        self.review.judge(ply, analysis)
    }

    fn analyse_for(&mut self, game: &Game, milliseconds: u32) -> Result<Analysis> {
        let limits = Limits::time(duration(milliseconds));
        let timer = Timer::start(self.clock);
        Ok(self.engine_for(game.rules()).analyse(game, limits, &timer)?)
    }
}

fn duration(milliseconds: u32) -> Duration {
    Duration::from_millis(milliseconds.into())
}
