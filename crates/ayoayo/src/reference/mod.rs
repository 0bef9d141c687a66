//! The rules, seed by seed. This is their definition, for any combination of parts, and everything
//! in [`crate::fast`] is tested against it.

mod capture;
mod ending;
mod legality;
mod move_in_progress;
mod sowing;

pub(crate) use ending::{outcome, share_leftovers};
pub(crate) use legality::{has_move, play};
pub(crate) use sowing::sow;
