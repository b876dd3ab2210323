//! Opens TCP connections. A host's addresses race each other, so that a dead IPv6 route costs a moment (RFC 8305).

use super::network::Network;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use ureq::unversioned::transport::{
    Buffers, ConnectionDetails, Connector, Either, LazyBuffers, NextTimeout, Transport,
};
use ureq::{Error, Timeout};

pub const CONNECT_LIMIT: Duration = Duration::from_secs(15);
/// How long an address has to itself before the next is tried beside it.
const HEAD_START: Duration = Duration::from_millis(250);

pub struct TcpConnector(pub Arc<dyn Network>);

impl std::fmt::Debug for TcpConnector {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("TcpConnector")
    }
}

impl<In: Transport> Connector<In> for TcpConnector {
    type Out = Either<In, Tcp>;

    fn connect(&self, details: &ConnectionDetails, chained: Option<In>) -> Result<Option<Self::Out>, Error> {
        if let Some(through_proxy) = chained {
            return Ok(Some(Either::A(through_proxy)));
        }
        let connected = match details.addrs[..] {
            [only] => self.0.connect(only, CONNECT_LIMIT),
            _ => race(&self.0, alternating(&details.addrs)),
        };
        let stream = connected.map_err(as_timeout(Timeout::Connect))?;
        stream.set_nodelay(true)?;
        let buffers = LazyBuffers::new(details.config.input_buffer_size(), details.config.output_buffer_size());
        Ok(Some(Either::B(Tcp { stream, buffers, read_timeout: None })))
    }
}

/// The system's order, but with IPv6 and IPv4 taking turns.
fn alternating(addresses: &[SocketAddr]) -> Vec<SocketAddr> {
    let turn = |index: usize| {
        addresses[..index].iter().filter(|earlier| earlier.is_ipv4() == addresses[index].is_ipv4()).count()
    };
    let mut order: Vec<usize> = (0..addresses.len()).collect();
    order.sort_by_key(|&index| turn(index));
    order.into_iter().map(|index| addresses[index]).collect()
}

fn race(network: &Arc<dyn Network>, addresses: Vec<SocketAddr>) -> io::Result<TcpStream> {
    let deadline = Instant::now() + CONNECT_LIMIT;
    let (sender, results) = mpsc::channel();
    let mut failure = io::Error::from(ErrorKind::TimedOut);
    for address in addresses {
        let network = network.clone();
        let sender = sender.clone();
        let attempt =
            move || drop(sender.send(network.connect(address, deadline.saturating_duration_since(Instant::now()))));
        std::thread::Builder::new().name("connect".to_owned()).spawn(attempt)?;
        match results.recv_timeout(HEAD_START) {
            Ok(Ok(stream)) => return Ok(stream),
            Ok(Err(error)) => failure = error,
            Err(_) => {}
        }
    }
    drop(sender);
    results.iter().find_map(|result| result.map_err(|error| failure = error).ok()).ok_or(failure)
}

fn as_timeout(reason: Timeout) -> impl Fn(io::Error) -> Error {
    move |error| {
        if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::WouldBlock) {
            Error::Timeout(reason)
        } else {
            Error::Io(error)
        }
    }
}

#[derive(Debug)]
pub struct Tcp {
    stream: TcpStream,
    buffers: LazyBuffers,
    /// The one that the socket has, which spares a system call for each read.
    read_timeout: Option<Duration>,
}

impl Transport for Tcp {
    fn buffers(&mut self) -> &mut dyn Buffers {
        &mut self.buffers
    }

    fn transmit_output(&mut self, amount: usize, timeout: NextTimeout) -> Result<(), Error> {
        self.stream.set_write_timeout(timeout.not_zero().map(|timeout| *timeout))?;
        self.stream.write_all(&self.buffers.output()[..amount]).map_err(as_timeout(timeout.reason))
    }

    fn await_input(&mut self, timeout: NextTimeout) -> Result<bool, Error> {
        let wanted = timeout.not_zero().map(|timeout| *timeout);
        if self.read_timeout != wanted {
            self.stream.set_read_timeout(wanted)?;
            self.read_timeout = wanted;
        }
        match self.stream.read(self.buffers.input_append_buf()) {
            Ok(amount) => {
                self.buffers.input_appended(amount);
                Ok(amount > 0)
            }
            // A suspended process wakes to this. The caller waits on, as after any short timeout.
            Err(error) if error.kind() == ErrorKind::Interrupted => Err(Error::Timeout(timeout.reason)),
            Err(error) => Err(as_timeout(timeout.reason)(error)),
        }
    }

    /// An idle connection that is fit for reuse has nothing to read, not even its end.
    fn is_open(&mut self) -> bool {
        let peeked = self.stream.set_nonblocking(true).and_then(|()| self.stream.peek(&mut [0]));
        let is_quiet = peeked.is_err_and(|error| error.kind() == ErrorKind::WouldBlock);
        self.stream.set_nonblocking(false).is_ok() && is_quiet
    }
}
