//! When to check a feed next, and why.

use crate::model::{DAY, Feed, FeedStatus, HOUR, MINUTE, Pace, Reason, Seconds, Time};
use crate::store::{self, Store};

const SHORTEST: Seconds = HOUR;
const LONGEST: Seconds = DAY;
pub(super) const SHORTEST_RUSH: Seconds = 15 * MINUTE;
/// A week covers a feed's busiest day, so a shortened wait doubles only after one without a close call.
const RUSH_LASTS: Seconds = 7 * DAY;
const RECENT_POSTS: usize = 20;

/// What one whole document showed.
pub struct Sighting {
    /// When each of the feed's posts appeared, old and new.
    pub post_times: Vec<Time>,
    /// The dates of the document's items.
    pub item_dates: Vec<Time>,
    pub items: usize,
    pub new_items: usize,
}

pub fn learn(old: &Pace, mut seen: Sighting, now: Time) -> Pace {
    seen.post_times.sort_unstable_by(|a, b| b.cmp(a));
    seen.post_times.truncate(RECENT_POSTS);
    let span = seen.item_dates.iter().max().zip(seen.item_dates.iter().min()).map(|(&newest, &oldest)| newest - oldest);
    let mut pace = Pace {
        newest_post: seen.post_times.first().copied(),
        recent_since: seen.post_times.last().copied(),
        recent_posts: seen.post_times.len() as u32,
        // A few items, or a batch with one date, say nothing about how fast the document turns over.
        shelf_life: span.filter(|&span| seen.item_dates.len() >= 5 && span >= 5 * MINUTE),
        last_news_at: if seen.new_items > 0 { Some(now) } else { old.last_news_at },
        rush: old.rush,
    };
    let Some(since_news) = old.last_news_at.map(|then| now - then).filter(|_| seen.new_items > 0) else { return pace };
    let rush = rush_wait(old, now);
    // At this rate, the time in which half of the document is replaced.
    let half_turnover = (since_news.saturating_mul(seen.items as i64) / seen.new_items as i64 / 2)
        .min(pace.shelf_life.unwrap_or(Seconds::MAX) / 2);
    if seen.new_items == seen.items {
        pace.rush = Some((half_turnover.min(usual_wait(&pace, now).0 / 2).max(SHORTEST_RUSH), now));
    } else if let Some(rush) = rush.filter(|&rush| half_turnover < 2 * rush) {
        pace.rush = Some((rush.min(half_turnover).max(SHORTEST_RUSH), now));
    }
    pace
}

fn rush_wait(pace: &Pace, now: Time) -> Option<Seconds> {
    pace.rush.map(|(wait, since)| wait << ((now - since) / RUSH_LASTS).clamp(0, 10)).filter(|&wait| wait < LONGEST)
}

/// Half the usual gap between posts. Silence counts, so a feed that has stopped slows down.
fn usual_wait(pace: &Pace, now: Time) -> (Seconds, Reason) {
    let gap = pace.recent_since.map_or(0, |since| (now - since) / i64::from(pace.recent_posts.max(1)));
    let reason = match gap / HOUR {
        ..12 => Reason::PostsOften,
        12..72 => Reason::PostsDaily,
        72..336 => Reason::PostsWeekly,
        _ => Reason::PostsRarely,
    };
    ((gap.min(pace.shelf_life.unwrap_or(gap)) / 2).clamp(SHORTEST, LONGEST), reason)
}

/// The next check of a feed that was checked at `checked`. `interval` is the user's for all feeds.
pub fn plan(feed: &Feed, interval: Option<Seconds>, checked: Time) -> (Time, Reason) {
    let state = &feed.state;
    // Seeded, so that the same history gives the same plan.
    let mut random = fastrand::Rng::with_seed((feed.id.0 ^ checked.0.rotate_left(20)).cast_unsigned());
    let (usual, usual_reason) = usual_wait(&state.pace, checked);
    let own = feed.options.interval.or(interval).map(|own| own.clamp(MINUTE, 365 * DAY));
    let rush = rush_wait(&state.pace, checked).filter(|&rush| rush < usual);
    let (mut wait, mut reason) = match (own, rush) {
        (Some(own), _) => (own, Reason::UserInterval),
        (None, Some(rush)) => (random.i64(rush * 9 / 10..=rush).max(SHORTEST_RUSH), Reason::MissedArticles),
        (None, None) => (random.i64((usual * 9 / 10).max(SHORTEST)..=(usual * 11 / 10).min(LONGEST)), usual_reason),
    };
    let obeys_hints = own.or(rush).is_none();
    if state.failures > 0 {
        (wait, reason) = ((wait << (state.failures - 1).min(12)).min(LONGEST.max(wait)), Reason::BackingOff);
    }
    for (hint, why) in [(state.hints.fresh_for, Reason::MaxAge), (state.hints.period, Reason::FeedPeriod)] {
        if let Some(hint) = hint.map(|hint| hint.min(LONGEST)).filter(|&hint| obeys_hints && hint > wait) {
            (wait, reason) = (random.i64(hint..=(hint + hint / 50).min(LONGEST)), why);
        }
    }
    let is_skipped = |at: Time| state.hints.skip_hours >> (at.0.rem_euclid(DAY) / HOUR) & 1 == 1;
    while obeys_hints && wait < LONGEST && is_skipped(checked + wait) {
        (wait, reason) = ((wait + HOUR).min(LONGEST), Reason::SkipHours);
    }
    (checked + wait, reason)
}

/// Plans anew from the last check, after the user has changed an interval. A hold stands.
pub(super) fn replan(store: &Store, feed: Option<Feed>, interval: Option<Seconds>) -> store::Result<()> {
    let Some(mut feed) = feed.filter(|feed| !matches!(feed.state.status, FeedStatus::Held | FeedStatus::Gone)) else {
        return Ok(());
    };
    let Some((next, reason)) = feed.state.last_check.map(|checked| plan(&feed, interval, checked)) else {
        return Ok(());
    };
    (feed.state.next_check, feed.state.reason) = (Some(next), reason);
    store.save_fetch_state(&feed)
}
