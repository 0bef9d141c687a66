//! `ayo serve`: runs the server until Ctrl-C, or exports the web app.

mod table_build;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use ayoayo_server::{AsyncServer, Config, ServeError};
use tokio::runtime::Runtime;
use tracing::Level;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};

use crate::options::{self, TablesOption};
use crate::terminal::progress;
use crate::{files, terminal};
use table_build::TableBuild;

/// Lines of the log that may wait for its reader. Any more are dropped.
const MAX_UNWRITTEN_LOG_LINES: usize = 4096;

/// For the flags' defaults.
fn defaults() -> Config {
    Config::new(PathBuf::new())
}

#[derive(clap::Parser)]
pub struct Options {
    /// The address to listen on; 0.0.0.0 lets in other devices on the network
    #[arg(long, default_value_t = defaults().host)]
    host: String,

    /// With 0, any that is free
    #[arg(long, value_name = "N", default_value_t = Config::DEFAULT_PORT)]
    port: u16,

    /// The database of online games and competitions [default: in the platform's data folder]
    #[arg(long, value_name = "FILE")]
    db: Option<PathBuf>,

    /// The address that invitations give, as in https://example.org/ayo
    #[arg(long, value_name = "URL")]
    public_url: Option<String>,

    #[command(flatten)]
    tables: TablesOption,

    /// Build Ayoayo's tables in the background, to prove positions with. The default, 22 seeds,
    /// takes 236 MB and a minute or two
    #[arg(long, value_name = "SEEDS", num_args = 0..=1, default_missing_value = "22", value_parser = options::seeds())]
    build_tables: Option<u8>,

    /// Prove no positions for visitors, even with tables on disk
    #[arg(long, conflicts_with = "build_tables")]
    no_solve: bool,

    /// Do not open the browser
    #[arg(long)]
    no_open: bool,

    /// Do not let invitations be listed as open challenges
    #[arg(long)]
    no_challenges: bool,

    /// Serve nothing, but write the app and its endgame tables into this folder, for any static host
    #[arg(long, value_name = "DIR", exclusive = true)]
    export: Option<PathBuf>,

    /// How many proxies stand in front, each adding to X-Forwarded-For
    #[arg(long, value_name = "N", default_value_t = 0, help_heading = "Limits")]
    proxies: usize,

    /// In a request's body or a socket's message
    #[arg(long, value_name = "N", default_value_t = defaults().max_message_bytes, help_heading = "Limits")]
    max_message_bytes: usize,

    /// At once, from everyone
    #[arg(long, value_name = "N", default_value_t = defaults().max_connections, help_heading = "Limits")]
    max_connections: usize,

    /// At once, from one address
    #[arg(long, value_name = "N", default_value_t = defaults().max_client_connections, help_heading = "Limits")]
    max_client_connections: usize,

    /// Created in an hour, from one address
    #[arg(long, value_name = "N", default_value_t = defaults().max_client_games, help_heading = "Limits")]
    max_client_games: u32,

    /// Seconds until an invitation that nobody takes expires [default: a week]
    #[arg(long, value_name = "S", value_parser = options::seconds, help_heading = "Limits")]
    invitation_life: Option<Duration>,

    /// Seconds until a joined game in which nobody moves expires [default: 30 days]
    #[arg(long, value_name = "S", value_parser = options::seconds, help_heading = "Limits")]
    unplayed_life: Option<Duration>,

    /// Seconds for a first move, in an invitation's game that has a clock [default: a day]
    #[arg(long, value_name = "S", value_parser = options::seconds, help_heading = "Limits")]
    first_move_wait: Option<Duration>,

    /// Competitions in the database
    #[arg(long, value_name = "N", default_value_t = defaults().max_events, help_heading = "Limits")]
    max_events: usize,

    /// Competitions created in an hour, from one address
    #[arg(long, value_name = "N", default_value_t = defaults().max_client_events, help_heading = "Limits")]
    max_client_events: u32,

    /// Wrong codes tried in an hour, from one address
    #[arg(long, value_name = "N", default_value_t = defaults().max_client_guesses, help_heading = "Limits")]
    max_client_guesses: u32,

    /// Seconds spent on proofs in an hour, for one address [default: 900]
    #[arg(long, value_name = "S", value_parser = options::seconds, help_heading = "Limits")]
    max_client_solving: Option<Duration>,
}

