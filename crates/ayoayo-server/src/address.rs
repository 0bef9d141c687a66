//! Where a server can be reached.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use axum::http::Uri;

/// How the names of containers', virtual machines' and VPNs' interfaces begin.
const VIRTUAL_INTERFACES: [&str; 7] = ["docker", "br-", "veth", "virbr", "vmnet", "tun", "utun"];

/// Where this machine reaches a server that listens on `address`.
pub fn local_url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{address}/")
}

/// Where other machines on the local network reach it, if they can.
pub fn lan_url(mut address: SocketAddr) -> Option<String> {
    if address.ip().is_loopback() {
        return None;
    }
    if address.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().ok()?;
        let interfaces = interfaces.iter().map(|interface| (&*interface.name, interface.ip()));
        address.set_ip(likeliest_lan_address(interfaces)?.into());
    }
    Some(format!("http://{address}/"))
}

/// Of interfaces' names and addresses, prefers a real interface, and then a private address.
fn likeliest_lan_address<'a>(
    interfaces: impl IntoIterator<Item = (&'a str, IpAddr)>,
) -> Option<Ipv4Addr> {
    let candidates = interfaces.into_iter().filter_map(|(name, ip)| match ip {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some((name, ip)),
        _ => None,
    });
    let is_virtual = |name: &str| VIRTUAL_INTERFACES.iter().any(|prefix| name.starts_with(prefix));
    let (_, ip) = candidates.min_by_key(|(name, ip)| (is_virtual(name), !ip.is_private()))?;
    Some(ip)
}

/// The address of the app's folder, ending in a slash, unless `text` cannot be one.
pub fn parse_public_url(text: &str) -> Option<String> {
    let url: Uri = text.parse().ok()?;
    let is_http = matches!(url.scheme_str(), Some("http" | "https"));
    let has_host = url.host().is_some_and(|host| !host.is_empty());
    if !is_http || !has_host || text.contains(['?', '#']) {
        return None;
    }
    Some(format!("{}/", text.trim_end_matches('/')))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_real_private_interface_is_the_likeliest_to_reach_a_phone() {
        let worst_first = [
            ("lo", "127.0.0.1", None),
            ("eth2", "169.254.0.1", None),
            ("docker0", "172.17.0.1", Some("172.17.0.1")),
            ("eth1", "203.0.113.1", Some("203.0.113.1")),
            ("wlan0", "192.168.1.5", Some("192.168.1.5")),
        ];
        let mut interfaces = Vec::new();
        for (name, ip, expected) in worst_first {
            interfaces.push((name, ip.parse().unwrap()));
            let chosen = likeliest_lan_address(interfaces.clone()).map(|ip| ip.to_string());
            assert_eq!(chosen.as_deref(), expected);
        }
    }

    #[test]
    fn a_public_url_is_a_folder_on_the_web() {
        assert_eq!(parse_public_url("https://a.example/ayo").unwrap(), "https://a.example/ayo/");
        assert_eq!(parse_public_url("http://a.example//").unwrap(), "http://a.example/");
        for text in ["a.example", "ftp://a.example", "https://a.example?x", "https://a.example#x"] {
            assert_eq!(parse_public_url(text), None, "{text}");
        }
    }
}
