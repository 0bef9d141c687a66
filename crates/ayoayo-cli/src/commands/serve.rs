use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use ayoayo_server::{Config, ServeError, Server};
use tracing::Level;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};

use crate::options::{self, TablesOption};
use crate::{files, terminal};

fn usual() -> Config {
    Config::new(PathBuf::new())
}

#[derive(clap::Parser)]
pub struct Options {
    /// The address to listen on; 0.0.0.0 lets in other devices on the network
    #[arg(long, default_value_t = usual().host)]
    host: String,

    /// With 0, any that is free
    #[arg(long, value_name = "N", default_value_t = Config::DEFAULT_PORT)]
    port: u16,

    /// The database of online games [default: in the platform's data folder]
    #[arg(long, value_name = "FILE")]
    db: Option<PathBuf>,

    /// The address that invitations give, as in https://example.org/ayo
    #[arg(long, value_name = "URL")]
    public_url: Option<String>,

    #[command(flatten)]
    tables: TablesOption,

    /// Do not open the browser
    #[arg(long)]
    no_open: bool,

    /// Serve nothing, but write the app's files into this folder, for any static host
    #[arg(long, value_name = "DIR", exclusive = true)]
    export: Option<PathBuf>,

    /// How many proxies stand in front, each adding to X-Forwarded-For
    #[arg(long, value_name = "N", default_value_t = 0, help_heading = "Limits")]
    proxies: usize,

    /// In a request's body or a socket's message
    #[arg(long, value_name = "N", default_value_t = usual().max_message_bytes, help_heading = "Limits")]
    max_message_bytes: usize,

    /// At once, from everyone
    #[arg(long, value_name = "N", default_value_t = usual().max_connections, help_heading = "Limits")]
    max_connections: usize,

    /// At once, from one address
    #[arg(long, value_name = "N", default_value_t = usual().max_client_connections, help_heading = "Limits")]
    max_client_connections: usize,

    /// Created in an hour, from one address
    #[arg(long, value_name = "N", default_value_t = usual().max_client_games, help_heading = "Limits")]
    max_client_games: u32,

    /// Seconds until an invitation that nobody takes expires [default: a week]
    #[arg(long, value_name = "S", value_parser = options::seconds, help_heading = "Limits")]
    invitation_life: Option<Duration>,

    /// Seconds until a joined game in which nobody moves expires [default: 30 days]
    #[arg(long, value_name = "S", value_parser = options::seconds, help_heading = "Limits")]
    unplayed_life: Option<Duration>,
}

pub fn run(options: Options) -> Result<()> {
    if let Some(folder) = &options.export {
        ayoayo_server::write_app(folder)
            .with_context(|| format!("cannot write into {}", folder.display()))?;
        return Ok(writeln!(io::stdout(), "The app is in {}", folder.display())?);
    }
    let (_log, opens_browser) = (start_log(), !options.no_open && has_desktop());
    let config = config(options)?;
    let database = std::path::absolute(&config.database).context("cannot find the database")?;
    let server = Server::bind(config).map_err(|error| match error {
        ServeError::PortInUse(_) => anyhow!("{error}; choose another with `ayo serve --port N`"),
        error => error.into(),
    })?;
    // Whoever started it may read the address and close the pipe.
    let _ = writeln!(io::stdout(), "{}", greeting(&server, &database));
    if opens_browser && let Err(error) = open::that_detached(server.url()) {
        terminal::note(format!("cannot open the browser: {error}"));
    }
    Ok(server.run()?)
}

fn config(options: Options) -> Result<Config> {
    let mut config = Config::new(options.db.map_or_else(files::usual_database, Ok)?);
    (config.host, config.port, config.public_url) =
        (options.host, options.port, options.public_url);
    (config.tables, config.proxies) = (options.tables.root_if_any()?, options.proxies);
    config.max_message_bytes = options.max_message_bytes;
    config.max_connections = options.max_connections;
    config.max_client_connections = options.max_client_connections;
    config.max_client_games = options.max_client_games;
    config.invitation_life = options.invitation_life.unwrap_or(config.invitation_life);
    config.unplayed_life = options.unplayed_life.unwrap_or(config.unplayed_life);
    Ok(config)
}

fn greeting(server: &Server, database: &Path) -> String {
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
    let (writer, guard) =
        NonBlockingBuilder::default().buffered_lines_limit(4096).finish(io::stderr());
    let log = tracing_subscriber::fmt().with_writer(writer).with_target(false);
    match io::stderr().is_terminal() {
        true => log.with_max_level(Level::WARN).init(),
        false => log.json().flatten_event(true).init(),
    }
    guard
}