pub fn run(options: Options) -> Result<()> {
    match &options.export {
        Some(folder) => export(folder),
        None => serve(options),
    }
}

fn export(folder: &Path) -> Result<()> {
    let cannot_write = || format!("cannot write into {}", folder.display());
    ayoayo_server::write_app(folder).with_context(cannot_write)?;
    let spinner = progress::spinner().with_message("building the endgame tables");
    ayoayo_server::write_app_tables(folder).with_context(cannot_write)?;
    drop(spinner);
    writeln!(io::stdout(), "The app is in {}", folder.display())?;
    Ok(())
}

fn serve(options: Options) -> Result<()> {
    let _log = start_log();
    let opens_browser = !options.no_open && has_desktop();
    let plan_build = |seeds| TableBuild::plan(&options.tables, seeds);
    let table_build = options.build_tables.map(plan_build).transpose()?;
    let config = config(options)?;
    let database = std::path::absolute(&config.database).context("cannot find the database")?;
    let server = AsyncServer::bind(config).map_err(|error| match error {
        ServeError::PortInUse(_) => anyhow!("{error}; choose another with `ayo serve --port N`"),
        error => error.into(),
    })?;

    let runtime = Runtime::new().context("cannot start the server's threads")?;
    runtime.block_on(async {
        // Before the greeting, since whoever reads that may send a signal at once.
        let stop = ayoayo_server::stop_signal().context("cannot listen for Ctrl-C")?;
        // Whoever started it may read the address and close the pipe.
        let _ = writeln!(io::stdout(), "{}", greeting(&server, &database));
        if opens_browser && let Err(error) = open::that_detached(server.url()) {
            terminal::note(format!("cannot open the browser: {error}"));
        }
        if let Some(table_build) = table_build {
            table_build.start()?;
        }
        Ok(server.run_until(stop).await?)
    })
}

fn config(options: Options) -> Result<Config> {
    let database = match options.db {
        Some(database) => database,
        None => files::default_database()?,
    };
    let mut config = Config::new(database);
    config.host = options.host;
    config.port = options.port;
    config.public_url = options.public_url;
    config.tables = options.tables.root_if_any()?;
    config.proxies = options.proxies;
    config.max_message_bytes = options.max_message_bytes;
    config.max_connections = options.max_connections;
    config.max_client_connections = options.max_client_connections;
    config.max_client_games = options.max_client_games;
    config.invitation_life = options.invitation_life.unwrap_or(config.invitation_life);
    config.unplayed_life = options.unplayed_life.unwrap_or(config.unplayed_life);
    config.first_move_wait = options.first_move_wait.unwrap_or(config.first_move_wait);
    config.lists_challenges = !options.no_challenges;
    config.max_events = options.max_events;
    config.max_client_events = options.max_client_events;
    config.max_client_guesses = options.max_client_guesses;
    config.solves = !options.no_solve;
    config.max_client_solving = options.max_client_solving.unwrap_or(config.max_client_solving);
    Ok(config)
}

fn greeting(server: &AsyncServer, database: &Path) -> String {
    let reach = match server.invitation_url() {
        Some(url) => format!("Invitations use {url}"),
        None => {
            "Only this computer can reach it. For phones on your network: ayo serve --host 0.0.0.0"
                .into()
        }
    };
    let storage = format!("Online games are kept in {}", database.display());
    format!("Ayoayo is at {}\n{reach}\n{storage}\nCtrl-C stops it.", server.url())
}

/// Without one, opening a link would start a text browser or nothing.
fn has_desktop() -> bool {
    let has_display =
        ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| std::env::var_os(name).is_some());
    io::stdout().is_terminal() && (has_display || cfg!(any(windows, target_os = "macos")))
}

/// JSON lines, or at a terminal only what goes wrong. A reader that lags loses lines and delays no game.
fn start_log() -> WorkerGuard {
    let (writer, guard) = NonBlockingBuilder::default()
        .buffered_lines_limit(MAX_UNWRITTEN_LOG_LINES)
        .finish(io::stderr());
    let log = tracing_subscriber::fmt().with_writer(writer).with_target(false);
    if io::stderr().is_terminal() {
        log.with_max_level(Level::WARN).init();
    } else {
        log.json().flatten_event(true).init();
    }
    guard
}
