//! Keeps content from one kind of network from leading the app into a more private one.

use crate::model::{Fault, Zone};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use url::{Host, Url};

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
pub fn literal_addresses(url: &Url) -> Option<Vec<SocketAddr>> {
    let port = url.port_or_known_default()?;
    let addresses: Option<Vec<IpAddr>> = match url.host()? {
        Host::Ipv4(address) => Some(vec![address.into()]),
        Host::Ipv6(address) => Some(vec![address.into()]),
        Host::Domain(name) if name.trim_end_matches('.').rsplit('.').next() == Some("localhost") => {
            Some(vec![Ipv4Addr::LOCALHOST.into(), std::net::Ipv6Addr::LOCALHOST.into()])
        }
        Host::Domain(_) => None,
    };
    Some(addresses?.into_iter().map(|address| SocketAddr::new(address, port)).collect())
}

/// The zone of a host that needs no lookup.
pub fn zone_of_literal(url: &Url) -> Option<Zone> {
    Some(zone_of(literal_addresses(url)?.first()?.ip()))
}

/// The addresses that may be contacted, and the zone that their answer counts as. `reach` is the zone of the content
/// that named them, or `None` for the server that the user typed, which may be anywhere.
pub fn permit(mut addresses: Vec<SocketAddr>, reach: Option<Zone>) -> Result<(Zone, Vec<SocketAddr>), Fault> {
    let first = zone_of(addresses.first().ok_or(Fault::UnknownHost)?.ip());
    if let Some(reach) = reach {
        addresses.retain(|address| [Zone::Public, reach].contains(&zone_of(address.ip())));
    }
    let zone = zone_of(addresses.first().ok_or(Fault::Guarded(first))?.ip());
    // A public host must not earn a private reach by listing a private address as well.
    let is_public = addresses.iter().any(|address| zone_of(address.ip()) == Zone::Public);
    Ok((if is_public { Zone::Public } else { zone }, addresses))
}
