//! How an engine chooses a move at each level.

use std::num::NonZeroUsize;

use ayoayo::Game;
use ayoayo::fast::Board;
use fastrand::Rng;

use super::Engine;
use super::steps::{Request, has_gain, is_quiet};
use crate::analysis::Scope;
use crate::budget::{Budget, Memory, policy};
use crate::evaluation::Evaluator;
use crate::level::{Player, sort_with_noise};
use crate::tables::TableError;
use crate::{Analysis, Host, Level, Limits, MoveValue};

/// What the top level searches on each thread, when its caller sets no limits.
const TOP_LEVEL_NODES: u64 = 4_000_000;

impl Engine {
    /// Chooses a move as a player of this level would, and gives their opinion of it.
    ///
    /// The top level [searches](Self::search) within `limits`, and the seed chooses among the moves
    /// that it proves equal. Once out of the book, with seeds to gain, the seed chooses only among
    /// captures. With no limit, it goes on until the host stops it or it has a proof.
    ///
    /// Every other level does a small, fixed amount of work whatever the limits, so that it is as
    /// strong on any machine. Unless the host stops it, its choice depends only on the game, the
    /// seed and the [evaluation](Self::set_evaluation) that is set.
    ///
    /// If there is a move to choose, the host's last [progress](Host::progress) is the result.
    ///
    /// ```
    /// use ayoayo::Game;
    /// use ayoayo_engine::{Engine, Level, Limits, Stopwatch};
    ///
    /// let game = Game::default();
    /// let limits = Limits::nodes(100_000);
    /// let choice = Engine::new()?.choose_within(&game, Level::TOP, limits, 7, &Stopwatch::start())?;
    /// assert_eq!(choice.moves[0].hole.letter(), 'C');
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choose_within(
        &mut self,
        game: &Game,
        level: Level,
        limits: Limits,
        seed: u64,
        host: &dyn Host,
    ) -> Result<Analysis, TableError> {
        if game.outcome().is_some() {
            return Ok(Analysis::of_finished_game(game));
        }
        // With the board mixed in, one seed serves for a whole game.
        let mut rng = Rng::with_seed(seed ^ Board::from(&game.position()).hash64());
        let choice = match level.player(game.rules()) {
            Player::Human(human) => {
                let evaluator = Evaluator::new(game.rules(), &self.evaluation);
                human.choose(game.position(), &evaluator, &mut rng)
            }
            Player::PlainSearch { nodes } => self.choose_by_search(game, nodes, &mut rng, host)?,
            Player::FullStrength => self.choose_among_best(game, limits, &mut rng, host)?,
        };
        host.progress(&choice);
        Ok(choice)
    }

    /// As [`choose_within`](Self::choose_within), but it first forgets earlier searches, and the top
    /// level's limit is 4 million positions on each thread.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        host: &dyn Host,
    ) -> Result<Analysis, TableError> {
        self.clear();
        self.choose_within(game, level, Limits::nodes(TOP_LEVEL_NODES), seed, host)
    }

    /// As [`choose_within`](Self::choose_within) at the top level.
    #[deprecated(note = "use `choose_within` with `Level::TOP`")]
    pub fn vary(
        &mut self,
        game: &Game,
        limits: Limits,
        seed: u64,
        host: &dyn Host,
    ) -> Result<Analysis, TableError> {
        self.choose_within(game, Level::TOP, limits, seed, host)
    }

    /// Searches on one thread and with no memory of earlier searches, so that the result repeats.
    fn choose_by_search(
        &mut self,
        game: &Game,
        nodes: u64,
        rng: &mut Rng,
        host: &dyn Host,
    ) -> Result<Analysis, TableError> {
        self.clear();
        let request =
            Request { game, scope: Scope::EveryMove, uses_book: false, uses_tables: false };
        let budget = Budget::new(Limits::nodes(nodes), NonZeroUsize::MIN, Memory::NONE, host);
        let Analysis { mut moves, depth, nodes, .. } = self.answer(request, budget.whole())?;
        sort_with_noise(&mut moves, rng);
        Ok(Analysis::of_every_move(moves, depth, nodes))
    }

    /// Finds a best move. If that is proved, it looks for others as good and draws lots among them.
    fn choose_among_best(
        &mut self,
        game: &Game,
        limits: Limits,
        rng: &mut Rng,
        host: &dyn Host,
    ) -> Result<Analysis, TableError> {
        let budget = self.budget(limits, host);
        let whole = budget.whole();
        let mut choice = self.answer(self.request(game, Scope::BestMove), whole)?;

        // In the tables, the search's own choice is the one that heads for a capture.
        if self.endgame.covers(game) || !choice.value.is_exact() {
            return Ok(choice);
        }

        let request = self.request(game, Scope::EveryMove);
        let mut equal_moves = self.answer(request, policy::equal_moves(whole))?.moves;
        choice.nodes = whole.nodes_spent();
        // That answer may have built tables that reach the position.
        if self.endgame.covers(game) {
            return Ok(choice);
        }

        equal_moves.retain(|valued| valued.value == choice.value);
        // A quiet move can keep a gain and get no nearer to it. No line of the book goes round
        // a cycle, so none of its moves can put a gain off for ever.
        if has_gain(game, choice.value) && !self.is_in_book(game) {
            equal_moves.retain(|valued| !is_quiet(game, valued.hole));
        }
        if let Some(drawn) = draw_lots(equal_moves, rng) {
            choice.moves = vec![drawn];
        }
        Ok(choice)
    }
}

/// Each move draws a random number, and the highest wins.
fn draw_lots(moves: Vec<MoveValue>, rng: &mut Rng) -> Option<MoveValue> {
    let mut winner = None;
    let mut highest = 0;
    for valued in moves {
        let lot = rng.u32(..);
        if lot >= highest {
            highest = lot;
            winner = Some(valued);
        }
    }
    winner
}
