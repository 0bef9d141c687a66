//! Where a server can be reached.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use axum::http::Uri;

use crate::ServeError;

/// Where this machine reaches it.
pub fn local_url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{address}/")
}

/// Where other machines on the network reach it, if they can.
pub fn network_url(mut address: SocketAddr) -> Option<String> {
    if address.ip().is_unspecified() {
        address.set_ip(lan_address()?.into());
    }
    (!address.ip().is_loopback()).then(|| format!("http://{address}/"))
}

fn lan_address() -> Option<Ipv4Addr> {
    const VIRTUAL: [&str; 7] = ["docker", "br-", "veth", "virbr", "vmnet", "tun", "utun"];
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter().filter_map(|it| match it.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some((it.name, ip)),
        _ => None,
    });
    let is_virtual = |name: &str| VIRTUAL.iter().any(|prefix| name.starts_with(prefix));
    interfaces.min_by_key(|(name, ip)| (is_virtual(name), !ip.is_private())).map(|(_, ip)| ip)
}

/// The address of the app's folder, which ends in a slash.
pub fn public_url(text: &str) -> Result<String, ServeError> {
    let is_sound = text.parse::<Uri>().is_ok_and(|url| {
        matches!(url.scheme_str(), Some("http" | "https"))
            && url.host().is_some_and(|it| !it.is_empty())
    });
    match is_sound && !text.contains(['?', '#']) {
        true => Ok(format!("{}/", text.trim_end_matches('/'))),
        false => Err(ServeError::PublicUrl(text.into())),
    }
}
