//! PlayStrategy's notation for an Oware board: `4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1`.
//!
//! That is the rows as they are drawn, North's first; the scores; the side to move; and a move
//! number. In a row, `7S` is a hole of seven seeds, and a bare `2` is two empty holes.

use super::notation::{read_seeds, read_stores, read_turn};
use super::{PositionError, Setup};
use crate::catalogue::position as say;
use crate::{BySide, Quoted, Side};

const SEEDS_IN_OWARE: u32 = 48;
const EMPTY_BOARD: &str = "6/6";

/// Whether a text starts with two rows in PlayStrategy's form, be they right or wrong.
pub(crate) fn is_playstrategy(text: &str) -> bool {
    let rows = fields(text).next().unwrap_or_default();
    let Some((top, bottom)) = rows.split_once('/') else { return false };
    // A date or a fraction has a slash too, but neither seeds nor commas.
    let has_holes = rows.contains(['S', 's', ',']) || rows == EMPTY_BOARD;
    has_holes && looks_like_row(top) && looks_like_row(bottom)
}

fn looks_like_row(text: &str) -> bool {
    let starts_with_digit = text.starts_with(|character: char| character.is_ascii_digit());
    starts_with_digit
        && text.chars().all(|character| matches!(character, '0'..='9' | 'S' | 's' | ','))
}

/// In a web address, the fields are parted by underscores.
fn fields(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |character: char| character.is_whitespace() || character == '_';
    text.split(is_separator).filter(|field| !field.is_empty())
}

pub(super) fn read(text: &str) -> Result<Setup, PositionError> {
    let fields: Vec<&str> = fields(text).collect();
    // The move number may be left out.
    let ([rows, south, north, turn] | [rows, south, north, turn, _]) = fields[..] else {
        return Err(PositionError::PlayStrategyFields(fields.len()));
    };
    let (top, bottom) = rows.split_once('/').unwrap_or((rows, ""));
    let south_row = read_row(bottom, Side::South)?;
    let mut north_row = read_row(top, Side::North)?;
    // North's row is drawn from f to a.
    north_row.reverse();

    let mut setup = Setup::default();
    setup.holes[..6].copy_from_slice(&south_row);
    setup.holes[6..].copy_from_slice(&north_row);
    setup.stores = read_stores(BySide { south, north })?;
    setup.turn = read_turn(turn)?;
    // In a finished game it adds the leftovers to the scores, but still draws them on the board.
    if setup.seeds_in_stores() == SEEDS_IN_OWARE {
        setup.holes = [0; 12];
    }
    Ok(setup)
}

/// Reads a row from left to right.
fn read_row(row: &str, side: Side) -> Result<[u8; 6], PositionError> {
    let wrong_length = || PositionError::PlayStrategyRow(side, Quoted::new(row));
    let mut holes = Vec::new();
    for field in row.split(',') {
        let before_suffix = field.strip_suffix(['S', 's']);
        let Some(number) = read_seeds(before_suffix.unwrap_or(field)) else {
            return Err(PositionError::not_seeds(say::hole_of_row(side), field));
        };
        let counts_seeds = before_suffix.is_some();
        if counts_seeds {
            holes.push(number);
        } else {
            holes.extend(std::iter::repeat_n(0, number.into()));
        }
        if holes.len() > 6 {
            return Err(wrong_length());
        }
    }
    holes.try_into().map_err(|_| wrong_length())
}
