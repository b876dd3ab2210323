use parking_lot::Mutex;
use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

#[derive(Clone, Debug)]
pub struct Request {
    pub path: String,
    pub body: Vec<u8>,
    headers: HashMap<String, Vec<u8>>,
}

impl Request {
    pub fn bytes(&self, name: &str) -> Option<&[u8]> {
        self.headers.get(name).map(Vec::as_slice)
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.bytes(name).map(|value| str::from_utf8(value).unwrap())
    }
}

#[derive(Clone, Default)]
pub struct Reply {
    /// Zero hangs up with no answer.
    status: u16,
    headers: Vec<(&'static str, Vec<u8>)>,
    body: Vec<u8>,
    cut_at: Option<usize>,
    /// After the cut, stay silent until the client leaves.
    stalls: bool,
}

impl Reply {
    pub fn ok(body: impl Into<Vec<u8>>) -> Self {
        Self { body: body.into(), ..Self::status(200) }
    }

    pub fn status(status: u16) -> Self {
        Self { status, ..Self::default() }
    }

    pub fn redirect(status: u16, to: &str) -> Self {
        Self::status(status).header("Location", to)
    }

    pub fn header(mut self, name: &'static str, value: impl Into<Vec<u8>>) -> Self {
        self.headers.push((name, value.into()));
        self
    }

    pub fn cut_at(self, bytes: usize) -> Self {
        Self { cut_at: Some(bytes), ..self }
    }

    pub fn stalling_at(self, bytes: usize) -> Self {
        Self { stalls: true, ..self.cut_at(bytes) }
    }
}

/// Answers 304 to a request that carries this ETag.
pub fn tagged(etag: &str, body: impl Into<Vec<u8>>) -> impl Fn(&Request) -> Reply + Send + Sync + 'static {
    let etag = format!("\"{etag}\"");
    let body = body.into();
    move |request| {
        if request.header("if-none-match") == Some(&etag) { Reply::status(304) } else { Reply::ok(body.clone()) }
            .header("ETag", etag.clone())
    }
}

/// Honours Range where If-Range agrees.
pub fn ranged(request: &Request, etag: &str, body: &[u8]) -> Reply {
    let start = request.header("range").filter(|_| request.header("if-range") == Some(etag));
    let reply =
        match start.and_then(|range| range.trim_start_matches("bytes=").trim_end_matches('-').parse::<usize>().ok()) {
            Some(start) => Reply { status: 206, ..Reply::ok(&body[start..]) }
                .header("Content-Range", format!("bytes {start}-{}/{}", body.len() - 1, body.len())),
            None if request.header("if-none-match") == Some(etag) => Reply::status(304),
            None => Reply::ok(body),
        };
    reply.header("ETag", etag)
}

type Route = Arc<dyn Fn(&Request) -> Reply + Send + Sync>;

#[derive(Default)]
struct Shared {
    routes: Mutex<HashMap<String, Route>>,
    requests: Mutex<Vec<Request>>,
    stopped: AtomicBool,
}

/// A web server on loopback. Each has a host name of its own, which the fake network resolves.
pub struct Server {
    pub host: String,
    pub port: u16,
    /// In DER, for one that speaks HTTPS.
    pub certificate: Option<Vec<u8>>,
    shared: Arc<Shared>,
}

impl Server {
    pub fn new() -> Self {
        Self::start(None)
    }

    pub fn secure() -> Self {
        Self::secure_with(|_| {})
    }

    pub fn secure_with(change: fn(&mut rcgen::CertificateParams)) -> Self {
        Self::start(Some(change))
    }

    /// For tests that run the real program, which has no fake network.
    pub fn by_address() -> Self {
        let mut server = Self::new();
        server.host = "127.0.0.1".to_owned();
        server
    }

