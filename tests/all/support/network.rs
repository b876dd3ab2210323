use dripfeed::http::Network;
use parking_lot::Mutex;
use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

/// It knows the test servers' names, and those that a test gives it. Only loopback is ever connected to.
#[derive(Default)]
pub struct FakeNetwork {
    pub is_down: AtomicBool,
    pub is_metered: AtomicBool,
    pub looked_up: Mutex<Vec<String>>,
    pub dialled: Mutex<Vec<IpAddr>>,
    names: Mutex<HashMap<String, Vec<IpAddr>>>,
    /// Addresses that swallow a connection attempt, as a dead route does.
    pub silent: Mutex<Vec<IpAddr>>,
}

impl FakeNetwork {
    /// Whatever the addresses, a connection to them reaches the loopback server on that port.
    pub fn name(&self, name: &str, addresses: &str) {
        let addresses = addresses.split_whitespace().map(|address| address.parse().unwrap());
        self.names.lock().insert(name.to_owned(), addresses.collect());
    }

    fn addresses(&self, name: &str) -> Vec<IpAddr> {
        if let Some(addresses) = self.names.lock().get(name) {
            return addresses.clone();
        }
        match name {
            "panic.example" => panic!("a fault while handling one feed"),
            "private.example" => vec![Ipv4Addr::new(10, 0, 0, 1).into()],
            "link-local.example" => vec![Ipv4Addr::new(169, 254, 0, 1).into()],
            _ if name.starts_with("host") && name.ends_with(".test") => vec![Ipv4Addr::LOCALHOST.into()],
            _ => Vec::new(),
        }
    }
}

impl Network for FakeNetwork {
    fn resolve(&self, name: &str, port: u16) -> Vec<SocketAddr> {
        self.looked_up.lock().push(name.to_owned());
        if self.is_down.load(SeqCst) {
            return Vec::new();
        }
        self.addresses(name).into_iter().map(|address| SocketAddr::new(address, port)).collect()
    }

    fn connect(&self, address: SocketAddr, timeout: Duration) -> io::Result<TcpStream> {
        self.dialled.lock().push(address.ip());
        if self.silent.lock().contains(&address.ip()) {
            std::thread::sleep(timeout);
            return Err(ErrorKind::TimedOut.into());
        }
        TcpStream::connect((Ipv4Addr::LOCALHOST, address.port()))
    }

    fn is_metered(&self) -> bool {
        self.is_metered.load(SeqCst)
    }

    fn has_route(&self) -> bool {
        !self.is_down.load(SeqCst)
    }
}
