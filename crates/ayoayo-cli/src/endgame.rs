//! The sizes of endgame tables, and which players are worth building them for.

use ayoayo_engine::Level;
use ayoayo_engine::tables::Tables;

/// An engine that is to play a whole game builds tables to this many seeds, in about a second.
pub const SEEDS_FOR_A_GAME: u8 = 12;

/// Whether a level reads tables. The weaker ones would leave them unused.
pub fn is_used_at(level: Level) -> bool {
    level == Level::TOP
}

/// The boards in all the tables of up to this many seeds, the empty board included.
pub fn boards_up_to(seeds: u8) -> u64 {
    (0..=seeds).map(Tables::boards).sum()
}
