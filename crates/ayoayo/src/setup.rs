use std::fmt;
use std::str::FromStr;

use crate::{BySide, Hole, PositionError, Quoted, Side};

/// An editable board that may not be valid. [`Position::new`](crate::Position::new) checks it.
///
/// Its notation is holes A to F, holes a to f, South's store, North's store and the side to move:
/// `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`. An uur carries its owner, as in `2s` or `5n`. PlayStrategy's
/// form, `4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1`, is read too, with spaces or `_`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The seeds in each hole, by [`Hole::index`].
    pub holes: [u8; 12],
    /// The owner of each hole that is an uur, by [`Hole::index`].
    pub uurs: [Option<Side>; 12],
    /// The captured seeds.
    pub stores: BySide<u8>,
    /// The side to move.
    pub turn: Side,
}

impl Setup {
    /// These holes, with empty stores and South to move.
    pub fn new(holes: [u8; 12]) -> Setup {
        Setup { holes, uurs: [None; 12], stores: BySide::default(), turn: Side::South }
    }

    pub(crate) fn row_is_empty(&self, side: Side) -> bool {
        self.holes.as_chunks().0[side as usize] == [0; 6]
    }

    pub(crate) fn seeds_on_board(&self) -> u32 {
        self.holes.iter().map(|&seeds| u32::from(seeds)).sum()
    }

    pub(crate) fn total_seeds(&self) -> u32 {
        self.seeds_on_board() + u32::from(self.stores.south) + u32::from(self.stores.north)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (seeds, uur) in self.holes.iter().zip(self.uurs) {
            let owner = uur.map_or("", |owner| BySide { south: "s", north: "n" }[owner]);
            write!(f, "{seeds}{owner}-")?;
        }
        let turn = BySide { south: 'S', north: 'N' }[self.turn];
        write!(f, "{}-{}-{turn}", self.stores.south, self.stores.north)
    }
}

impl FromStr for Setup {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Setup, PositionError> {
        if text.contains('/') { read_playstrategy(text) } else { read_dashes(text) }
    }
}

/// Messaging apps and word processors turn hyphens into these.
pub(crate) fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '\u{2010}'..='\u{2014}' | '\u{2212}')
}

fn read_dashes(text: &str) -> Result<Setup, PositionError> {
    let fields: Vec<&str> = text.split(is_dash).map(str::trim).collect();
    let [holes @ .., south, north, turn] =
        <[&str; 15]>::try_from(fields).map_err(|fields| PositionError::FieldCount(fields.len()))?;
    let mut setup = Setup::new([0; 12]);
    for (hole, field) in Hole::ALL.into_iter().zip(holes) {
        let count = field.strip_suffix(['s', 'S', 'n', 'N']).unwrap_or(field);
        setup.holes[hole.index()] = read_seeds(count, field, format_args!("hole {hole}"))?;
        setup.uurs[hole.index()] = read_side(&field[count.len()..]);
    }
    read_stores_and_turn(setup, [south, north, turn])
}

/// Whether a text starts with two rows in PlayStrategy's form, be they right or wrong.
pub(crate) fn is_playstrategy(text: &str) -> bool {
    let rows = playstrategy_fields(text).next().unwrap_or_default();
    let is_row = |row: &str| {
        row.starts_with(|letter: char| letter.is_ascii_digit())
            && row.bytes().all(|byte| byte.is_ascii_digit() || b"Ss,".contains(&byte))
    };
    // A date or a fraction has neither seeds nor commas, and an empty board is 6/6.
    let has_holes = rows.contains(['S', 's', ',']) || rows == "6/6";
    has_holes && rows.split_once('/').is_some_and(|(top, bottom)| is_row(top) && is_row(bottom))
}

/// In an address, they are parted by underscores.
fn playstrategy_fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter.is_whitespace() || letter == '_')
        .filter(|field| !field.is_empty())
}

fn read_playstrategy(text: &str) -> Result<Setup, PositionError> {
    const SEEDS_IN_OWARE: u32 = 48;
    let fields: Vec<&str> = playstrategy_fields(text).collect();
    let ([rows, south, north, turn] | [rows, south, north, turn, _]) = fields[..] else {
        return Err(PositionError::PlayStrategyFields(fields.len()));
    };
    let (top, bottom) = rows.split_once('/').unwrap_or((rows, ""));
    let mut setup = Setup::new([0; 12]);
    setup.holes[..6].copy_from_slice(&read_playstrategy_row(bottom, Side::South)?);
    setup.holes[6..].copy_from_slice(&read_playstrategy_row(top, Side::North)?);
    setup.holes[6..].reverse();
    let mut setup = read_stores_and_turn(setup, [south, north, turn])?;
    // In a finished game it adds the leftovers to the scores, but still draws them on the board.
    if setup.total_seeds() - setup.seeds_on_board() == SEEDS_IN_OWARE {
        setup.holes = [0; 12];
    }
    Ok(setup)
}

/// Reads a row as it is drawn, where `7S` is seven seeds and a bare `2` is two empty holes.
fn read_playstrategy_row(row: &str, side: Side) -> Result<[u8; 6], PositionError> {
    let wrong_length = || PositionError::PlayStrategyRow(side, Quoted::new(row));
    let mut holes = Vec::new();
    for field in row.split(',') {
        let count = field.strip_suffix(['S', 's']).unwrap_or(field);
        let number = read_seeds(count, field, format_args!("a hole of {side}'s row"))?;
        if count.len() < field.len() {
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

fn read_stores_and_turn(mut setup: Setup, fields: [&str; 3]) -> Result<Setup, PositionError> {
    for (side, field) in Side::ALL.into_iter().zip(fields) {
        setup.stores[side] = read_seeds(field, field, format_args!("{side}'s store"))?;
    }
    setup.turn = read_side(fields[2]).ok_or_else(|| PositionError::Turn(Quoted::new(fields[2])))?;
    Ok(setup)
}

fn read_seeds(digits: &str, field: &str, place: fmt::Arguments<'_>) -> Result<u8, PositionError> {
    let seeds = digits.parse().ok().filter(|_| !digits.starts_with('+'));
    seeds.ok_or_else(|| PositionError::Seeds { place: place.to_string(), text: Quoted::new(field) })
}

fn read_side(text: &str) -> Option<Side> {
    match text {
        "S" | "s" => Some(Side::South),
        "N" | "n" => Some(Side::North),
        _ => None,
    }
}
