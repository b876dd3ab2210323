//! Rules: searches that act on what they find.

use super::columns::Json;
use super::connection::LISTED;
use super::matcher::Matcher;
use super::{Reader, View, Writer};
use crate::model::{
    Edit, EntryId, Error, Mark, QueuedBy, Report, Result, Rule, RuleAction, RuleId, Scope, Summary, Time, Undo,
};
use crate::query::{self, Query};

const SELECT_RULES: &str = "SELECT id, query, action, expires FROM rules";

fn read_rule(row: &rusqlite::Row) -> rusqlite::Result<Rule> {
    Ok(Rule { id: row.get(0)?, query: row.get(1)?, action: row.get::<_, Json<_>>(2)?.0, expires: row.get(3)? })
}

impl Reader {
    /// Those that have not expired, in the order that they run.
    pub fn rules(&self, now: Time) -> Result<Vec<Rule>> {
        self.rows(&format!("{SELECT_RULES} WHERE coalesce(expires > ?, 1) ORDER BY id"), [now], read_rule)
    }

    fn rule(&self, id: RuleId) -> Result<Option<Rule>> {
        self.row(&format!("{SELECT_RULES} WHERE id = ?"), [id], read_rule)
    }
}

impl Writer {
    /// A rule with the default id is a new one. Where an equal one exists, whichever lasts longer counts.
    pub(super) fn save_rule(&self, rule: &Rule) -> Result<Report> {
        let is_new = rule.id == RuleId::default();
        let old = if is_new {
            self.row(
                &format!("{SELECT_RULES} WHERE query = ? AND action = ?"),
                (rule.query.trim(), Json(&rule.action)),
                read_rule,
            )?
        } else {
            self.rule(rule.id)?
        };
        // An undo may bring back a rule that an earlier version allowed.
        if is_new || old.is_some() {
            Query::for_rule(&rule.query)?;
        }
        let lasts = |rule: &Rule| rule.expires.unwrap_or(Time(i64::MAX));
        if let Some(old) = old.clone().filter(|old| is_new && lasts(old) >= lasts(rule)) {
            return Ok(Summary::RuleExists(old).into());
        }
        let id = old.as_ref().map(|old| old.id).or((!is_new).then_some(rule.id));
        let id = RuleId(self.insert(
            "REPLACE INTO rules VALUES (?, ?, ?, ?)",
            (id, rule.query.trim(), Json(&rule.action), rule.expires),
        )?);
        Ok(Report::from(Summary::RuleSaved(Rule { id, ..rule.clone() }))
            .undone_by(old.map_or(Edit::RemoveRule(id), Edit::SaveRule)))
    }

    pub(super) fn remove_rule(&self, id: RuleId) -> Result<Report> {
        let rule = self.rule(id)?.ok_or(Error::NoSuchRule(id))?;
        self.run("DELETE FROM rules WHERE id = ?", [id])?;
        Ok(Report::from(Summary::RuleRemoved(rule.clone())).undone_by(Edit::SaveRule(rule)))
    }

    /// Makes the rules and saved searches that name a tag name another.
    pub(super) fn rename_tag_in_queries(&self, old: &str, new: &str, now: Time) -> Result<Undo> {
        let mut undos = Vec::new();
        for search in self.saved_searches()? {
            if let Some(query) = query::rename_tag(&search.query, old, new) {
                let name = if search.name == search.query { &query } else { &search.name };
                undos.push(self.save_search(Some(search.id), name, &query)?.undo);
            }
        }
        for rule in self.rules(now)?.into_iter().filter(|rule| Query::for_rule(&rule.query).is_ok()) {
            let mut renamed =
                Rule { query: query::rename_tag(&rule.query, old, new).unwrap_or(rule.query.clone()), ..rule.clone() };
            if matches!(&rule.action, RuleAction::Tag(name) if name.eq_ignore_ascii_case(old)) {
                renamed.action = RuleAction::Tag(new.to_owned());
            }
            if renamed != rule {
                undos.push(self.save_rule(&renamed)?.undo);
            }
        }
        Ok(Undo::of_all(undos.into_iter()))
    }

    /// Runs every rule on entries that were just stored. Downloading, notifying and sending are for news alone, which
    /// is known only once all have run, so those rules are returned with what they matched.
    pub(super) fn run_rules(&self, new: &[EntryId], now: Time) -> Result<Vec<(Rule, Vec<EntryId>)>> {
        let mut for_news = Vec::new();
        let rules = self.rules(now)?;
        if rules.is_empty() {
            return Ok(for_news);
        }
        let mut matcher = Matcher::new(self, new, now);
        for rule in rules {
            let Ok(query) = Query::for_rule(&rule.query) else { continue };
            let matches: Vec<EntryId> = matcher.matching(&query)?.into_iter().map(|(id, _)| id).collect();
            match rule.action {
                _ if matches.is_empty() => {}
                RuleAction::Download | RuleAction::Notify | RuleAction::Send(_) => for_news.push((rule, matches)),
                _ => drop(self.carry_out(&rule, &matches, now)?),
            }
        }
        Ok(for_news)
    }

    /// Runs a rule on what is stored.
    pub(super) fn apply_rule(&self, rule: &Rule, now: Time) -> Result<Report> {
        let matches = self.list(&View { query: Query::for_rule(&rule.query)?, ..View::of(Scope::All) }, None, now)?.ids;
        Ok(Report {
            undo: self.carry_out(rule, &matches, now)?,
            ..Summary::RuleApplied { matches: matches.len() }.into()
        })
    }

    pub(super) fn carry_out(&self, rule: &Rule, ids: &[EntryId], now: Time) -> Result<Undo> {
        let undo = match &rule.action {
            RuleAction::Read => Edit::MarkOnly { ids: self.mute(ids, now)?, mark: Mark::Unread },
            RuleAction::Star => Edit::MarkOnly { ids: self.mark(ids, Mark::Starred, now)?, mark: Mark::Unstarred },
            RuleAction::Tag(name) => Edit::Untag { ids: self.tag(ids, name)?, name: name.clone() },
            RuleAction::Download => {
                let last_before = self.value("SELECT max(id) FROM downloads", [])?;
                let queued =
                    ids.iter().map(|&id| self.queue_enclosures(id, QueuedBy::Rule)).collect::<Result<Vec<_>>>()?;
                Edit::Unqueue(queued.into_iter().flatten().filter(|&id| Some(id) > last_before).collect())
            }
            RuleAction::Notify => Edit::All(Vec::new()),
            RuleAction::Send(target) => self.queue_sends(ids, target).map(|()| Edit::All(Vec::new()))?,
        };
        let sql = "INSERT OR IGNORE INTO rule_hits SELECT value, ?2 FROM json_each(?1) RETURNING entry";
        let ids = self.change_rule_hits(sql, ids, &rule.to_string())?;
        Ok(Undo::by(Edit::All(vec![undo, Edit::ForgetRuleHits { ids, rule: rule.to_string() }])))
    }

    pub(super) fn forget_rule_hits(&self, ids: &[EntryId], rule: &str) -> Result<()> {
        self.change_rule_hits(
            &format!("DELETE FROM rule_hits WHERE entry IN {LISTED} AND rule = ?2 RETURNING entry"),
            ids,
            rule,
        )
        .map(drop)
    }

    fn change_rule_hits(&self, sql: &str, ids: &[EntryId], rule: &str) -> Result<Vec<EntryId>> {
        let changed: Vec<EntryId> = self.column(sql, (Json(ids), rule))?;
        self.note(|changes| changed.iter().for_each(|&id| changes.entries.insert(id)));
        Ok(changed)
    }
}
