//! Gives the solver a share of a search, and puts what it proves into the analysis.

use ayoayo::{Game, Hole};

use crate::analysis::SEED;
use crate::search::{Request, Root};
use crate::solver::{Bounds, Solution, SolveError, Solver};
use crate::tables::TableError;
use crate::{Analysis, Host, MoveValue, Value};

/// A smaller share is not worth starting on.
const FEWEST_NODES: u64 = 2048;
/// With smaller tables a proof gets lost in long quiet endings, unless it starts near them.
const AMPLE_TABLES: u8 = 14;
const NEAR_TABLES: u8 = 3;
const LONGEST_LINE: usize = 12;
/// What each move of a proved line may cost.
const NODES_FOR_LINE: u64 = 1024;

pub(crate) struct Proof<'a> {
    solver: &'a mut Solver,
    request: Request<'a>,
    /// It stops at the search's time limit.
    host: &'a dyn Host,
    solution: Option<Solution>,
    nodes: u64,
}

impl<'a> Proof<'a> {
    pub fn new(solver: &'a mut Solver, request: Request<'a>, host: &'a dyn Host) -> Proof<'a> {
        Proof { solver, request, host, solution: None, nodes: 0 }
    }

    pub fn is_complete(&self) -> bool {
        self.solution.as_ref().is_some_and(|solution| {
            let mut values = solution.moves.iter().map(|&(_, value)| value).chain([solution.value]);
            values.all(|value| value.exact().is_some())
        })
    }

    /// Catches up with its share of the nodes that the search has spent.
    pub fn keep_up(&mut self, root: &mut Root<'_>) -> Result<(), TableError> {
        let (seeds, known) =
            (self.request.game.position().seeds_on_board(), self.solver.tables().seeds());
        let is_hopeful = known >= AMPLE_TABLES || seeds <= known + NEAR_TABLES;
        let due = root.budget().nodes() / if is_hopeful { 2 } else { 32 };
        self.spend(due.saturating_sub(self.nodes), root)
    }

    /// Takes whatever the search has left.
    pub fn finish(&mut self, root: &mut Root<'_>) -> Result<(), TableError> {
        self.spend(u64::MAX, root)
    }

    fn spend(&mut self, nodes: u64, root: &mut Root<'_>) -> Result<(), TableError> {
        let due = nodes.min(root.budget().nodes_left());
        if due >= FEWEST_NODES && !self.host.stop_requested() {
            let before = self.nodes;
            self.try_with(due, self.host)?;
            root.budget().charge(self.nodes - before);
        }
        Ok(())
    }

    pub fn try_with(&mut self, nodes: u64, host: &dyn Host) -> Result<(), TableError> {
        let Request { game, every_move, .. } = self.request;
        let solution = unless_too_hard(self.solver.narrow(game, every_move, nodes, host))?;
        self.nodes += solution.as_ref().map_or(nodes.min(u32::MAX.into()), |it| it.nodes);
        self.solution = solution.or(self.solution.take());
        Ok(())
    }

    /// The search's analysis, corrected by what is proved.
    pub fn improve(&mut self, searched: Analysis) -> Result<Analysis, TableError> {
        let Some(solution) = self.solution.clone() else { return Ok(searched) };
        let mut moves = searched.moves;
        match solution.best {
            Some(best) if solution.moves.is_empty() && self.is_complete() => {
                moves = vec![self.proved(best, solution.value.lower)?];
            }
            _ if solution.moves.is_empty() => clamp(&mut moves[0].value, solution.value),
            _ => {}
        }
        for it in &mut moves {
            let Some(&(_, bounds)) = solution.moves.iter().find(|(hole, _)| *hole == it.hole)
            else {
                continue;
            };
            match bounds.exact() {
                Some(value) => *it = self.proved(it.hole, value)?,
                None => clamp(&mut it.value, bounds),
            }
        }
        moves.sort_by_key(|it| (-it.value.hundredths(), Some(it.hole) != solution.best));
        let mut analysis = Analysis::of(moves, searched.depth, searched.nodes.max(self.nodes));
        analysis.value = solution.value.exact().map_or(analysis.value, Value::Exact);
        Ok(analysis)
    }

    /// A move with its value, and as much perfect play after it as comes cheaply.
    fn proved(&mut self, hole: Hole, value: i32) -> Result<MoveValue, TableError> {
        let (mut game, mut line): (Game, _) = (self.request.game.clone(), Vec::new());
        let mut next = Some(hole);
        while let Some(hole) = next.filter(|&it| line.len() < LONGEST_LINE && game.play(it).is_ok())
        {
            line.push(hole);
            let solution =
                unless_too_hard(self.solver.narrow(&game, false, NODES_FOR_LINE, self.host))?;
            next = solution.and_then(|it| it.value.exact().and(it.best));
        }
        Ok(MoveValue { hole, value: Value::Exact(value), line })
    }
}

fn clamp(value: &mut Value, Bounds { lower, upper }: Bounds) {
    if let Value::Estimate(hundredths) = value {
        *hundredths = (*hundredths).clamp(lower * SEED, upper * SEED);
    }
}

/// The search can do without a proof, but must not go on with a damaged table.
fn unless_too_hard(solved: Result<Solution, SolveError>) -> Result<Option<Solution>, TableError> {
    match solved {
        Err(SolveError::Table(error)) => Err(error),
        solved => Ok(solved.ok()),
    }
}
