use crate::model::{Time, Zone};
use std::path::Path;
use std::{fmt, io};

pub const MAX_REDIRECTS: usize = 10;

/// What failed, where, why, and what the user can do. It names the host only, since addresses can hold secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub host: String,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Cancelled,
    WorkingOffline,
    NoNetwork,
    /// An earlier answer holds the host, so no request was made.
    Held {
        until: Time,
    },
    /// This answer began a hold.
    Throttled {
        status: u16,
        until: Time,
    },
    Status(u16),
    UnknownHost,
    Connect(String),
    ConnectTimeout,
    Silence,
    Cut(String),
    Tls(String),
    Proxy(String),
    Guarded(Zone),
    Scheme(String),
    TooManyRedirects,
    TooSlow,
    TooLarge {
        mebibytes: usize,
    },
    /// The answer arrived but is of no use, for this reason.
    Unusable(String),
    Disk(String),
}

impl Fault {
    /// Only these are worth another attempt.
    pub fn is_transport(&self) -> bool {
        matches!(self, Self::UnknownHost | Self::Connect(_) | Self::ConnectTimeout | Self::Silence | Self::Cut(_))
    }

    /// Whether the cause lies on our side of the network, so that no server is to blame.
    pub fn is_interruption(&self) -> bool {
        matches!(self, Self::Cancelled | Self::WorkingOffline | Self::NoNetwork | Self::Proxy(_))
    }

    /// Whether the same request may well succeed later.
    pub fn may_pass(&self) -> bool {
        self.is_transport()
            || self.is_interruption()
            || matches!(self, Self::Held { .. } | Self::Throttled { .. } | Self::Status(500..))
    }

    pub fn disk(path: &Path, error: &io::Error) -> Self {
        Self::Disk(format!(
            "Could not write {}: {error}. Check that the folder is there, is writable and has room.",
            path.display()
        ))
    }

    /// The whole message, for a fault that concerns no host.
    pub fn explained(self) -> String {
        if let Self::Disk(message) = self { message } else { format!("{self}.") }
    }

    pub(super) fn from_io(error: io::Error) -> Self {
        match error.get_ref().and_then(|inner| inner.downcast_ref::<Self>()) {
            Some(fault) => fault.clone(),
            None => Self::from_ureq(error.into()),
        }
    }

    pub(super) fn from_ureq(error: ureq::Error) -> Self {
        use io::ErrorKind as Kind;
        match error {
            ureq::Error::Timeout(ureq::Timeout::Connect | ureq::Timeout::Resolve) => Self::ConnectTimeout,
            ureq::Error::Timeout(ureq::Timeout::RecvResponse) => Self::TooSlow,
            ureq::Error::Timeout(_) => Self::Silence,
            ureq::Error::HostNotFound => Self::UnknownHost,
            ureq::Error::Rustls(error) => Self::Tls(error.to_string()),
            ureq::Error::Tls(why) => Self::Tls(why.to_owned()),
            ureq::Error::ConnectProxyFailed(why) => Self::Connect(format!("the proxy refused: {why}")),
            ureq::Error::Io(error) => {
                match (error.get_ref().is_some_and(|inner| inner.is::<rustls::Error>()), error.kind()) {
                    (true, _) => Self::Tls(error.to_string()),
                    (
                        _,
                        Kind::ConnectionRefused
                        | Kind::HostUnreachable
                        | Kind::NetworkUnreachable
                        | Kind::NetworkDown
                        | Kind::AddrNotAvailable,
                    ) => Self::Connect(error.kind().to_string()),
                    (_, Kind::InvalidInput | Kind::InvalidData) => {
                        Self::Unusable(format!("its body is damaged ({error})"))
                    }
                    (_, Kind::UnexpectedEof) => Self::Cut("the answer was not complete".to_owned()),
                    _ => Self::Cut(error.to_string()),
                }
            }
            // ureq's own words for these would repeat the address.
            ureq::Error::BadUri(_) | ureq::Error::Http(_) => {
                Self::Unusable("the address or a header cannot be sent".to_owned())
            }
            other => Self::Unusable(format!("its answer is not valid HTTP ({other})")),
        }
    }

