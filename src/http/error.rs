//! The errors of ureq, rustls and the system as faults.

use crate::model::{Fault, ProxyFault};
use std::io::{self, ErrorKind};

/// Takes a fault through ureq and rustls, which pass only an `io::Error` on.
#[derive(Debug)]
struct Wrapped(Fault);

impl std::fmt::Display for Wrapped {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:?}", self.0)
    }
}

impl std::error::Error for Wrapped {}

pub fn wrap(fault: Fault) -> io::Error {
    io::Error::other(Wrapped(fault))
}

pub fn from_io(error: io::Error) -> Fault {
    from_ureq(error.into())
}

pub fn from_ureq(error: ureq::Error) -> Fault {
    match error {
        ureq::Error::Timeout(ureq::Timeout::Connect | ureq::Timeout::Resolve) => Fault::ConnectTimeout,
        ureq::Error::Timeout(ureq::Timeout::RecvResponse) => Fault::TooSlow,
        ureq::Error::Timeout(_) => Fault::Silence,
        ureq::Error::HostNotFound => Fault::UnknownHost,
        ureq::Error::ConnectProxyFailed(detail) => Fault::Connect(detail),
        ureq::Error::InvalidProxyUrl => Fault::Proxy(ProxyFault::InvalidAddress),
        ureq::Error::Io(error) => from_system(&error),
        // ureq's own words for these would repeat the address.
        ureq::Error::BadUri(_) | ureq::Error::Http(_) => Fault::InvalidAddress,
        other => Fault::NotHttp(other.to_string()),
    }
}

fn from_system(error: &io::Error) -> Fault {
    if let Some(Wrapped(fault)) = error.get_ref().and_then(|inner| inner.downcast_ref()) {
        return fault.clone();
    }
    match error.kind() {
        _ if error.get_ref().is_some_and(|inner| inner.is::<rustls::Error>()) => Fault::Tls(error.to_string()),
        ErrorKind::ConnectionRefused
        | ErrorKind::HostUnreachable
        | ErrorKind::NetworkUnreachable
        | ErrorKind::NetworkDown
        | ErrorKind::AddrNotAvailable => Fault::Connect(error.kind().to_string()),
        ErrorKind::InvalidInput | ErrorKind::InvalidData => Fault::DamagedBody(error.to_string()),
        _ => Fault::Cut,
    }
}

/// The protocol's own name for a status, like "Not found".
pub fn status_phrase(status: u16) -> String {
    let phrase =
        ureq::http::StatusCode::from_u16(status).ok().and_then(|code| code.canonical_reason()).unwrap_or_default();
    let (first, rest) = phrase.split_at_checked(1).unwrap_or_default();
    format!("{first}{}", rest.to_lowercase())
}
