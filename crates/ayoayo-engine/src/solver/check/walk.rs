//! Verifies a claim by walking the claimant's strategy: one move of theirs, and every reply.
//!
//! The search only suggests the claimant's moves, and a bad suggestion can only make the walk fail.
//! The walk trusts nothing but the reference rules, the endgame tables and what it has verified.
//!
//! It goes depth first, one *stretch* of quiet play at a time, and a capture starts a new stretch.
//! Coming back to a position on the path is a repetition. That refutes a claimant who still needs
//! seeds, and is good enough for one who does not.

use ayoayo::fast::Board;
use ayoayo::{Position, Side};
use rustc_hash::FxHashMap;

use super::claim::Claim;
use crate::bounds::Bounds;
use crate::row::COLUMNS;
use crate::solver::child::{Child, board_of, hole_at};
use crate::solver::context::Context;
use crate::solver::control::Halt;
use crate::solver::cycles::{History, Strategy};
use crate::solver::prover::Prover;
use crate::solver::transposition::TranspositionTable;
use crate::solver::working_memory::Reservation;
use crate::tables::index::BoardIndex;

/// One to leave the position, and one to enter each successor.
const MOST_STEPS_PER_POSITION: usize = 1 + COLUMNS;

pub(super) enum Failure {
    /// This side's strategy fails at this position.
    Refuted {
        side: Side,
        position: Position,
        reason: &'static str,
    },
    Halted(Halt),
}

impl From<Halt> for Failure {
    fn from(halt: Halt) -> Failure {
        Failure::Halted(halt)
    }
}

/// The state of the walk from one capture to the next.
struct Stretch<'a, 'h> {
    claim: Claim,
    /// The gain that the claimant has yet to secure. If it is positive, they are the attacker.
    target: i32,
    history: History<'h>,
    /// The claimant's moves, if they are the attacker and the search has found a way.
    strategy: Option<Strategy<'a>>,
    visits: FxHashMap<(Board, Side), Visit>,
    /// A stretch can be too long for recursion, so it has a stack of its own.
    steps: Vec<Step>,
    /// The working memory that is reserved for `visits` and `steps`.
    memory: Reservation<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Visit {
    /// It is in the history, or on the way from the start to where the walk is.
    OnPath,
    Finished,
}

enum Step {
    Enter(Position),
    /// All that follows this position has been walked.
    Leave(Position),
}

impl Stretch<'_, '_> {
    fn is_attacking(&self) -> bool {
        self.target > 0
    }

    /// Turns bounds on the claimant's gain into bounds on the mover's, or the reverse.
    fn orient(&self, position: Position, bounds: Bounds) -> Bounds {
        if position.turn() == self.claim.side { bounds } else { bounds.negated() }
    }

    fn refuted(&self, position: Position, reason: &'static str) -> Failure {
        Failure::Refuted { side: self.claim.side, position, reason }
    }

    /// Judges a position from which the walk has no move to play.
    fn judge_end(&self, position: Position) -> Result<(), Failure> {
        let Some(outcome) = position.outcome() else {
            return Err(self.refuted(position, "it has no move"));
        };
        if outcome.score.lead(self.claim.side) < self.claim.margin {
            return Err(self.refuted(position, "the game ends worse"));
        }
        Ok(())
    }
}

/// One thread's walk.
pub(super) struct Walker<'a> {
    prover: Prover<'a>,
    /// The fresh gains that the walks have shown, kept apart from the search's. An entry may rest
    /// on a position that is still on some walk's path. If that one fails, so does the whole check.
    verified: &'a TranspositionTable,
    /// Each thread starts at a different reply, so that they share the work.
    thread: usize,
    positions: u64,
}

impl<'a> Walker<'a> {
    pub fn new(context: &'a Context<'a>, verified: &'a TranspositionTable, thread: usize) -> Self {
        Walker { prover: Prover::new(context), verified, thread, positions: 0 }
    }

    /// How many positions have had their moves played.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// `history` holds the positions before the claim's start that play may come back to.
    pub fn verify(&mut self, claim: Claim, history: History<'_>) -> Result<(), Failure> {
        let Claim { start, side, margin } = claim;
        let mut stretch = Stretch {
            claim,
            target: margin - start.stores().lead(side),
            history,
            strategy: None,
            visits: FxHashMap::default(),
            steps: Vec::new(),
            memory: self.prover.context.memory.reservation(),
        };
        if self.is_verified(start, &stretch)? {
            return Ok(());
        }
        if stretch.is_attacking() {
            stretch.strategy =
                history.full_strategy(&mut self.prover, &start, side, stretch.target)?;
        }

        stretch.memory.reserve(&mut stretch.visits, history.positions().len() + 1)?;
        for &earlier in history.positions() {
            stretch.visits.insert(key(earlier), Visit::OnPath);
        }
        stretch.memory.reserve(&mut stretch.steps, 1)?;
        stretch.steps.push(Step::Enter(start));
        while let Some(step) = stretch.steps.pop() {
            match step {
                Step::Enter(position) => self.enter(position, &mut stretch)?,
                Step::Leave(position) => self.leave(position, &mut stretch),
            }
        }
        Ok(())
    }

