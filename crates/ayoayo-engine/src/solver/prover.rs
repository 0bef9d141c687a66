//! Asks whether a board's gain reaches a target, depth first.
//!
//! It never looks at the path that led to a board. It only uses that a board's gain is the worth of
//! its best move, so whatever it stores is true of the board itself.

use std::sync::atomic::Ordering::Relaxed;

use ayoayo::fast::Board;

use super::step::Step;
use super::team::{Halt, Team};
use super::{Bounds, race};
use crate::tables::index::Place;

/// After so many quiet moves in a row, play may be going in circles, which only a race can settle.
const LONGEST_QUIET_RUN: u32 = 32;
/// Threads share out boards with at least this many more seeds than the tables have.
const SHARED_ABOVE_TABLES: u8 = 3;

pub(super) struct Prover<'a> {
    pub team: &'a Team<'a>,
    unreported: u64,
    /// How many unreported nodes it may have.
    allowed: u64,
}

/// A lower bound on a gain if it reaches the target, and otherwise an upper bound. With a lower bound
/// comes the column of a move that forces it, unless the game is over.
#[derive(Clone, Copy)]
pub(super) struct Answer {
    pub gain: i32,
    pub column: Option<u8>,
}

impl<'a> Prover<'a> {
    pub fn new(team: &'a Team<'a>) -> Prover<'a> {
        Prover { team, unreported: 0, allowed: 0 }
    }

    #[inline(always)]
    pub fn count_node(&mut self) -> Result<(), Halt> {
        if self.unreported >= self.allowed {
            self.allowed = self.team.report(std::mem::take(&mut self.unreported))?;
        }
        self.unreported += 1;
        Ok(())
    }

    /// What is known of a board's gain without playing a move.
    #[inline(always)]
    pub fn look_up(&self, place: Place) -> Result<Bounds, Halt> {
        Ok(match self.team.tables.layer(place.seeds) {
            Some(layer) => Bounds::around(layer.gain(place.index)?, 0),
            None => self.team.known.get(place.rank()).and(Bounds::around(0, place.seeds.into())),
        })
    }

    #[inline(always)]
    pub fn prefetch(&self, place: Place) {
        match self.team.tables.layer(place.seeds) {
            Some(layer) => layer.prefetch(place.index),
            None => self.team.known.prefetch(place.rank()),
        }
    }

    /// A lower bound on a move's worth if it reaches the target, and otherwise an upper bound.
    pub fn worth(&mut self, step: Step, target: i32) -> Result<i32, Halt> {
        self.follow(step, target, 0)
    }

    /// Tries a board's moves, whatever is known of the board itself.
    pub fn choose(&mut self, board: Board, target: i32) -> Result<Answer, Halt> {
        self.try_moves(board, Place::of(board), target, 0)
    }

    #[inline(always)]
    fn follow(&mut self, step: Step, target: i32, quiet_run: u32) -> Result<i32, Halt> {
        let (target, rank) = (step.next_target(target), step.place.rank());
        if let Some(gain) = self.look_up(step.place)?.answer(target) {
            return Ok(step.worth(gain));
        }
        let quiet_run = if step.is_quiet() { quiet_run + 1 } else { 0 };
        let gain = if quiet_run > LONGEST_QUIET_RUN {
            if race::reaches(self, step.board, target)? { target } else { target - 1 }
        } else {
            self.try_moves(step.board, step.place, target, quiet_run)?.gain
        };
        self.team.known.put(rank, Bounds::from_answer(gain, target));
        Ok(step.worth(gain))
    }

    fn try_moves(
        &mut self,
        board: Board,
        place: Place,
        target: i32,
        quiet_run: u32,
    ) -> Result<Answer, Halt> {
        self.count_node()?;
        let moves = self.team.sower.moves(board);
        if moves.is_empty() {
            return Ok(Answer { gain: self.team.sower.final_lead(board), column: None });
        }
        let mut steps = [Step::default(); 6];
        for (step, played) in steps.iter_mut().zip(moves.iter()) {
            *step = Step::new(played);
            self.prefetch(step.place);
        }
        let (mut best, mut open) = (i32::MIN, 0);
        for at in 0..moves.len() {
            let step = steps[at];
            match step.bounds(self.look_up(step.place)?).answer(target) {
                Some(gain) if gain >= target => return Ok(Answer::by(step, gain)),
                Some(gain) => best = best.max(gain),
                None => (steps[open], open) = (step, open + 1),
            }
        }
        let steps = &mut steps[..open];
        self.team.order.sort(steps);
        let is_shared = place.seeds >= self.team.tables.seeds() + SHARED_ABOVE_TABLES;
        let mut put_off = 0;
        for turn in 0..2 * open {
            let (at, is_last_call) = (turn % open, turn >= open);
            if is_last_call && put_off >> at & 1 == 0 {
                continue;
            }
            let (step, rank) = (steps[at], steps[at].place.rank());
            let claim = self.team.claim(rank).filter(|_| is_shared);
            if let Some(claim) = claim {
                // The first move usually decides, so every thread helps with that one.
                if at > 0 && !is_last_call && claim.load(Relaxed) == rank {
                    put_off |= 1 << at;
                    continue;
                }
                claim.store(rank, Relaxed);
            }
            let gain = self.follow(step, target, quiet_run)?;
            claim.inspect(|claim| claim.store(0, Relaxed));
            if gain >= target {
                return Ok(Answer::by(step, gain));
            }
            best = best.max(gain);
        }
        Ok(Answer { gain: best, column: None })
    }
}

impl Answer {
    fn by(step: Step, gain: i32) -> Answer {
        Answer { gain, column: Some(step.column) }
    }
}

impl Drop for Prover<'_> {
    fn drop(&mut self) {
        self.team.nodes.fetch_add(self.unreported, Relaxed);
    }
}
