//! What the machine knows about its network. Tests replace it.

use std::io;
use std::net::{SocketAddr, TcpStream, ToSocketAddrs, UdpSocket};
use std::time::Duration;

pub trait Network: Send + Sync {
    /// Empty where the name is unknown. These are socket addresses because a `.local` name's may need their scope.
    fn resolve(&self, name: &str, port: u16) -> Vec<SocketAddr>;

    fn connect(&self, address: SocketAddr, timeout: Duration) -> io::Result<TcpStream>;

    /// Whether any route leads off this machine's own networks.
    fn has_route(&self) -> bool;

    /// Whether the system says that data on this connection is paid for. It may take a moment to answer.
    fn is_metered(&self) -> bool;
}

pub struct SystemNetwork;

impl Network for SystemNetwork {
    fn resolve(&self, name: &str, port: u16) -> Vec<SocketAddr> {
        (name, port).to_socket_addrs().into_iter().flatten().collect()
    }

    fn connect(&self, address: SocketAddr, timeout: Duration) -> io::Result<TcpStream> {
        TcpStream::connect_timeout(&address, timeout)
    }

    fn has_route(&self) -> bool {
        // Connecting a UDP socket sends nothing: it only consults the routing table.
        let routes = |local, remote| UdpSocket::bind(local).and_then(|socket| socket.connect(remote)).is_ok();
        routes("0.0.0.0:0", "192.0.2.1:9") || routes("[::]:0", "[2001:db8::1]:9")
    }

    fn is_metered(&self) -> bool {
        is_metered().unwrap_or(false)
    }
}

/// NetworkManager also guesses, as for a phone's hotspot.
#[cfg(target_os = "linux")]
fn is_metered() -> Option<bool> {
    const NAME: &str = "org.freedesktop.NetworkManager";
    const YES: u32 = 1;
    const GUESSED_YES: u32 = 3;
    let bus =
        zbus::blocking::connection::Builder::system().ok()?.method_timeout(Duration::from_secs(2)).build().ok()?;
    let manager = zbus::blocking::Proxy::new(&bus, NAME, "/org/freedesktop/NetworkManager", NAME).ok()?;
    Some(matches!(manager.get_property("Metered").ok()?, YES | GUESSED_YES))
}

#[cfg(not(target_os = "linux"))]
fn is_metered() -> Option<bool> {
    None
}
