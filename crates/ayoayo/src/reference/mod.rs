//! The rules, seed by seed. Everything in [`crate::fast`] is tested against this.

mod capture;
mod ending;
mod legality;
mod sowing;

pub(crate) use ending::{hand_out, outcome};
pub(crate) use legality::{has_move, play};
pub(crate) use sowing::sow;
