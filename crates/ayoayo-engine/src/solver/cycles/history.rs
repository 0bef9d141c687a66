//! Corrects gains for the positions that the game has already been through.
//!
//! The search and the tables give *fresh* gains, which hold when there is no earlier position to
//! repeat. Reaching an earlier one ends the game with nothing more gained. Three facts follow:
//!
//! 1. A capture leaves the history behind, since stores only grow. Its fresh gain is its real one.
//! 2. A repetition suits the defender. So history can move a gain toward 0, but never away from 0
//!    or past it, and only the attacker's wins need proving again.
//! 3. While the attacker forces a gain, every position on the way gives them at least that much. So
//!    a gain above the fresh gains of all the earlier positions is *unblockable*: play that
//!    forces it cannot come to any of them. `docs/solver.md` has the whole argument.
//!
//! Nothing that is worked out here goes into the transposition table.

use ayoayo::{Game, Position, Side};

use super::arena::Vertex;
use super::roles::{Role, attacker_need, fail_soft_bound};
use super::strategy::{Goal, Strategy, find_strategy};
use crate::bounds::Bounds;
use crate::repetition::repeatable_positions;
use crate::solver::child::{Child, board_of};
use crate::solver::context::Context;
use crate::solver::control::Halt;
use crate::solver::prover::Prover;
use crate::tables::index::BoardIndex;

/// The positions that a move could repeat, oldest first.
#[derive(Clone, Copy)]
pub(in crate::solver) struct History<'h> {
    positions: &'h [Position],
}

impl<'h> History<'h> {
    /// The history just after a capture.
    pub const EMPTY: History<'static> = History { positions: &[] };

    /// The game's positions since its last capture, the current one included.
    pub fn of(game: &'h Game) -> History<'h> {
        debug_assert!(
            !(game.rules().can_repeat() && game.rules().awards_seeds_on_repetition()),
            "a repetition gains nothing, in any rules that have exact tables"
        );
        let positions = repeatable_positions(game);
        debug_assert!(
            positions.iter().all(|earlier| earlier.stores() == game.position().stores()),
            "positions are compared without their stores, so those must be the same"
        );
        History { positions }
    }

    pub fn before_latest(self) -> History<'h> {
        match self.positions.split_last() {
            Some((_, earlier)) => History { positions: earlier },
            None => self,
        }
    }

