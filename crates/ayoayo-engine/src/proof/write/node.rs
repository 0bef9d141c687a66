//! The game as the writer of a proof sees it: from the winner's side, with exact values.

use ayoayo::fast::{Board, Sower};
use ayoayo::{Position, Rules, Side};

use crate::Host;
use crate::solver::{SolveError, Solver};

/// A position, stores included.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Node {
    pub board: Board,
    pub is_winners_turn: bool,
}

impl Node {
    pub fn of(position: &Position, winner: Side) -> Node {
        Node { board: Board::from(position), is_winners_turn: position.turn() == winner }
    }

    /// The winner's store less the loser's.
    pub fn lead(self) -> i32 {
        self.for_winner(self.board.lead())
    }

    /// How many more seeds would give the winner over half of all.
    pub fn seeds_needed(self) -> i32 {
        (i32::from(self.board.seeds()) - self.lead()).div_euclid(2) + 1
    }

    fn for_winner(self, for_mover: i32) -> i32 {
        if self.is_winners_turn { for_mover } else { -for_mover }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub column: usize,
    pub to: Node,
}

pub(super) struct WinningPlay<'a> {
    sower: Sower,
    solver: &'a mut Solver,
    host: &'a dyn Host,
}

impl<'a> WinningPlay<'a> {
    pub fn new(rules: Rules, solver: &'a mut Solver, host: &'a dyn Host) -> WinningPlay<'a> {
        WinningPlay { sower: Sower::new(rules), solver, host }
    }

    /// The winner's final margin under best play, with no history.
    pub fn margin(&mut self, node: Node) -> Result<i32, SolveError> {
        let gain = self.solver.fresh_gain(node.board, self.host)?;
        Ok(node.lead() + node.for_winner(gain))
    }

    pub fn is_over(&self, node: Node) -> bool {
        self.sower.moves(node.board).is_empty()
    }

    /// Every legal move of the loser's, or each of the winner's that keeps the win.
    pub fn moves_in_proof(&mut self, node: Node) -> Result<Vec<Move>, SolveError> {
        let mut moves = Vec::new();
        for played in &self.sower.moves(node.board) {
            let is_winners_turn =
                if played.again { node.is_winners_turn } else { !node.is_winners_turn };
            let to = Node { board: played.board, is_winners_turn };
            let keeps_the_win =
                !node.is_winners_turn || to.seeds_needed() <= 0 || self.margin(to)? > 0;
            if keeps_the_win {
                moves.push(Move { column: played.column, to });
            }
        }
        Ok(moves)
    }
}
