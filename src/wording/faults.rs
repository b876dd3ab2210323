//! Why a request failed, or a document could not be read: what failed, where, why, and what the user can do.

use super::{Describe, human};
use crate::http::status_phrase;
use crate::model::{
    AddressError, CertificateProblem, Fault, FetchError, FileKind, MAX_EXPORT_MEBIBYTES, MAX_ITEMS, MAX_NESTING,
    MAX_REDIRECTS, MAX_XML_ELEMENTS, ParseError, ProxyFault, Time, Warning, Zone,
};

impl Describe for FetchError {
    fn describe(&self) -> String {
        let host = self.host.as_str();
        let moment = |time: &Time| human::date(*time, t!("fetch-hold-pattern"));
        match &self.fault {
            Fault::Cancelled => t!("fetch-cancelled", host),
            Fault::WorkingOffline => t!("fetch-offline", host),
            Fault::NoNetwork => t!("fetch-no-network", host),
            Fault::Portal => t!("fetch-portal", host),
            Fault::Proxy(ProxyFault::InvalidAddress) => t!("fetch-proxy-address", host),
            Fault::Proxy(ProxyFault::Unreachable) => t!("fetch-proxy-unreachable", host),
            Fault::Proxy(ProxyFault::NeedsSignIn) => t!("fetch-proxy-sign-in", host),
            Fault::Held { until } => t!("fetch-held", host, until = moment(until)),
            Fault::Throttled { status, until } => t!("fetch-throttled", host, status, until = moment(until)),
            Fault::Status(status) => t!("fetch-status", host, answer = summary(&self.fault), advice = advice(*status)),
            Fault::Challenge => t!("fetch-challenge", host),
            Fault::DigestOnly => t!("fetch-digest", host),
            Fault::UnknownHost => t!("fetch-unknown-host", host),
            Fault::Blocked => t!("fetch-blocked", host),
            Fault::Connect(detail) => t!("fetch-connect", host, detail),
            Fault::ConnectTimeout => t!("fetch-connect-timeout", host),
            Fault::Silence => t!("fetch-silence", host),
            Fault::Cut => t!("fetch-cut", host),
            Fault::Certificate { problem, sha256 } => {
                t!("fetch-certificate", host, problem = problem.describe(), sha256)
            }
            Fault::Tls(detail) => t!("fetch-tls", host, detail),
            Fault::Guarded(zone) => t!("fetch-guarded", host, address = kind_of_address(*zone)),
            Fault::Scheme(scheme) => AddressError::Scheme(scheme.clone()).describe(),
            Fault::InvalidAddress => t!("fetch-invalid-address", host),
            Fault::InvalidRedirect => t!("fetch-invalid-redirect", host),
            Fault::RedirectLoop => t!("fetch-redirect-loop", host),
            Fault::TooManyRedirects => t!("fetch-too-many-redirects", host, limit = MAX_REDIRECTS),
            Fault::TooSlow => t!("fetch-too-slow", host),
            Fault::TooLarge { mebibytes } => t!("fetch-too-large", host, mebibytes),
            Fault::NotHttp(detail) => t!("fetch-not-http", host, detail),
            Fault::DamagedBody(detail) => t!("fetch-damaged-body", host, detail),
            Fault::UnknownCompression => t!("fetch-unknown-compression", host),
            Fault::NoStoredCopy => t!("fetch-no-stored-copy", host),
            Fault::Unreadable(error) => t!("fetch-unreadable", host, why = error.describe()),
            Fault::NoList(error) => error.describe(),
            Fault::PageInsteadOfFile => t!("fetch-page-instead-of-file", host),
            Fault::EmptyFile => t!("fetch-empty-file", host),
            Fault::Bug => t!("fetch-bug", host),
        }
    }
}

fn advice(status: u16) -> &'static str {
    match status {
        401 => t!("fetch-advice-401"),
        403 => t!("fetch-advice-403"),
        404 => t!("fetch-advice-404"),
        410 => t!("fetch-advice-410"),
        500.. => t!("fetch-advice-500"),
        _ => t!("fetch-advice-other"),
    }
}

fn kind_of_address(zone: Zone) -> &'static str {
    match zone {
        Zone::Loopback => t!("fetch-a-loopback-address"),
        Zone::LinkLocal => t!("fetch-a-link-local-address"),
        Zone::Private | Zone::Public => t!("fetch-a-private-address"),
    }
}

impl Describe for CertificateProblem {
    fn describe(&self) -> String {
        let text = match self {
            Self::Expired => t!("fetch-certificate-expired"),
            Self::NotYetValid => t!("fetch-certificate-early"),
            Self::WrongName => t!("fetch-certificate-wrong-name"),
            Self::UnknownIssuer => t!("fetch-certificate-self-signed"),
            Self::Invalid => t!("fetch-certificate-invalid"),
        };
        text.to_owned()
    }
}

