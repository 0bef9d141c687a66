//! The endgame tables that an engine plays with: any that it was given, and small ones that it
//! builds as it goes. They last from move to move, so a game's later moves get larger ones.

use std::path::Path;
use std::time::Duration;

use ayoayo::{Game, MAX_SEEDS, Rules};

use crate::Host;
use crate::budget::Share;
use crate::budget::policy::{self, Savings, TableCost};
use crate::tables::{TableError, Tables};

/// What a board is expected to take to build, until that has been measured.
const FIRST_TIME_PER_BOARD: Duration = Duration::from_nanos(150);

pub(super) struct Endgame {
    tables: Option<Tables>,
    /// The same tables with their files mapped, as they were when that was asked for.
    mapped: Option<Tables>,
    /// What a board took to build, when that was last measured.
    time_per_board: Duration,
    /// No larger table is built, by the caller's wish or because the system had no memory for it.
    most_seeds: u8,
}

impl Default for Endgame {
    fn default() -> Endgame {
        Endgame {
            tables: None,
            mapped: None,
            time_per_board: FIRST_TIME_PER_BOARD,
            most_seeds: MAX_SEEDS,
        }
    }
}

/// How an attempt to build a table ended.
#[derive(PartialEq, Eq)]
enum Build {
    Finished,
    /// There was not the time or the memory.
    GivenUp,
}

impl Endgame {
    pub fn with_tables(tables: Tables) -> Endgame {
        Endgame { tables: Some(tables), ..Endgame::default() }
    }

    pub fn set_most_seeds(&mut self, seeds: u8) {
        self.most_seeds = seeds;
    }

    pub fn tables(&self, rules: Rules) -> Option<&Tables> {
        self.tables.as_ref().filter(|tables| tables.are_for(rules))
    }

    /// The same tables with their files mapped, unless more have been built since.
    pub fn mapped_tables(&self, rules: Rules) -> Option<&Tables> {
        let seeds = self.tables(rules)?.seeds();
        self.mapped.as_ref().filter(|mapped| mapped.seeds() == seeds)
    }

    /// The tables for look-ups. If they are mapped, what is worked out from them is void once a
    /// file [has changed](Self::changed_file).
    pub fn quickest_tables(&self, rules: Rules) -> Option<&Tables> {
        self.mapped_tables(rules).or(self.tables(rules))
    }

    /// # Safety
    ///
    /// As for [`Tables::mapped`].
    #[cfg(not(target_family = "wasm"))]
    pub unsafe fn map_files(&mut self) {
        let Some(tables) = &self.tables else { return };
        // SAFETY: the caller has promised the same.
        self.mapped = unsafe { tables.mapped(Tables::DEFAULT_CACHE_LIMIT) };
    }

    pub fn changed_file(&self) -> Option<&Path> {
        self.mapped.as_ref()?.changed_file()
    }

    pub fn unmap_files(&mut self) {
        self.mapped = None;
    }

    pub fn tables_mut(&mut self, rules: Rules) -> Option<&mut Tables> {
        self.tables.as_mut().filter(|tables| tables.are_for(rules))
    }

    /// Whether the game's present position is in the tables.
    pub fn covers(&self, game: &Game) -> bool {
        self.tables.as_ref().is_some_and(|tables| tables.cover(game))
    }

    /// Starts empty tables in place of any for other rules, if these rules can have tables.
    pub fn switch_to(&mut self, rules: Rules) {
        if self.tables(rules).is_none()
            && let Ok(empty) = Tables::guide(rules)
        {
            *self = Endgame::with_tables(empty);
        }
    }

    /// Whether a search with this share should build a table first.
    pub fn can_grow(&self, game: &Game, share: Share<'_>) -> bool {
        self.next_table(game).is_some_and(|cost| policy::can_afford_table(share, game, cost))
    }

    /// Builds the tables that a search with this share can afford.
    pub fn grow(&mut self, game: &Game, share: Share<'_>) -> Result<(), TableError> {
        while !share.is_cancelled() && self.can_grow(game, share) {
            if self.build_next(policy::table_building(share))? == Build::GivenUp {
                break;
            }
        }
        Ok(())
    }

    /// Builds the tables that savings can pay for, if they are exact. Others prove nothing.
    pub fn grow_from_savings(
        &mut self,
        game: &Game,
        savings: &mut Savings,
        share: Share<'_>,
    ) -> Result<(), TableError> {
        if !self.tables(game.rules()).is_some_and(Tables::are_exact) {
            return Ok(());
        }
        while let Some(cost) = self.next_table(game)
            && savings.can_afford(cost)
            && policy::has_memory_for(share, cost)
        {
            let started = share.elapsed();
            let build = self.build_next(savings.table_building(share))?;
            savings.pay(TableCost { time: share.elapsed().saturating_sub(started), ..cost });
            if build == Build::GivenUp {
                break;
            }
        }
        Ok(())
    }

    /// What the next table is expected to cost, if it would be of use in this game.
    fn next_table(&self, game: &Game) -> Option<TableCost> {
        let tables = self.tables(game.rules())?;
        let seeds = tables.seeds() + 1;
        if seeds > game.position().seeds_on_board() || seeds > self.most_seeds {
            return None;
        }
        let boards = Tables::boards(seeds);
        let time = self.time_per_board.saturating_mul(saturate(boards));
        Some(TableCost { seeds, boards, time, bytes: tables.memory_to_build(seeds) })
    }

    fn build_next(&mut self, share: Share<'_>) -> Result<Build, TableError> {
        let tables = self.tables.as_mut().expect("only tables that exist have a next one");
        let seeds = tables.seeds() + 1;
        let started = share.elapsed();
        let result = tables.build_next(share.memory().table_bytes, share.threads(), &share);
        let time_taken = share.elapsed().saturating_sub(started);
        let time_per_board = time_taken / saturate(Tables::boards(seeds));
        match result {
            Ok(()) => {
                self.time_per_board = time_per_board;
                Ok(Build::Finished)
            }
            Err(TableError::Stopped) => {
                // How much longer it needed is unknown. Doubling keeps each later search from
                // failing in the same way.
                self.time_per_board = self.time_per_board.max(time_per_board).saturating_mul(2);
                Ok(Build::GivenUp)
            }
            Err(TableError::Memory(_)) => {
                self.most_seeds = seeds - 1;
                Ok(Build::GivenUp)
            }
            Err(error) => Err(error),
        }
    }
}

/// A `Duration` is multiplied and divided by a `u32`. No table that an engine builds has more boards.
fn saturate(boards: u64) -> u32 {
    u32::try_from(boards).unwrap_or(u32::MAX)
}
