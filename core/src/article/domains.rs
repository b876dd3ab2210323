//! Which part of a host's name is a site's own, by the Public Suffix List.

pub fn has_known_suffix(name: &str) -> bool {
    psl2::analyze(name).is_some_and(|domain| domain.is_known())
}

/// `example.co.uk` for `www.example.co.uk`. The host is as a parsed address has it.
pub fn registered(host: &str) -> Option<&str> {
    psl2::lookup(host)?.registrable_domain()
}

/// What one operator serves. That is all of a private suffix like blogspot.com, though each name has its own owner.
pub fn operated(host: &str) -> Option<&str> {
    let domain = psl2::lookup(host)?;
    domain.registrable_domain().map(|registered| if domain.is_private() { domain.suffix() } else { registered })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_site_is_told_from_its_suffix_and_its_operator() {
        let names = |host| [registered(host), operated(host)].map(Option::unwrap_or_default);
        assert_eq!(names("a.b.example.co.uk"), ["example.co.uk"; 2]);
        assert_eq!(names("my_blog.harbour.test"), ["harbour.test"; 2]);
        assert_eq!(names("www.tides.blogspot.com"), ["tides.blogspot.com", "blogspot.com"]);
        assert_eq!(names("co.uk"), [""; 2]);
        assert_eq!(["CDN.Example.com", "episode.mp3", ".."].map(has_known_suffix), [true, false, false]);
    }
}
