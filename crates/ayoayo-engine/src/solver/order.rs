//! Move ordering for [alpha-beta](super::alpha_beta).
//!
//! At most boards of a proof, nearly any move reaches the target. So the order is less about which
//! move is best than about which is cheapest to prove.

use super::child::Child;
use super::estimator::Estimator;
use crate::analysis::SEED;
use crate::row::COLUMNS;

// What counts in a move's priority, in hundredths of a seed. These were tuned by coordinate search
// on the nodes that it takes to solve Kalah's openings.

/// A move with this much surplus is all but sure to reach the target.
const SAFE_SURPLUS: i32 = 200;
/// Each seed of surplus past that still shortens the proof a little.
const SPARE_SEED: i32 = 30;
/// A proof is cheaper with fewer seeds left.
const CAPTURED_SEED: i32 = 30;
const ANY_CAPTURE: i32 = 70;
/// Moving again leaves the opponent no choices that the proof must answer.
const MOVING_AGAIN: i32 = 150;
/// Each hole that can be played next is a branch of the proof.
const NEXT_MOVE: i32 = -30;

/// Gives each child its surplus, and sorts them, highest priority first.
#[inline]
pub(super) fn sort(children: &mut [Child], target: i32, estimator: &Estimator) {
    let mut priorities = [0; COLUMNS];
    for (child, slot) in children.iter_mut().zip(&mut priorities) {
        child.surplus = estimator.surplus(*child, target);
        *slot = priority(*child);
    }
    // An insertion sort.
    for unsorted in 1..children.len() {
        let child = children[unsorted];
        let priority = priorities[unsorted];
        let mut index = unsorted;
        while index > 0 && priorities[index - 1] < priority {
            priorities[index] = priorities[index - 1];
            children[index] = children[index - 1];
            index -= 1;
        }
        priorities[index] = priority;
        children[index] = child;
    }
}

#[inline(always)]
fn priority(child: Child) -> i32 {
    let spare = (child.surplus - SAFE_SURPLUS).max(0);
    child.surplus.min(SAFE_SURPLUS)
        + SPARE_SEED * spare / SEED
        + CAPTURED_SEED * child.captured
        + ANY_CAPTURE * i32::from(!child.is_quiet())
        + MOVING_AGAIN * i32::from(child.again)
        + NEXT_MOVE * child.next_holes()
}
