//! What an answer's headers say.

use crate::model::{MINUTE, Seconds, Time, Validators};
use ureq::http::HeaderMap;

const MAX_VALIDATOR_BYTES: usize = 1024;
/// How much older than the answer a Last-Modified must be to vouch for its bytes (RFC 9110, 8.8.2.2).
const STRONG_AFTER: Seconds = MINUTE;
/// A rate limit's reset that is larger than this is a moment, and not a wait.
const EARLIEST_MOMENT: Seconds = 1_000_000_000;

pub struct Headers(pub(super) HeaderMap);

impl Headers {
    pub(super) fn bytes(&self, name: &str) -> Option<&[u8]> {
        self.0.get(name).map(|value| value.as_bytes())
    }

    fn text(&self, name: &str) -> Option<&str> {
        str::from_utf8(self.bytes(name)?).ok().map(str::trim)
    }

    pub(super) fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.0.get_all(name).into_iter().filter_map(|line| line.to_str().ok())
    }

    fn time(&self, name: &str) -> Option<Time> {
        let text = self.text(name)?;
        let strict = httpdate::parse_http_date(text).ok().and_then(|time| jiff::Timestamp::try_from(time).ok());
        Some(Time(strict.or_else(|| Some(jiff::fmt::rfc2822::parse(text).ok()?.timestamp()))?.as_second()))
    }

    /// The server's own now.
    pub fn date(&self) -> Option<Time> {
        self.time("date")
    }

    /// Seconds from the server's now until the date in a header, so that its clock need not agree with ours.
    fn seconds_until(&self, name: &str, now: Time) -> Option<Seconds> {
        Some(self.time(name)? - self.date().unwrap_or(now))
    }

    pub fn validators(&self) -> Validators {
        let usable = |value: &&[u8]| {
            (1..=MAX_VALIDATOR_BYTES).contains(&value.len()) && !value.iter().any(|byte| b"\r\n".contains(byte))
        };
        let validator = |name| self.bytes(name).filter(usable).map(<[u8]>::to_vec);
        Validators { etag: validator("etag"), last_modified: validator("last-modified") }
    }

    /// What If-Range may carry: a strong ETag, or lacking any ETag a date by which the file had long been written.
    pub fn strong_validator(&self) -> Option<Vec<u8>> {
        let Validators { etag, last_modified } = self.validators();
        let age = self.date().zip(self.time("last-modified")).map(|(sent, written)| sent - written);
        match etag {
            Some(etag) => Some(etag).filter(|etag| !etag.starts_with(b"W/")),
            None => last_modified.filter(|_| age >= Some(STRONG_AFTER)),
        }
    }

    pub fn mime(&self) -> Option<String> {
        self.text("content-type")?.split(';').next().map(|mime| mime.trim().to_ascii_lowercase())
    }

    pub fn charset(&self) -> Option<String> {
        let kind = self.text("content-type")?.to_ascii_lowercase();
        let label = kind.split(';').find_map(|parameter| parameter.trim().strip_prefix("charset"))?;
        Some(label.trim_matches([' ', '=', '"', '\'']).to_owned())
    }

    pub(super) fn encoding(&self) -> String {
        self.text("content-encoding").unwrap_or_default().to_ascii_lowercase()
    }

    pub fn is_compressed(&self) -> bool {
        matches!(self.encoding().as_str(), "gzip" | "x-gzip" | "deflate")
    }

    /// From `Content-Range`: the first byte's offset, and the whole length if it is given.
    pub fn range(&self) -> Option<(u64, Option<u64>)> {
        let (span, whole) = self.text("content-range")?.strip_prefix("bytes")?.split_once('/')?;
        Some((span.split('-').next()?.trim().parse().ok()?, whole.trim().parse().ok()))
    }

    /// What is left of max-age, else of Expires.
    pub fn fresh_for(&self, now: Time) -> Option<Seconds> {
        let directives: Vec<String> = self
            .all("cache-control")
            .flat_map(|line| line.split(','))
            .map(|directive| directive.trim().to_ascii_lowercase())
            .collect();
        if directives.iter().any(|directive| matches!(directive.as_str(), "no-cache" | "no-store")) {
            return Some(0);
        }
        let max_age =
            directives.iter().find_map(|directive| seconds(directive.strip_prefix("max-age=")?.trim_matches('"')));
        let age = self.text("age").and_then(seconds).unwrap_or(0);
        Some(max_age.or_else(|| self.seconds_until("expires", now))?.saturating_sub(age).max(0))
    }

    pub(super) fn retry_after(&self, now: Time) -> Option<Seconds> {
        self.text("retry-after").and_then(seconds).or_else(|| self.seconds_until("retry-after", now))
    }

    /// How long until a rate limit that this answer has used up starts anew.
    pub(super) fn limit_resets_in(&self, now: Time) -> Option<Seconds> {
        let combined = |names: [&str; 2]| {
            let pairs = self.text("ratelimit")?.split([';', ',']).filter_map(|pair| pair.trim().split_once('='));
            pairs.filter(|(name, _)| names.contains(name)).map(|(_, value)| value).next()
        };
        let separate = |field: &str| {
            ["x-ratelimit", "x-rate-limit", "ratelimit"]
                .iter()
                .find_map(|prefix| self.text(&format!("{prefix}-{field}")))
        };
        let remaining: f64 = separate("remaining").or_else(|| combined(["r", "remaining"]))?.parse().ok()?;
        let reset = separate("reset").or_else(|| combined(["t", "reset"])).filter(|_| remaining < 1.0)?;
        let moment = match seconds(reset) {
            Some(wait @ ..EARLIEST_MOMENT) => return Some(wait),
            Some(moment) if moment >= EARLIEST_MOMENT * 1000 => moment / 1000,
            Some(moment) => moment,
            None => reset.parse::<jiff::Timestamp>().ok()?.as_second(),
        };
        Some((Time(moment) - self.date().unwrap_or(now)).max(0))
    }

    /// The marks that Cloudflare, Vercel, AWS, SiteGround and DataDome put on a test for browsers.
    pub(super) fn is_challenge(&self) -> bool {
        let is_asked = |name| {
            self.text(name)
                .is_some_and(|action| ["challenge", "captcha"].iter().any(|known| action.eq_ignore_ascii_case(known)))
        };
        ["cf-mitigated", "x-vercel-mitigated", "x-amzn-waf-action", "sg-captcha"].into_iter().any(is_asked)
            || self.0.contains_key("x-dd-b")
    }

    pub(super) fn offers_only_digest(&self) -> bool {
        let offers = |scheme: &str| {
            self.all("www-authenticate")
                .flat_map(|line| line.split(','))
                .filter_map(|part| part.split_whitespace().next())
                .any(|word| word.eq_ignore_ascii_case(scheme))
        };
        offers("digest") && !offers("basic") && !offers("bearer")
    }
}

fn seconds(text: &str) -> Option<Seconds> {
    text.parse::<f64>().ok().filter(|seconds| *seconds >= 0.0).map(|seconds| seconds.ceil() as Seconds)
}
