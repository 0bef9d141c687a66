//! One thread's search: does a gain reach a target?
//!
//! An answer is a fail-soft bound: a lower bound on the gain if it reaches the target, and an upper
//! bound if not. Nothing here allows for the game's earlier positions: for that, see
//! [`History`](super::cycles::History).

use ayoayo::fast::Board;

use super::child::Child;
use super::context::Context;
use super::control::{Halt, NodeCounter};
use super::cutoff::BoardResult;
use super::{alpha_beta, proof_number};
use crate::tables::index::BoardIndex;

pub(super) struct Prover<'a> {
    pub context: &'a Context<'a>,
    pub nodes: NodeCounter<'a>,
}

impl<'a> Prover<'a> {
    pub fn new(context: &'a Context<'a>) -> Prover<'a> {
        Prover { context, nodes: NodeCounter::new(&context.control) }
    }

    /// A fail-soft bound on a move's gain.
    pub fn search_move(&mut self, child: Child, target: i32) -> Result<i32, Halt> {
        if let Some(gain) = self.context.look_up_move(child)?.decide(target) {
            return Ok(gain);
        }
        let board_gain = self.search_and_store(child.board, child.board_target(target))?;
        Ok(child.move_gain(board_gain))
    }

    /// The column of a move whose gain reaches the target, if the board has one.
    pub fn find_move(&mut self, board: Board, target: i32) -> Result<Option<u8>, Halt> {
        Ok(self.search_board(board, target)?.cutoff)
    }

    /// A fail-soft bound on a board's gain, which is stored too.
    pub fn search_and_store(&mut self, board: Board, target: i32) -> Result<i32, Halt> {
        let gain = self.search_board(board, target)?.gain;
        self.context.store(BoardIndex::of(board), gain, target);
        Ok(gain)
    }

    /// Tries a board's moves, whatever is stored for the board itself.
    fn search_board(&mut self, board: Board, target: i32) -> Result<BoardResult, Halt> {
        if self.context.tables.rules().can_repeat() {
            proof_number::search(self, board, target)
        } else {
            alpha_beta::search(self, board, target)
        }
    }
}
