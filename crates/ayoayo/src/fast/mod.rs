//! Fast move generation, for search, perft and tables.
//!
//! A [`Board`] is sixteen bytes seen from the mover's side. A [`Sower`] picks the routines for a
//! rule set and a processor once, then plays every legal move of a board, or of many boards at a
//! time. It gives the same results as [`Position`](crate::Position), but reports no events and
//! knows nothing of repetition.
//!
//! ```
//! use ayoayo::Position;
//! use ayoayo::fast::{Board, Sower};
//!
//! let position = Position::default();
//! let moves = Sower::new(position.rules()).moves(Board::from(&position));
//! // After a move, the board is seen from the opponent's side.
//! let captures: Vec<i32> = moves.iter().map(|played| -played.board.lead()).collect();
//! assert_eq!(captures, [1, 6, 6, 6, 0, 0]);
//! ```

// The layers are `data`, `kernel`, `backend` and `sower`, and each imports only those before it.
// docs/sowing.md is a guide to them.
mod backend;
mod data;
mod kernel;
mod sower;
#[cfg(test)]
mod tests;

pub use backend::Backend;
pub use data::batch::Batch;
pub use data::board::Board;
pub use data::moves::{Moves, MovesIter, Played};
pub use sower::Sower;
