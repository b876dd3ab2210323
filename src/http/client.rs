//! Sends one request and returns its answer: no pacing, no retry, no redirect.

use super::connect::{CONNECT_LIMIT, TcpConnector};
use super::proxy::{self, Exceptions};
use super::tls::{Roots, TlsConnector};
use super::transport::{CURRENT, Current, Link, Permitted, Watcher};
use super::{Form, Network, Request, Response, SystemNetwork, USER_AGENT, error, guard};
use crate::model::{Credentials, Fault, Proxy, ProxyFault, Result, Zone};
use base64::Engine;
use parking_lot::Mutex;
use std::collections::VecDeque;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use ureq::unversioned::transport::{ConnectProxyConnector, Connector, SocksConnector};
use url::Url;

pub const WHOLE_DOCUMENT_LIMIT: Duration = Duration::from_secs(5 * 60);
const KNOWN_HOSTS_KEPT: usize = 3;
/// What the client takes from the world. Tests replace parts of it.
#[derive(Clone)]
pub struct ClientOptions {
    pub network: Arc<dyn Network>,
    pub roots: Roots,
    pub silence_limit: Duration,
}

impl Default for ClientOptions {
    fn default() -> Self {
        Self { network: Arc::new(SystemNetwork), roots: Roots::System, silence_limit: Duration::from_secs(30) }
    }
}

pub struct Client {
    network: Arc<dyn Network>,
    tls: TlsConnector,
    link: Arc<Link>,
    agents: Mutex<Option<Agents>>,
    /// The last few public hosts that answered.
    known_hosts: Mutex<VecDeque<String>>,
}

struct Agents {
    http: Result<ureq::Agent, ProxyFault>,
    https: Result<ureq::Agent, ProxyFault>,
    direct: ureq::Agent,
    exceptions: Exceptions,
}

impl Client {
    /// It makes no request until [`Self::set_proxy`] has been called.
    pub fn new(options: ClientOptions) -> Self {
        let link = Link {
            silence_limit: options.silence_limit,
            bytes_received: AtomicU64::new(0),
            timeouts: AtomicU64::new(0),
        };
        Self {
            network: options.network,
            tls: TlsConnector::new(options.roots),
            link: Arc::new(link),
            agents: Mutex::default(),
            known_hosts: Mutex::default(),
        }
    }

    pub fn set_proxy(&self, setting: &Proxy, credentials: Option<&Credentials>) {
        let agent_for = |scheme| proxy::for_scheme(setting, credentials, scheme).map(|proxy| self.build_agent(proxy));
        *self.agents.lock() = Some(Agents {
            http: agent_for("http"),
            https: agent_for("https"),
            direct: self.build_agent(None),
            exceptions: Exceptions::of(setting),
        });
    }

    fn build_agent(&self, proxy: Option<ureq::Proxy>) -> ureq::Agent {
        let config = ureq::Agent::config_builder()
            .proxy(proxy)
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_connect(Some(CONNECT_LIMIT))
            .timeout_per_write(Some(self.link.silence_limit))
            .timeout_recv_response(Some(WHOLE_DOCUMENT_LIMIT))
            // Each of many connections zeroes its own buffers. A header block must fit the first.
            .max_response_header_size(32 << 10)
            .input_buffer_size(33 << 10)
            .output_buffer_size(16 << 10)
            .build();
        let connector =
            ().chain(SocksConnector::default())
                .chain(ConnectProxyConnector::default())
                .chain(TcpConnector(self.network.clone()))
                .chain(Watcher(self.link.clone()))
                .chain(self.tls.clone());
        ureq::Agent::with_parts(config, connector, Permitted)
    }

    /// Bytes received on all connections so far.
    pub(super) fn received(&self) -> u64 {
        self.link.bytes_received.load(Ordering::Relaxed)
    }

    /// Names a public host that is known to exist. If such names stop resolving, the network is down.
    pub fn add_known_host(&self, host: &str) {
        let mut hosts = self.known_hosts.lock();
        if host.parse::<std::net::IpAddr>().is_err() && !hosts.iter().any(|known| known == host) {
            hosts.push_front(host.to_owned());
            hosts.truncate(KNOWN_HOSTS_KEPT);
        }
    }

