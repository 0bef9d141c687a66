//! Exact answers where play can go round a cycle of quiet moves.
//!
//! # The problem
//!
//! A repetition ends the game, and nobody gains any more. Plain alpha-beta would score one as 0 and
//! store the results above it. But those results depend on the path, and are wrong when the same
//! board is reached by another. This is the graph-history interaction problem.
//!
//! ```text
//!   South captures 2  <--  P  <-->  Q        South moves at P and S,
//!                          ^                 and North at Q and R.
//!                          |                 Every other move is quiet.
//!                          R  <-->  S
//! ```
//!
//! A search from P tries Q, finds that North's only move repeats P, and stores 0 for Q. Yet in a
//! game that comes to Q first, North must move to P and South captures 2.
//!
//! # The answer
//!
//! A board's gain is defined with no history: play may go on for ever, and then gains nothing. So
//! every question has an *attacker*, who needs to gain some seeds and must force a capture, or
//! an end of the game, that secures them. The *defender* is content with endless play ([`roles`]).
//! That is a reachability game. The attacker wins it from just the vertices in the *attractor* of
//! those ways out, which [`attractor`] computes on an explicit graph. If South needs 2, the
//! attractor is P and Q. North wins R and S by staying on their cycle.
//!
//! Being in the attractor is a fact about the graph, and no path comes into it. So [`gain`] stores
//! it for each board that the graph decided.
//!
//! The real game, which stops at the first repetition, has the same winner from a fresh start. An
//! attacker who wins can always move to a vertex that joined the attractor earlier, and so never
//! repeats one. A defender who wins loses nothing by a repetition.
//!
//! # The game's earlier positions
//!
//! A game under way is no fresh start. If South has just played from P to Q, North's reply repeats
//! P, and South gains nothing. Earlier positions can only hurt the attacker, and only until the
//! next capture. So for the root's moves, [`history`] proves the attacker's wins again. It finds a
//! [`strategy`] on a graph that reaches as far as that capture, in which those positions count for
//! the defender. That result depends on the path, and is never stored.
//!
//! `docs/solver.md` takes the example step by step.

mod arena;
mod attractor;
mod gain;
mod graph;
mod history;
mod quiet_play;
mod roles;
mod strategy;

pub(super) use gain::decide_gain;
pub(super) use history::History;
pub(super) use strategy::Strategy;
