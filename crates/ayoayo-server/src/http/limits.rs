//! How many connections one client, and all together, may have, and what each may do in an hour.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use ayoayo::Message;

use crate::{Config, catalogue as say, lock};

/// Open files that are kept for the database, the tables and rejecting connections.
pub const SPARE_FILES: usize = 200;
/// A quota is counted in a fixed window of this length, which all clients share.
const WINDOW: Duration = Duration::from_hours(1);
/// Paired in an hour. It bounds the games that competitions add, and fits the largest round robin.
const MAX_CLIENT_MATCHES: u32 = 50_000;
/// At once. A page asks for one, but a household may share an address.
const MAX_CLIENT_PROOFS: usize = 4;
const IPV6_NETWORK_MASK: u128 = u128::MAX << 64;

/// An IPv4 address, or an IPv6 /64 network, since one household has a whole network of those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Client {
        match address.to_canonical() {
            IpAddr::V4(address) => Client(address.into()),
            IpAddr::V6(address) => {
                Client(Ipv6Addr::from_bits(address.to_bits() & IPV6_NETWORK_MASK).into())
            }
        }
    }
}

/// Which limit has been reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum LimitError {
    Connections { limit: usize },
    ClientConnections { limit: usize },
    ClientProofs { limit: usize },
    Competitions { limit: usize },
    Hourly { of: Counted, limit: u32, retry_after: Duration },
}

/// What a client may do only so often.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    NewGames,
    NewCompetitions,
    NewMatches,
    WrongCodes,
    MillisecondsOfSolving,
}

impl LimitError {
    pub fn message(&self) -> Message {
        match *self {
            LimitError::Connections { limit } => say::too_many_connections(limit),
            LimitError::ClientConnections { limit } => say::too_many_client_connections(limit),
            LimitError::ClientProofs { limit } => say::too_many_proofs(limit),
            LimitError::Competitions { limit } => say::competitions::too_many_competitions(limit),
            LimitError::Hourly { of, limit, retry_after } => {
                let minutes = retry_after.as_secs().div_ceil(60);
                match of {
                    Counted::NewGames => say::too_many_games(limit, minutes),
                    Counted::NewCompetitions => {
                        say::competitions::too_many_new_competitions(limit, minutes)
                    }
                    Counted::NewMatches => say::competitions::too_many_matches(limit, minutes),
                    Counted::WrongCodes => say::competitions::too_many_guesses(limit, minutes),
                    Counted::MillisecondsOfSolving => say::too_much_solving(limit / 1000, minutes),
                }
            }
        }
    }
}

pub struct Limits {
    max_connections: usize,
    max_client_connections: usize,
    connections: ConnectionCounts,
    pub new_games: HourlyQuota,
    pub new_competitions: HourlyQuota,
    pub new_matches: HourlyQuota,
    pub guesses: HourlyQuota,
    solving: HourlyQuota,
}

/// A scope has an entry only while it has a connection.
type ConnectionCounts = Arc<Mutex<HashMap<Scope, usize>>>;

/// Whose connections are counted together.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Scope {
    Server,
    Client(Client),
    /// Those of a client's requests that wait for a proof.
    Proofs(Client),
}

pub struct HourlyQuota {
    of: Counted,
    limit: u32,
    counts: Mutex<HourlyCounts>,
}

struct HourlyCounts {
    window_start: Instant,
    by_client: HashMap<Client, u32>,
}

/// One connection's place in a count, until it is dropped.
pub struct Permit {
    counts: ConnectionCounts,
    scope: Scope,
}

impl Limits {
    pub fn new(config: &Config) -> Limits {
        Limits {
            max_connections: make_room_for_connections(config.max_connections),
            max_client_connections: config.max_client_connections,
            connections: ConnectionCounts::default(),
            new_games: HourlyQuota::new(Counted::NewGames, config.max_client_games),
            new_competitions: HourlyQuota::new(Counted::NewCompetitions, config.max_client_events),
            new_matches: HourlyQuota::new(Counted::NewMatches, MAX_CLIENT_MATCHES),
            guesses: HourlyQuota::new(Counted::WrongCodes, config.max_client_guesses),
            solving: HourlyQuota::new(
                Counted::MillisecondsOfSolving,
                milliseconds(config.max_client_solving),
            ),
        }
    }

    /// Counts a connection against the server's limit.
    pub fn admit_connection(&self) -> Result<Permit, LimitError> {
        let limit = self.max_connections;
        self.try_acquire(Scope::Server, limit).ok_or(LimitError::Connections { limit })
    }

    /// Counts a connection against one client's limit.
    pub fn admit_client(&self, client: Client) -> Result<Permit, LimitError> {
        let limit = self.max_client_connections;
        self.try_acquire(Scope::Client(client), limit)
            .ok_or(LimitError::ClientConnections { limit })
    }

    /// Counts a request for a proof, if the client has some of its time left.
    pub fn admit_solving(&self, client: Client, now: Instant) -> Result<Permit, LimitError> {
        let limit = MAX_CLIENT_PROOFS;
        let permit = self.try_acquire(Scope::Proofs(client), limit);
        let permit = permit.ok_or(LimitError::ClientProofs { limit })?;
        // Spending one millisecond finds out whether any is left.
        self.solving.spend(client, now)?;
        Ok(permit)
    }

    /// Counts the time that a proof has taken, which may be more than the client had left.
    pub fn charge_solving(&self, client: Client, time: Duration) {
        let mut counts = lock(&self.solving.counts);
        let count = counts.by_client.entry(client).or_default();
        *count = count.saturating_add(milliseconds(time)).min(self.solving.limit);
    }

