//! Checks the table of a layer, trusting only those of smaller layers.
//!
//! It plays moves with the seed-by-seed rules and keeps no bounds, so it does not share the faults
//! that a build may have. There are two checks, and a table that passes both is exact.
//!
//! 1. [`consistency`]: each gain is that of the board's best move (the Bellman equation).
//! 2. [`forcing`]: whoever gains can force play out of the layer. The first check alone would let a
//!    cycle of boards promise each other a gain that nobody ever takes.

mod consistency;
mod forcing;
mod under_test;

use std::num::NonZeroUsize;
use std::sync::Arc;

use ayoayo::Rules;

use super::error::TableError;
use super::layer::Layer;
use crate::Host;
use under_test::LayerUnderTest;

/// Checks the last of `layers`, which are by seed count.
pub(super) fn largest_layer(
    rules: Rules,
    layers: &[Arc<Layer>],
    threads: NonZeroUsize,
    host: &dyn Host,
) -> Result<(), TableError> {
    let layer = LayerUnderTest::new(rules, layers);
    let pending = consistency::check(&layer, threads, host)?;
    forcing::check(&layer, &pending, threads, host)
}

#[cfg(test)]
mod tests {
    use ayoayo::fast::Board;
    use ayoayo::{Position, Setup};

    use super::*;
    use crate::host::NeverStops;
    use crate::tables::Tables;
    use crate::tables::boards::Boards;
    use crate::tables::index::{self, BoardIndex};
    use crate::tables::pack::pack;

    const ONE: NonZeroUsize = NonZeroUsize::MIN;

    fn awari(seeds: u8) -> Tables {
        let mut tables = Tables::new("awari".parse().unwrap()).unwrap();
        tables.build(seeds, ONE, &NeverStops).unwrap();
        tables
    }

    fn gains_of_largest_layer(tables: &Tables) -> Vec<i8> {
        let layer = tables.layer(tables.seeds()).unwrap();
        (0..index::count(tables.seeds())).map(|index| layer.gain(index).unwrap() as i8).collect()
    }

    /// Why the tables fail if their largest layer has these gains.
    fn complaint(tables: &Tables, gains: &[i8]) -> String {
        let gain_at = |index| gains[index as usize];
        let wrong = pack(tables.rules, tables.seeds(), ONE, &NeverStops, gain_at).unwrap();
        let mut layers = tables.layers.clone();
        *layers.last_mut().unwrap() = Arc::new(wrong);
        largest_layer(tables.rules, &layers, ONE, &NeverStops).unwrap_err().to_string()
    }

    #[test]
    fn one_wrong_entry_is_found() {
        let tables = awari(5);
        let mut gains = gains_of_largest_layer(&tables);
        gains[1234] = if gains[1234] == 1 { 3 } else { 1 };
        assert!(complaint(&tables, &gains).contains("the best that can be played"));
    }

    #[test]
    fn a_board_that_is_listed_under_another_index_is_found() {
        let tables = awari(3);
        let layer = LayerUnderTest::new(tables.rules, &tables.layers);
        let board = layer.boards.cursor_at(7).advance_to(7);
        let position = layer.position(board);
        assert!(layer.check_index(7, &position).is_ok());
        assert!(layer.check_index(8, &position).unwrap_err().to_string().contains("listed at 8"));
    }

    /// The gain of a board's best move, if the largest layer of `tables` had these gains.
    fn best_move_gain(tables: &Tables, gains: &[i8], board: Board) -> Option<i8> {
        let position = Position::new(tables.rules, Setup::new(board.holes())).unwrap();
        let move_gains = position.successors().map(|(_, after)| match after.stores().south {
            0 => -gains[BoardIndex::of(Board::from(&after)).index as usize],
            taken => taken as i8 - tables.gain(&after).unwrap().unwrap() as i8,
        });
        move_gains.max()
    }

    /// Value iteration that starts from random gains, and not from 0, may settle on wrong ones.
    fn consistent_but_wrong_gains(tables: &Tables, rng: &mut fastrand::Rng) -> Option<Vec<i8>> {
        const MOST_SWEEPS: usize = 40;
        let right = gains_of_largest_layer(tables);
        let boards = Boards::new(tables.seeds());
        let seeds = tables.seeds() as i8;
        let mut gains: Vec<i8> = right.iter().map(|_| rng.i8(-seeds..=seeds)).collect();
        for _ in 0..MOST_SWEEPS {
            let before = gains.clone();
            let mut cursor = boards.cursor_at(0);
            for index in 0..gains.len() {
                let board = cursor.advance_to(index as u64);
                gains[index] = best_move_gain(tables, &gains, board).unwrap_or(right[index]);
            }
            if gains == before {
                return (gains != right).then_some(gains);
            }
        }
        None
    }

    #[test]
    fn gains_that_agree_but_only_cycle_are_found() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut found = 0;
        for seeds in 2..=6 {
            let tables = awari(seeds);
            for _ in 0..8 {
                let Some(gains) = consistent_but_wrong_gains(&tables, &mut rng) else { continue };
                assert!(complaint(&tables, &gains).contains("cannot be forced"));
                found += 1;
            }
        }
        assert!(found > 0);
    }
}