    fn start(certificate: Option<fn(&mut rcgen::CertificateParams)>) -> Self {
        static STARTED: AtomicUsize = AtomicUsize::new(0);
        let host = format!("host{}.test", STARTED.fetch_add(1, SeqCst));
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let identity = certificate.map(|change| {
            let mut certificate = rcgen::CertificateParams::new([host.clone()]).unwrap();
            change(&mut certificate);
            let signing_key = rcgen::KeyPair::generate().unwrap();
            rcgen::CertifiedKey { cert: certificate.self_signed(&signing_key).unwrap(), signing_key }
        });
        let tls = identity.as_ref().map(|identity| {
            let key = rustls::pki_types::PrivatePkcs8KeyDer::from(identity.signing_key.serialize_der());
            Arc::new(
                rustls::ServerConfig::builder_with_provider(Arc::new(rustls::crypto::aws_lc_rs::default_provider()))
                    .with_safe_default_protocol_versions()
                    .unwrap()
                    .with_no_client_auth()
                    .with_single_cert(vec![identity.cert.der().clone()], key.into())
                    .unwrap(),
            )
        });
        let port = listener.local_addr().unwrap().port();
        let shared = Arc::<Shared>::default();
        let state = shared.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten().take_while(|_| !state.stopped.load(SeqCst)) {
                let state = state.clone();
                let tls = tls.clone();
                std::thread::spawn(move || match tls {
                    Some(tls) => {
                        state.serve(rustls::StreamOwned::new(rustls::ServerConnection::new(tls).unwrap(), stream))
                    }
                    None => state.serve(stream),
                });
            }
        });
        Self { host, port, certificate: identity.map(|identity| identity.cert.der().to_vec()), shared }
    }

    pub fn url(&self, path: &str) -> String {
        format!("http{}://{}:{}{path}", if self.certificate.is_some() { "s" } else { "" }, self.host, self.port)
    }

    pub fn route(&self, path: &str, route: impl Fn(&Request) -> Reply + Send + Sync + 'static) -> String {
        self.shared.routes.lock().insert(path.to_owned(), Arc::new(route));
        self.url(path)
    }

    pub fn reply(&self, path: &str, reply: Reply) -> String {
        self.route(path, move |_| reply.clone())
    }

    pub fn serve(&self, path: &str, body: impl Into<Vec<u8>>) -> String {
        self.reply(path, Reply::ok(body))
    }

    pub fn requests(&self) -> Vec<Request> {
        self.shared.requests.lock().clone()
    }

    pub fn paths(&self) -> Vec<String> {
        self.requests().into_iter().map(|request| request.path).collect()
    }

    pub fn hits(&self, path: &str) -> usize {
        self.shared.requests.lock().iter().filter(|request| request.path == path).count()
    }

    pub fn last(&self) -> Request {
        self.shared.requests.lock().last().unwrap().clone()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.shared.stopped.store(true, SeqCst);
        let _ = TcpStream::connect(("127.0.0.1", self.port));
    }
}

impl Shared {
    fn serve(&self, stream: impl Read + Write) -> Option<()> {
        let mut reader = BufReader::new(stream);
        let mut lines = (&mut reader).split(b'\n').map_while(Result::ok).take_while(|line| line.len() > 1);
        let path = String::from_utf8(lines.next()?).ok()?.split(' ').nth(1)?.to_owned();
        let headers = lines.filter_map(|line| {
            let (name, value) = line.split_at(line.iter().position(|&byte| byte == b':')?);
            Some((String::from_utf8_lossy(name).to_lowercase(), value[1..].trim_ascii().to_vec()))
        });
        let mut request = Request { path, body: Vec::new(), headers: headers.collect() };
        request.body = vec![0; request.header("content-length").map_or(0, |length| length.parse().unwrap())];
        reader.read_exact(&mut request.body).ok()?;
        self.requests.lock().push(request.clone());
        let route = self.routes.lock().get(request.path.split('?').next()?).cloned();
        let mut reply = route.map_or(Reply::status(404), |route| route(&request));
        if reply.status != 304 && reply.headers.iter().all(|(name, _)| *name != "Content-Length") {
            reply.headers.push(("Content-Length", reply.body.len().to_string().into()));
        }
        let mut bytes =
            format!("HTTP/1.1 {} Status\r\nConnection: close\r\n", Some(reply.status).filter(|&status| status > 0)?)
                .into_bytes();
        reply.headers.iter().for_each(|(name, value)| bytes.extend([name.as_bytes(), b": ", value, b"\r\n"].concat()));
        bytes.extend([b"\r\n", &reply.body[..reply.cut_at.unwrap_or(usize::MAX).min(reply.body.len())]].concat());
        reader.get_mut().write_all(&bytes).and_then(|()| reader.get_mut().flush()).ok()?;
        reply.stalls.then(|| drop(reader.read(&mut [0])))
    }
}
