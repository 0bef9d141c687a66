//! The tables that an engine plays with: any that it was given, and small ones of its own.

use std::num::NonZeroUsize;
use std::time::Duration;

use ayoayo::{Game, Rules, Variant};

use crate::host::Until;
use crate::search::Request;
use crate::tables::{TableError, Tables};
use crate::{Host, Limits};

/// These take 13 MB, and only a search of many seconds can afford them.
const MOST_BUILT: u8 = 16;
/// For a search with no limit of nodes or time, or one so shallow that it will not use them.
const BUILT_AT_ONCE: u8 = 10;
const SHALLOW_DEPTH: u32 = 16;
/// Building may take so many sixteenths of a search. Near the end, and always in the relay games,
/// which get there in a few moves, most errors come from misjudging long endings with few seeds.
const SHARE_NEAR_THE_END: u32 = 11;
const SHARE_OTHERWISE: u32 = 1;
pub(crate) const NEAR_THE_END: u8 = 20;
/// A build that runs over is given up here.
const LARGEST_SHARE: u32 = 13;

pub(crate) struct Endgame {
    tables: Option<Tables>,
    /// What a board took to build, when that was last measured.
    pace: Duration,
    /// It builds no larger table than this.
    most_seeds: u8,
}

/// The part of their limits that earlier searches did not need. A limit that they lack is `None`.
#[derive(Clone, Copy, Default)]
pub(crate) struct Savings {
    nodes: Option<u64>,
    time: Option<Duration>,
}

impl Savings {
    /// Adds what is left of a search's limits.
    pub fn add(&mut self, limits: Limits, nodes: u64, time: Duration) {
        if let Some(limit) = limits.nodes {
            let saved = self.nodes.unwrap_or(0);
            self.nodes = Some(saved.saturating_add(limit.saturating_sub(nodes)));
        }
        if let Some(limit) = limits.time {
            let saved = self.time.unwrap_or_default();
            self.time = Some(saved.saturating_add(limit.saturating_sub(time)));
        }
    }
}

impl Endgame {
    pub fn new(tables: Option<Tables>) -> Endgame {
        Endgame { tables, pace: Duration::from_nanos(150), most_seeds: MOST_BUILT }
    }

    pub fn tables(&self, rules: Rules) -> Option<&Tables> {
        self.tables.as_ref().filter(|tables| tables.are_for(rules))
    }

    /// The tables for these rules, in place of any for others.
    pub fn tables_mut(&mut self, rules: Rules) -> Option<&mut Tables> {
        if self.tables(rules).is_none() {
            *self = Endgame::new(Some(Tables::guide(rules).ok()?));
        }
        self.tables.as_mut()
    }

    /// Whether a search can afford the next table.
    pub fn is_due(&mut self, request: Request<'_>, host: &dyn Host) -> bool {
        let Request { game, limits, .. } = request;
        let is_shallow = limits.depth.is_some_and(|depth| depth <= SHALLOW_DEPTH);
        let most_seeds =
            if limits.bound_work() && !is_shallow { MOST_BUILT } else { BUILT_AT_ONCE };
        let Some(boards) = self.boards_in_next_table(game, most_seeds) else { return false };
        let has_relays = matches!(game.rules().variant(), Variant::Ayoayo | Variant::Endodoi);
        let is_near_the_end = has_relays || game.position().seeds_on_board() <= NEAR_THE_END;
        let share = if is_near_the_end { SHARE_NEAR_THE_END } else { SHARE_OTHERWISE };
        // The smaller tables together have about as many boards again.
        let has_nodes = |nodes: u64| 2 * u64::from(boards) <= nodes / 16 * u64::from(share);
        let has_time = |time: Duration| host.elapsed() + self.pace * boards <= time / 16 * share;
        limits.nodes.is_none_or(has_nodes) && limits.time.is_none_or(has_time)
    }

    /// Builds what a search can afford. They last, so a game's later moves get larger ones.
    pub fn grow(&mut self, request: Request<'_>, host: &dyn Host) -> Result<(), TableError> {
        let deadline = request.limits.time.map(|time| time / 16 * LARGEST_SHARE);
        while self.is_due(request, host) {
            if !self.build_next(request.threads, &Until(host, deadline))? {
                break;
            }
        }
        Ok(())
    }

    /// Builds the exact tables that savings pay for, at a node for each board.
    pub fn grow_from_savings(
        &mut self,
        game: &Game,
        savings: &mut Savings,
        threads: NonZeroUsize,
        host: &dyn Host,
    ) -> Result<(), TableError> {
        let has_any = savings.nodes.is_some() || savings.time.is_some();
        if !has_any || !self.tables_mut(game.rules()).is_some_and(|tables| tables.are_exact()) {
            return Ok(());
        }
        while let Some(boards) = self.boards_in_next_table(game, MOST_BUILT)
            && savings.nodes.is_none_or(|nodes| u64::from(boards) <= nodes)
            && savings.time.is_none_or(|time| self.pace * boards <= time)
        {
            let started = host.elapsed();
            let deadline = savings.time.map(|time| started.saturating_add(time));
            let is_built = self.build_next(threads, &Until(host, deadline))?;
            let taken = host.elapsed().saturating_sub(started);
            savings.nodes = savings.nodes.map(|nodes| nodes - u64::from(boards));
            savings.time = savings.time.map(|time| time.saturating_sub(taken));
            if !is_built {
                break;
            }
        }
        Ok(())
    }

    /// The size of the next table, if it would be of use in this game and is not too large.
    fn boards_in_next_table(&mut self, game: &Game, most_seeds: u8) -> Option<u32> {
        let next = self.tables_mut(game.rules())?.seeds() + 1;
        let most_seeds = most_seeds.min(self.most_seeds).min(game.position().seeds_on_board());
        (next <= most_seeds).then(|| Tables::boards(next) as u32)
    }

    /// Says whether there were the time and the memory for it.
    fn build_next(&mut self, threads: NonZeroUsize, host: &dyn Host) -> Result<bool, TableError> {
        let Some(tables) = &mut self.tables else { return Ok(false) };
        let seeds = tables.seeds() + 1;
        let started = host.elapsed();
        let built = tables.build(seeds, threads, host);
        let pace = host.elapsed().saturating_sub(started) / Tables::boards(seeds) as u32;
        match built {
            Ok(()) => self.pace = pace,
            Err(TableError::Stopped) => self.pace = 2 * self.pace.max(pace),
            Err(TableError::Memory(_)) => self.most_seeds = seeds - 1,
            Err(error) => return Err(error),
        }
        Ok(tables.seeds() == seeds)
    }
}
