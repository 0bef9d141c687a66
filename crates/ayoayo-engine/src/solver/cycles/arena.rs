//! The arena of a reachability game: its vertices, and the moves between them.

use ayoayo::fast::Board;

use super::roles::Role;
use crate::solver::control::{Halt, NodeCounter};

/// A board with empty stores, and who is to move on it. A board is seen from the mover's side, so
/// the same one can arise with either player to move, as two vertices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Vertex {
    pub board: Board,
    pub mover: Role,
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub column: u8,
    pub to: Vertex,
}

/// What a look at a vertex's moves shows.
pub(super) enum Expansion {
    /// The mover wins outright by the move from this column, or with none if the game is over.
    MoverWins(Option<u8>),
    /// The result depends on where these moves lead. If there are none, the mover has lost.
    Moves(Vec<Move>),
}

/// A game whose vertices are revealed one at a time, as the attractor needs them.
pub(super) trait Arena<'a> {
    fn expand(&mut self, vertex: Vertex) -> Result<Expansion, Halt>;

    /// Where the work is counted, and told when to halt.
    fn nodes(&mut self) -> &mut NodeCounter<'a>;
}
