//! The tables that an engine plays with: any that it was given, and small ones of its own.

use std::time::Duration;

use ayoayo::{Rules, Variant};

use crate::Host;
use crate::host::Until;
use crate::search::Request;
use crate::tables::{TableError, Tables};

/// These take 13 MB, and only a search of many seconds can afford them.
const MOST_BUILT: u8 = 16;
/// For a search with no limit of nodes or time.
const BUILT_AT_ONCE: u8 = 10;
/// Building may take so many sixteenths of a search. Near the end, and always in the relay games,
/// which get there in a few moves, most errors come from misjudging long endings with few seeds.
const SHARE_NEAR_THE_END: u32 = 11;
const SHARE_OTHERWISE: u32 = 1;
const NEAR_THE_END: u8 = 20;
/// A build that runs over is given up here.
const LARGEST_SHARE: u32 = 13;

pub(crate) struct Endgame {
    tables: Option<Tables>,
    /// What a board took to build, when that was last measured.
    pace: Duration,
}

impl Endgame {
    pub fn new(tables: Option<Tables>) -> Endgame {
        Endgame { tables, pace: Duration::from_nanos(150) }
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

    /// Builds what a search can afford. They last, so a game's later moves get larger ones.
    pub fn grow(&mut self, request: Request<'_>, host: &dyn Host) -> Result<(), TableError> {
        let (seeds, limits) = (request.game.position().seeds_on_board(), request.limits);
        let has_relays =
            matches!(request.game.rules().variant(), Variant::Ayoayo | Variant::Endodoi);
        let share =
            if has_relays || seeds <= NEAR_THE_END { SHARE_NEAR_THE_END } else { SHARE_OTHERWISE };
        let is_limited = limits.nodes.is_some() || limits.time.is_some();
        let most = seeds.min(if is_limited { MOST_BUILT } else { BUILT_AT_ONCE });
        loop {
            let (pace, started) = (self.pace, host.elapsed());
            let Some(tables) = self.tables_mut(request.game.rules()).filter(|it| it.seeds() < most)
            else {
                return Ok(());
            };
            let next = tables.seeds() + 1;
            let boards = Tables::boards(next) as u32;
            if limits.nodes.is_some_and(|nodes| u64::from(boards) > nodes / 32 * u64::from(share))
                || limits.time.is_some_and(|time| started + pace * boards > time / 16 * share)
            {
                return Ok(());
            }
            let built = tables.build(
                next,
                request.threads,
                &Until(host, limits.time.map(|it| it / 16 * LARGEST_SHARE)),
            );
            self.pace = host.elapsed().saturating_sub(started) / boards;
            match built {
                Err(TableError::Stopped) => {
                    self.pace = 2 * self.pace.max(pace);
                    return Ok(());
                }
                built => built?,
            }
        }
    }
}
