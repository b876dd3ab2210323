//! Which part of a host's name is a site's own, by the Public Suffix List.

use psl::{Psl, Suffix, Type};

/// The list is code, and each place that it is inlined in would get a copy of 700 kB.
#[inline(never)]
fn suffix(host: &str) -> Option<Suffix<'_>> {
    psl::List.suffix(host.as_bytes())
}

pub fn has_known_suffix(host: &str) -> bool {
    suffix(host).is_some_and(|suffix| suffix.is_known())
}

/// `example.co.uk` for `www.example.co.uk`.
pub fn registered(host: &str) -> Option<&str> {
    let names = host.get(..host.len() - suffix(host)?.as_bytes().len())?.strip_suffix('.')?;
    let start = names.rfind('.').map_or(0, |dot| dot + 1);
    (start < names.len()).then(|| &host[start..])
}

/// What one operator serves. That is all of a private suffix like blogspot.com, though each name has its own owner.
pub fn operated(host: &str) -> Option<&str> {
    let domain = registered(host)?;
    if suffix(host)?.typ() == Some(Type::Private) { Some(domain.split_once('.')?.1) } else { Some(domain) }
}