    fn try_acquire(&self, scope: Scope, limit: usize) -> Option<Permit> {
        let mut counts = lock(&self.connections);
        let count = counts.get(&scope).copied().unwrap_or(0);
        if count >= limit {
            return None;
        }
        counts.insert(scope, count + 1);
        Some(Permit { counts: self.connections.clone(), scope })
    }
}

impl HourlyQuota {
    fn new(of: Counted, limit: u32) -> HourlyQuota {
        HourlyQuota { of, limit, counts: Mutex::new(HourlyCounts::starting_at(Instant::now())) }
    }

    pub fn spend(&self, client: Client, now: Instant) -> Result<(), LimitError> {
        self.spend_many(client, 1, now)
    }

    pub fn spend_many(&self, client: Client, amount: u32, now: Instant) -> Result<(), LimitError> {
        let mut counts = lock(&self.counts);
        if now >= counts.window_start + WINDOW {
            *counts = HourlyCounts::starting_at(now);
        }
        let retry_after = counts.window_start + WINDOW - now;
        let count = counts.by_client.entry(client).or_default();
        if amount > self.limit - *count {
            return Err(LimitError::Hourly { of: self.of, limit: self.limit, retry_after });
        }
        *count += amount;
        Ok(())
    }

    /// For something that was counted ahead, and turned out not to count.
    pub fn refund(&self, client: Client) {
        if let Some(count) = lock(&self.counts).by_client.get_mut(&client) {
            *count = count.saturating_sub(1);
        }
    }
}

impl HourlyCounts {
    fn starting_at(window_start: Instant) -> HourlyCounts {
        HourlyCounts { window_start, by_client: HashMap::new() }
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = lock(&self.counts);
        let count = counts.get_mut(&self.scope).expect("every permit is counted");
        *count -= 1;
        if *count == 0 {
            counts.remove(&self.scope);
        }
    }
}

fn milliseconds(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}

/// Raises the process's limit on open files, and returns how many of the connections it then allows.
fn make_room_for_connections(wanted: usize) -> usize {
    let files_needed = wanted.saturating_add(SPARE_FILES) as u64;
    let files_allowed = rlimit::increase_nofile_limit(files_needed).unwrap_or(files_needed);
    let files = files_allowed.min(files_needed) as usize;
    let max_connections = files.saturating_sub(SPARE_FILES).max(1);
    if max_connections < wanted {
        tracing::warn!(
            max_connections,
            "the system's limit on open files allows fewer connections"
        );
    }
    max_connections
}

#[cfg(test)]
mod tests {
    use super::*;

    fn client(address: &str) -> Client {
        address.parse::<IpAddr>().unwrap().into()
    }

    fn limits_of_two() -> Limits {
        let mut config = Config::new("unused".into());
        config.max_connections = 2;
        config.max_client_connections = 2;
        config.max_client_games = 2;
        Limits::new(&config)
    }

    #[test]
    fn a_client_is_an_ipv4_address_or_an_ipv6_network() {
        assert_eq!(client("::ffff:192.0.2.1"), client("192.0.2.1"));
        assert_ne!(client("::ffff:192.0.2.1"), client("::ffff:192.0.2.2"));
        assert_eq!(client("2001:db8:0:1::1"), client("2001:db8:0:1:ffff::2"));
        assert_ne!(client("2001:db8:0:1::1"), client("2001:db8:0:0::1"));
    }

    #[test]
    fn each_client_has_its_own_count_which_leaves_nothing_behind() {
        let limits = limits_of_two();
        let admit = |address| limits.admit_client(client(address));
        let mut permits = vec![admit("192.0.2.1").unwrap(), admit("192.0.2.1").unwrap()];
        assert_eq!(admit("192.0.2.1").err(), Some(LimitError::ClientConnections { limit: 2 }));
        assert!(admit("192.0.2.2").is_ok());

        permits.pop();
        assert!(admit("192.0.2.1").is_ok());
        permits.clear();
        assert!(lock(&limits.connections).is_empty());
    }

    #[test]
    fn a_round_is_counted_whole_or_not_at_all() {
        let quota = HourlyQuota::new(Counted::NewMatches, 10);
        let spend = |amount| quota.spend_many(client("192.0.2.1"), amount, Instant::now()).is_ok();
        assert_eq!([6, 5, 4, 0, 1].map(spend), [true, false, true, true, false]);
    }

    #[test]
    fn a_client_has_a_few_proofs_at_once_until_its_time_is_spent() {
        let limits = limits_of_two();
        let admit = |address| limits.admit_solving(client(address), Instant::now());
        let permits: Vec<Permit> = (0..4).map(|_| admit("192.0.2.1").unwrap()).collect();
        assert_eq!(admit("192.0.2.1").err(), Some(LimitError::ClientProofs { limit: 4 }));
        drop(permits);

        limits.charge_solving(client("192.0.2.1"), Duration::from_mins(14));
        assert!(admit("192.0.2.1").is_ok());
        limits.charge_solving(client("192.0.2.1"), Duration::from_mins(14));
        let refusal = admit("192.0.2.1").err().unwrap().to_string();
        assert!(refusal.contains("900 seconds of proving an hour"), "{refusal}");
        assert!(admit("192.0.2.2").is_ok());
    }

    #[test]
    fn new_games_are_counted_afresh_each_hour() {
        let limits = limits_of_two();
        let start = lock(&limits.new_games.counts).window_start;
        let create = |minutes| {
            limits.new_games.spend(client("192.0.2.1"), start + Duration::from_mins(minutes))
        };
        assert_eq!([create(0), create(1)], [Ok(()), Ok(())]);
        assert_eq!(
            create(45).unwrap_err().to_string(),
            "this client is at the limit of 2 new games an hour; try again in 15 minutes"
        );
        assert_eq!(create(60), Ok(()));
    }
}