    /// A few words for a table cell.
    pub fn summary(&self) -> String {
        let words = match self {
            Self::Status(status) => return format!("{status} {}", status_words(*status)),
            Self::Throttled { status, .. } => return format!("{status} Slow down"),
            Self::Cancelled => "Stopped",
            Self::WorkingOffline | Self::NoNetwork => "Offline",
            Self::Held { .. } => "Host on hold",
            Self::UnknownHost => "Host not found",
            Self::Connect(_) => "Could not connect",
            Self::ConnectTimeout | Self::Silence | Self::TooSlow => "Timed out",
            Self::Cut(_) => "Connection cut",
            Self::Tls(_) => "Not secure",
            Self::Proxy(_) => "Proxy failed",
            Self::Guarded(_) | Self::Scheme(_) => "Address refused",
            Self::TooManyRedirects => "Redirect loop",
            Self::TooLarge { .. } => "Too large",
            Self::Unusable(_) => "Unreadable",
            Self::Disk(_) => "Could not save",
        };
        words.to_owned()
    }
}

pub fn status_words(status: u16) -> String {
    let phrase =
        ureq::http::StatusCode::from_u16(status).ok().and_then(|code| code.canonical_reason()).unwrap_or("Error");
    let (first, rest) = phrase.split_at(1);
    format!("{first}{}", rest.to_lowercase())
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary())
    }
}

impl std::error::Error for Fault {}
impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let host = &self.host;
        let local = |time: &Time| time.local().strftime("%H:%M on %-d %B").to_string();
        match &self.fault {
            Fault::Cancelled => write!(f, "The request to {host} was stopped."),
            Fault::WorkingOffline => {
                write!(f, "Dripfeed is working offline, so {host} was not asked. Go online to fetch it.")
            }
            Fault::NoNetwork => {
                write!(f, "Could not reach {host}: there is no network connection. Try again once there is.")
            }
            Fault::Held { until } => {
                write!(f, "{host} has asked for a pause, so it is left alone until {}.", local(until))
            }
            Fault::Throttled { status, until } => {
                write!(f, "{host} asked for a pause ({status}), so it is left alone until {}.", local(until))
            }
            Fault::Status(status) => {
                let advice = match status {
                    401 => "It needs a user name and password, or a token.",
                    403 => "It may want credentials or another User-Agent.",
                    404 => "It may have moved, or the address may be wrong.",
                    410 => "Its publisher has taken it down for good.",
                    407 => "Check the proxy's user name and password.",
                    500.. => "The trouble is on its side; try again later.",
                    _ => "Check the address, or try again later.",
                };
                write!(f, "{host} answered {}. {advice}", self.fault.summary())
            }
            Fault::UnknownHost => write!(f, "Could not find the host {host}. Check the address for a typing error."),
            Fault::Connect(why) => {
                write!(f, "Could not connect to {host}: {why}. Check the address, or try again later.")
            }
            Fault::ConnectTimeout => {
                write!(f, "Could not connect to {host} within the limit of 15 seconds. Try again later.")
            }
            Fault::Silence => write!(f, "{host} was silent past the limit of 30 seconds. Try again later."),
            Fault::Cut(why) => write!(f, "The connection to {host} was cut: {why}. Try again later."),
            Fault::Tls(why) => {
                write!(f, "Could not connect securely to {host}: {why}. Check this computer's date, or tell the site.")
            }
            Fault::Proxy(why) => write!(f, "Could not use the proxy to reach {host}: {why}. Check the proxy setting."),
            Fault::Guarded(zone) => {
                let kind = match zone {
                    Zone::Loopback => "a loopback",
                    Zone::LinkLocal => "a link-local",
                    Zone::Private | Zone::Public => "a private",
                };
                write!(
                    f,
                    "{host} is at {kind} address, which content from another network may not lead to. If you trust it, add that address yourself, or save it again in the feed's settings."
                )
            }
            Fault::Scheme(scheme) => write!(f, "Only http and https addresses are fetched, not {scheme}:."),
            Fault::TooManyRedirects => write!(
                f,
                "{host} redirected past the limit of {MAX_REDIRECTS} redirects. Check the address in a browser."
            ),
            Fault::TooSlow => write!(f, "{host} took longer than the limit of 5 minutes. Try again later."),
            Fault::TooLarge { mebibytes } => {
                write!(f, "{host} sent more than the limit of {mebibytes} MiB. Look for a shorter version of it.")
            }
            Fault::Unusable(why) => write!(f, "Could not use what {host} sent: {why}. Check the address in a browser."),
            Fault::Disk(message) => f.write_str(message),
        }
    }
}
