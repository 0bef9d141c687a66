//! The vector version of [`FacingRelay`](crate::fast::kernel::relay::FacingRelay).
//!
//! [`relays`] sows a relay in each lane. [`one_board`] uses it for the six moves of a board, and
//! [`many_boards`] for a batch.

mod holes;
pub(super) mod many_boards;
pub(super) mod one_board;
mod queue;
mod relays;
