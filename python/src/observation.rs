//! A position as a row of numbers, seen from one side.
//!
//! ```text
//! 0..6     that side's holes, by column     12   its store
//! 6..12    the other side's holes           13   the other store
//! 14..20   1 where that side owns the pair of uurs at this column of its row
//! 20..26   1 where the other side does
//! ```
//!
//! The row ends at 14 unless the rules have uurs.

use ayoayo::fast::Board;
use ayoayo::{Hole, MAX_SEEDS, Position, Rules, Setup, Side};

pub const COLUMNS: usize = 6;
const HOLES: usize = 2 * COLUMNS;
const HOLES_AND_STORES: usize = HOLES + 2;

pub fn size(rules: Rules) -> usize {
    if rules.has_uurs() { HOLES_AND_STORES + 2 * COLUMNS } else { HOLES_AND_STORES }
}

/// Fills a row of the rules' [`size`], from the side of the board's mover.
#[inline]
pub fn write(board: Board, row: &mut [i8]) {
    row[..HOLES].copy_from_slice(&board.holes().map(u8::cast_signed));
    row[HOLES..HOLES_AND_STORES].copy_from_slice(&board.stores().map(u8::cast_signed));
    for (owner, flags) in row[HOLES_AND_STORES..].chunks_exact_mut(COLUMNS).enumerate() {
        let uurs = board.uurs()[owner];
        for (column, flag) in flags.iter_mut().enumerate() {
            *flag = i8::from(uurs & (1 << column) != 0);
        }
    }
}

/// The position that a row shows, with South as the side to move, or what is wrong with the row.
pub fn read(rules: Rules, row: &[i64]) -> Result<Position, String> {
    if row.len() != size(rules) {
        let wanted = size(rules);
        let given = row.len();
        return Err(format!("an observation of {rules} has {wanted} numbers, not {given}"));
    }
    let mut setup = Setup::default();
    for (hole, &number) in setup.holes.iter_mut().zip(row) {
        *hole = seeds(number)?;
    }
    setup.stores.south = seeds(row[HOLES])?;
    setup.stores.north = seeds(row[HOLES + 1])?;
    for (owner, flags) in Side::ALL.into_iter().zip(row[HOLES_AND_STORES..].chunks(COLUMNS)) {
        place_uurs(&mut setup, owner, flags)?;
    }
    Position::new(rules, setup).map_err(|error| error.to_string())
}

fn seeds(number: i64) -> Result<u8, String> {
    match u8::try_from(number) {
        Ok(seeds) if seeds <= MAX_SEEDS => Ok(seeds),
        _ => Err(format!("a hole or a store holds 0 to {MAX_SEEDS} seeds, not {number}")),
    }
}

fn place_uurs(setup: &mut Setup, owner: Side, flags: &[i64]) -> Result<(), String> {
    for (hole, &flag) in Hole::row(Side::South).into_iter().zip(flags) {
        match flag {
            0 => {}
            1 if setup.uurs[hole.index()].is_some() => {
                return Err(format!("both sides own the uurs of column {}", hole.column()));
            }
            1 => {
                setup.uurs[hole.index()] = Some(owner);
                setup.uurs[hole.facing().index()] = Some(owner);
            }
            _ => return Err(format!("the flag of an uur is 0 or 1, not {flag}")),
        }
    }
    Ok(())
}
