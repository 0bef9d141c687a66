//! The project's own notation for a board: `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`.

use std::fmt;

use super::{PositionError, Setup};
use crate::catalogue::position as say;
use crate::punctuation::is_dash;
use crate::{BySide, Hole, Quoted, Side};

/// Twelve holes, two stores and the side to move.
const FIELDS: usize = 15;

pub(super) fn write(setup: &Setup, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    for (seeds, uur) in setup.holes.iter().zip(setup.uurs) {
        let owner = match uur {
            Some(Side::South) => "s",
            Some(Side::North) => "n",
            None => "",
        };
        write!(f, "{seeds}{owner}-")?;
    }
    let turn = match setup.turn {
        Side::South => 'S',
        Side::North => 'N',
    };
    write!(f, "{}-{}-{turn}", setup.stores.south, setup.stores.north)
}

pub(super) fn read(text: &str) -> Result<Setup, PositionError> {
    let fields: Vec<&str> = text.split(is_dash).map(str::trim).collect();
    let Ok(fields) = <[&str; FIELDS]>::try_from(&fields[..]) else {
        return Err(PositionError::FieldCount(fields.len()));
    };
    let [holes @ .., south, north, turn] = fields;

    let mut setup = Setup::default();
    for (hole, field) in Hole::ALL.into_iter().zip(holes) {
        let digits = field.strip_suffix(['s', 'S', 'n', 'N']).unwrap_or(field);
        let uur_owner = &field[digits.len()..];
        let Some(seeds) = read_seeds(digits) else {
            return Err(PositionError::not_seeds(say::hole(hole), field));
        };
        setup.holes[hole.index()] = seeds;
        setup.uurs[hole.index()] = read_side(uur_owner);
    }
    setup.stores = read_stores(BySide { south, north })?;
    setup.turn = read_turn(turn)?;
    Ok(setup)
}

pub(super) fn read_stores(fields: BySide<&str>) -> Result<BySide<u8>, PositionError> {
    let mut stores = BySide::default();
    for side in Side::ALL {
        let Some(seeds) = read_seeds(fields[side]) else {
            return Err(PositionError::not_seeds(say::store(side), fields[side]));
        };
        stores[side] = seeds;
    }
    Ok(stores)
}

pub(super) fn read_turn(field: &str) -> Result<Side, PositionError> {
    read_side(field).ok_or_else(|| PositionError::Turn(Quoted::new(field)))
}

pub(super) fn read_seeds(digits: &str) -> Option<u8> {
    // Rust's own parser would take a plus sign.
    if digits.starts_with('+') {
        return None;
    }
    digits.parse().ok()
}

fn read_side(text: &str) -> Option<Side> {
    match text {
        "S" | "s" => Some(Side::South),
        "N" | "n" => Some(Side::North),
        _ => None,
    }
}