    fn enter(&mut self, position: Position, stretch: &mut Stretch<'_, '_>) -> Result<(), Failure> {
        if let Some(&visit) = stretch.visits.get(&key(position)) {
            if visit == Visit::OnPath && stretch.is_attacking() {
                return Err(stretch.refuted(position, "it repeats"));
            }
            return Ok(());
        }
        if self.is_verified(position, stretch)? {
            return Ok(());
        }

        self.prover.nodes.count()?;
        self.positions += 1;
        stretch.visits.insert(key(position), Visit::OnPath);
        // An insert may grow a full map even to replace a value, so keep room for one more.
        stretch.memory.reserve(&mut stretch.visits, 1)?;
        stretch.memory.reserve(&mut stretch.steps, MOST_STEPS_PER_POSITION)?;
        stretch.steps.push(Step::Leave(position));

        let successors = self.successors_to_walk(position, stretch)?;
        if successors.is_empty() {
            return stretch.judge_end(position);
        }
        for successor in &successors {
            self.prover.context.prefetch(BoardIndex::of(Board::from(successor)));
        }
        for successor in successors {
            if successor.stores() == position.stores() {
                stretch.steps.push(Step::Enter(successor));
            } else {
                self.verify(Claim { start: successor, ..stretch.claim }, History::EMPTY)?;
            }
        }
        Ok(())
    }

    fn leave(&self, position: Position, stretch: &mut Stretch<'_, '_>) {
        stretch.visits.insert(key(position), Visit::Finished);
        // What was shown with the help of a history need not hold without it.
        if stretch.history.is_empty() {
            let gain = stretch.orient(position, Bounds::at_least(stretch.target));
            self.verified.store(BoardIndex::of(Board::from(&position)).rank(), gain);
        }
    }

    /// Whether the tables or an earlier walk show the claim from here. It fails if the tables
    /// refute the claim.
    fn is_verified(&self, position: Position, stretch: &Stretch<'_, '_>) -> Result<bool, Failure> {
        // Both hold fresh gains. A history can spoil those for an attacker, and rescue a defender.
        let has_history = !stretch.history.is_empty();
        if has_history && stretch.is_attacking() {
            return Ok(false);
        }
        let is_enough = |gain: Bounds| stretch.orient(position, gain).lower >= stretch.target;

        let board_index = BoardIndex::of(Board::from(&position));
        let Some(layer) = self.prover.context.tables.layer(board_index.seeds) else {
            let gain = self.verified.probe(board_index.rank());
            return Ok(is_enough(gain.intersect(Bounds::of_seeds(board_index.seeds))));
        };
        let gain = layer.gain(board_index.index).map_err(Halt::from)?;
        if is_enough(Bounds::exactly(gain)) {
            return Ok(true);
        }
        if has_history {
            return Ok(false);
        }
        Err(stretch.refuted(position, "the tables give less"))
    }

    /// The position after the claimant's one move, or those after each of the opponent's.
    fn successors_to_walk(
        &mut self,
        position: Position,
        stretch: &Stretch<'_, '_>,
    ) -> Result<Vec<Position>, Halt> {
        if position.turn() == stretch.claim.side {
            let column = self.suggest_move(position, stretch)?;
            let hole = column.map(|column| hole_at(position.turn(), column));
            return Ok(Vec::from_iter(hole.and_then(|hole| position.play(hole).ok())));
        }
        let mut replies: Vec<Position> = position.successors().map(|(_, after)| after).collect();
        if !replies.is_empty() {
            let first = self.thread % replies.len();
            replies.rotate_left(first);
        }
        Ok(replies)
    }

    /// The column that the search would have the claimant play.
    fn suggest_move(
        &mut self,
        position: Position,
        stretch: &Stretch<'_, '_>,
    ) -> Result<Option<u8>, Halt> {
        let board = board_of(&position);
        let Stretch { target, history, .. } = *stretch;
        if stretch.is_attacking() {
            return Ok(stretch.strategy.as_ref().and_then(|strategy| strategy.column(board)));
        }
        if let Some(column) = self.prover.find_move(board, target)? {
            return Ok(Some(column));
        }
        // No move holds from a fresh start, but one may by repeating an earlier position.
        for child in self.prover.context.sower.moves(board).iter().map(Child::new) {
            if history.search_move(&mut self.prover, position.turn(), child, target)? >= target {
                return Ok(Some(child.column));
            }
        }
        Ok(None)
    }
}

/// A position without its rules, which takes less room.
fn key(position: Position) -> (Board, Side) {
    (Board::from(&position), position.turn())
}
