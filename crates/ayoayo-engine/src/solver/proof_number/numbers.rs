//! Proof and disproof numbers, and the guesses that they start from.

use crate::analysis::SEED;
use crate::solver::child::Child;
use crate::solver::context::Context;

// What counts in a first guess, in doublings of the work. These were tuned by coordinate search on
// the nodes that it takes to solve random positions of Ayoayo.

const SEED_ABOVE_TABLES: f32 = 0.4;
/// For each seed by which the estimate is against the result that is to be shown.
const ADVERSE_SEED: f32 = 0.5;
/// The estimate is raised by so many seeds, since trying a move costs less than refuting it.
const OPTIMISM: f32 = 4.5;
/// Each hole that the opponent can play is a branch of the proof.
const NEXT_MOVE: f32 = 0.25;
const QUIET_MOVE: f32 = 0.7;

/// No number is larger, so that no sum overflows and a limit can always be set above it.
const LARGEST: f32 = 1e30;

/// Guesses at the work that is left to show that a target is reached, and to show that it is not.
/// Both are at least 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::solver) struct Numbers {
    pub proof: f32,
    pub disproof: f32,
}

impl Numbers {
    /// As limits, these let a search run until it has the answer.
    pub const UNLIMITED: Numbers = Numbers { proof: f32::INFINITY, disproof: f32::INFINITY };

    #[inline(always)]
    pub fn new(proof: f32, disproof: f32) -> Numbers {
        Numbers { proof: proof.min(LARGEST), disproof: disproof.min(LARGEST) }
    }

    /// The first guess for a move that has not been searched.
    #[inline(always)]
    pub(super) fn guess(context: &Context<'_>, child: Child, target: i32) -> Numbers {
        let surplus = context.estimator.surplus(child, target) as f32 / SEED as f32 + OPTIMISM;
        let seeds_above_tables = child.board_index.seeds - context.tables.seeds();
        let distance = SEED_ABOVE_TABLES * f32::from(seeds_above_tables);
        let mut branching = NEXT_MOVE * child.next_holes() as f32;
        if child.is_quiet() {
            branching += QUIET_MOVE;
        }
        let proof = distance + branching + ADVERSE_SEED * (-surplus).max(0.0);
        let disproof = distance + ADVERSE_SEED * surplus.max(0.0);
        Numbers::new(1.0 + proof.exp2(), 1.0 + disproof.exp2())
    }

    /// The same as the opponent sees them, whose proof is this player's disproof.
    #[inline(always)]
    pub fn swapped(self) -> Numbers {
        Numbers { proof: self.disproof, disproof: self.proof }
    }

    #[inline(always)]
    pub fn is_within(self, limits: Numbers) -> bool {
        self.proof < limits.proof && self.disproof < limits.disproof
    }
}
