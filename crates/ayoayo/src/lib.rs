#![doc = include_str!("../README.md")]

mod catalogue;
mod event;
pub mod fast;
mod game;
mod games;
mod hole;
mod hole_set;
mod illegal_move;
mod match_score;
pub mod message;
mod move_list;
mod move_text;
mod numbering;
mod outcome;
pub mod perft;
mod position;
mod punctuation;
mod quoted;
pub mod record;
mod reference;
mod rules;
mod series;
mod setup;
mod side;
#[cfg(feature = "serde")]
mod wire;

pub use event::{CaptureReason, Event, NoCaptureReason};
pub use game::Game;
pub use games::{Games, GamesError, StepResult};
pub use hole::{Hole, ParseHoleError};
pub use hole_set::{HoleSet, HoleSetIter};
pub use illegal_move::IllegalMove;
pub use match_score::MatchScore;
pub use message::Message;
pub use move_text::MoveListError;
pub use numbering::{Numbering, UnknownNumbering};
pub use outcome::{EarlyEnd, EndReason, Outcome};
pub use position::Position;
pub use quoted::Quoted;
pub use rules::{Rule, RuleOption, Rules, RulesError, Variant};
pub use series::Series;
pub use setup::{PositionError, Setup};
pub use side::{BySide, ParseSideError, Side};
#[cfg(feature = "typescript")]
#[doc(hidden)]
pub use wire::typescript;
#[cfg(feature = "serde")]
pub use wire::{GameText, ReplayError, State};

/// The most seeds that a position may hold, holes and stores together.
pub const MAX_SEEDS: u8 = 72;

/// A relay that has not stopped after this many laps is endless, and its move is illegal.
pub const MAX_LAPS: u32 = 4096;

/// Nearly every relay is shorter than this, so none is checked for a loop any sooner.
const FIRST_LOOP_CHECK: u32 = 32;
