//! Makes of a fetch's result all that will be committed for it. Nothing here writes.

use super::context::Context;
use super::schedule::{self, Observation};
use crate::article::privacy::redact;
use crate::feed::{self, Charset, Format, ParsedFeed};
use crate::http::{Fetched, Trace};
use crate::model::{
    CheckResult, DAY, ExtractError, Fault, Feed, FeedStatus, FetchError, FileKind, HOUR, LogLine, Origin, Reason,
    Result, Selectors, Time, Totals, Validators,
};
use crate::page::{self, ListPage};
use crate::store::{Check, Head, Move};
use url::Url;

const HISTORY_LENGTH: usize = 12;

/// One request for a feed, as it was made.
#[derive(Clone)]
pub struct Attempt {
    pub feed: Feed,
    pub url: Url,
    pub sent: Validators,
    pub trace: Trace,
}

pub fn hash_of(body: &[u8]) -> u64 {
    xxhash_rust::xxh3::xxh3_64(body)
}

impl Attempt {
    pub fn final_url(&self) -> &Url {
        self.trace.final_url(&self.url)
    }

    pub fn error(&self, fault: Fault) -> FetchError {
        FetchError { host: self.final_url().host_str().unwrap_or_default().to_owned(), fault }
    }

    pub fn parse(&self, body: &[u8], fetched: &Fetched) -> Result<ParsedFeed, FetchError> {
        let charset = Charset { header: fetched.charset.as_deref(), prefer: self.feed.options.charset_from };
        if let Some(selectors) = self.feed.options.page.as_ref().filter(|_| feed::guess(body) != FileKind::Feed) {
            return self.read_list(body, fetched, selectors);
        }
        match (feed::parse(body, charset, Some(self.final_url())), fetched.status) {
            // Some sites send their whole feed under a 404. Others send an empty one for an address that is wrong.
            (Ok(parsed), 404) if !parsed.items.is_empty() && !parsed.ends_early() => Ok(parsed),
            (_, 404) => Err(self.error(Fault::Status(404))),
            (Ok(parsed), _) => Ok(parsed),
            (Err(_), _) if feed::is_challenge(body) => Err(self.error(Fault::Challenge)),
            (Err(error), _) => Err(self.error(Fault::Unreadable(error))),
        }
    }

    fn read_list(&self, body: &[u8], fetched: &Fetched, selectors: &Selectors) -> Result<ParsedFeed, FetchError> {
        if fetched.status == 404 {
            return Err(self.error(Fault::Status(404)));
        }
        let text = feed::decode::decode_page(body, fetched.charset.as_deref()).text;
        let list = ListPage::parse(&text, self.final_url()).and_then(|page| page.read(selectors));
        list.map_err(|error| self.error(if feed::is_challenge(body) { Fault::Challenge } else { Fault::NoList(error) }))
    }

    fn unchanged_check(&self) -> Check {
        Check { feed: self.feed.clone(), ..Check::default() }
    }

    pub fn not_modified(&self, context: &Context, fetched: &Fetched) -> Check {
        let mut check = self.unchanged_check();
        check.feed.validators = self.feed.validators.updated_by(&fetched.validators);
        let state = &mut check.feed.state;
        state.hints.fresh_for = fetched.fresh_for.or(state.hints.fresh_for);
        state.status = FeedStatus::NotModified;
        state.needless_200s = 0;
        state.not_modified += 1;
        state.bytes_saved += state.last_size;
        let totals = Totals { not_modified: 1, bytes_saved: state.last_size, ..Totals::default() };
        self.succeeded(context, fetched, check, totals)
    }

    /// For a 200 whose body is the one that is stored.
    pub fn same_body(&self, context: &Context, fetched: &Fetched) -> Check {
        let mut check = self.unchanged_check();
        self.adopt(fetched, &mut check);
        self.answered_in_full(context, fetched, check)
    }

    pub fn parsed(&self, context: &Context, fetched: &Fetched, parsed: ParsedFeed, body_hash: u64) -> Result<Check> {
        let now = context.now();
        let mut check = self.unchanged_check();
        let is_whole = !parsed.ends_early();
        let origin = if self.feed.state.has_worked() { Origin::LaterFetch } else { Origin::FirstFetch };
        let is_page = parsed.format == Format::Page;
        let is_menu = is_page && page::looks_like_menu(&parsed.items);
        let mut articles = context
            .read(|reader| reader.prepare(self.feed.id, parsed.items, origin, parsed.site_url.as_deref(), now))?;

        if is_menu && origin == Origin::LaterFetch && articles.new_count() == articles.article_count() {
            return Ok(self.failed(context, self.error(Fault::NoList(ExtractError::ListIsGone)), fetched.transferred));
        }
        // What stands around a link changes by the hour, and is no edit of the article.
        if is_page {
            articles.keep_only_new();
        }
        let seen = Observation {
            post_times: articles.post_times(now),
            item_dates: articles.dates(),
            items: articles.article_count(),
            new_items: articles.new_count(),
        };
        let state = &mut check.feed.state;
        state.warnings = parsed.warnings;
        state.hints.period = parsed.period;
        state.hints.skip_hours = parsed.skip_hours;
        state.body_hash = is_whole.then_some(body_hash);
        if is_whole {
            state.posting = schedule::learn(&state.posting, seen, now);
            self.adopt(fetched, &mut check);
        }
        check.articles = Some(articles);
        check.head = Some(Head { title: parsed.title, site_url: parsed.site_url, icon_url: parsed.icon_url });
        Ok(self.answered_in_full(context, fetched, check))
    }

