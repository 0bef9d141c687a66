use std::num::NonZeroUsize;

use ayoayo::fast::Board;
use ayoayo::{Game, Rules};

use crate::search::{self, Request, TranspositionTable};
use crate::{Analysis, Host, Level, Limits, OutOfMemory};

/// A searcher that remembers what it has seen from one move to the next.
pub struct Engine {
    table: TranspositionTable,
    /// The rules that the table's entries hold for.
    rules: Option<Rules>,
    threads: NonZeroUsize,
}

impl Engine {
    /// The size of the transposition table, unless another is asked for.
    pub const DEFAULT_HASH_MB: u32 = 16;

    /// An engine on one thread.
    pub fn new() -> Result<Engine, OutOfMemory> {
        Engine::with_hash(Engine::DEFAULT_HASH_MB)
    }

    /// An engine with a transposition table of so many megabytes.
    pub fn with_hash(megabytes: u32) -> Result<Engine, OutOfMemory> {
        let table = TranspositionTable::new(megabytes)?;
        Ok(Engine { table, rules: None, threads: NonZeroUsize::MIN })
    }

    /// Sets the threads of a search. With more than one, results vary from run to run.
    pub fn set_threads(&mut self, threads: NonZeroUsize) {
        self.threads = threads;
    }

    /// Forgets earlier searches.
    pub fn clear(&mut self) {
        if self.rules.take().is_some() {
            self.table.clear();
        }
    }

    /// Finds the best move and its value.
    pub fn search(&mut self, game: &Game, limits: Limits, host: &dyn Host) -> Analysis {
        self.run(Request { game, limits, every_move: false, threads: self.threads }, host)
    }

    /// Values every legal move, the best first.
    pub fn analyse(&mut self, game: &Game, limits: Limits, host: &dyn Host) -> Analysis {
        self.run(Request { game, limits, every_move: true, threads: self.threads }, host)
    }

    /// Chooses a move as a player of this level would. On one thread, the choice depends only on
    /// the game, the level and the seed.
    pub fn choose(&mut self, game: &Game, level: Level, seed: u64, host: &dyn Host) -> Analysis {
        self.clear();
        if level == Level::TOP {
            return self.search(game, level.limits(), host);
        }
        let (limits, threads) = (level.limits(), NonZeroUsize::MIN);
        let mut analysis = self.run(Request { game, limits, every_move: true, threads }, host);
        let mut rng = fastrand::Rng::with_seed(seed ^ Board::from(&game.position()).hash64());
        let error = level.misjudgement();
        analysis.moves.sort_by_cached_key(|it| rng.i32(-error..=error) - it.value.hundredths());
        analysis.value = analysis.best().map_or(analysis.value, |best| best.value);
        analysis
    }

    fn run(&mut self, request: Request<'_>, host: &dyn Host) -> Analysis {
        if self.rules != Some(request.game.rules()) {
            self.clear();
            self.rules = Some(request.game.rules());
        }
        self.table.age();
        search::run(request, &self.table, host)
    }
}
