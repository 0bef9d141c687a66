//! The undecided moves of one board, and which of them to search next.

use super::numbers::Numbers;
use crate::row::COLUMNS;
use crate::solver::busy::BusyBoards;
use crate::solver::child::Child;

/// A move is searched until its proof number is this many times the next best. Coming back for
/// each small change would spend most of the time on the way down. This is the "1 + ε trick".
const SWITCHING_RATIO: f32 = 1.3;
/// A move's limits are at least this many times its numbers. So its search either reaches the
/// board's disproof limit, which ends the board's, or raises its proof number, which is bounded.
const LEAST_GROWTH: f32 = 1.05;
/// A move that another thread is busy with seems this many times dearer.
const BUSY_FACTOR: f32 = 4.0;

#[derive(Clone, Copy, Default)]
pub(super) struct OpenMove {
    pub child: Child,
    /// For the player who makes the move.
    pub numbers: Numbers,
}

#[derive(Default)]
pub(super) struct OpenMoves {
    moves: [OpenMove; COLUMNS],
    len: usize,
}

/// The move to search next.
pub(super) struct Choice {
    pub index: usize,
    pub child: Child,
    /// The search comes back when either of the move's numbers reaches its limit.
    pub limits: Numbers,
}

impl OpenMoves {
    #[inline(always)]
    pub fn push(&mut self, open_move: OpenMove) {
        self.moves[self.len] = open_move;
        self.len += 1;
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn remove(&mut self, index: usize) {
        self.len -= 1;
        self.moves[index] = self.moves[self.len];
    }

    pub fn update(&mut self, index: usize, numbers: Numbers) {
        self.moves[index].numbers = numbers;
    }

    /// The board's numbers. One move is enough to prove it, and a disproof needs them all.
    #[inline(always)]
    pub fn numbers(&self) -> Numbers {
        let mut proof = f32::INFINITY;
        let mut disproof = 0.0;
        for OpenMove { numbers, .. } in &self.moves[..self.len] {
            proof = proof.min(numbers.proof);
            disproof += numbers.disproof;
        }
        Numbers::new(proof, disproof)
    }

    /// The move that seems cheapest to prove. Its limits are where another would seem cheaper, or
    /// where the board's numbers would reach `board_limits`.
    #[inline(always)]
    pub fn choose(&self, board_limits: Numbers, busy: &BusyBoards) -> Choice {
        let mut index = 0;
        let mut lowest = f32::INFINITY;
        let mut second_lowest = f32::INFINITY;
        for (other_index, other) in self.moves[..self.len].iter().enumerate() {
            let is_busy = busy.contains(other.child.board_index.rank());
            let proof = other.numbers.proof * if is_busy { BUSY_FACTOR } else { 1.0 };
            second_lowest = second_lowest.min(proof.max(lowest));
            if proof < lowest {
                lowest = proof;
                index = other_index;
            }
        }

        let OpenMove { child, numbers } = self.moves[index];
        let others_disproof = self.numbers().disproof - numbers.disproof;
        let proof_limit = board_limits.proof.min(second_lowest * SWITCHING_RATIO);
        let disproof_limit = board_limits.disproof - others_disproof;
        let limits = Numbers {
            proof: proof_limit.max(numbers.proof * LEAST_GROWTH),
            disproof: disproof_limit.max(numbers.disproof * LEAST_GROWTH),
        };
        Choice { index, child, limits }
    }
}
