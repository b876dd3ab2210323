//! Text and addresses as XML allows them.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use url::{Position, Url};

/// Browsers let these stand in an address, and validators do not.
const UNSAFE: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'"')
    .add(b'<')
    .add(b'>')
    .add(b'[')
    .add(b']')
    .add(b'\\')
    .add(b'^')
    .add(b'`')
    .add(b'{')
    .add(b'|')
    .add(b'}');

pub fn text(text: &str) -> String {
    let is_forbidden = |c: char| (c.is_control() && !matches!(c, '\n' | '\t')) || matches!(c, '\u{fffe}' | '\u{ffff}');
    crate::article::escape(&text.replace(is_forbidden, "")).into_owned()
}

/// `None` for what is no whole address.
pub fn address(address: &str) -> Option<String> {
    let url = Url::parse(address).ok()?;
    let encoded = |part: &str| {
        let mut pieces = part.split('%');
        let mut out = utf8_percent_encode(pieces.next().unwrap_or_default(), UNSAFE).to_string();
        for piece in pieces {
            let is_escape = piece.as_bytes().get(..2).is_some_and(|digits| digits.iter().all(u8::is_ascii_hexdigit));
            out.push_str(if is_escape { "%" } else { "%25" });
            out.extend(utf8_percent_encode(piece, UNSAFE));
        }
        out.replace('#', "%23")
    };
    let is_plain_host =
        url.domain().is_none_or(|host| host.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '.' | '-')));
    let rest = encoded(&url[Position::BeforePath..Position::AfterQuery]);
    let fragment = url.fragment().map(|fragment| format!("#{}", encoded(fragment))).unwrap_or_default();
    (is_plain_host && !rest.is_empty()).then(|| text(&format!("{}{rest}{fragment}", &url[..Position::BeforePath])))
}