    pub fn positions(self) -> &'h [Position] {
        self.positions
    }

    pub fn is_empty(self) -> bool {
        self.positions.is_empty()
    }

    /// What is known of a move's real gain without a search.
    pub fn look_up_move(
        self,
        context: &Context<'_>,
        mover: Side,
        child: Child,
    ) -> Result<Bounds, Halt> {
        if self.is_repeated_by(mover, child) {
            return Ok(Bounds::exactly(0));
        }
        let ends_the_game = context.sower.moves(child.board).is_empty();
        if ends_the_game {
            return Ok(Bounds::exactly(child.move_gain(context.sower.final_lead(child.board))));
        }

        let mut bounds = context.look_up_move(child)?;
        if !child.is_quiet() {
            return Ok(bounds);
        }
        // A gain that is promised to either side may shrink, at worst to nothing.
        if bounds.lower > 0 && self.may_block(context, mover, bounds.lower)? {
            bounds.lower = 0;
        }
        if bounds.upper < 0 && self.may_block(context, mover, bounds.upper)? {
            bounds.upper = 0;
        }
        Ok(bounds)
    }

    /// A fail-soft bound on a move's real gain.
    pub fn search_move(
        self,
        prover: &mut Prover<'_>,
        mover: Side,
        child: Child,
        target: i32,
    ) -> Result<i32, Halt> {
        if self.is_repeated_by(mover, child) {
            return Ok(0);
        }
        let fresh_gain = prover.search_move(child, target)?;
        if !child.is_quiet() {
            return Ok(fresh_gain);
        }

        let role = Role::for_target(target);
        let fresh_winner = if fresh_gain >= target { role } else { !role };
        if fresh_winner == Role::Defender {
            // The defender's win stands. But if the bound also promises the defender seeds, a
            // repetition may take those away.
            return Ok(match role {
                Role::Attacker => fresh_gain.max(0),
                Role::Defender => fresh_gain.min(0),
            });
        }

        let attacker = if role == Role::Attacker { mover } else { !mover };
        let goal = Goal {
            need: attacker_need(target),
            forbidden: &self.vertices(attacker),
            unblockable_gain: Some(self.unblockable_gain(prover.context, attacker)?),
        };
        let start = Vertex { board: child.board, mover: !role };
        let strategy = find_strategy(prover, start, goal)?;
        let winner = if strategy.is_some() { Role::Attacker } else { Role::Defender };
        Ok(fail_soft_bound(target, winner))
    }

    /// The column that starts a short way to gain `need` from the latest position, if there is one.
    /// Any move that keeps the real gain would convert in the end, but might put that off for
    /// thousands of moves.
    pub fn converting_move(self, prover: &mut Prover<'_>, need: i32) -> Result<Option<u8>, Halt> {
        let latest = self.positions.last().expect("a game's history has its current position");
        let attacker = latest.turn();
        let goal = Goal {
            need,
            // To forbid the start would lose at once. There is no need, since an attractor's moves
            // never lead back to it.
            forbidden: &self.before_latest().vertices(attacker),
            // The start does count here. Play beyond the graph could come back to it, unless that
            // play gains more than the start does.
            unblockable_gain: Some(self.unblockable_gain(prover.context, attacker)?),
        };
        let start = vertex(latest, attacker);
        let strategy = find_strategy(prover, start, goal)?;
        Ok(strategy.and_then(|strategy| strategy.column(start.board)))
    }

    /// A strategy for the attacker to gain `need` from `start`, with every move up to the capture.
    pub fn full_strategy<'a>(
        self,
        prover: &mut Prover<'a>,
        start: &Position,
        attacker: Side,
        need: i32,
    ) -> Result<Option<Strategy<'a>>, Halt> {
        let goal = Goal { need, forbidden: &self.vertices(attacker), unblockable_gain: None };
        find_strategy(prover, vertex(start, attacker), goal)
    }

    /// Whether the history might keep a fresh gain from being real. The gain is the mover's, so a
    /// negative one is for the opponent to force.
    pub fn may_block(self, context: &Context<'_>, mover: Side, gain: i32) -> Result<bool, Halt> {
        if gain == 0 {
            return Ok(false);
        }
        let attacker = if gain > 0 { mover } else { !mover };
        Ok(gain.abs() < self.unblockable_gain(context, attacker)?)
    }

    /// One more than the highest stored upper bound on the attacker's fresh gain at any of these
    /// positions. It is at least 1.
    fn unblockable_gain(self, context: &Context<'_>, attacker: Side) -> Result<i32, Halt> {
        let mut highest = 0;
        for position in self.positions {
            let Vertex { board, mover } = vertex(position, attacker);
            let attacker_gain = mover.orient(context.look_up(BoardIndex::of(board))?);
            highest = highest.max(attacker_gain.upper);
        }
        Ok(highest + 1)
    }

    fn is_repeated_by(self, mover: Side, child: Child) -> bool {
        let is_same =
            |earlier: &Position| earlier.turn() != mover && board_of(earlier) == child.board;
        child.is_quiet() && self.positions.iter().any(is_same)
    }

    fn vertices(self, attacker: Side) -> Vec<Vertex> {
        self.positions.iter().map(|position| vertex(position, attacker)).collect()
    }
}

fn vertex(position: &Position, attacker: Side) -> Vertex {
    let mover = if position.turn() == attacker { Role::Attacker } else { Role::Defender };
    Vertex { board: board_of(position), mover }
}

#[cfg(test)]
mod tests;
