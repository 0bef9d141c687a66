//! A player who looks a few moves ahead, and errs as people do: the longer a sowing, the likelier
//! they are to lose count. A move that they cannot follow, theirs or a reply, seems to take nothing.

use ayoayo::fast::Board;
use ayoayo::{Event, Hole, Position};
use fastrand::Rng;

use super::whim;
use crate::analysis::SEED;
use crate::evaluation::Evaluator;
use crate::layout::Inputs;
use crate::{Analysis, MoveValue, Value};

#[derive(Clone, Copy)]
pub(crate) struct Sight {
    /// Moves ahead, counting both players'.
    pub depth: u32,
    /// The chance of keeping count through one lap of four seeds, for each move ahead that it is.
    pub attention: f32,
    /// Whether they can tell a good board from a bad one, or only count the stores.
    pub has_feel: bool,
}

struct Look<'a> {
    sight: Sight,
    evaluator: &'a Evaluator,
    rng: &'a mut Rng,
    nodes: u64,
}

impl Sight {
    /// Each legal move as this player sees it, their choice first. The game must not be over.
    pub fn judge(self, position: Position, evaluator: &Evaluator, rng: &mut Rng) -> Analysis {
        let mut look = Look { sight: self, evaluator, rng, nodes: 1 };
        let believe = |hole| {
            let value = look.worth(position, hole, 1, (-i32::MAX, i32::MAX));
            MoveValue { hole, value: Value::Estimate(value), line: vec![hole] }
        };
        let mut moves: Vec<MoveValue> = position.legal_moves().iter().map(believe).collect();
        moves.sort_by_cached_key(|it| whim(look.rng) - it.value.hundredths());
        Analysis::of(moves, self.depth, look.nodes)
    }
}

impl Look<'_> {
    fn worth(
        &mut self,
        position: Position,
        hole: Hole,
        ahead: u32,
        (alpha, beta): (i32, i32),
    ) -> i32 {
        let mut effort = 0;
        let after = position.play_with(hole, |event| {
            if let Event::Lift { seeds, .. } = event {
                effort += 4 + u32::from(seeds);
            }
        });
        // A product, since a power may be rounded differently from one platform to another.
        let chance = (0..(effort * ahead).div_ceil(8)).fold(1.0, |it, _| it * self.sight.attention);
        match after.ok().filter(|_| self.rng.f32() < chance) {
            Some(after) if after.turn() == position.turn() => {
                self.value(after, ahead, (alpha, beta))
            }
            Some(after) => -self.value(after, ahead, (-beta, -alpha)),
            None => count(Board::from(&position)),
        }
    }

    fn value(&mut self, position: Position, ahead: u32, (mut alpha, beta): (i32, i32)) -> i32 {
        if let Some(outcome) = position.outcome() {
            return outcome.score.lead(position.turn()) * SEED;
        } else if ahead == self.sight.depth {
            let board = Board::from(&position);
            return if self.sight.has_feel { self.evaluator.evaluate(board) } else { count(board) };
        }
        self.nodes += 1;
        for hole in position.legal_moves().iter() {
            alpha = alpha.max(self.worth(position, hole, ahead + 1, (alpha, beta)));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }
}

/// The mover's lead in seeds that are safe, in stores or uurs.
fn count(board: Board) -> i32 {
    (board.lead() + Inputs::of(board).banked) * SEED
}
