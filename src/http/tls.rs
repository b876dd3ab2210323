//! HTTPS. Unlike ureq's own, it says what is wrong with a certificate, and can trust one by its fingerprint.

use super::error::wrap;
use super::transport::CURRENT;
use crate::files::hex;
use crate::model::{CertificateProblem, Fault};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{Resumption, WebPkiServerVerifier};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{
    CertificateError, ClientConfig, ClientConnection, DigitallySignedStruct, RootCertStore, SignatureScheme,
    StreamOwned,
};
use sha2::{Digest, Sha256};
use std::cell::Cell;
use std::io::{Read, Write};
use std::sync::{Arc, OnceLock};
use ureq::Error;
use ureq::unversioned::transport::{
    Buffers, ConnectionDetails, Connector, Either, LazyBuffers, NextTimeout, Transport, TransportAdapter,
};

/// The certificates that are trusted.
#[derive(Clone, Debug, Default)]
pub enum Roots {
    #[default]
    System,
    /// Only this one, in DER.
    Only(Vec<u8>),
}
// Why the verifier refused this thread's handshake.
thread_local!(static REFUSAL: Cell<Option<Fault>> = const { Cell::new(None) });

/// Reading the system's certificates takes a while, so it waits for the first connection that needs them.
#[derive(Clone, Debug)]
pub struct TlsConnector {
    roots: Roots,
    config: Arc<OnceLock<Result<Arc<ClientConfig>, Fault>>>,
}

impl TlsConnector {
    pub fn new(roots: Roots) -> Self {
        Self { roots, config: Arc::default() }
    }

    fn build_config(&self) -> Result<Arc<ClientConfig>, rustls::Error> {
        let provider = Arc::new(rustls::crypto::aws_lc_rs::default_provider());
        let usual: Arc<dyn ServerCertVerifier> = match &self.roots {
            Roots::System => Arc::new(rustls_platform_verifier::Verifier::new(provider.clone())?),
            Roots::Only(der) => {
                let mut roots = RootCertStore::empty();
                roots.add(der.clone().into())?;
                WebPkiServerVerifier::builder_with_provider(roots.into(), provider.clone())
                    .build()
                    .map_err(|error| rustls::Error::General(error.to_string()))?
            }
        };
        let builder = ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions()?;
        Ok(Arc::new(
            builder.dangerous().with_custom_certificate_verifier(Arc::new(Verifier(usual))).with_no_client_auth(),
        ))
    }

    fn config(&self) -> Result<Arc<ClientConfig>, Fault> {
        let config =
            self.config.get_or_init(|| self.build_config().map_err(|error| Fault::Tls(error.to_string()))).clone()?;
        if trusted_certificate().is_none() {
            return Ok(config);
        }
        // A resumed session skips the check, and would lend this feed's trust to others.
        let mut own = ClientConfig::clone(&config);
        own.resumption = Resumption::disabled();
        Ok(Arc::new(own))
    }
}

fn trusted_certificate() -> Option<String> {
    CURRENT.with_borrow(|current| current.certificate.clone())
}

impl<In: Transport> Connector<In> for TlsConnector {
    type Out = Either<In, Tls>;

    fn connect(&self, details: &ConnectionDetails, chained: Option<In>) -> Result<Option<Self::Out>, Error> {
        let transport = match chained {
            Some(transport) if details.needs_tls() && !transport.is_tls() => transport,
            other => return Ok(other.map(Either::A)),
        };
        let host = details.uri.host().unwrap_or_default().trim_matches(['[', ']']);
        let name = ServerName::try_from(host.to_owned()).map_err(|_| wrap(Fault::InvalidAddress))?;
        let mut conn = ClientConnection::new(self.config().map_err(wrap)?, name)
            .map_err(|error| wrap(Fault::Tls(error.to_string())))?;
        let mut sock = TransportAdapter::new(transport.boxed(), details.current_time.clone());
        sock.set_timeout(details.timeout);
        REFUSAL.set(None);
        conn.complete_io(&mut sock).map_err(|error| REFUSAL.take().map_or(error, wrap))?;
        let buffers = LazyBuffers::new(details.config.input_buffer_size(), details.config.output_buffer_size());
        Ok(Some(Either::B(Tls { stream: StreamOwned { conn, sock }, buffers, trusted: trusted_certificate() })))
    }
}

#[derive(Debug)]
struct Verifier(Arc<dyn ServerCertVerifier>);

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        chain: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        let sha256 = hex(&Sha256::digest(certificate));
        if trusted_certificate().as_ref() == Some(&sha256) {
            return Ok(ServerCertVerified::assertion());
        }
        self.0
            .verify_server_cert(certificate, chain, name, ocsp, now)
            .inspect_err(|error| REFUSAL.set(Some(Fault::Certificate { problem: problem_of(error, chain), sha256 })))
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        self.0.verify_tls12_signature(message, certificate, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        self.0.verify_tls13_signature(message, certificate, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_verify_schemes()
    }
}

fn problem_of(error: &rustls::Error, chain: &[CertificateDer<'_>]) -> CertificateProblem {
    let rustls::Error::InvalidCertificate(error) = error else { return CertificateProblem::Invalid };
    match error {
        CertificateError::Expired | CertificateError::ExpiredContext { .. } => CertificateProblem::Expired,
        CertificateError::NotValidYet | CertificateError::NotValidYetContext { .. } => CertificateProblem::NotYetValid,
        CertificateError::NotValidForName | CertificateError::NotValidForNameContext { .. } => {
            CertificateProblem::WrongName
        }
        CertificateError::UnknownIssuer => CertificateProblem::UnknownIssuer,
        // `openssl req -x509` marks what it signs as an authority, which is refused before its issuer is looked for.
        CertificateError::Other(_) | CertificateError::BadSignature if chain.is_empty() => {
            CertificateProblem::UnknownIssuer
        }
        _ => CertificateProblem::Invalid,
    }
}

pub struct Tls {
    stream: StreamOwned<ClientConnection, TransportAdapter>,
    buffers: LazyBuffers,
    /// The connection is reused only by requests that trust the same.
    trusted: Option<String>,
}

impl std::fmt::Debug for Tls {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Tls")
    }
}

impl Transport for Tls {
    fn buffers(&mut self) -> &mut dyn Buffers {
        &mut self.buffers
    }

    fn transmit_output(&mut self, amount: usize, timeout: NextTimeout) -> Result<(), Error> {
        self.stream.sock.set_timeout(timeout);
        self.stream.write_all(&self.buffers.output()[..amount])?;
        Ok(self.stream.flush()?)
    }

    fn await_input(&mut self, timeout: NextTimeout) -> Result<bool, Error> {
        self.stream.sock.set_timeout(timeout);
        let amount = self.stream.read(self.buffers.input_append_buf())?;
        self.buffers.input_appended(amount);
        Ok(amount > 0)
    }

    fn is_open(&mut self) -> bool {
        self.trusted == trusted_certificate() && self.stream.sock.get_mut().is_open()
    }

    fn is_tls(&self) -> bool {
        true
    }
}
