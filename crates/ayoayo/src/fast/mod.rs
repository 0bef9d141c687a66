//! The tuned twin of the rules, for search, perft and tables.
//!
//! A [`Board`] is sixteen bytes seen from the mover's side. A [`Sower`] picks the routines for a
//! rule set and a processor once, then plays every legal move of a board, or of many boards at a
//! time. It reports no events and knows nothing of repetition.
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

mod backend;
mod batch;
mod board;
mod fours;
mod kernel;
mod moves;
mod one_lap;
mod relay;
mod sower;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use backend::Backend;
pub use batch::Batch;
pub use board::Board;
pub use moves::{Moves, Played};
pub use sower::Sower;
