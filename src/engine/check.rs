//! Makes of a fetch's result all that will be committed for it. Nothing here writes.

use super::context::Context;
use super::schedule::{self, Sighting};
use crate::article;
use crate::feed::{self, ParsedFeed, identity};
use crate::http::{self, Fault, Fetched, Trace, redact};
use crate::model::{Beat, Feed, FeedStatus, Keys, LogLine, Reason, Time, Totals, Validators};
use crate::store::{self, Check, Draft, Head, Known};
use std::collections::{HashMap, HashSet};
use url::Url;

const HISTORY_LENGTH: usize = 12;

/// One request for a feed, as it was made.
pub struct Attempt {
    pub feed: Feed,
    pub url: Url,
    pub sent: Validators,
    pub trace: Trace,
}

impl Attempt {
    pub fn parse(&self, body: &[u8], fetched: &Fetched) -> Result<ParsedFeed, http::Error> {
        feed::parse(body, fetched.charset.as_deref(), Some(self.trace.final_url(&self.url)))
            .map_err(|error| self.unusable(error.to_string()))
    }

    pub fn unusable(&self, why: String) -> http::Error {
        http::Error {
            host: self.trace.final_url(&self.url).host_str().unwrap_or_default().to_owned(),
            fault: Fault::Unusable(why),
        }
    }

    pub fn answered(&self, context: &Context, fetched: &mut Fetched) -> store::Result<Check> {
        let Some(body) = fetched.body.take() else { return Ok(self.not_modified(context, fetched)) };
        let hash = xxhash_rust::xxh3::xxh3_64(&body);
        if self.feed.state.body_hash == Some(hash) {
            return Ok(self.in_full(context, fetched, Check { feed: self.feed.clone(), ..Check::default() }, false));
        }
        match self.parse(&body, fetched) {
            Ok(parsed) => {
                drop(body);
                self.parsed(context, fetched, parsed, hash)
            }
            Err(error) => Ok(self.failed(context, &error, fetched.transferred)),
        }
    }

    pub fn parsed(&self, context: &Context, fetched: &Fetched, parsed: ParsedFeed, hash: u64) -> store::Result<Check> {
        let known = context.read(|store| store.snapshot(|| store.known(self.feed.id)))?;
        let ends_early = parsed.ends_early;
        let mut check = compare(self.feed.clone(), parsed, known, context.now())?;
        check.feed.state.body_hash = (!ends_early).then_some(hash);
        Ok(self.in_full(context, fetched, check, ends_early))
    }

    fn not_modified(&self, context: &Context, fetched: &Fetched) -> Check {
        let mut check = Check { feed: self.feed.clone(), ..Check::default() };
        check.feed.validators = self.feed.validators.updated_by(&fetched.validators);
        let state = &mut check.feed.state;
        state.hints.fresh_for = fetched.fresh_for.or(state.hints.fresh_for);
        (state.status, state.summary, state.needless_200s) = (FeedStatus::NotModified, "304 Unchanged".to_owned(), 0);
        state.not_modified += 1;
        state.bytes_saved += state.last_size;
        let totals = Totals { not_modified: 1, bytes_saved: state.last_size, ..Totals::default() };
        self.succeeded(context, fetched, check, totals)
    }

    fn in_full(&self, context: &Context, fetched: &Fetched, mut check: Check, ends_early: bool) -> Check {
        if !ends_early {
            check.feed.validators = fetched.validators.clone();
            check.moved_to = self.trace.permanent_move(&self.url).cloned();
        }
        let (state, new) = (&mut check.feed.state, check.new.len() as u64);
        (state.hints.fresh_for, state.last_size, state.last_full_check) =
            (fetched.fresh_for, fetched.transferred, Some(context.now()));
        state.needless_200s = if new == 0 { state.needless_200s + 1 } else { 0 };
        state.status = FeedStatus::Ok;
        state.summary = if new == 0 { "200, nothing new".to_owned() } else { format!("200, {new} new") };
        self.succeeded(
            context,
            fetched,
            check,
            Totals { bytes_fetched: fetched.transferred, new_entries: new, ..Totals::default() },
        )
    }

    fn succeeded(&self, context: &Context, fetched: &Fetched, mut check: Check, totals: Totals) -> Check {
        let state = &mut check.feed.state;
        (state.failures, state.drew_hold_at, state.error) = (0, None, state.flaw.clone());
        if let Some((first, last)) = self.trace.zones {
            (state.address_zone, state.content_zone) =
                (Some(if check.moved_to.is_some() { last } else { first }), last);
        }
        let beat = if totals.new_entries > 0 { Beat::News } else { Beat::Unchanged };
        self.conclude(context, check, beat, &fetched.validators, totals)
    }

