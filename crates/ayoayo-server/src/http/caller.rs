//! Who a request is from, for the limits.
//!
//! Usually a connection has one client, and counts against that client's limit while it is open.
//! Behind a proxy it carries many clients' requests, so each request is counted while it lasts.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::http::HeaderMap;

use super::ServerState;
use super::limits::{Client, LimitError, Permit};

/// The other end of a connection: a client, or a proxy.
pub struct Peer {
    address: IpAddr,
    _server_permit: Permit,
    _client_permit: Option<Permit>,
}

/// Who sent a request. It counts against the limits until it is dropped, so a WebSocket keeps it.
#[derive(Clone)]
pub struct Caller {
    pub client: Client,
    _peer: Arc<Peer>,
    _client_permit: Option<Arc<Permit>>,
}

impl Peer {
    /// Counts a new connection.
    pub fn admit(state: &ServerState, address: IpAddr) -> Result<Arc<Peer>, LimitError> {
        let client_permit = match state.config.proxies {
            0 => Some(state.limits.admit_client(address.into())?),
            _ => None,
        };
        let server_permit = state.limits.admit_connection()?;
        Ok(Arc::new(Peer { address, _server_permit: server_permit, _client_permit: client_permit }))
    }

    /// Identifies a request on this connection, and counts it if it came through a proxy.
    pub fn caller(
        self: &Arc<Peer>,
        state: &ServerState,
        headers: &HeaderMap,
    ) -> Result<Caller, LimitError> {
        let proxies = state.config.proxies;
        let client = Client::from(forwarded_for(headers, proxies).unwrap_or(self.address));
        let client_permit = match proxies {
            0 => None,
            _ => Some(Arc::new(state.limits.admit_client(client)?)),
        };
        Ok(Caller { client, _peer: self.clone(), _client_permit: client_permit })
    }
}

/// The address that the outermost proxy saw.
///
/// Each proxy adds the address that it saw to the end. Whatever is before those, the client wrote.
fn forwarded_for(headers: &HeaderMap, proxies: usize) -> Option<IpAddr> {
    let inner_proxies = proxies.checked_sub(1)?;
    let lines = headers.get_all("x-forwarded-for").iter();
    let mut entries = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    let entry = str::from_utf8(entries.nth_back(inner_proxies)?).ok()?.trim();
    // Some proxies add the port.
    if let Ok(with_port) = entry.parse::<SocketAddr>() {
        return Some(with_port.ip());
    }
    entry.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_client_is_as_many_entries_from_the_end_as_there_are_proxies() {
        let mut headers = HeaderMap::new();
        headers.append("x-forwarded-for", "forged, 192.0.2.3".parse().unwrap());
        headers.append("x-forwarded-for", "[2001:db8::2]:80, 192.0.2.1:80".parse().unwrap());
        let expected =
            [None, Some("192.0.2.1"), Some("2001:db8::2"), Some("192.0.2.3"), None, None];
        for (proxies, expected) in expected.into_iter().enumerate() {
            let found = forwarded_for(&headers, proxies).map(|address| address.to_string());
            assert_eq!(found.as_deref(), expected, "{proxies} proxies");
        }
    }
}
