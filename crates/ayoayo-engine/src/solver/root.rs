//! The position being solved: what is proved of each move, and which question to ask next.
//!
//! The gains here are real ones, which allow for the game's [`History`].

use std::cmp::Reverse;

use ayoayo::{Game, Hole, Side};

use super::child::{Child, board_of, hole_at};
use super::context::Context;
use super::control::Halt;
use super::cycles::History;
use super::growth::Effort;
use super::prover::Prover;
use super::target::{TooHard, next_target};
use crate::analysis::Scope;
use crate::bounds::Bounds;
use crate::solution::Solution;
use crate::tables::Tables;
use crate::tables::index::BoardIndex;

#[derive(Clone, Copy)]
pub(super) enum Question {
    /// Does the move at this index reach the target?
    Reaches { index: usize, target: i32 },
    /// Which move, if any, starts a short way to gain this much? It is asked only in the tables.
    ///
    /// It also finds the value, by counting down: `need` is the upper bound on the gain, and each
    /// failure lowers that by one.
    Converts { need: i32 },
}

#[derive(Clone, Copy)]
pub(super) enum Answer {
    /// The gain of the move at this index is within these bounds.
    MoveIsWithin { index: usize, bounds: Bounds },
    /// The move from this column starts a short way to gain so much.
    MoveConverts { column: u8, gain: i32 },
    /// No move gains this much.
    NoMoveGains { gain: i32 },
}

/// What has been proved so far of a game that is not over.
pub(crate) struct Root {
    mover: Side,
    /// The mover's lead in the stores. A value is this plus a gain.
    lead: i32,
    scope: Scope,
    /// The most promising first. Among moves that are proved equal, the first is the best.
    moves: Vec<RootMove>,
    /// Whether there is no more to ask about which move converts: it is known, or there is no
    /// choice, or memory ran out.
    is_conversion_settled: bool,
    /// The targets that were too hard for any of the moves.
    too_hard: TooHard,
    /// The nodes searched for this position so far.
    pub nodes: u64,
}

struct RootMove {
    child: Child,
    gain: Bounds,
    /// The gain by static evaluation, to the nearest seed.
    estimate: i32,
    too_hard: TooHard,
}

impl Root {
    /// Starts with what look-ups say of each move, which takes no nodes.
    pub(super) fn new(game: &Game, scope: Scope, context: &Context<'_>) -> Result<Root, Halt> {
        debug_assert!(game.outcome().is_none(), "a root has moves");
        let position = game.position();
        let mover = position.turn();
        let board = board_of(&position);
        let history = History::of(game);

        let mut moves = Vec::new();
        for child in context.sower.moves(board).iter().map(Child::new) {
            moves.push(RootMove {
                child,
                gain: history.look_up_move(context, mover, child)?,
                estimate: context.estimator.move_gain(child),
                too_hard: TooHard::default(),
            });
        }
        moves.sort_by_key(|root_move| Reverse((root_move.estimate, root_move.child.captured)));

        let mut root = Root {
            mover,
            lead: position.stores().lead(mover),
            scope,
            moves,
            is_conversion_settled: false,
            too_hard: TooHard::default(),
            nodes: 0,
        };
        if context.tables.cover(game) {
            let table_gain = context.look_up(BoardIndex::of(board))?.lower;
            if !history.before_latest().may_block(context, mover, table_gain)? {
                root.learn_exact_gain(table_gain);
            }
        }
        Ok(root)
    }

    /// The next question, unless all that is wanted is proved or too hard.
    pub(super) fn next_question(&self, game: &Game, tables: &Tables) -> Option<Question> {
        let gain = self.gain();
        if tables.cover(game) && gain.upper > 0 && !self.is_conversion_settled {
            return Some(Question::Converts { need: gain.upper });
        }
        match self.scope {
            Scope::BestMove => self.question_for_position(),
            Scope::EveryMove => self.question_for_widest_move(),
        }
    }

    /// Chooses a target for the position's gain, and asks it of the first move that may reach it.
    fn question_for_position(&self) -> Option<Question> {
        let estimate = self.moves.first()?.estimate;
        let target = next_target(self.gain(), estimate, &self.too_hard)?;
        let index = self.moves.iter().position(|root_move| root_move.gain.upper >= target)?;
        Some(Question::Reaches { index, target })
    }

    /// Works on the move of which least is known, so that all are narrowed if time runs out.
    fn question_for_widest_move(&self) -> Option<Question> {
        let mut question = None;
        let mut widest = 0;
        for (index, RootMove { gain, estimate, too_hard, .. }) in self.moves.iter().enumerate() {
            if gain.width() > widest
                && let Some(target) = next_target(*gain, *estimate, too_hard)
            {
                question = Some(Question::Reaches { index, target });
                widest = gain.width();
            }
        }
        question
    }

