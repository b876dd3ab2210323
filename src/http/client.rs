//! Sends one request and returns its answer: no pacing, no retry, no redirect.

use super::transport::{self, Permitted, SILENCE_LIMIT, Watcher};
use super::{Fault, Network, Request, Response, USER_AGENT, guard, proxy, shares_credentials};
use crate::model::{Credentials, Proxy, Zone};
use base64::Engine;
use parking_lot::Mutex;
use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::unversioned::transport::{ConnectProxyConnector, Connector, RustlsConnector, SocksConnector, TcpConnector};
use url::Url;

const CONNECT_LIMIT: Duration = Duration::from_secs(15);
pub const WHOLE_DOCUMENT_LIMIT: Duration = Duration::from_secs(5 * 60);
const WITNESSES: usize = 3;

/// The certificates that are trusted.
#[derive(Clone, Default)]
pub enum Roots {
    #[default]
    System,
    /// Only this one, in DER.
    Only(Vec<u8>),
}

pub struct Client {
    network: Arc<dyn Network>,
    roots: Roots,
    /// For http and for https; an error where the proxy setting is unusable.
    agents: Mutex<[Result<ureq::Agent, String>; 2]>,
    received: Arc<AtomicU64>,
    /// The last few public hosts that answered.
    witnesses: Mutex<VecDeque<String>>,
}

impl Client {
    pub fn new(network: Arc<dyn Network>, roots: Roots, proxy: &Proxy) -> Self {
        let received = Arc::default();
        Self {
            agents: Mutex::new(agents(&roots, proxy, &received)),
            network,
            roots,
            received,
            witnesses: Mutex::default(),
        }
    }

    pub fn set_proxy(&self, proxy: &Proxy) {
        *self.agents.lock() = agents(&self.roots, proxy, &self.received);
    }

    /// Bytes received on all connections so far.
    pub(super) fn received(&self) -> u64 {
        self.received.load(Ordering::Relaxed)
    }

    /// Names a public host that is known to exist. If such names stop resolving, the network is down.
    pub fn add_witness(&self, host: &str) {
        let mut witnesses = self.witnesses.lock();
        if host.parse::<std::net::IpAddr>().is_err() && !witnesses.iter().any(|known| known == host) {
            witnesses.push_front(host.to_owned());
            witnesses.truncate(WITNESSES);
        }
    }

