//! `ayo serve --build-tables`: builds Ayoayo's tables beside a running server, which uses each one as
//! soon as it is on disk. A build that is cut off resumes at the next start.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::thread::{self, available_parallelism};
use std::time::Duration;

use anyhow::{Context, Result};
use ayoayo::Rules;
use ayoayo_engine::tables::Folder;
use ayoayo_engine::{Host, Status};

use crate::monitor::Monitor;
use crate::options::TablesOption;
use crate::resources;

pub struct TableBuild {
    folder: Folder,
    seeds: u8,
}

impl TableBuild {
    /// Fails if the machine has no room for it.
    pub fn plan(tables: &TablesOption, seeds: u8) -> Result<TableBuild> {
        let mut folder = tables.folder(Rules::default())?;
        resources::make_room_for_build(&mut folder, seeds)?;
        Ok(TableBuild { folder, seeds })
    }

    pub fn start(self) -> Result<()> {
        let thread = thread::Builder::new().name("tables".into());
        thread.spawn(move || self.run()).context("cannot start to build the tables")?;
        Ok(())
    }

    fn run(self) {
        let TableBuild { folder, seeds } = self;
        resources::lower_thread_priority();
        // One core is left for the games.
        let cores = available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = NonZeroUsize::new(cores - 1).unwrap_or(NonZeroUsize::MIN);
        let host = LoggingMonitor { monitor: Monitor::with_table_bar(seeds), logged: 0.into() };
        let built = folder.build(seeds, threads, &host);
        host.monitor.clear();

        if let Err(error) = built {
            tracing::error!(%error, "cannot build the tables");
            return;
        }
        tracing::info!(seeds, "the tables are ready");
        // A terminal shows no such line of the log.
        if io::stderr().is_terminal() {
            let _ = writeln!(io::stderr(), "The tables to {seeds} seeds are ready.");
        }
    }
}

/// Shows a bar at a terminal, and elsewhere logs each table as it is begun.
struct LoggingMonitor {
    monitor: Monitor,
    /// The seeds of the last table that was logged.
    logged: AtomicU8,
}

impl Host for LoggingMonitor {
    fn elapsed(&self) -> Duration {
        self.monitor.elapsed()
    }

    fn status(&self, status: Status<'_>) {
        if let Status::Building(seeds, _) = status
            && self.logged.swap(seeds, Relaxed) != seeds
        {
            tracing::info!(seeds, "building a table");
        }
        self.monitor.status(status);
    }
}
