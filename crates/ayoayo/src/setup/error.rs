//! What can be wrong with a position.

use crate::catalogue::position as say;
use crate::message::Argument;
use crate::{Hole, MAX_SEEDS, Message, Quoted, Rules, Side};

/// Why a position was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum PositionError {
    /// The text does not have fifteen parts.
    FieldCount(usize),
    /// A hole or store is not a number of seeds.
    Seeds {
        /// The hole or store, in English.
        place: String,
        /// What stands there.
        text: Quoted,
    },
    /// The side to move is neither `S` nor `N`.
    Turn(Quoted),
    /// A position in PlayStrategy's form has too few or too many parts.
    PlayStrategyFields(usize),
    /// A row in PlayStrategy's form does not have six holes.
    PlayStrategyRow(Side, Quoted),
    /// There are more than [`MAX_SEEDS`] seeds.
    TooManySeeds(u32),
    /// There is an uur in a rule set that has none.
    UurNotAllowed(Hole, Rules),
    /// An uur does not face an uur of the same owner.
    UnpairedUur(Hole),
}

impl PositionError {
    pub(super) fn not_seeds(place: Message, text: &str) -> PositionError {
        PositionError::Seeds { place: place.to_string(), text: Quoted::new(text) }
    }

    /// What it prints, for translating.
    pub fn message(&self) -> Message {
        match self {
            PositionError::FieldCount(count) => say::field_count(*count),
            PositionError::Seeds { place, text } => {
                say::not_seeds(place_called(place), text, MAX_SEEDS)
            }
            PositionError::Turn(text) => say::not_a_turn(text),
            PositionError::PlayStrategyFields(count) => say::playstrategy_field_count(*count),
            PositionError::PlayStrategyRow(side, row) => say::playstrategy_row(*side, row),
            PositionError::TooManySeeds(seeds) => say::too_many_seeds(*seeds, MAX_SEEDS),
            PositionError::UurNotAllowed(hole, rules) => say::uur_not_allowed(*hole, *rules),
            PositionError::UnpairedUur(hole) => say::unpaired_uur(*hole, hole.facing()),
        }
    }
}

/// The place that prints as `english`. The error's public field holds only the English.
fn place_called(english: &str) -> Argument {
    let mut places = Vec::from(Hole::ALL.map(say::hole));
    places.extend(Side::ALL.map(say::store));
    places.extend(Side::ALL.map(say::hole_of_row));
    match places.into_iter().find(|place| place.to_string() == english) {
        Some(place) => place.into(),
        None => english.into(),
    }
}
