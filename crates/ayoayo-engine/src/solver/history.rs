//! What the game's earlier positions change. Reaching one ends the game, and nobody gains any more.
//!
//! That can only hinder the side that needs seeds, and only until the next capture. So its wins are
//! proved again by a race, and nothing that depends on the history is ever stored.

use ayoayo::fast::Board;
use ayoayo::{Game, Hole, Position, Side};

use super::prover::Prover;
use super::race::{self, Route};
use super::step::Step;
use super::team::Halt;

#[derive(Clone, Copy, Default)]
pub(crate) struct History<'a>(pub &'a [Position]);

impl<'a> History<'a> {
    /// The positions since a store last changed, the latest included. No earlier one can come again.
    pub fn of(game: &'a Game) -> History<'a> {
        let (positions, stores) = (game.positions(), game.position().stores());
        History(&positions[positions.partition_point(|it| it.stores() != stores)..])
    }

    /// A lower bound on a move's worth if it reaches the target, and otherwise an upper bound.
    pub(super) fn worth(
        self,
        prover: &mut Prover<'_>,
        (mover, step): (Side, Step),
        target: i32,
    ) -> Result<i32, Halt> {
        let repeats = |it: &Position| it.turn() != mover && board(it) == step.board;
        if !step.is_quiet() {
            return prover.worth(step, target);
        } else if self.0.iter().any(repeats) {
            return Ok(0);
        }
        let unhindered = prover.worth(step, target)?;
        let mut has_route = |runner: Side, need: i32| {
            self.route(prover, (!mover, step.board), runner, need).map(|it| it.is_some())
        };
        Ok(match (target > 0, unhindered >= target) {
            (true, true) => target - i32::from(!has_route(mover, target)?),
            (false, false) => target - i32::from(has_route(!mover, 1 - target)?),
            (true, false) => unhindered.max(0),
            (false, true) => unhindered.min(0),
        })
    }

    /// The latest position's move on a short way to gain `need`. Any move that keeps the gain would
    /// convert in the end, but might put it off for thousands of moves.
    pub(super) fn way_to_capture(
        self,
        prover: &mut Prover<'_>,
        need: i32,
    ) -> Result<Option<Hole>, Halt> {
        let Some((now, earlier)) = self.0.split_last() else { return Ok(None) };
        let route = History(earlier).route(prover, (now.turn(), board(now)), now.turn(), need)?;
        let column = route.and_then(|route| route.get(&board(now)).copied());
        Ok(column.map(|column| Hole::row(now.turn())[usize::from(column)]))
    }

    pub(super) fn route(
        self,
        prover: &mut Prover<'_>,
        (mover, start): (Side, Board),
        runner: Side,
        need: i32,
    ) -> Result<Option<Route>, Halt> {
        let barred: Vec<_> = self.0.iter().map(|it| (board(it), it.turn() == runner)).collect();
        race::route(prover, (start, mover == runner), need, &barred)
    }
}

pub(super) fn board(position: &Position) -> Board {
    Board::from(position).without_stores()
}
