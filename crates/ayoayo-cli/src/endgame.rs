//! The sizes of endgame tables.

use ayoayo_engine::tables::Tables;

/// `ayo match` and `ayo uci` prepare tables to this many seeds for a game, in about a second.
pub const SEEDS_FOR_A_GAME: u8 = 12;

/// The boards in all the tables of up to this many seeds, the empty board included.
pub fn boards_up_to(seeds: u8) -> u64 {
    (0..=seeds).map(Tables::boards).sum()
}
