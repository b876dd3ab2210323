//! When to check a feed next, and why.

use crate::model::{DAY, Feed, FeedStatus, HOUR, MINUTE, PostingRate, Reason, Result, Seconds, Time};
use crate::store::Writer;

const SHORTEST: Seconds = HOUR;
const LONGEST: Seconds = DAY;
pub const SHORTEST_AFTER_MISS: Seconds = 15 * MINUTE;
/// A week covers a feed's busiest day, so a shortened wait doubles only after one without a close call.
const SHORTENING_LASTS: Seconds = 7 * DAY;
const RECENT_POSTS: usize = 20;

/// What one whole document showed.
pub struct Observation {
    /// When each of the feed's posts appeared, old and new.
    pub post_times: Vec<Time>,
    /// The dates of the document's items.
    pub item_dates: Vec<Time>,
    pub items: usize,
    pub new_items: usize,
}

pub fn learn(old: &PostingRate, mut seen: Observation, now: Time) -> PostingRate {
    seen.post_times.sort_unstable_by(|a, b| b.cmp(a));
    seen.post_times.truncate(RECENT_POSTS);
    let span = seen.item_dates.iter().max().zip(seen.item_dates.iter().min()).map(|(&newest, &oldest)| newest - oldest);
    let mut posting = PostingRate {
        newest_post: seen.post_times.first().copied(),
        recent_since: seen.post_times.last().copied(),
        recent_posts: seen.post_times.len() as u32,
        // A few items, or a batch with one date, say nothing about how fast the document turns over.
        item_lifetime: span.filter(|&span| seen.item_dates.len() >= 5 && span >= 5 * MINUTE),
        last_news_at: if seen.new_items > 0 { Some(now) } else { old.last_news_at },
        shortened_wait: old.shortened_wait,
    };
    let Some(since_news) = old.last_news_at.map(|then| now - then).filter(|_| seen.new_items > 0) else {
        return posting;
    };
    let shortened = shortened_wait(old, now);
    // At this rate, the time in which half of the document is replaced.
    let half_turnover = (since_news.saturating_mul(seen.items as i64) / seen.new_items as i64 / 2)
        .min(posting.item_lifetime.unwrap_or(Seconds::MAX) / 2);
    if seen.new_items == seen.items {
        posting.shortened_wait =
            Some((half_turnover.min(usual_wait(&posting, now).0 / 2).max(SHORTEST_AFTER_MISS), now));
    } else if let Some(shortened) = shortened.filter(|&shortened| half_turnover < 2 * shortened) {
        posting.shortened_wait = Some((shortened.min(half_turnover).max(SHORTEST_AFTER_MISS), now));
    }
    posting
}

fn shortened_wait(posting: &PostingRate, now: Time) -> Option<Seconds> {
    posting
        .shortened_wait
        .map(|(wait, since)| wait << ((now - since) / SHORTENING_LASTS).clamp(0, 10))
        .filter(|&wait| wait < LONGEST)
}

/// Half the usual gap between posts. Silence counts, so a feed that has stopped slows down.
fn usual_wait(posting: &PostingRate, now: Time) -> (Seconds, Reason) {
    let gap = posting.recent_since.map_or(0, |since| (now - since) / i64::from(posting.recent_posts.max(1)));
    let reason = match gap / HOUR {
        ..12 => Reason::PostsOften,
        12..72 => Reason::PostsDaily,
        72..336 => Reason::PostsWeekly,
        _ => Reason::PostsRarely,
    };
    ((gap.min(posting.item_lifetime.unwrap_or(gap)) / 2).clamp(SHORTEST, LONGEST), reason)
}

/// The next check of a feed that was checked at `checked`. `interval` is the user's for all feeds.
pub fn plan(feed: &Feed, interval: Option<Seconds>, checked: Time) -> (Time, Reason) {
    let state = &feed.state;
    // Seeded, so that the same history gives the same plan.
    let mut random = fastrand::Rng::with_seed((feed.id.0 ^ checked.0.rotate_left(20)).cast_unsigned());
    let (usual, usual_reason) = usual_wait(&state.posting, checked);
    let own = feed.options.interval.or(interval).map(|own| own.clamp(MINUTE, 365 * DAY));
    let shortened = shortened_wait(&state.posting, checked).filter(|&shortened| shortened < usual);
    let (mut wait, mut reason) = match (own, shortened) {
        (Some(own), _) => (own, Reason::UserInterval),
        (None, Some(shortened)) => {
            (random.i64(shortened * 9 / 10..=shortened).max(SHORTEST_AFTER_MISS), Reason::MissedArticles)
        }
        (None, None) => (random.i64((usual * 9 / 10).max(SHORTEST)..=(usual * 11 / 10).min(LONGEST)), usual_reason),
    };
    let obeys_hints = own.or(shortened).is_none();
    // Each check of such a server costs it the whole feed. The longer wait must still miss nothing.
    let thrifty = (wait * 3).min(LONGEST).min(state.posting.item_lifetime.unwrap_or(LONGEST * 2) / 2);
    if obeys_hints && state.never_answers_304() && thrifty > wait {
        wait = thrifty;
        reason = Reason::Never304;
    }
    if state.failures > 0 {
        wait = (wait << (state.failures - 1).min(12)).min(LONGEST.max(wait));
        reason = Reason::BackingOff;
    }
    for (hint, why) in [(state.hints.fresh_for, Reason::MaxAge), (state.hints.period, Reason::FeedPeriod)] {
        if let Some(hint) = hint.map(|hint| hint.min(LONGEST)).filter(|&hint| obeys_hints && hint > wait) {
            wait = random.i64(hint..=(hint + hint / 50).min(LONGEST));
            reason = why;
        }
    }
    let is_skipped = |at: Time| state.hints.skip_hours >> (at.0.rem_euclid(DAY) / HOUR) & 1 == 1;
    while obeys_hints && wait < LONGEST && is_skipped(checked + wait) {
        wait = (wait + HOUR).min(LONGEST);
        reason = Reason::SkipHours;
    }
    (checked + wait, reason)
}

/// Plans anew from the last check, after the user has changed an interval. A hold stands.
pub fn replan(writer: &Writer, mut feed: Feed, interval: Option<Seconds>) -> Result<()> {
    let is_planned = !matches!(feed.state.status, FeedStatus::Held | FeedStatus::Gone);
    let Some(checked) = feed.state.last_check.filter(|_| is_planned) else { return Ok(()) };
    let (next, reason) = plan(&feed, interval, checked);
    feed.state.next_check = Some(next);
    feed.state.reason = reason;
    writer.save_fetch_state(&feed)
}
