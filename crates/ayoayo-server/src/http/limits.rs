//! How much one client, and all together, may take.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::refusal::{Answer, Refusal};
use crate::{Config, lock};

const HOUR: Duration = Duration::from_secs(3600);
/// Open files that are kept for the database, the tables and refusing connections.
pub const SPARE_FILES: usize = 200;

/// An IPv4 address, or an IPv6 network, since one household has a whole network of those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Client {
        Client(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

pub struct Limits {
    max_connections: usize,
    max_client_connections: usize,
    max_client_games: u32,
    /// By client, and under `None` in all.
    connections: Mutex<HashMap<Option<Client>, usize>>,
    /// When the hour began, and the games created in it.
    games: Mutex<(Instant, HashMap<Client, u32>)>,
}

/// A place among the connections, until it is dropped.
pub struct Permit(Arc<Limits>, Option<Client>);

impl Limits {
    pub fn new(config: &Config) -> Limits {
        let wanted = config.max_connections.saturating_add(SPARE_FILES) as u64;
        let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
        let max_connections = (files as usize).saturating_sub(SPARE_FILES).max(1);
        if max_connections < config.max_connections {
            tracing::warn!(
                max_connections,
                "the system's limit on open files allows fewer connections"
            );
        }
        Limits {
            max_connections,
            max_client_connections: config.max_client_connections,
            max_client_games: config.max_client_games,
            connections: Mutex::default(),
            games: Mutex::new((Instant::now(), HashMap::new())),
        }
    }

    /// Counts a connection for a client, or with none, for the server as a whole.
    pub fn admit(self: &Arc<Limits>, client: Option<Client>) -> Answer<Permit> {
        let (most, whose) = match client {
            Some(_) => (self.max_client_connections, "this client"),
            None => (self.max_connections, "the server"),
        };
        let mut connections = lock(&self.connections);
        if connections.get(&client).copied().unwrap_or(0) >= most {
            return Err(Refusal::too_many(format!(
                "{whose} is at the limit of {most} connections"
            )));
        }
        *connections.entry(client).or_default() += 1;
        Ok(Permit(self.clone(), client))
    }

    pub fn count_game(&self, client: Client) -> Answer<()> {
        let (since, counts) = &mut *lock(&self.games);
        if since.elapsed() >= HOUR {
            (*since, *counts) = (Instant::now(), HashMap::new());
        }
        let (count, most) = (counts.entry(client).or_default(), self.max_client_games);
        if *count >= most {
            let minutes = HOUR.saturating_sub(since.elapsed()).as_secs().div_ceil(60);
            return Err(Refusal::too_many(format!(
                "this client is at the limit of {most} new games an hour; try again in {minutes} minutes"
            )));
        }
        *count += 1;
        Ok(())
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut connections = lock(&self.0.connections);
        match connections.get_mut(&self.1) {
            Some(count @ 2..) => *count -= 1,
            _ => _ = connections.remove(&self.1),
        }
    }
}
