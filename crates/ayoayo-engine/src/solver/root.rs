//! The moves of the position being solved, and which question to ask of them next.

use ayoayo::fast::Sower;
use ayoayo::{Game, Hole, Side};

use super::history;
use super::order::Order;
use super::step::Step;
use super::{Bounds, Solution};
use crate::analysis::SEED;

/// Further than this from the expected value, a question is cheap and so is asked early.
const FAR: i32 = 12;

pub(super) struct Root {
    pub mover: Side,
    pub lead: i32,
    every_move: bool,
    /// The most promising first.
    pub moves: Vec<RootMove>,
}

pub(super) struct RootMove {
    pub step: Step,
    pub worth: Bounds,
    pub guess: i32,
}

impl Root {
    pub fn new(game: &Game, every_move: bool, order: &Order) -> Root {
        let (position, mover) = (game.position(), game.position().turn());
        let moves = Sower::new(game.rules()).moves(history::board(&position));
        let mut moves: Vec<RootMove> = (moves.iter().map(Step::new))
            .map(|step| RootMove {
                step,
                worth: step.bounds(Bounds::around(0, step.place.seeds.into())),
                guess: (order.guess(step) + SEED / 2).div_euclid(SEED),
            })
            .collect();
        moves.sort_by_key(|it| (-it.guess, -it.step.taken));
        Root { mover, lead: position.stores().lead(mover), every_move, moves }
    }

    /// A move, by its place in the list, and a target that it may or may not reach.
    pub fn next_question(&self) -> Option<(usize, i32)> {
        let mut moves = self.moves.iter().enumerate();
        if self.every_move {
            let (at, widest) = moves.min_by_key(|(_, it)| it.worth.lower - it.worth.upper)?;
            return Some((at, next_target(widest.worth, widest.guess)?));
        }
        let target = next_target(self.gain(), self.moves.first()?.guess)?;
        Some((moves.find(|(_, it)| it.worth.upper >= target)?.0, target))
    }

    fn gain(&self) -> Bounds {
        let best = |bound: fn(&RootMove) -> i32| self.moves.iter().map(bound).max().unwrap_or(0);
        Bounds { lower: best(|it| it.worth.lower), upper: best(|it| it.worth.upper) }
    }

    pub fn solution(&self, nodes: u64) -> Solution {
        let hole = |it: &RootMove| Hole::row(self.mover)[usize::from(it.step.column)];
        let valued = self.moves.iter().filter(|_| self.every_move);
        let mut moves: Vec<_> = valued.map(|it| (hole(it), it.worth.plus(self.lead))).collect();
        moves.sort_by_key(|(hole, _)| hole.column());
        let best = self.moves.iter().min_by_key(|it| -it.worth.lower).map(hole);
        Solution { value: self.gain().plus(self.lead), best, moves, nodes }
    }
}

fn next_target(Bounds { lower, upper }: Bounds, guess: i32) -> Option<i32> {
    let guess = guess.clamp(lower, upper);
    let (below, above) = (guess - lower, upper - guess);
    (lower < upper).then(|| match below.max(above) {
        ..=FAR => guess.max(lower + 1),
        _ if below > above => guess - (below / 2).max(FAR),
        _ => guess + (above / 2).max(FAR) + 1,
    })
}