    /// Only a whole document advances the validators, or moves the feed.
    fn adopt(&self, fetched: &Fetched, check: &mut Check) {
        check.feed.validators = if fetched.status == 404 { Validators::default() } else { fetched.validators.clone() };
        let address = self.trace.permanent_move(&self.url).unwrap_or(&self.url);
        let is_elsewhere = Url::parse(&self.feed.url).is_ok_and(|own| own != *address);
        check.moved = is_elsewhere.then(|| Move { url: address.clone(), reach: self.trace.zone.unwrap_or_default() });
    }

    fn answered_in_full(&self, context: &Context, fetched: &Fetched, mut check: Check) -> Check {
        let new_entries = check.articles.as_ref().map_or(0, |articles| articles.new_count() as u64);
        let state = &mut check.feed.state;
        state.hints.fresh_for = fetched.fresh_for;
        state.last_size = fetched.transferred;
        state.last_full_check = Some(context.now());
        state.status = FeedStatus::Ok;
        state.needless_200s = if new_entries == 0 { state.needless_200s + 1 } else { 0 };
        self.succeeded(
            context,
            fetched,
            check,
            Totals { bytes_fetched: fetched.transferred, new_entries, ..Totals::default() },
        )
    }

    fn succeeded(&self, context: &Context, fetched: &Fetched, mut check: Check, totals: Totals) -> Check {
        let now = context.now();
        let state = &mut check.feed.state;
        state.failures = 0;
        state.failing_since = None;
        state.drew_hold_at = None;
        state.error = None;
        state.content_zone = self.trace.zone.unwrap_or(state.content_zone);
        // If the server's clock is far ahead of ours, it is this check that has the wrong time.
        let is_clock_right = fetched.date.is_none_or(|date| date - now < DAY);
        check.clock_went_back = is_clock_right
            && [state.last_check, self.feed.state.last_full_check].iter().flatten().any(|&then| then > now + HOUR);
        if check.clock_went_back {
            state.last_full_check = Some(now);
            state.posting.newest_post = state.posting.newest_post.min(Some(now));
            state.posting.last_news_at = state.posting.last_news_at.min(Some(now));
        }
        let result = if totals.new_entries > 0 { CheckResult::News } else { CheckResult::Unchanged };
        self.conclude(context, check, result, &fetched.validators, totals)
    }

    pub fn failed(&self, context: &Context, error: FetchError, bytes_fetched: u64) -> Check {
        let now = context.now();
        let mut check = self.unchanged_check();
        let state = &mut check.feed.state;
        let totals = Totals { bytes_fetched, ..Totals::default() };
        let fault = error.fault.clone();
        state.error = Some(error.into());
        if let Fault::Held { until } | Fault::Throttled { until, .. } = fault {
            if matches!(fault, Fault::Throttled { .. }) {
                state.drew_hold_at = Some(now);
            }
            return self.held(context, check, until, totals);
        }
        state.status = if fault == Fault::Status(410) { FeedStatus::Gone } else { FeedStatus::Failed };
        state.failures += 1;
        state.failing_since = Some(state.failing_since.map_or(now, |since| since.min(now)));
        state.wants_digest = fault == Fault::DigestOnly || (state.wants_digest && fault != Fault::Status(401));
        self.conclude(context, check, CheckResult::Failed, &Validators::default(), totals)
    }

    fn held(&self, context: &Context, mut check: Check, until: Time, totals: Totals) -> Check {
        let now = context.now();
        check.feed.state.status = FeedStatus::Held;
        if self.trace.attempts > 0 {
            check = self.conclude(context, check, CheckResult::Held, &Validators::default(), totals);
        }
        let before = &self.feed.state;
        let state = &mut check.feed.state;
        let earliest =
            if state.drew_hold_at == Some(now) { until.max(now + schedule::SHORTEST_AFTER_MISS) } else { until };
        // A hold only ever delays: it does not bring forward a check that was planned for later.
        let planned = before.next_check.filter(|&planned| planned > earliest && before.last_check <= Some(now));
        state.next_check = planned.or(Some(earliest));
        state.reason = if planned.is_some() { before.reason } else { Reason::ServerAsked };
        state.last_check = state.last_check.min(Some(now));
        check
    }

    fn conclude(
        &self,
        context: &Context,
        mut check: Check,
        result: CheckResult,
        received: &Validators,
        totals: Totals,
    ) -> Check {
        let now = context.now();
        let (next, reason) = schedule::plan(&check.feed, context.settings().interval, now);
        let state = &mut check.feed.state;
        let trace = &self.trace;
        let is_gone = state.status == FeedStatus::Gone;
        state.next_check = (!is_gone).then_some(next);
        state.reason = if is_gone { Reason::Gone } else { reason };
        state.last_check = Some(now);
        state.new_entries = totals.new_entries as u32;
        state.requests += u64::from(trace.attempts);
        state.history.push(result);
        state.history.drain(..state.history.len().saturating_sub(HISTORY_LENGTH));
        let line = LogLine {
            at: now,
            feed: check.feed.id,
            url: redact(&self.url),
            status: state.status,
            new_entries: state.new_entries,
            error: state.error.clone(),
            warnings: state.warnings.clone(),
            attempts: trace.attempts,
            millis: trace.elapsed.as_millis() as u64,
            bytes: totals.bytes_fetched,
            redirects: trace.redirects.iter().map(|(status, to)| (*status, redact(to))).collect(),
            sent: self.sent.as_headers(),
            received: received.as_headers(),
        };
        Check { log: Some((line, Totals { requests: trace.attempts.into(), ..totals })), ..check }
    }
}
