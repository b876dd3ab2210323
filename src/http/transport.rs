//! Hooks into ureq: it connects only to addresses that the guard has permitted, and can be interrupted.
//!
//! ureq runs a request wholly on the calling thread and gives its hooks no context, hence the thread-local.

use super::error::wrap;
use crate::model::{Fault, ProxyFault};
use crate::tasks::Cancel;
use std::cell::RefCell;
use std::io::ErrorKind;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};
use ureq::unversioned::resolver::{ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{Buffers, ConnectionDetails, Connector, NextTimeout, Transport};
use ureq::{Error, Timeout};

const CANCEL_CHECK: Duration = Duration::from_millis(200);
/// ureq's list has room for no more.
const MAX_ADDRESSES: usize = 16;
/// What the hooks know of this thread's request.
#[derive(Default)]
pub struct Current {
    pub addresses: Vec<SocketAddr>,
    pub cancel: Cancel,
    pub is_proxied: bool,
    /// The SHA-256 of a certificate that the user trusts for this server.
    pub certificate: Option<String>,
}

thread_local!(pub static CURRENT: RefCell<Current> = RefCell::default());

fn check_cancel() -> Result<(), Error> {
    if CURRENT.with_borrow(|current| current.cancel.is_cancelled()) {
        Err(Error::Io(wrap(Fault::Cancelled)))
    } else {
        Ok(())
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

/// What all connections share.
#[derive(Debug)]
pub struct Link {
    pub silence_limit: Duration,
    pub bytes_received: AtomicU64,
    /// After a sleep or a change of network, the idle connections are as dead as the one that timed out.
    pub timeouts: AtomicU64,
}

/// Wraps each connection in a [`Watched`].
#[derive(Debug)]
pub struct Watcher(pub Arc<Link>);

impl<In: Transport> Connector<In> for Watcher {
    type Out = Watched<In>;

    fn connect(&self, _: &ConnectionDetails, chained: Option<In>) -> Result<Option<Self::Out>, Error> {
        let timeouts_before = self.0.timeouts.load(Ordering::Relaxed);
        Ok(chained.map(|inner| Watched { inner, link: self.0.clone(), timeouts_before, awaits_answer: false }))
    }
}

#[derive(Debug)]
pub struct Watched<T> {
    inner: T,
    link: Arc<Link>,
    timeouts_before: u64,
    awaits_answer: bool,
}

impl<T: Transport> Watched<T> {
    /// The status is read here because ureq does not pass on that of a refused tunnel.
    fn check_proxy_answer(&mut self) -> Result<(), Error> {
        let input = self.inner.buffers().input();
        let is_407 = self.awaits_answer && input.starts_with(b"HTTP/1.") && input.get(8..12) == Some(b" 407");
        self.awaits_answer = false;
        if is_407 && CURRENT.with_borrow(|current| current.is_proxied) {
            Err(Error::Io(wrap(Fault::Proxy(ProxyFault::NeedsSignIn))))
        } else {
            Ok(())
        }
    }
}

impl<T: Transport> Transport for Watched<T> {
    fn await_input(&mut self, timeout: NextTimeout) -> Result<bool, Error> {
        let started = Instant::now();
        let before = self.inner.buffers().input().len();
        let limit = self.link.silence_limit.min(*timeout.after);
        while started.elapsed() < limit {
            check_cancel()?;
            match self.inner.await_input(NextTimeout { after: CANCEL_CHECK.into(), ..NextTimeout::default() }) {
                Err(Error::Timeout(_)) => {}
                // ureq would take these for the end of a body that has no length.
                Err(Error::Io(error))
                    if matches!(error.kind(), ErrorKind::ConnectionReset | ErrorKind::ConnectionAborted) =>
                {
                    return Err(Error::Io(wrap(Fault::Cut)));
                }
                result => {
                    let received = self.inner.buffers().input().len().saturating_sub(before);
                    self.link.bytes_received.fetch_add(received as u64, Ordering::Relaxed);
                    return self.check_proxy_answer().and(result);
                }
            }
        }
        self.link.timeouts.fetch_add(1, Ordering::Relaxed);
        Err(Error::Timeout(if limit < self.link.silence_limit { timeout.reason } else { Timeout::PerRead }))
    }

    fn transmit_output(&mut self, amount: usize, timeout: NextTimeout) -> Result<(), Error> {
        check_cancel()?;
        self.awaits_answer = true;
        self.inner.transmit_output(amount, timeout)
    }

    fn buffers(&mut self) -> &mut dyn Buffers {
        self.inner.buffers()
    }

    fn is_open(&mut self) -> bool {
        self.timeouts_before == self.link.timeouts.load(Ordering::Relaxed) && self.inner.is_open()
    }

    fn is_tls(&self) -> bool {
        self.inner.is_tls()
    }
}