    pub fn failed(&self, context: &Context, error: &http::Error, bytes_fetched: u64) -> Check {
        let mut check = Check { feed: self.feed.clone(), ..Check::default() };
        let (state, now) = (&mut check.feed.state, context.now());
        (state.error, state.summary) = (Some(error.to_string()), error.fault.summary());

        let totals = Totals { bytes_fetched, ..Totals::default() };
        let (Fault::Held { until } | Fault::Throttled { until, .. }) = error.fault else {
            state.status = if error.fault == Fault::Status(410) { FeedStatus::Gone } else { FeedStatus::Failed };
            state.failures += 1;
            return self.conclude(context, check, Beat::Failed, &Validators::default(), totals);
        };
        state.status = FeedStatus::Held;
        if matches!(error.fault, Fault::Throttled { .. }) {
            state.drew_hold_at = Some(now);
        }
        if self.trace.attempts > 0 {
            check = self.conclude(context, check, Beat::Held, &Validators::default(), totals);
        }
        let state = &mut check.feed.state;
        // A hold only ever delays: it does not bring forward a check that was planned for later.
        let earliest = if state.drew_hold_at == Some(now) { until.max(now + schedule::SHORTEST_RUSH) } else { until };
        (state.next_check, state.reason) = match self.feed.state.next_check {
            Some(planned) if planned > earliest => (Some(planned), self.feed.state.reason),
            _ => (Some(earliest), Reason::ServerAsked),
        };
        check
    }

    fn conclude(
        &self,
        context: &Context,
        mut check: Check,
        beat: Beat,
        received: &Validators,
        totals: Totals,
    ) -> Check {
        let now = context.now();
        let (next, reason) = schedule::plan(&check.feed, context.settings.lock().interval, now);
        let (state, trace) = (&mut check.feed.state, &self.trace);
        (state.next_check, state.reason) =
            if state.status == FeedStatus::Gone { (None, Reason::Gone) } else { (Some(next), reason) };
        (state.last_check, state.http_status) = (Some(now), trace.status);
        state.requests += u64::from(trace.attempts);
        state.history.push(beat);
        state.history.drain(..state.history.len().saturating_sub(HISTORY_LENGTH));
        let line = LogLine {
            at: now,
            feed: check.feed.id,
            url: redact(&self.url),
            http_status: trace.status,
            result: state
                .error
                .as_ref()
                .map_or_else(|| state.summary.clone(), |error| format!("{}: {error}", state.summary)),
            failed: matches!(beat, Beat::Failed | Beat::Held),
            attempts: trace.attempts,
            millis: trace.elapsed.as_millis() as u64,
            bytes: totals.bytes_fetched,
            redirects: trace.redirects.iter().map(|(status, to)| (*status, redact(to))).collect(),
            sent: self.sent.to_string(),
            received: received.to_string(),
        };
        Check { log: Some((line, Totals { requests: trace.attempts.into(), ..totals })), ..check }
    }
}

/// Sorts a document's items into new, edited and unchanged. Only the first two cost a pass over their HTML.
pub fn compare(
    mut feed: Feed,
    parsed: ParsedFeed,
    (known, key_version): (Vec<Known>, i64),
    now: Time,
) -> store::Result<Check> {
    feed.state.flaw = parsed.flaw();
    (feed.state.hints.period, feed.state.hints.skip_hours) = (parsed.period, parsed.skip_hours);
    let known_keys: Vec<Keys> = known.iter().map(|known| known.keys).collect();
    let by_fingerprint: HashMap<i64, &Keys> = known_keys.iter().map(|keys| (keys.fingerprint, keys)).collect();
    let (mut keys, mut drafts, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    for item in parsed.items {
        let fingerprint = identity::fingerprint(&item);
        if !seen.insert(identity::listing_key(&item, fingerprint, parsed.site_url.as_deref())) {
            continue;
        }
        if let Some(&&unchanged) = by_fingerprint.get(&fingerprint) {
            keys.push(unchanged);
            drafts.push(None);
        } else {
            let digest = article::digest(&item.body.html);
            let item_keys = identity::keys(&item, &digest, fingerprint);
            keys.push(item_keys);
            drafts.push(Some(Draft::new(item, &digest, item_keys)?));
        }
    }
    let common = identity::common_links(&keys, &known_keys, parsed.site_url.as_deref());
    let mut check = Check {
        key_version: Some(key_version),
        back_catalogue: feed.state.pace.last_news_at.is_none() && feed.state.body_hash.is_none(),
        ..Check::default()
    };
    for ((draft, pair), keys) in drafts.into_iter().zip(identity::pair(&keys, &known_keys, &common)).zip(&keys) {
        let Some(draft) = draft else { continue };
        check.common_links.extend(keys.link.filter(|link| common.contains(link)));
        match pair {
            Some(index) => check.edits.push((known[index], draft)),
            None => check.new.push(draft),
        }
    }
    check.common_links.sort_unstable();
    check.common_links.dedup();
    let old_times = known.iter().filter_map(|known| known.entry.map(|id| id.time()).or(known.keys.date));
    let sighting = Sighting {
        post_times: old_times.chain(check.new.iter().map(|draft| draft.sort_time(now))).collect(),
        item_dates: keys.iter().filter_map(|keys| keys.date).collect(),
        items: keys.len(),
        new_items: check.new.len(),
    };
    if !parsed.ends_early {
        feed.state.pace = schedule::learn(&feed.state.pace, sighting, now);
    }
    Ok(Check {
        feed,
        head: Some(Head { title: parsed.title, site_url: parsed.site_url, icon_url: parsed.icon_url }),
        ..check
    })
}