    /// Asks for `url`, one hop of `request`, which content from `reach` led to. Returns the zone that answered too.
    pub(super) fn send(
        &self,
        request: &Request,
        url: &Url,
        reach: Zone,
        headers: Vec<(&'static str, Vec<u8>)>,
    ) -> Result<(Response, Zone), Fault> {
        let agent = self.agent(url)?;
        let proxy = agent.config().proxy();
        let uri: ureq::http::Uri = url[..url::Position::AfterQuery].parse().map_err(|_| Fault::InvalidAddress)?;
        let home = request.home_at(url);
        let reach = home.is_none_or(|home| !home.is_typed).then_some(reach);
        let literal = guard::literal_addresses(url);
        let is_name = literal.is_none();
        let (zone, addresses) = match (literal, proxy) {
            (Some(literal), _) => guard::permit(literal, reach)?,
            (None, Some(_)) => (Zone::Public, Vec::new()),
            (None, None) => self.look_up(url, reach)?,
        };
        CURRENT.set(Current {
            addresses: proxy.map_or(addresses, |proxy| self.proxy_addresses(proxy)),
            cancel: request.cancel.clone(),
            is_proxied: proxy.is_some(),
            certificate: home.and_then(|home| home.certificate.clone()),
        });
        let mut call = ureq::http::Request::builder()
            .uri(uri)
            .header("Accept", request.accept)
            .header("User-Agent", request.user_agent.as_deref().unwrap_or(USER_AGENT));
        if let Some(credentials) = home.and_then(|home| home.credentials.as_ref()) {
            call = call.header("Authorization", authorization(credentials));
        }
        let call = headers.into_iter().fold(call, |call, (name, value)| call.header(name, value));
        let answer = run(&agent, call, request.form.as_ref());
        let response = answer.map_err(|error| match (error::from_ureq(error), proxy) {
            (Fault::UnknownHost | Fault::Connect(_) | Fault::ConnectTimeout, Some(proxy)) if !self.accepts(proxy) => {
                Fault::Proxy(ProxyFault::Unreachable)
            }
            // Blockers that answer 127.0.0.1 lead to a port where nothing listens.
            (Fault::Connect(_), None) if is_name && zone == Zone::Loopback && url.port().is_none() => Fault::Blocked,
            (fault, _) => fault,
        })?;
        if zone == Zone::Public && proxy.is_none() {
            self.add_known_host(url.host_str().unwrap_or_default());
        }
        Ok((Response::new(response, request.cancel.clone()), zone))
    }

    fn resolve(&self, url: &Url) -> Vec<SocketAddr> {
        self.network.resolve(url.host_str().unwrap_or_default(), url.port_or_known_default().unwrap_or_default())
    }

    fn look_up(&self, url: &Url, reach: Option<Zone>) -> Result<(Zone, Vec<SocketAddr>), Fault> {
        let addresses = self.resolve(url);
        if addresses.iter().any(|address| address.ip().to_canonical().is_unspecified()) {
            return Err(Fault::Blocked);
        }
        guard::permit(addresses, reach)
    }

    fn agent(&self, url: &Url) -> Result<ureq::Agent, Fault> {
        let agents = self.agents.lock();
        let agents = agents.as_ref().ok_or(Fault::Proxy(ProxyFault::NeedsSignIn))?;
        match url.scheme() {
            "http" | "https"
                if agents
                    .exceptions
                    .include(url.host_str().unwrap_or_default(), url.port_or_known_default().unwrap_or_default()) =>
            {
                Ok(agents.direct.clone())
            }
            "http" => agents.http.clone().map_err(Fault::Proxy),
            "https" => agents.https.clone().map_err(Fault::Proxy),
            other => Err(Fault::Scheme(other.to_owned())),
        }
    }

    /// The guard does not question these.
    fn proxy_addresses(&self, proxy: &ureq::Proxy) -> Vec<SocketAddr> {
        let name = proxy.host().trim_matches(['[', ']']);
        name.parse().map_or_else(
            |_| self.network.resolve(name, proxy.port()),
            |address| vec![SocketAddr::new(address, proxy.port())],
        )
    }

    /// A SOCKS proxy reports its target's refusal as its own, so the two are told apart by connecting to it.
    fn accepts(&self, proxy: &ureq::Proxy) -> bool {
        self.proxy_addresses(proxy)
            .into_iter()
            .any(|address| self.network.connect(address, Duration::from_secs(2)).is_ok())
    }

    /// After a failure to reach `url`: is it our own network that is gone?
    pub(super) fn network_is_down(&self, url: &Url) -> bool {
        if self.agent(url).is_ok_and(|agent| agent.config().proxy().is_some()) {
            return false;
        }
        let addresses = guard::literal_addresses(url).unwrap_or_else(|| self.resolve(url));
        if addresses.iter().any(|address| guard::zone_of(address.ip()) == Zone::Loopback) {
            return false;
        }
        let others: Vec<String> =
            self.known_hosts.lock().iter().filter(|host| Some(host.as_str()) != url.host_str()).cloned().collect();
        !self.network.has_route()
            || (!others.is_empty() && others.iter().all(|host| self.network.resolve(host, 0).is_empty()))
    }
}

fn run(
    agent: &ureq::Agent,
    call: ureq::http::request::Builder,
    form: Option<&Form>,
) -> Result<ureq::http::Response<ureq::Body>, ureq::Error> {
    let Some(Form(fields)) = form else { return agent.run(call.body(())?) };
    agent.run(call.method("POST").header("Content-Type", "application/x-www-form-urlencoded").body(fields.as_str())?)
}

fn authorization(credentials: &Credentials) -> String {
    match credentials {
        Credentials::Basic { user, password } => {
            format!("Basic {}", base64::prelude::BASE64_STANDARD.encode(format!("{user}:{password}")))
        }
        Credentials::Bearer(token) => format!("Bearer {}", token.trim()),
        Credentials::GoogleLogin { auth, .. } => format!("GoogleLogin auth={auth}"),
    }
}
