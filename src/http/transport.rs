//! Hooks into ureq: it connects only to addresses that the guard has permitted, and can be interrupted.
//!
//! ureq runs a request wholly on the calling thread and gives its hooks no context, hence the thread-local.

use super::{Cancel, Network};
use std::cell::RefCell;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};
use ureq::unversioned::resolver::{ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{Buffers, ConnectionDetails, Connector, NextTimeout, Transport};
use ureq::{Error, Timeout};

pub const SILENCE_LIMIT: Duration = Duration::from_secs(30);
const CANCEL_CHECK: Duration = Duration::from_millis(200);
/// ureq's list has room for no more.
const MAX_ADDRESSES: usize = 16;

#[derive(Default)]
struct Current {
    addresses: Vec<SocketAddr>,
    cancel: Cancel,
}

thread_local!(static CURRENT: RefCell<Current> = RefCell::default());

/// Sets where this thread's next request connects, and what stops it.
pub fn prepare(addresses: Vec<SocketAddr>, cancel: Cancel) {
    CURRENT.set(Current { addresses, cancel });
}

/// The addresses of a proxy, which the guard does not question.
pub fn proxy_addresses(network: &dyn Network, proxy: &ureq::Proxy) -> Vec<SocketAddr> {
    let name = proxy.host().trim_matches(['[', ']']);
    let addresses = name.parse().map_or_else(|_| network.resolve(name), |address| vec![address]);
    addresses.into_iter().map(|address| SocketAddr::new(address, proxy.port())).collect()
}

fn check_cancel() -> Result<(), Error> {
    match CURRENT.with_borrow(|current| current.cancel.is_cancelled()) {
        true => Err(Error::Io(std::io::ErrorKind::ConnectionAborted.into())),
        false => Ok(()),
    }
}

#[derive(Debug)]
pub struct Permitted;

impl Resolver for Permitted {
    fn resolve(
        &self,
        _: &ureq::http::Uri,
        _: &ureq::config::Config,
        _: NextTimeout,
    ) -> Result<ResolvedSocketAddrs, Error> {
        let mut list = self.empty();
        CURRENT.with_borrow(|current| {
            current.addresses.iter().take(MAX_ADDRESSES).for_each(|&address| list.push(address))
        });
        if list.is_empty() { Err(Error::HostNotFound) } else { Ok(list) }
    }
}

/// Wraps each connection, adding what it receives to this count.
#[derive(Debug)]
pub struct Watcher(pub Arc<AtomicU64>);

impl<In: Transport> Connector<In> for Watcher {
    type Out = Watched<In>;

    fn connect(&self, _: &ConnectionDetails, chained: Option<In>) -> Result<Option<Self::Out>, Error> {
        Ok(chained.map(|inner| Watched { inner, received: self.0.clone() }))
    }
}

#[derive(Debug)]
pub struct Watched<T> {
    inner: T,
    received: Arc<AtomicU64>,
}

impl<T: Transport> Transport for Watched<T> {
    fn await_input(&mut self, timeout: NextTimeout) -> Result<bool, Error> {
        let (started, before) = (Instant::now(), self.inner.buffers().input().len());
        let (limit, reason) = if *timeout.after < SILENCE_LIMIT {
            (*timeout.after, timeout.reason)
        } else {
            (SILENCE_LIMIT, Timeout::PerRead)
        };
        while started.elapsed() < limit {
            check_cancel()?;
            match self.inner.await_input(NextTimeout { after: CANCEL_CHECK.into(), ..NextTimeout::default() }) {
                Err(Error::Timeout(_)) => {}
                result => {
                    self.received
                        .fetch_add(self.inner.buffers().input().len().saturating_sub(before) as u64, Ordering::Relaxed);
                    return result;
                }
            }
        }
        Err(Error::Timeout(reason))
    }

    fn transmit_output(&mut self, amount: usize, timeout: NextTimeout) -> Result<(), Error> {
        check_cancel()?;
        self.inner.transmit_output(amount, timeout)
    }

    fn buffers(&mut self) -> &mut dyn Buffers {
        self.inner.buffers()
    }

    fn is_open(&mut self) -> bool {
        self.inner.is_open()
    }

    fn is_tls(&self) -> bool {
        self.inner.is_tls()
    }
}
