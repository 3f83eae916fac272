//! The link that guests open: which of this computer's addresses it names, and its QR code.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use fast_qr::{ECL, QRBuilder, QRCode};

use super::Hosting;
use crate::media::art::{Drawing, palette};

/// How the names of adapters for containers, virtual machines and VPNs begin.
const VIRTUAL_ADAPTERS: [&str; 12] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "tun",
    "utun",
    "tap",
    "wg",
    "tailscale",
    "zt",
];
/// The blank margin that a QR code needs, in its own squares.
const QUIET_ZONE: usize = 4;

/// The addresses at which a listener can be reached, the likeliest to work at home first.
pub(super) fn addresses(listening: IpAddr) -> Vec<IpAddr> {
    if !listening.is_unspecified() {
        return vec![listening];
    }
    let adapters = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    ranked(adapters.filter(|it| it.is_oper_up()).map(|it| (it.name.clone(), it.ip())), listening)
}

fn ranked(adapters: impl Iterator<Item = (String, IpAddr)>, listening: IpAddr) -> Vec<IpAddr> {
    let is_usable = |address: &IpAddr| match address {
        IpAddr::V4(address) => !address.is_loopback() && !address.is_link_local(),
        IpAddr::V6(address) => {
            listening.is_ipv6() && !address.is_loopback() && !address.is_unicast_link_local()
        }
    };
    let mut adapters = Vec::from_iter(adapters.filter(|(_, address)| is_usable(address)));
    adapters.sort_by_key(|(name, address)| {
        let name = name.to_lowercase();
        let is_virtual = VIRTUAL_ADAPTERS.iter().any(|start| name.starts_with(start));
        let rarity_at_home = match address {
            IpAddr::V4(address) if address.octets().starts_with(&[192, 168]) => 0,
            IpAddr::V4(address) if address.is_private() => 1,
            IpAddr::V4(_) => 2,
            IpAddr::V6(_) => 3,
        };
        (is_virtual, rarity_at_home)
    });
    match Vec::from_iter(adapters.into_iter().map(|(_, address)| address)) {
        none if none.is_empty() => vec![Ipv4Addr::LOCALHOST.into()],
        some => some,
    }
}

pub(super) fn link(hosting: &Hosting, address: IpAddr, code: &str) -> String {
    match &hosting.public_url {
        Some(start) => format!("{}/{code}", start.trim_end_matches('/')),
        None => format!("http://{}/{code}", SocketAddr::new(address, hosting.listen.port())),
    }
}

fn qr_code(link: &str) -> Option<QRCode> {
    QRBuilder::new(link).ecl(ECL::M).build().ok()
}

/// For a terminal with light letters on a dark ground.
pub fn qr_text(link: &str) -> String {
    qr_code(link).map(|code| code.to_str()).unwrap_or_default()
}

pub fn qr_drawing(link: &str) -> Option<Drawing> {
    let code = qr_code(link)?;
    let squares = (0..code.size).flat_map(|row| (0..code.size).map(move |column| (row, column)));
    let dark = squares.filter(|&(row, column)| code[row][column].value());
    let path = String::from_iter(
        dark.map(|(row, column)| format!("M{} {}h1v1h-1z", column + QUIET_ZONE, row + QUIET_ZONE)),
    );
    let side = (code.size + 2 * QUIET_ZONE) as f32;
    let paper = Drawing::new(side, side).patch([0.0, 0.0, side, side], 1.5, palette::WHITE);
    Some(paper.markup(format!(r#"<path d="{path}" fill="{}"/>"#, palette::INK)))
}

#[cfg(test)]
#[test]
fn the_home_network_comes_before_a_vpn_or_a_container_and_loopback_is_a_last_resort() {
    let rank = |adapters: &[(&str, &str)]| {
        let adapters = adapters.iter().map(|&(name, ip)| (name.into(), ip.parse().unwrap()));
        let addresses = ranked(adapters, Ipv4Addr::UNSPECIFIED.into());
        Vec::from_iter(addresses.iter().map(IpAddr::to_string))
    };
    let adapters = [
        ("lo", "127.0.0.1"),
        ("vEthernet (WSL)", "192.168.80.1"),
        ("tailscale0", "100.64.0.7"),
        ("eth1", "169.254.3.4"),
        ("wlan0", "fd00::2"),
        ("wlan0", "10.0.0.5"),
    ];
    assert_eq!(rank(&adapters), ["10.0.0.5", "192.168.80.1", "100.64.0.7"]);
    assert_eq!(rank(&adapters[..1]), ["127.0.0.1"]);
}
