//! A server's settings.

use std::path::{Path, PathBuf};
use std::time::Duration;

const DAY: Duration = Duration::from_hours(24);

/// How a server is set up. The default limits fit a classroom behind one address.
///
/// ```
/// let mut config = ayoayo_server::Config::new("games.db".into());
/// assert_eq!(config.host, "127.0.0.1");
/// config.host = "0.0.0.0".into();
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The address or name to listen on.
    pub host: String,
    /// With 0, the system chooses one.
    pub port: u16,
    /// The SQLite file. It is made if it is not there.
    pub database: PathBuf,
    /// The folder of endgame tables, if visitors may look them up.
    pub tables: Option<PathBuf>,
    /// The address that invitations give, if it is not where the server listens.
    pub public_url: Option<String>,
    /// How many proxies stand in front. Each must add to `X-Forwarded-For`.
    pub proxies: usize,
    /// The most bytes in a request's body or a socket's message.
    pub max_message_bytes: usize,
    /// The most connections at once.
    pub max_connections: usize,
    /// The most connections at once from one client.
    pub max_client_connections: usize,
    /// The most games that one client may create in an hour.
    pub max_client_games: u32,
    /// How long an invitation waits to be taken.
    pub invitation_life: Duration,
    /// How long a game with both seats taken waits for its first move.
    pub unplayed_life: Duration,
    /// How long a player has for their first move, in an invitation's game that has a clock. Its
    /// sender may well be asleep when it is taken.
    pub first_move_wait: Duration,
    /// Whether invitations may be listed as open challenges.
    pub lists_challenges: bool,
    /// The most competitions that the database may hold.
    pub max_events: usize,
    /// The most competitions that one client may create in an hour.
    pub max_client_events: u32,
    /// The most wrong codes that one client may try in an hour.
    pub max_client_guesses: u32,
    /// Whether visitors may have positions proved with the `tables`.
    pub solves: bool,
    /// The most time that may be spent on one client's proofs in an hour.
    pub max_client_solving: Duration,
}

impl Config {
    /// The port, unless another is set.
    pub const DEFAULT_PORT: u16 = 4848;

    /// A server on loopback.
    pub fn new(database: PathBuf) -> Config {
        Config {
            host: "127.0.0.1".into(),
            port: Config::DEFAULT_PORT,
            database,
            tables: None,
            public_url: None,
            proxies: 0,
            max_message_bytes: 16 << 10,
            max_connections: 12_000,
            max_client_connections: 1_000,
            max_client_games: 600,
            invitation_life: 7 * DAY,
            unplayed_life: 30 * DAY,
            first_move_wait: DAY,
            lists_challenges: true,
            max_events: 10_000,
            max_client_events: 100,
            max_client_guesses: 100,
            solves: true,
            max_client_solving: Duration::from_mins(15),
        }
    }

    /// The folder of tables, unless no position may be proved.
    pub(crate) fn tables_for_solving(&self) -> Option<&Path> {
        if self.solves { self.tables.as_deref() } else { None }
    }
}
