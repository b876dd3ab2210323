//! Keeps content from one kind of network from leading the app into a more private one.

use super::Fault;
use crate::model::Zone;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs, UdpSocket};
use url::{Host, Url};

/// What the machine knows about its network. Tests replace it.
pub trait Network: Send + Sync {
    /// Empty where the name is unknown.
    fn resolve(&self, name: &str) -> Vec<IpAddr>;

    /// Whether any route leads off this machine's own networks.
    fn has_route(&self) -> bool;
}

pub struct SystemNetwork;

impl Network for SystemNetwork {
    fn resolve(&self, name: &str) -> Vec<IpAddr> {
        (name, 0).to_socket_addrs().into_iter().flatten().map(|address| address.ip()).collect()
    }

    fn has_route(&self) -> bool {
        // Connecting a UDP socket sends nothing: it only consults the routing table.
        let routes = |local, remote| UdpSocket::bind(local).and_then(|socket| socket.connect(remote)).is_ok();
        routes("0.0.0.0:0", "192.0.2.1:9") || routes("[::]:0", "[2001:db8::1]:9")
    }
}

pub fn zone_of(address: IpAddr) -> Zone {
    match address.to_canonical() {
        IpAddr::V4(v4) => match v4.octets() {
            [0 | 127, ..] => Zone::Loopback,
            [169, 254, ..] => Zone::LinkLocal,
            [10, ..] | [172, 16..=31, ..] | [192, 168, ..] | [100, 64..=127, ..] | [192, 0, 0, _] | [224..=255, ..] => {
                Zone::Private
            }
            _ => Zone::Public,
        },
        IpAddr::V6(v6) => {
            let inner = |high: u16, low: u16| zone_of(Ipv4Addr::from(u32::from(high) << 16 | u32::from(low)).into());
            match v6.segments() {
                // These wrap an IPv4 address: the old compatible form (with :: and ::1), NAT64 and 6to4.
                [0, 0, 0, 0, 0, 0, high, low] | [0x64, 0xff9b, _, _, _, _, high, low] | [0x2002, high, low, ..] => {
                    inner(high, low)
                }
                [0xfe80..=0xfebf, ..] => Zone::LinkLocal,
                [0xfc00..=0xffff, ..] => Zone::Private,
                _ => Zone::Public,
            }
        }
    }
}

/// The addresses of a host that need no lookup.
pub fn literal_addresses(url: &Url) -> Option<Vec<IpAddr>> {
    match url.host()? {
        Host::Ipv4(address) => Some(vec![address.into()]),
        Host::Ipv6(address) => Some(vec![address.into()]),
        Host::Domain(name) if name.trim_end_matches('.').rsplit('.').next() == Some("localhost") => {
            Some(vec![Ipv4Addr::LOCALHOST.into(), std::net::Ipv6Addr::LOCALHOST.into()])
        }
        Host::Domain(_) => None,
    }
}

/// The addresses that may be contacted, all of one zone. `reach` is `None` for an address that the user gave.
pub fn permit(addresses: &[IpAddr], port: u16, reach: Option<Zone>) -> Result<(Zone, Vec<SocketAddr>), Fault> {
    let zones = || addresses.iter().map(|&address| zone_of(address));
    // Public first: a public host must not earn a private reach by listing a private address as well.
    let zone = match (
        zones().find(|&zone| zone == Zone::Public),
        zones().find(|&zone| reach.is_none_or(|reach| reach == zone)),
    ) {
        (Some(zone), _) | (_, Some(zone)) => zone,
        _ => return Err(zones().next().map_or(Fault::UnknownHost, Fault::Guarded)),
    };
    Ok((
        zone,
        addresses
            .iter()
            .filter(|&&address| zone_of(address) == zone)
            .map(|&address| SocketAddr::new(address, port))
            .collect(),
    ))
}
