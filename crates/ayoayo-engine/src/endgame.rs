//! The tables that an engine plays with: any that it was given, and small ones of its own.

use std::time::Duration;

use ayoayo::Rules;

use crate::host::Until;
use crate::search::Request;
use crate::tables::{TableError, Tables};
use crate::Host;

/// These take under half a second and 2 MB.
pub(crate) const MOST_BUILT: u8 = 12;
/// For a search with no limit of nodes or time.
const BUILT_AT_ONCE: u8 = 9;
/// Building may take one part in so many of a search, or half if that reaches the position itself.
const SHARE: u32 = 12;

#[derive(Default)]
pub(crate) struct Endgame {
    tables: Option<Tables>,
    /// How long the latest seed count took to build.
    last_build: Duration,
}

impl Endgame {
    pub fn new(tables: Tables) -> Endgame {
        Endgame { tables: Some(tables), last_build: Duration::ZERO }
    }

    pub fn tables(&self, rules: Rules) -> Option<&Tables> {
        self.tables.as_ref().filter(|tables| tables.are_for(rules))
    }

    /// The tables for these rules, in place of any for others.
    pub fn tables_mut(&mut self, rules: Rules) -> Option<&mut Tables> {
        if self.tables(rules).is_none() {
            *self = Endgame::new(Tables::guide(rules).ok()?);
        }
        self.tables.as_mut()
    }

    /// Builds what a search can afford. They last, so a game's later moves get larger ones.
    pub fn grow(&mut self, request: Request<'_>, host: &dyn Host) -> Result<(), TableError> {
        let (seeds, limits) = (request.game.position().seeds_on_board(), request.limits);
        let share = if seeds <= MOST_BUILT { 2 } else { crate::evaluation::params()[13].max(0) as u32 + SHARE };
        let mut last_build = self.last_build;
        let Some(tables) = self.tables_mut(request.game.rules()) else { return Ok(()) };
        for next in tables.seeds() + 1..=seeds.min(MOST_BUILT) {
            let (boards, started) = (Tables::boards(next), host.elapsed());
            let expected = last_build.mul_f64(boards as f64 / Tables::boards(next - 1) as f64);
            let affordable = limits.nodes.is_none_or(|nodes| boards <= nodes / u64::from(share))
                && limits.time.is_none_or(|time| started + expected <= time / share)
                && (limits.nodes.is_some() || limits.time.is_some() || next <= BUILT_AT_ONCE);
            if !affordable {
                break;
            }
            let deadline = Until(host, limits.time.map(|time| time / 4 * 3));
            match tables.build(next, request.threads, &deadline) {
                Err(TableError::Stopped) => break,
                built => built?,
            }
            last_build = host.elapsed().saturating_sub(started);
        }
        self.last_build = last_build;
        Ok(())
    }
}
