//! Where a server can be reached.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use axum::http::Uri;

/// How the names of containers', virtual machines' and VPNs' interfaces begin, in small letters.
/// `veth` is also the start of Hyper-V's and WSL's `vEthernet`.
const VIRTUAL_PREFIXES: &[&str] =
    &["docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "tap", "wg", "zt"];
/// Words in the names that Windows gives to such interfaces.
const VIRTUAL_WORDS: &[&str] =
    &["virtual", "vmware", "vpn", "wireguard", "tailscale", "zerotier", "hamachi", "bluetooth"];
/// VirtualBox's own network. On Windows, its interface may be named just `Ethernet 2`.
const VIRTUALBOX_HOST: Ipv4Addr = Ipv4Addr::new(192, 168, 56, 1);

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
        let mut interfaces = if_addrs::get_if_addrs().ok()?;
        // One that is unplugged may keep its address. Of two that are as likely, the first is chosen.
        interfaces.sort_by_key(|interface| !interface.is_oper_up());
        let named = interfaces.iter().map(|interface| (&*interface.name, interface.ip()));
        address.set_ip(likeliest_lan_address(named)?.into());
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
    let (_, ip) = candidates.min_by_key(|&(name, ip)| (is_virtual(name, ip), !ip.is_private()))?;
    Some(ip)
}

fn is_virtual(name: &str, ip: Ipv4Addr) -> bool {
    let name = name.to_lowercase();
    VIRTUAL_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
        || VIRTUAL_WORDS.iter().any(|word| name.contains(word))
        || ip == VIRTUALBOX_HOST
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
    fn on_windows_a_virtual_adapter_is_passed_over() {
        let adapters = [
            ("vEthernet (WSL (Hyper-V firewall))", "172.20.0.1"),
            ("VMware Network Adapter VMnet8", "192.168.80.1"),
            ("VirtualBox Host-Only Network", "192.168.57.1"),
            ("Ethernet 2", "192.168.56.1"),
            ("OpenVPN Wintun", "10.8.0.2"),
            ("Wi-Fi", "192.168.1.5"),
        ];
        let chosen = likeliest_lan_address(adapters.map(|(name, ip)| (name, ip.parse().unwrap())));
        assert_eq!(chosen, Some(Ipv4Addr::new(192, 168, 1, 5)));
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
