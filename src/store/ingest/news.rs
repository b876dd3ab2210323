//! Only news is downloaded or announced unasked.

use crate::model::{DAY, EntryId, FeedId, QueuedBy, Result, Rule, RuleAction, Seconds, Time};
use crate::store::{Prefetch, Writer};
use std::collections::HashSet;

const WEEK: Seconds = 7 * DAY;
/// A publisher may backdate a few posts, or date none. More of those at once are a back catalogue.
const MOST_BACKDATED: usize = 10;

/// Those of a feed's new entries that are recent. A feed that grows longer, or moves, brings its back catalogue.
pub fn recent(
    mut new: Vec<(EntryId, Option<Time>)>,
    feeds_newest: Option<Time>,
    last_arrival: Option<Time>,
    now: Time,
) -> Vec<EntryId> {
    let is_old = |date: Time| now - date > WEEK && feeds_newest.is_none_or(|newest| date <= newest);
    new.retain(|(_, date)| !date.is_some_and(is_old));
    let is_backdated = |date: &Option<Time>| date.is_none_or(|date| last_arrival.unwrap_or(now) - date > WEEK);
    if new.iter().filter(|(_, date)| is_backdated(date)).count() > MOST_BACKDATED {
        new.retain(|(_, date)| !is_backdated(date));
    }
    new.into_iter().map(|(id, _)| id).collect()
}

/// What the rules have made of a commit's recent entries.
#[derive(Default)]
pub struct News {
    /// What a rule or its story has marked read is no news, wherever that rule stands.
    unread: HashSet<EntryId>,

    announced: HashSet<EntryId>,
}

/// Carries out the rules that download, notify or send, on those of their matches that are news.
pub fn act_on<'a>(
    writer: &Writer,
    rules: &[(Rule, Vec<EntryId>)],
    recent: impl Iterator<Item = &'a EntryId>,
    now: Time,
) -> Result<News> {
    let unread = writer.unread_among(&recent.copied().collect::<Vec<_>>())?;
    let mut news = News { unread: unread.into_iter().collect(), ..News::default() };
    for (rule, matches) in rules {
        let matches: Vec<EntryId> = matches.iter().copied().filter(|id| news.unread.contains(id)).collect();
        writer.carry_out(rule, &matches, now)?;
        if rule.action == RuleAction::Notify {
            news.announced.extend(matches);
        }
    }
    Ok(news)
}

impl News {
    /// Does what a feed's own settings ask for. Returns its entries that are to be announced.
    pub fn of_feed(&self, writer: &Writer, feed: FeedId, recent: &[EntryId]) -> Result<Vec<EntryId>> {
        let news: Vec<EntryId> = recent.iter().copied().filter(|id| self.unread.contains(id)).collect();
        if news.is_empty() {
            return Ok(Default::default());
        }
        let options = writer.existing_feed(feed)?.options;
        if options.full_text {
            writer.add_prefetches(&news, Prefetch::FullText)?;
        }
        writer.add_prefetches(&writer.with_extras(&news)?, Prefetch::Extras)?;
        if options.auto_download {
            news.iter().try_for_each(|&id| writer.queue_enclosures(id, QueuedBy::FeedSetting).map(drop))?;
            options.keep_latest_downloads.map_or(Ok(()), |keep| writer.unqueue_surplus(feed, keep))?;
        }
        Ok(news.into_iter().filter(|id| options.notify || self.announced.contains(id)).collect())
    }
}
