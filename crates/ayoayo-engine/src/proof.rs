//! Gives the solver a share of a search, and puts what it proves into the analysis.

use ayoayo::Hole;

use crate::analysis::SEED;
use crate::host::Until;
use crate::search::{Budget, Request};
use crate::solver::{self, Bounds, SolveError, Solver};
use crate::tables::TableError;
use crate::{Analysis, Host, MoveValue, Value};

/// A smaller share is not worth starting on.
const FEWEST_NODES: u64 = 2048;
/// With smaller tables a proof gets lost in long quiet endings, unless it starts near them.
const AMPLE_TABLES: u8 = 14;
const NEAR_TABLES: u8 = 3;
const LONGEST_LINE: usize = 12;
/// What each move of a proved line may cost: so many nodes, and one in so many of those left.
const NODES_FOR_LINE: u64 = 1024;
const SHARE_FOR_LINE: u64 = 64;

pub(crate) struct Proof<'a> {
    solver: &'a mut Solver,
    request: Request<'a>,
    /// It stops at the search's time limit.
    host: &'a dyn Host,
    root: solver::Root,
    /// The moves whose values are exact, each with its line.
    proved: Vec<MoveValue>,
}

impl<'a> Proof<'a> {
    pub fn new(
        solver: &'a mut Solver,
        request: Request<'a>,
        host: &'a dyn Host,
    ) -> Result<Proof<'a>, TableError> {
        let root = solver.start(request.game, request.every_move, host).map_err(table_error)?;
        Ok(Proof { solver, request, host, root, proved: Vec::new() })
    }

    pub fn is_complete(&self) -> bool {
        self.root.is_complete()
    }

    /// In the tables only the solver is sure to convert, so there it goes before the search. It
    /// leaves a quarter of the limits, in case it cannot finish.
    pub fn go_first_in_tables(&mut self, budget: &mut Budget<'_>) -> Result<(), TableError> {
        if !self.solver.tables().hold(self.request.game) {
            return Ok(());
        }
        let deadline = self.request.limits.time.map(|time| time - time / 4);
        let nodes = budget.nodes_left() - budget.nodes_left() / 4;
        self.narrow(nodes, budget, &Until(self.host, deadline))
    }

    /// Catches up with its share of the nodes that the search has spent.
    pub fn keep_up(&mut self, budget: &mut Budget<'_>) -> Result<(), TableError> {
        let seeds = self.request.game.position().seeds_on_board();
        let table_seeds = self.solver.tables().seeds();
        let is_hopeful = table_seeds >= AMPLE_TABLES || seeds <= table_seeds + NEAR_TABLES;
        let due = budget.nodes() / if is_hopeful { 2 } else { 32 };
        self.spend(due.saturating_sub(self.root.nodes), budget)
    }

    /// Takes whatever the search has left.
    pub fn finish(&mut self, budget: &mut Budget<'_>) -> Result<(), TableError> {
        self.spend(u64::MAX, budget)
    }

    fn spend(&mut self, nodes: u64, budget: &mut Budget<'_>) -> Result<(), TableError> {
        if nodes.min(budget.nodes_left()) < FEWEST_NODES {
            return Ok(());
        }
        self.narrow(nodes, budget, self.host)
    }

    fn narrow(
        &mut self,
        nodes: u64,
        budget: &mut Budget<'_>,
        host: &dyn Host,
    ) -> Result<(), TableError> {
        budget.lend(nodes, |nodes| {
            let game = self.request.game;
            let nodes_before = self.root.nodes;
            self.solver.narrow(game, &mut self.root, nodes, host).map_err(table_error)?;
            Ok(self.root.nodes - nodes_before)
        })
    }

    /// The search's analysis, corrected by what is proved.
    pub fn improve(
        &mut self,
        searched: Analysis,
        budget: &mut Budget<'_>,
    ) -> Result<Analysis, TableError> {
        let mut analysis = match self.request.every_move {
            true => self.improve_every_move(searched, budget)?,
            false => self.improve_choice(searched, budget)?,
        };
        analysis.nodes = budget.total_nodes();
        Ok(analysis)
    }

    fn improve_every_move(
        &mut self,
        searched: Analysis,
        budget: &mut Budget<'_>,
    ) -> Result<Analysis, TableError> {
        let solution = self.root.solution();
        let mut moves = searched.moves;
        for valued in &mut moves {
            let bounds = self.root.value_after(valued.hole);
            match bounds.exact() {
                Some(value) => *valued = self.with_line(valued.hole, value, budget)?,
                None => valued.value = within(valued.value, bounds),
            }
        }
        // On a tie the solver's choice goes first, and then the exact values.
        moves.sort_by_key(|valued| {
            let is_solvers_choice = Some(valued.hole) == solution.best;
            (-valued.value.hundredths(), !is_solvers_choice, !valued.value.is_exact())
        });
        let mut analysis = Analysis::of(moves, searched.depth, searched.nodes);
        analysis.value = solution.value.exact().map_or(analysis.value, Value::Exact);
        Ok(analysis)
    }

    fn improve_choice(
        &mut self,
        searched: Analysis,
        budget: &mut Budget<'_>,
    ) -> Result<Analysis, TableError> {
        let solution = self.root.solution();
        let choice = &searched.moves[0];
        let safest = solution.best.unwrap_or(choice.hole);
        let Analysis { depth, nodes, .. } = searched;
        if let Some(value) = solution.value.exact() {
            let best = self.with_line(safest, value, budget)?;
            return Ok(Analysis::of_choice(best, true, depth, nodes));
        }
        let value = within(choice.value, self.root.value_after(choice.hole));
        let secured = solution.value.lower * SEED;
        let choice = match value.hundredths() < secured {
            true => MoveValue { hole: safest, value: Value::Estimate(secured), line: vec![safest] },
            false => MoveValue { value, ..choice.clone() },
        };
        Ok(Analysis::of_choice(choice, searched.value.is_exact(), depth, nodes))
    }

    /// A move of exact value, with as much perfect play after it as comes cheaply.
    fn with_line(
        &mut self,
        hole: Hole,
        value: i32,
        budget: &mut Budget<'_>,
    ) -> Result<MoveValue, TableError> {
        if let Some(known) = self.proved.iter().find(|proved| proved.hole == hole) {
            return Ok(known.clone());
        }
        let mut game = self.request.game.clone();
        let mut line = Vec::new();
        let mut next = Some(hole);
        while let Some(hole) = next.take() {
            game.play(hole).expect("the solver names only legal moves");
            line.push(hole);
            if line.len() == LONGEST_LINE {
                break;
            }
            budget.lend(NODES_FOR_LINE.min(budget.nodes_left() / SHARE_FOR_LINE), |nodes| {
                let solved = self.solver.solve_within(&game, false, nodes, self.host);
                let solution = solved.map_err(table_error)?;
                next = solution.value.exact().and(solution.best);
                Ok::<_, TableError>(solution.nodes)
            })?;
        }
        let proved = MoveValue { hole, value: Value::Exact(value), line };
        self.proved.push(proved.clone());
        Ok(proved)
    }
}

fn within(value: Value, bounds: Bounds) -> Value {
    match value {
        Value::Exact(_) => value,
        Value::Estimate(hundredths) => {
            Value::Estimate(hundredths.clamp(bounds.lower * SEED, bounds.upper * SEED))
        }
    }
}

/// An engine's solver gives bounds when it runs out of anything, so only a table can fail it.
fn table_error(error: SolveError) -> TableError {
    match error {
        SolveError::Table(error) => error,
        SolveError::Memory(error) => error.into(),
        SolveError::Stopped => TableError::Stopped,
        SolveError::OtherRules(..) | SolveError::TooManyCircles | SolveError::Hole(..) => {
            unreachable!("a search has its own tables, takes bounds and checks nothing: {error}")
        }
    }
}
