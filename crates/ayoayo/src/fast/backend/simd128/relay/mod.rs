//! The 128-bit version of [`FacingRelay`](crate::fast::kernel::relay::FacingRelay).
//!
//! [`state`] sows one relay without a branch. Each lap waits on the one before, so [`one_board`] and
//! [`many_boards`] sow several relays in turn, to hide that latency.

pub(super) mod many_boards;
pub(super) mod one_board;
mod state;
pub(super) mod tables;
