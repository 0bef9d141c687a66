//! The moves of the position being solved, and which question to ask of them next.

use ayoayo::{Game, Hole, Side};

use super::history::{self, History};
use super::prover::Prover;
use super::step::Step;
use super::target::{TooHard, next_target};
use super::team::Halt;
use super::{Bounds, Solution};
use crate::analysis::SEED;
use crate::tables::index::Place;

/// What has been proved so far of a game that is not over.
pub(crate) struct Root {
    pub(super) mover: Side,
    lead: i32,
    every_move: bool,
    /// The most promising first. Among moves that are proved equal, the first is the best.
    pub(super) moves: Vec<RootMove>,
    /// Whether there is no more to ask about which move heads for a capture: it is known, or there
    /// is no choice, or memory ran out.
    is_way_settled: bool,
    /// For questions about the position's value, when only that is wanted.
    too_hard: TooHard,
    /// The nodes searched for this position so far.
    pub nodes: u64,
}

pub(super) struct RootMove {
    pub step: Step,
    worth: Bounds,
    guess: i32,
    too_hard: TooHard,
}

#[derive(Clone, Copy)]
pub(super) enum Question {
    /// Whether the move at this place in the list reaches a target.
    Worth { at: usize, target: i32 },
    /// Which move, if any, starts a short way to gain this much. It is asked only in the tables.
    WayToCapture { need: i32 },
}

#[derive(Clone, Copy)]
pub(super) enum Finding {
    /// The move at this place in the list is within these bounds.
    Worth { at: usize, bounds: Bounds },
    /// This column starts a short way to gain so much.
    Way { column: u8, gain: i32 },
    /// No move gains this much.
    NoWay { gain: i32 },
}

impl Root {
    /// Starts with what look-ups say of each move, which takes no nodes.
    pub(super) fn new(game: &Game, every_move: bool, prover: &Prover<'_>) -> Result<Root, Halt> {
        let position = game.position();
        let mover = position.turn();
        let history = History::of(game);
        let mut moves = Vec::new();
        for played in prover.team.sower.moves(history::board(&position)).iter() {
            let step = Step::new(played);
            moves.push(RootMove {
                step,
                worth: history.worth_at_a_glance(prover, mover, step)?,
                guess: (prover.team.order.guess(step) + SEED / 2).div_euclid(SEED),
                too_hard: TooHard::default(),
            });
        }
        moves.sort_by_key(|option| (-option.guess, -option.step.taken));
        let lead = position.stores().lead(mover);
        let mut root = Root {
            mover,
            lead,
            every_move,
            moves,
            is_way_settled: false,
            too_hard: TooHard::default(),
            nodes: 0,
        };
        if prover.team.tables.hold(game) {
            let gain = prover.look_up(Place::of(history::board(&position)))?.lower;
            if !history.before_latest().may_hinder(prover, mover, gain)? {
                root.set_gain(gain);
            }
        }
        Ok(root)
    }

    /// No move beats the position's gain, and if only one can reach it, that one does.
    fn set_gain(&mut self, gain: i32) {
        self.cap(gain);
        let mut able = self.moves.iter_mut().filter(|option| option.worth.upper == gain);
        if let (Some(only), None) = (able.next(), able.next()) {
            only.worth.lower = gain;
            self.is_way_settled = true;
        }
    }

    fn cap(&mut self, gain: i32) {
        for option in &mut self.moves {
            option.worth.upper = option.worth.upper.min(gain);
        }
    }

    pub(super) fn next_question(&self, is_in_tables: bool) -> Option<Question> {
        let gain = self.gain();
        if is_in_tables && gain.upper > 0 && !self.is_way_settled {
            return Some(Question::WayToCapture { need: gain.upper });
        }
        if self.every_move {
            let questions = self.moves.iter().enumerate().filter_map(|(at, option)| {
                let target = next_target(option.worth, option.guess, option.too_hard)?;
                Some((option.worth.upper - option.worth.lower, Question::Worth { at, target }))
            });
            return questions.min_by_key(|&(width, _)| -width).map(|(_, question)| question);
        }
        let target = next_target(gain, self.moves.first()?.guess, self.too_hard)?;
        let at = self.moves.iter().position(|option| option.worth.upper >= target)?;
        Some(Question::Worth { at, target })
    }

    pub(super) fn learn(&mut self, finding: Finding) {
        match finding {
            Finding::Worth { at, bounds } => {
                self.moves[at].worth = self.moves[at].worth.and(bounds)
            }
            Finding::NoWay { gain } => self.cap(gain - 1),
            Finding::Way { column, gain } => {
                self.moves.sort_by_key(|option| option.step.column != column);
                self.moves[0].worth.lower = gain;
                self.is_way_settled = true;
            }
        }
    }

    /// Goes on to other questions, since there is not the memory to answer this one.
    pub(super) fn give_up(&mut self, question: Question) {
        match question {
            Question::Worth { at, target } => {
                self.moves[at].too_hard.add(target);
                self.too_hard.add(target);
            }
            Question::WayToCapture { .. } => self.is_way_settled = true,
        }
    }

    fn gain(&self) -> Bounds {
        let lower = self.moves.iter().map(|option| option.worth.lower).max();
        let upper = self.moves.iter().map(|option| option.worth.upper).max();
        Bounds { lower: lower.unwrap_or(0), upper: upper.unwrap_or(0) }
    }

    /// Whether every value that was asked for is exact.
    pub fn is_complete(&self) -> bool {
        match self.every_move {
            true => self.moves.iter().all(|option| option.worth.exact().is_some()),
            false => self.gain().exact().is_some(),
        }
    }

    /// What is proved of the mover's final margin after a move. An illegal one has no bounds.
    pub fn value_after(&self, hole: Hole) -> Bounds {
        let option = self.moves.iter().find(|option| self.hole(option) == hole);
        option.map_or(Bounds::ANY, |option| option.worth.plus(self.lead))
    }

    pub fn solution(&self) -> Solution {
        let mut moves = Vec::new();
        if self.every_move {
            moves.extend(
                self.moves.iter().map(|option| (self.hole(option), option.worth.plus(self.lead))),
            );
            moves.sort_by_key(|(hole, _)| hole.column());
        }
        let best = self.moves.iter().min_by_key(|option| -option.worth.lower);
        Solution {
            value: self.gain().plus(self.lead),
            best: best.map(|option| self.hole(option)),
            moves,
            nodes: self.nodes,
            out_of_memory: self.too_hard.is_met() && !self.is_complete(),
        }
    }

    fn hole(&self, option: &RootMove) -> Hole {
        Hole::row(self.mover)[usize::from(option.step.column)]
    }
}
