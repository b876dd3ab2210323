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
}