    /// Does the search that a question takes. Several threads may do so at once.
    pub(super) fn answer(
        &self,
        question: Question,
        game: &Game,
        prover: &mut Prover<'_>,
    ) -> Result<Answer, Halt> {
        let history = History::of(game);
        match question {
            Question::Reaches { index, target } => {
                let child = self.moves[index].child;
                let gain = history.search_move(prover, self.mover, child, target)?;
                Ok(Answer::MoveIsWithin { index, bounds: Bounds::from_fail_soft(gain, target) })
            }
            Question::Converts { need } => match history.converting_move(prover, need)? {
                Some(column) => Ok(Answer::MoveConverts { column, gain: need }),
                None => Ok(Answer::NoMoveGains { gain: need }),
            },
        }
    }

    pub(super) fn learn(&mut self, answer: Answer) {
        match answer {
            Answer::MoveIsWithin { index, bounds } => {
                let root_move = &mut self.moves[index];
                root_move.gain = root_move.gain.intersect(bounds);
            }
            Answer::MoveConverts { column, gain } => {
                // It goes first, to be chosen over moves that gain as much but take longer.
                self.moves.sort_by_key(|root_move| root_move.child.column != column);
                self.moves[0].gain.lower = gain;
                self.is_conversion_settled = true;
            }
            Answer::NoMoveGains { gain } => self.cap_moves(gain - 1),
        }
    }

    /// Goes on to other questions, since there is not the memory to answer this one.
    pub(super) fn give_up(&mut self, question: Question) {
        match question {
            Question::Reaches { index, target } => {
                self.moves[index].too_hard.add(target);
                self.too_hard.add(target);
            }
            Question::Converts { .. } => self.is_conversion_settled = true,
        }
    }

    /// A question that is asked in place of one that was given up gets fewer nodes.
    pub(super) fn effort_for(&self, question: Question) -> Effort {
        let given_up = match (question, self.scope) {
            (Question::Reaches { index, .. }, Scope::EveryMove) => &self.moves[index].too_hard,
            _ => &self.too_hard,
        };
        if given_up.is_empty() { Effort::Full } else { Effort::Fallback }
    }

    /// No move beats the position's gain, and if only one can reach it, that one does.
    fn learn_exact_gain(&mut self, gain: i32) {
        self.cap_moves(gain);
        let mut contenders = self.moves.iter_mut().filter(|root_move| root_move.gain.upper == gain);
        if let Some(contender) = contenders.next()
            && contenders.next().is_none()
        {
            contender.gain.lower = gain;
            self.is_conversion_settled = true;
        }
    }

    fn cap_moves(&mut self, upper: i32) {
        for root_move in &mut self.moves {
            root_move.gain.upper = root_move.gain.upper.min(upper);
        }
    }

    /// The position's gain, which is that of its best move.
    fn gain(&self) -> Bounds {
        let best_of = |first: Bounds, second: Bounds| Bounds {
            lower: first.lower.max(second.lower),
            upper: first.upper.max(second.upper),
        };
        self.moves.iter().map(|root_move| root_move.gain).reduce(best_of).expect("a root has moves")
    }

    /// Whether every value that was asked for is exact.
    pub fn is_complete(&self) -> bool {
        match self.scope {
            Scope::BestMove => self.gain().exact().is_some(),
            Scope::EveryMove => self.moves.iter().all(|root_move| root_move.gain.exact().is_some()),
        }
    }

    /// What is proved of the mover's final margin after a move. An illegal one has no bounds.
    pub fn value_after(&self, hole: Hole) -> Bounds {
        match self.moves.iter().find(|root_move| self.hole(root_move) == hole) {
            Some(root_move) => root_move.gain.plus(self.lead),
            None => Bounds::UNKNOWN,
        }
    }

    pub fn solution(&self) -> Solution {
        let mut moves = Vec::new();
        if self.scope == Scope::EveryMove {
            for root_move in &self.moves {
                moves.push((self.hole(root_move), root_move.gain.plus(self.lead)));
            }
            moves.sort_by_key(|(hole, _)| hole.column());
        }
        let gain = self.gain();
        let best = self.moves.iter().find(|root_move| root_move.gain.lower == gain.lower);
        Solution {
            value: gain.plus(self.lead),
            best: best.map(|root_move| self.hole(root_move)),
            moves,
            nodes: self.nodes,
            out_of_memory: !self.too_hard.is_empty() && !self.is_complete(),
        }
    }

    fn hole(&self, root_move: &RootMove) -> Hole {
        hole_at(self.mover, root_move.child.column)
    }
}
