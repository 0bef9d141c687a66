//! What the game's earlier positions change. Reaching one ends the game, and nobody gains any more.
//!
//! That can only hinder the side that needs seeds, and only until the next capture. So its wins are
//! proved again by a race, and nothing that depends on the history is ever stored.

use ayoayo::fast::Board;
use ayoayo::{Game, Position, Side};

use super::Bounds;
use super::prover::Prover;
use super::race::{self, Goal, Route, Spot};
use super::step::Step;
use super::team::Halt;
use crate::repetition::repeatable_positions;
use crate::tables::index::Place;

#[derive(Clone, Copy, Default)]
pub(crate) struct History<'a>(pub &'a [Position]);

impl<'a> History<'a> {
    /// The positions since a store last changed, the latest included. No earlier one can come again.
    pub fn of(game: &'a Game) -> History<'a> {
        History(repeatable_positions(game))
    }

    pub fn before_latest(self) -> History<'a> {
        History(self.0.split_last().map_or(&[], |(_, earlier)| earlier))
    }

    /// What is known of a move's worth without a search.
    pub(super) fn worth_at_a_glance(
        self,
        prover: &Prover<'_>,
        mover: Side,
        step: Step,
    ) -> Result<Bounds, Halt> {
        let sower = prover.team.sower;
        if self.is_repeated_by(mover, step) {
            return Ok(Bounds::around(0, 0));
        } else if sower.moves(step.board).is_empty() {
            return Ok(Bounds::around(step.worth(sower.final_lead(step.board)), 0));
        }
        let mut worth = step.bounds(prover.look_up(step.place)?);
        if step.is_quiet() {
            // At worst, a side that is hindered gains nothing.
            if self.may_hinder(prover, mover, worth.lower)? {
                worth.lower = worth.lower.min(0);
            }
            if self.may_hinder(prover, mover, worth.upper)? {
                worth.upper = worth.upper.max(0);
            }
        }
        Ok(worth)
    }

    /// A lower bound on a move's worth if it reaches the target, and otherwise an upper bound.
    pub(super) fn worth(
        self,
        prover: &mut Prover<'_>,
        (mover, step): (Side, Step),
        target: i32,
    ) -> Result<i32, Halt> {
        if !step.is_quiet() {
            return prover.worth(step, target);
        } else if self.is_repeated_by(mover, step) {
            return Ok(0);
        }
        let unhindered = prover.worth(step, target)?;
        let mut has_route = |runner: Side, need: i32| {
            let goal = Goal { need, clear_gain: self.clear_gain(prover, runner)? };
            let start = (step.board, runner != mover);
            race::route(prover, start, goal, &self.spots(runner)).map(|route| route.is_some())
        };
        Ok(match (target > 0, unhindered >= target) {
            (true, true) => target - i32::from(!has_route(mover, target)?),
            (false, false) => target - i32::from(has_route(!mover, 1 - target)?),
            (true, false) => unhindered.max(0),
            (false, true) => unhindered.min(0),
        })
    }

    /// The column that starts a short way from the latest position to gain `need`. Any move that
    /// keeps the gain would convert in the end, but might put it off for thousands of moves.
    pub(super) fn way_to_capture(
        self,
        prover: &mut Prover<'_>,
        need: i32,
    ) -> Result<Option<u8>, Halt> {
        let Some(now) = self.0.last() else { return Ok(None) };
        let goal = Goal { need, clear_gain: self.clear_gain(prover, now.turn())? };
        let barred = self.before_latest().spots(now.turn());
        let route = race::route(prover, (board(now), true), goal, &barred)?;
        Ok(route.and_then(|route| route.column(board(now))))
    }

    /// A way for the runner to gain `need` from `start`, with every move up to the capture.
    pub(super) fn whole_route<'p>(
        self,
        prover: &mut Prover<'p>,
        start: &Position,
        runner: Side,
        need: i32,
    ) -> Result<Option<Route<'p>>, Halt> {
        let goal = Goal { need, clear_gain: i32::MAX };
        race::route(prover, (board(start), start.turn() == runner), goal, &self.spots(runner))
    }

    /// Whether these positions might stand in the way of a gain for the mover, or of a loss.
    pub(super) fn may_hinder(
        self,
        prover: &Prover<'_>,
        mover: Side,
        gain: i32,
    ) -> Result<bool, Halt> {
        let runner = if gain > 0 { mover } else { !mover };
        Ok(gain != 0 && gain.abs() < self.clear_gain(prover, runner)?)
    }

    /// The least gain that is more than any of these positions gives the runner. A way to force a
    /// gain passes only boards that give at least as much, so from this gain up, it meets none.
    fn clear_gain(self, prover: &Prover<'_>, runner: Side) -> Result<i32, Halt> {
        let mut highest = 0;
        for position in self.0 {
            let gain = prover.look_up(Place::of(board(position)))?;
            let for_runner = if position.turn() == runner { gain } else { gain.negated() };
            highest = highest.max(for_runner.upper);
        }
        Ok(highest + 1)
    }

    fn is_repeated_by(self, mover: Side, step: Step) -> bool {
        self.0.iter().any(|earlier| earlier.turn() != mover && board(earlier) == step.board)
    }

    fn spots(self, runner: Side) -> Vec<Spot> {
        self.0.iter().map(|position| (board(position), position.turn() == runner)).collect()
    }
}

pub(super) fn board(position: &Position) -> Board {
    Board::from(position).without_stores()
}
