//! Finds how an attacker who can win does it, without repeating a position.
//!
//! Knowing the gains is not enough for that. A quiet move can keep the gain and still lead back to
//! where it came from, or into one of the game's earlier positions. So the attacker's winning quiet
//! moves become the edges of an arena, along with the defender's quiet replies, and the attractor
//! picks moves that make progress and avoid the forbidden vertices.
//!
//! Who wins in this arena depends on what is forbidden, so none of that is stored.

use ayoayo::fast::Board;
use rustc_hash::FxHashMap;

use super::arena::{Arena, Expansion, Vertex};
use super::attractor::Attractor;
use super::quiet_play;
use super::roles::Role;
use crate::bounds::Bounds;
use crate::solver::child::Child;
use crate::solver::control::{Halt, NodeCounter};
use crate::solver::prover::Prover;
use crate::solver::working_memory::{Reservation, WorkingMemory};

/// What a strategy must do.
#[derive(Clone, Copy)]
pub(super) struct Goal<'f> {
    /// The seeds that the attacker must gain.
    pub need: i32,
    /// The vertices that play must never reach.
    pub forbidden: &'f [Vertex],
    /// The strategy may end at a move that is known to give the attacker this much, since nothing
    /// forbidden can block such a gain. With `None`, it lists every move up to the capture.
    pub unblockable_gain: Option<i32>,
}

impl Goal<'_> {
    /// Whether these bounds on the attacker's gain meet the goal, with no need to play on.
    fn is_assured_by(self, gain: Bounds) -> bool {
        self.unblockable_gain.is_some_and(|unblockable| gain.lower >= unblockable.max(self.need))
    }
}

/// The attacker's move on each board that the defender can steer play to.
pub(in crate::solver) struct Strategy<'a> {
    columns: FxHashMap<Board, u8>,
    _memory: Reservation<'a>,
}

impl<'a> Strategy<'a> {
    pub fn column(&self, board: Board) -> Option<u8> {
        self.columns.get(&board).copied()
    }

    fn of(attractor: &Attractor<'_>, memory: &'a WorkingMemory) -> Result<Strategy<'a>, Halt> {
        let mut columns = FxHashMap::default();
        let mut reservation = memory.reservation();
        reservation.reserve(&mut columns, attractor.winning_moves().count())?;
        columns.extend(attractor.winning_moves());
        Ok(Strategy { columns, _memory: reservation })
    }
}

/// A strategy that meets the goal from `start`, if there is one.
///
/// If the defender moves first, the attacker must be able to win from `start` with nothing
/// forbidden. Then the same holds at every vertex of the arena.
pub(super) fn find_strategy<'a>(
    prover: &mut Prover<'a>,
    start: Vertex,
    goal: Goal<'_>,
) -> Result<Option<Strategy<'a>>, Halt> {
    let context = prover.context;
    let attempts: &[Candidates] = if context.is_in_tables(start.board.seeds()) {
        // The tables know every winning move, so there is no search to be saved.
        &[Candidates::All]
    } else {
        &[Candidates::Proved, Candidates::All]
    };
    for &candidates in attempts {
        let mut attractor = Attractor::new(&context.memory, goal.forbidden)?;
        let mut arena = StrategyArena { prover, goal, candidates };
        if attractor.solve(&mut arena, start)? == Role::Attacker {
            return Ok(Some(Strategy::of(&attractor, &context.memory)?));
        }
    }
    Ok(None)
}

/// Which of the attacker's winning moves a strategy may use.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Candidates {
    /// Those that stored bounds prove, and the first that the search finds. This is cheap and
    /// usually enough, but to fail with them proves nothing.
    Proved,
    /// All of them, which takes a search of every move.
    All,
}

struct StrategyArena<'s, 'a> {
    prover: &'s mut Prover<'a>,
    goal: Goal<'s>,
    candidates: Candidates,
}

impl<'a> Arena<'a> for StrategyArena<'_, 'a> {
    fn expand(&mut self, vertex: Vertex) -> Result<Expansion, Halt> {
        let context = self.prover.context;
        let children = quiet_play::children(context, vertex);
        if children.is_empty() {
            return Ok(quiet_play::game_over(context, vertex, self.goal.need));
        }
        match vertex.mover {
            Role::Attacker => self.expand_attacker(vertex, &children),
            Role::Defender => self.expand_defender(vertex, &children),
        }
    }

    fn nodes(&mut self) -> &mut NodeCounter<'a> {
        &mut self.prover.nodes
    }
}

impl StrategyArena<'_, '_> {
    /// A capture that secures the gain wins outright. A quiet move that keeps it is an edge.
    fn expand_attacker(&mut self, vertex: Vertex, children: &[Child]) -> Result<Expansion, Halt> {
        let need = self.goal.need;
        let found_by_search = match self.candidates {
            Candidates::Proved => self.prover.find_move(vertex.board, need)?,
            Candidates::All => None,
        };

        let mut moves = Vec::new();
        for &child in children {
            let bounds = self.prover.context.look_up_move(child)?;
            let is_candidate = match (bounds.decide(need), self.candidates) {
                (Some(gain), _) => gain >= need,
                (None, Candidates::Proved) => found_by_search == Some(child.column),
                (None, Candidates::All) => self.prover.search_move(child, need)? >= need,
            };
            if !is_candidate {
                continue;
            }
            if !child.is_quiet() || self.goal.is_assured_by(bounds) {
                return Ok(Expansion::MoverWins(Some(child.column)));
            }
            moves.push(quiet_play::quiet_move(vertex, child));
        }
        Ok(Expansion::Moves(moves))
    }

    /// With nothing forbidden, every move of the defender's loses. The only hope is a quiet one
    /// that leads, sooner or later, to a forbidden vertex.
    fn expand_defender(&self, vertex: Vertex, children: &[Child]) -> Result<Expansion, Halt> {
        let mut moves = Vec::new();
        for &child in children.iter().filter(|child| child.is_quiet()) {
            let attacker_gain = self.prover.context.look_up_move(child)?.negated();
            if !self.goal.is_assured_by(attacker_gain) {
                moves.push(quiet_play::quiet_move(vertex, child));
            }
        }
        Ok(Expansion::Moves(moves))
    }
}
