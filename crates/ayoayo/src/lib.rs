#![doc = include_str!("../README.md")]

mod event;
pub mod fast;
mod game;
mod hole;
mod move_list;
mod move_text;
mod numbering;
mod outcome;
pub mod perft;
mod position;
mod quoted;
pub mod record;
mod reference;
mod rules;
mod setup;
mod side;
#[cfg(feature = "serde")]
mod state;

pub use event::{CaptureReason, Event, NoCaptureReason};
pub use game::Game;
pub use hole::{Hole, HoleSet};
pub use move_list::MoveListError;
pub use numbering::{Numbering, UnknownNumbering};
pub use outcome::{EarlyEnd, EndReason, Outcome};
pub use position::{IllegalMove, Position, PositionError};
pub use quoted::Quoted;
pub use rules::{Rule, RuleOption, Rules, RulesError, Variant};
pub use setup::Setup;
pub use side::{BySide, Side};
#[cfg(feature = "serde")]
pub use state::State;

/// The most seeds that a position may hold, holes and stores together.
pub const MAX_SEEDS: u8 = 72;

/// A relay that has not stopped after this many laps is endless, and its move is illegal.
pub const MAX_LAPS: u32 = 4096;

/// Nearly every relay is shorter than this, so none is checked for a loop any sooner.
const FIRST_LOOP_CHECK: u32 = 32;