/// A few words for a table cell.
pub fn summary(fault: &Fault) -> String {
    let words = match fault {
        Fault::Status(status) => return t!("fetch-summary-status", status, phrase = status_phrase(*status)),
        Fault::Throttled { status, .. } => return t!("fetch-summary-throttled", status),
        Fault::Cancelled => t!("fetch-stopped"),
        Fault::WorkingOffline | Fault::NoNetwork => t!("fetch-network-is-down"),
        Fault::Portal => t!("fetch-network-wants-sign"),
        Fault::Proxy(_) => t!("fetch-proxy-failed"),
        Fault::Held { .. } => t!("fetch-host-on-hold"),
        Fault::Challenge => t!("fetch-bot-challenge"),
        Fault::DigestOnly => t!("fetch-wants-digest"),
        Fault::UnknownHost => t!("fetch-host-not-found"),
        Fault::Blocked => t!("fetch-name-blocked"),
        Fault::Connect(_) => t!("fetch-could-not-connect"),
        Fault::ConnectTimeout | Fault::Silence | Fault::TooSlow => t!("fetch-timed-out"),
        Fault::Cut => t!("fetch-connection-cut"),
        Fault::Certificate { .. } | Fault::Tls(_) => t!("fetch-not-secure"),
        Fault::Guarded(_) | Fault::Scheme(_) | Fault::InvalidAddress => t!("fetch-address-refused"),
        Fault::InvalidRedirect | Fault::RedirectLoop | Fault::TooManyRedirects => t!("fetch-bad-redirect"),
        Fault::TooLarge { .. } => t!("fetch-summary-too-large"),
        Fault::NotHttp(_)
        | Fault::DamagedBody(_)
        | Fault::UnknownCompression
        | Fault::NoStoredCopy
        | Fault::Unreadable(_)
        | Fault::NoList(_)
        | Fault::PageInsteadOfFile
        | Fault::EmptyFile
        | Fault::Bug => t!("fetch-summary-unreadable"),
    };
    words.to_owned()
}

impl Describe for ParseError {
    fn describe(&self) -> String {
        match self {
            Self::NotAFeed(kind) => t!("fetch-not-a-feed", kind = name_of(*kind)),
            Self::NotAList(kind) => t!("fetch-not-a-list", kind = name_of(*kind)),
            Self::TextBeforeJson => t!("fetch-text-before-json").to_owned(),
            Self::NoAddresses => t!("fetch-no-addresses").to_owned(),
            Self::SavedPages => t!("fetch-saved-pages").to_owned(),
            Self::Damaged => t!("fetch-too-damaged").to_owned(),
            Self::NoKnownLibrary => t!("fetch-no-known-library").to_owned(),
            Self::UnknownSchema { program, version: Some(version) } => {
                t!("fetch-unknown-schema", program = program.name(), version = version.to_string())
            }
            Self::UnknownSchema { program, version: None } => t!("fetch-unnumbered-schema", program = program.name()),
            Self::OwnLibrary => t!("fetch-own-library").to_owned(),
            Self::DamagedSource { detail } => t!("fetch-damaged-source", detail),
            Self::CutShort => t!("fetch-cut-short").to_owned(),
            Self::ExportTooLarge => t!("fetch-export-too-large", limit = MAX_EXPORT_MEBIBYTES),
            Self::TooDeep => t!("fetch-too-deep", limit = MAX_NESTING),
            Self::TooManyItems => t!("fetch-too-many-items", limit = MAX_ITEMS),
            Self::TooManyElements => t!("fetch-too-many-elements", limit = MAX_XML_ELEMENTS),
        }
    }
}

pub(super) fn name_of(kind: FileKind) -> &'static str {
    match kind {
        FileKind::Html => t!("fetch-kind-html"),
        FileKind::Feed => t!("fetch-kind-feed"),
        FileKind::Opml => t!("fetch-kind-opml"),
        FileKind::Pdf => t!("fetch-kind-pdf"),
        FileKind::Zip => t!("fetch-kind-zip"),
        FileKind::Gzip => t!("fetch-kind-gzip"),
        FileKind::Image => t!("fetch-kind-image"),
        FileKind::Audio => t!("fetch-kind-audio"),
        FileKind::Database => t!("fetch-kind-database"),
        FileKind::RichText => t!("fetch-kind-rich-text"),
        FileKind::Binary => t!("fetch-kind-binary"),
        FileKind::Empty => t!("fetch-kind-empty"),
        FileKind::OtherXml => t!("fetch-kind-xml"),
        FileKind::OtherJson => t!("fetch-kind-json"),
        FileKind::Text => t!("fetch-kind-text"),
    }
}

impl Describe for Warning {
    fn describe(&self) -> String {
        match self {
            Self::EndsEarly => t!("fetch-ends-early").to_owned(),
            Self::ListEndsEarly => t!("fetch-list-ends-early").to_owned(),
            Self::BrokenJson { line } => t!("fetch-broken-json", line),
            Self::Undecodable { encoding } => t!("fetch-undecodable", encoding),
            Self::CharsetConflict { used, other } => t!("fetch-charset-conflict", used, other),
            Self::Verbatim(text) => text.clone(),
        }
    }
}

impl Describe for AddressError {
    fn describe(&self) -> String {
        match self {
            Self::NotAnAddress => t!("fetch-not-an-address").to_owned(),
            Self::UnescapedPassword => t!("fetch-unescaped-password").to_owned(),
            Self::Scheme(scheme) => t!("fetch-scheme", scheme),
            Self::UnreadableBytes => t!("fetch-unreadable-address").to_owned(),
        }
    }
}
