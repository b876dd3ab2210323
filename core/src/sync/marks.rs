//! Compares a server's lists with the library. It uses no clock and no cursor, so a cut sync needs no repair.

use super::server::Lists;
use crate::model::{EntryId, Flag, Flags, ItemId, Mark, PendingMark, SyncedEntry};
use std::collections::{HashMap, HashSet};

pub struct Comparison {
    lists: Lists,
    entries: Vec<SyncedEntry>,
    pending: Vec<PendingMark>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Plan {
    /// Only marks that the server lacks: an older Miniflux turns a repeated mark into its opposite.
    pub send: Vec<PendingMark>,
    /// The server has these already, or no longer has their articles.
    pub needless: Vec<PendingMark>,
    pub receive: Vec<(EntryId, Mark)>,
    /// Articles that are not stored yet: the unread first, and among those the latest.
    pub fetch: Vec<ItemId>,
}

impl Comparison {
    pub fn new(lists: Lists, entries: Vec<SyncedEntry>, pending: Vec<PendingMark>) -> Self {
        Self { lists, entries, pending }
    }

    /// What the lists say of a flag, if they can be believed.
    fn listed(&self, item: ItemId, flag: Flag) -> Option<bool> {
        let list = if flag == Flag::Read { &self.lists.unread } else { &self.lists.starred };
        let is_listed = list.ids.contains(&item);
        let is_sure = is_listed || (!list.may_have_gaps && self.lists.all.ids.contains(&item));
        is_sure.then_some(is_listed == (flag == Flag::Starred))
    }

    /// The articles that must be asked about, since something would follow from a list's not having them.
    pub fn doubts(&self) -> Vec<ItemId> {
        let of_pending = self.pending.iter().filter(|each| self.listed(each.item, each.mark.flag()).is_none());
        let would_change = |entry: &&SyncedEntry| {
            let Some(here) = entry.flags.filter(|_| self.lists.all.ids.contains(&entry.item)) else { return false };
            let is_unsure = |flag| self.listed(entry.item, flag).is_none();
            (!here.read && is_unsure(Flag::Read)) || (here.starred && is_unsure(Flag::Starred))
        };
        let of_entries = self.entries.iter().filter(would_change).map(|entry| entry.item);
        let mut doubts: Vec<ItemId> = of_pending.map(|each| each.item).chain(of_entries).collect();
        doubts.sort_unstable();
        doubts.dedup();
        doubts
    }

    /// `answers` are the server's for the doubts.
    pub fn plan(self, answers: &HashMap<ItemId, Flags>) -> Plan {
        let there = |item, flag| answers.get(&item).map(|flags| flags.has(flag)).or_else(|| self.listed(item, flag));
        let mut plan = Plan { fetch: self.unknown_items(), ..Plan::default() };
        for &pending in &self.pending {
            match there(pending.item, pending.mark.flag()) {
                Some(is_set) if is_set != pending.mark.sets_flag() => plan.send.push(pending),
                None if self.lists.all.ids.contains(&pending.item) => {}
                _ => plan.needless.push(pending),
            }
        }
        let marked_here: HashSet<(EntryId, Flag)> =
            self.pending.iter().map(|each| (each.entry, each.mark.flag())).collect();
        for &SyncedEntry { item, entry, flags } in &self.entries {
            let Some(here) = flags else { continue };
            for flag in Flag::BOTH {
                let other = there(item, flag).filter(|&is_set| is_set != here.has(flag));
                let other = other.filter(|_| !marked_here.contains(&(entry, flag)));
                plan.receive.extend(other.map(|is_set| (entry, flag.mark(is_set))));
            }
        }
        plan
    }

    fn unknown_items(&self) -> Vec<ItemId> {
        let Lists { unread, starred, all } = &self.lists;
        let stored: HashSet<ItemId> = self.entries.iter().map(|entry| entry.item).collect();
        let mut unknown: Vec<ItemId> = all.ids.union(&starred.ids).filter(|id| !stored.contains(id)).copied().collect();
        unknown.sort_by_cached_key(|id| std::cmp::Reverse((unread.ids.contains(id), *id)));
        unknown
    }
}
