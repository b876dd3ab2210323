//! Addresses as they appear in articles.

use std::borrow::Cow;
use url::Url;

#[rustfmt::skip]
const TRACKING_PARAMETERS: &[&str] = &[
    "fbclid", "gclid", "gclsrc", "dclid", "gbraid", "wbraid", "msclkid", "yclid", "twclid", "ttclid", "igshid", "igsh",
    "mc_cid", "mc_eid", "mkt_tok", "_hsenc", "_hsmi", "_ga", "_gl", "oly_anon_id", "oly_enc_id", "vero_id", "vero_conv",
    "wt_mc", "wt_zmc", "xtor", "ref_src", "ck_subscriber_id", "at_medium", "at_campaign",
];

const TRACKING_PREFIXES: &[&str] = &["utm_", "mtm_", "pk_", "hsa_", "__hs"];

pub fn is_web(address: &str) -> bool {
    without_scheme(address).len() < address.len()
}

/// A web address that is more than a site's front door.
pub fn is_inner_page(address: &str) -> bool {
    is_web(address) && without_scheme(address).trim_end_matches('/').contains('/')
}

pub fn without_credentials(mut url: Url) -> Url {
    // These fail only for an address without a host, which has none.
    let _ = url.set_username("");
    let _ = url.set_password(None);
    url
}

/// Whether the address may be handed to the system to open.
pub fn is_openable(address: &str) -> bool {
    Url::parse(address).is_ok_and(|url| has_openable_scheme(&url))
}

pub fn has_openable_scheme(url: &Url) -> bool {
    matches!(url.scheme(), "http" | "https" | "mailto")
}

pub fn without_scheme(address: &str) -> &str {
    let strip =
        |scheme: &str| address.split_at_checked(scheme.len()).filter(|(head, _)| head.eq_ignore_ascii_case(scheme));
    strip("https://").or_else(|| strip("http://")).map_or(address, |(_, rest)| rest)
}

pub fn without_query(address: &str) -> &str {
    address.split(['?', '#']).next().unwrap_or(address)
}

/// Leaves the other parameters byte for byte, since signed addresses depend on that.
pub fn without_tracking(address: &str) -> Cow<'_, str> {
    let is_tracking = |pair: &str| {
        let name = pair.split('=').next().unwrap_or(pair).to_ascii_lowercase();
        TRACKING_PARAMETERS.contains(&name.as_str()) || TRACKING_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
    };
    let (rest, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
    let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
    let tracked_fragment = fragment.contains('=') && is_tracking(&fragment[1..]);
    if !tracked_fragment && !query.split('&').any(is_tracking) {
        return Cow::Borrowed(address);
    }
    let kept = query.split('&').filter(|pair| !is_tracking(pair)).collect::<Vec<_>>().join("&");
    let mark = if kept.is_empty() { "" } else { "?" };
    Cow::Owned(format!("{path}{mark}{kept}{}", if tracked_fragment { "" } else { fragment }))
}

/// Credentials are left out: from here they would reach lists and exports.
pub fn resolve(base: Option<&Url>, reference: &str) -> Option<Url> {
    let reference = reference.trim();
    if reference.is_empty() {
        None
    } else {
        Url::options().base_url(base).parse(reference).ok().map(without_credentials)
    }
}

/// The host as people say it, without `www.`.
pub fn site_name(address: &str) -> Option<String> {
    let url = Url::parse(address).ok()?;
    Some(url.host_str()?.trim_start_matches("www.").to_owned())
}

/// The ending of an address's path, in lower case.
pub fn extension(address: &str) -> String {
    let name = without_query(without_scheme(address)).rsplit_once('/').map_or("", |(_, name)| name);
    name.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase()).unwrap_or_default()
}

/// A file's address without its scheme and the counting services that podcasts put in front of it. The query stays
/// only where the path names a script, which needs it to tell one file from another.
pub fn file_address(address: &str) -> &str {
    let address = without_scheme(address);
    let path = without_query(address);
    let is_script = ["", "php", "asp", "aspx", "ashx", "jsp", "cgi"].contains(&extension(path).as_str());
    let is_host = |part: &str| part.contains('.') && super::domains::has_known_suffix(part);
    let mut starts = path.rmatch_indices('/').skip(1).map(|(at, _)| at + 1);
    let start = starts.find(|&start| path[start..].split('/').next().is_some_and(is_host)).unwrap_or(0);
    if is_script { &address[start..] } else { &path[start..] }
}

/// Credentials stay with their origin, and follow it only from http to https on the usual ports.
pub fn is_same_server(home: &Url, target: &Url) -> bool {
    let upgraded =
        target.scheme() == "https" && home.host() == target.host() && home.port().or(target.port()).is_none();
    upgraded || home.origin() == target.origin()
}

/// The usual spelling of a whole http or https address.
pub fn web_address(text: &str) -> Option<String> {
    resolve(None, text).map(String::from).filter(|url| is_web(url))
}

/// The site of a link post: one whose link leads away from its feed's own sites.
pub fn other_site<'a>(link: &str, own: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let domain = |site: &str| super::domains::registered(site).unwrap_or(site).to_owned();
    let site = site_name(link)?;
    own.into_iter().filter_map(site_name).all(|own| domain(&own) != domain(&site)).then_some(site)
}