    /// Asks for `url`, one hop of `request`. Returns the zone that answered too.
    pub(super) fn send(
        &self,
        request: &Request,
        url: &Url,
        reach: Option<Zone>,
        headers: Vec<(&'static str, Vec<u8>)>,
    ) -> Result<(Response, Zone), Fault> {
        let agent = self.agent(url)?;
        let uri: ureq::http::Uri = url[..url::Position::AfterQuery]
            .parse()
            .map_err(|_| Fault::Unusable("the address is not valid".to_owned()))?;
        let proxy = agent.config().proxy().filter(|proxy| !proxy.is_no_proxy(&uri));
        let (host, port) = (url.host_str().unwrap_or_default(), url.port_or_known_default().unwrap_or_default());
        let (zone, mut addresses) = match (guard::literal_addresses(url), proxy) {
            (Some(literal), _) => guard::permit(&literal, port, reach)?,
            (None, Some(_)) => (Zone::Public, Vec::new()),
            (None, None) => guard::permit(&self.network.resolve(host), port, reach)?,
        };
        if let Some(proxy) = proxy {
            addresses = transport::proxy_addresses(&*self.network, proxy);
        }
        transport::prepare(addresses, request.cancel.clone());

        let mut call = agent
            .get(uri)
            .header("Accept", request.accept)
            .header("User-Agent", request.user_agent.as_deref().unwrap_or(USER_AGENT));
        if let Some((_, credentials)) = request.credentials.as_ref().filter(|(home, _)| shares_credentials(home, url)) {
            call = call.header("Authorization", authorization(credentials));
        }
        let answer = headers.into_iter().fold(call, |call, (name, value)| call.header(name, value)).call();
        let response = answer.map_err(|error| {
            let proxy_is_down = proxy.is_some_and(|proxy| is_unreachable(&error) && !self.accepts(proxy));
            if proxy_is_down {
                Fault::Proxy("it does not accept connections".to_owned())
            } else {
                Fault::from_ureq(error)
            }
        })?;
        if zone == Zone::Public && proxy.is_none() {
            self.add_witness(host);
        }
        Ok((Response::new(response, request.cancel.clone()), zone))
    }

    fn agent(&self, url: &Url) -> Result<ureq::Agent, Fault> {
        match url.scheme() {
            "http" => self.agents.lock()[0].clone().map_err(Fault::Proxy),
            "https" => self.agents.lock()[1].clone().map_err(Fault::Proxy),
            other => Err(Fault::Scheme(other.to_owned())),
        }
    }

    /// A SOCKS proxy reports its target's refusal as its own, so the two are told apart by knocking.
    fn accepts(&self, proxy: &ureq::Proxy) -> bool {
        let addresses = transport::proxy_addresses(&*self.network, proxy);
        addresses.iter().any(|address| std::net::TcpStream::connect_timeout(address, Duration::from_secs(2)).is_ok())
    }

    /// After a failure to reach `url`: is it our own network that is gone?
    pub(super) fn network_is_down(&self, url: &Url) -> bool {
        if self.agent(url).is_ok_and(|agent| agent.config().proxy().is_some()) {
            return false;
        }
        let addresses =
            guard::literal_addresses(url).unwrap_or_else(|| self.network.resolve(url.host_str().unwrap_or_default()));
        if addresses.iter().any(|&address| guard::zone_of(address) == Zone::Loopback) {
            return false;
        }
        let others: Vec<String> =
            self.witnesses.lock().iter().filter(|host| Some(host.as_str()) != url.host_str()).cloned().collect();
        !self.network.has_route()
            || (!others.is_empty() && others.iter().all(|host| self.network.resolve(host).is_empty()))
    }
}

fn is_unreachable(error: &ureq::Error) -> bool {
    use std::io::ErrorKind::{ConnectionRefused, HostUnreachable, NetworkUnreachable};
    matches!(error, ureq::Error::HostNotFound | ureq::Error::Timeout(ureq::Timeout::Connect))
        || matches!(error, ureq::Error::Io(error) if matches!(error.kind(), ConnectionRefused | HostUnreachable | NetworkUnreachable))
}

fn authorization(credentials: &Credentials) -> String {
    match credentials {
        Credentials::Basic { user, password } => {
            format!("Basic {}", base64::prelude::BASE64_STANDARD.encode(format!("{user}:{password}")))
        }
        Credentials::Bearer(token) => format!("Bearer {}", token.trim()),
    }
}

fn agents(roots: &Roots, setting: &Proxy, received: &Arc<AtomicU64>) -> [Result<ureq::Agent, String>; 2] {
    let roots = match roots {
        Roots::System => RootCerts::PlatformVerifier,
        Roots::Only(der) => RootCerts::new_with_certs(&[Certificate::from_der(der).to_owned()]),
    };
    let tls = TlsConfig::builder().root_certs(roots).build();
    ["http", "https"].map(|scheme| {
        let config = ureq::Agent::config_builder()
            .proxy(proxy::for_scheme(setting, scheme)?)
            .tls_config(tls.clone())
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_connect(Some(CONNECT_LIMIT))
            .timeout_per_write(Some(SILENCE_LIMIT))
            .timeout_recv_response(Some(WHOLE_DOCUMENT_LIMIT))
            // Each of many connections zeroes its own buffers. A header block must fit the first.
            .max_response_header_size(32 << 10)
            .input_buffer_size(33 << 10)
            .output_buffer_size(16 << 10)
            .build();
        let connector =
            ().chain(SocksConnector::default())
                .chain(ConnectProxyConnector::default())
                .chain(TcpConnector::default())
                .chain(Watcher(received.clone()))
                .chain(RustlsConnector::default());
        Ok(ureq::Agent::with_parts(config, connector, Permitted))
    })
}
