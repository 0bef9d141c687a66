//! The solver's part in a search: it works on the same position in turns, and what it proves
//! corrects the search's estimates.

use std::cmp::Reverse;

use ayoayo::{Game, Hole};

use crate::analysis::{SEED, Scope};
use crate::budget::Share;
use crate::budget::policy::{self, SolverStanding, SolverTurn};
use crate::solver::{self, Bounds, SolveError, Solver};
use crate::tables::TableError;
use crate::{Analysis, MoveValue, Value, line};

/// The most moves that are shown of a proved line.
const LONGEST_LINE: usize = 12;

/// A proof of one position, which may be unfinished.
pub(super) struct Proof<'a> {
    solver: &'a mut Solver,
    game: &'a Game,
    scope: Scope,
    share: Share<'a>,
    /// The bounds that are proved so far.
    root: solver::Root,
    /// The moves whose lines have been worked out, so that each is paid for only once.
    proved_moves: Vec<MoveValue>,
    /// What those lines cost.
    line_nodes: u64,
}

impl<'a> Proof<'a> {
    /// Starts from what the solver knows already, which takes no nodes.
    pub fn start(
        solver: &'a mut Solver,
        game: &'a Game,
        scope: Scope,
        share: Share<'a>,
    ) -> Result<Proof<'a>, TableError> {
        let root = solver.new_root(game, scope, &share).map_err(table_error)?;
        Ok(Proof { solver, game, scope, share, root, proved_moves: Vec::new(), line_nodes: 0 })
    }

    pub fn starts_in_tables(&self) -> bool {
        self.solver.tables().cover(self.game)
    }

    /// Whether every value in its scope is exact.
    pub fn is_complete(&self) -> bool {
        self.root.is_complete()
    }

    /// How it stands beside a search that has spent so many nodes on the same thread.
    pub fn standing(&self, search_nodes: u64) -> SolverStanding {
        SolverStanding {
            has_relays: self.game.rules().has_relays(),
            board_seeds: self.game.position().seeds_on_board(),
            table_seeds: self.solver.tables().seeds(),
            thread_nodes: search_nodes + self.root.nodes + self.line_nodes,
            proof_nodes: self.root.nodes,
        }
    }

    /// Narrows the bounds for one turn.
    pub fn advance(&mut self, turn: SolverTurn<'_>) -> Result<(), TableError> {
        let nodes = turn.share.reserve(turn.most_nodes);
        let nodes_before = self.root.nodes;
        self.solver.narrow(self.game, &mut self.root, nodes, &turn.share).map_err(table_error)?;
        turn.share.settle(nodes, self.root.nodes - nodes_before);
        Ok(())
    }

    /// The search's analysis, corrected by what is proved.
    pub fn correct(&mut self, searched: Analysis) -> Result<Analysis, TableError> {
        let mut analysis = match self.scope {
            Scope::BestMove => self.correct_best_move(searched)?,
            Scope::EveryMove => self.correct_every_move(searched)?,
        };
        analysis.nodes = self.share.nodes_spent();
        Ok(analysis)
    }

    fn correct_best_move(&mut self, searched: Analysis) -> Result<Analysis, TableError> {
        let solution = self.root.solution();
        let mut choice = searched.moves[0].clone();
        // The solver's move secures its lower bound.
        let safest = solution.best.unwrap_or(choice.hole);
        if let Some(value) = solution.value.exact() {
            let moves = vec![self.proved_move(safest, value)?];
            return Ok(Analysis { value: Value::Exact(value), moves, ..searched });
        }

        choice.value = clamp_estimate(choice.value, self.root.value_after(choice.hole));
        let secured = solution.value.lower * SEED;
        if choice.value.hundredths() < secured {
            let value = Value::Estimate(secured);
            choice = MoveValue { hole: safest, value, line: vec![safest] };
        }
        let is_proved_best = searched.value.is_exact();
        let value = if is_proved_best { choice.value } else { choice.value.as_estimate() };
        Ok(Analysis { value, moves: vec![choice], ..searched })
    }

    fn correct_every_move(&mut self, searched: Analysis) -> Result<Analysis, TableError> {
        let mut moves = searched.moves;
        for valued in &mut moves {
            let bounds = self.root.value_after(valued.hole);
            match bounds.exact() {
                Some(value) => *valued = self.proved_move(valued.hole, value)?,
                None => valued.value = clamp_estimate(valued.value, bounds),
            }
        }
        // On a tie the solver's choice goes first, and then the exact values.
        let solution = self.root.solution();
        moves.sort_by_key(|valued| {
            let is_solvers_choice = Some(valued.hole) == solution.best;
            Reverse((valued.value.hundredths(), is_solvers_choice, valued.value.is_exact()))
        });
        let mut analysis = Analysis::of_every_move(moves, searched.depth, searched.nodes);
        // Bounds on the other moves can prove the position's value before they meet.
        if let Some(value) = solution.value.exact() {
            analysis.value = Value::Exact(value);
        }
        Ok(analysis)
    }

    /// A move of exact value, with as much perfect play after it as comes cheaply.
    fn proved_move(&mut self, hole: Hole, value: i32) -> Result<MoveValue, TableError> {
        if let Some(known) = self.proved_moves.iter().find(|proved| proved.hole == hole) {
            return Ok(known.clone());
        }
        let line = line::follow(self.game, hole, LONGEST_LINE, |game| self.cheap_best_move(game))?;
        let proved = MoveValue { hole, value: Value::Exact(value), line };
        self.proved_moves.push(proved.clone());
        Ok(proved)
    }

    /// The best move of a later position, if a few nodes prove it.
    fn cheap_best_move(&mut self, game: &Game) -> Result<Option<Hole>, TableError> {
        let turn = policy::solver_line_move(self.share);
        let nodes = turn.share.reserve(turn.most_nodes);
        let solution = self
            .solver
            .solve_within(game, Scope::BestMove, nodes, &turn.share)
            .map_err(table_error)?;
        turn.share.settle(nodes, solution.nodes);
        self.line_nodes += solution.nodes;
        Ok(if solution.value.exact().is_some() { solution.best } else { None })
    }
}

/// Brings an estimate within what is proved.
fn clamp_estimate(value: Value, bounds: Bounds) -> Value {
    match value {
        Value::Exact(_) => value,
        Value::Estimate(hundredths) => {
            // `clamp` would panic on the crossed bounds that a wrong table can give.
            Value::Estimate(hundredths.max(bounds.lower * SEED).min(bounds.upper * SEED))
        }
    }
}

/// An engine's solver gives bounds when it runs out of anything, so only a table can fail it.
fn table_error(error: SolveError) -> TableError {
    match error {
        SolveError::Table(error) => error,
        SolveError::Memory(error) => error.into(),
        SolveError::Stopped => TableError::Stopped,
        SolveError::OtherRules(..)
        | SolveError::TooManyCircles
        | SolveError::Hole(..)
        | SolveError::Unproved(_) => {
            unreachable!("a search has its own tables, takes bounds and checks nothing: {error}")
        }
    }
}
