//! Saved searches, and rules: searches that act on what they find.

use super::search::Selection;
use super::sql::Json;
use super::{Edit, Error, Result, Store, View};
use crate::model::{EntryId, Mark, Rule, RuleAction, RuleId, SavedSearch, Scope, SearchId, Time};
use crate::query::Query;
use std::collections::HashSet;

impl Rule {
    pub(super) fn in_words(&self) -> String {
        format!("{} → {}", self.query, self.action)
    }
}

impl Store {
    pub(super) fn saved_searches(&self) -> Result<Vec<SavedSearch>> {
        self.rows("SELECT id, name, query FROM searches ORDER BY id", [], |row| {
            Ok(SavedSearch { id: row.get(0)?, name: row.get(1)?, query: row.get(2)? })
        })
    }

    pub(super) fn save_search(&self, id: Option<SearchId>, name: &str, query: &str) -> Result<()> {
        let name = if name.trim().is_empty() { query } else { name };
        self.run("REPLACE INTO searches VALUES (?, ?, ?)", (id, name.trim(), query.trim())).map(drop)
    }

    pub(super) fn remove_search(&self, id: SearchId) -> Result<Option<Edit>> {
        let sql = "DELETE FROM searches WHERE id = ? RETURNING name, query";
        self.row(sql, [id], |row| Ok(Edit::SaveSearch { id: Some(id), name: row.get(0)?, query: row.get(1)? }))
    }

    /// Those that have not expired, in the order that they run.
    pub fn rules(&self, now: Time) -> Result<Vec<Rule>> {
        self.rows(
            "SELECT id, query, action, expires FROM rules WHERE coalesce(expires > ?, 1) ORDER BY id",
            [now],
            |row| {
                Ok(Rule {
                    id: row.get(0)?,
                    query: row.get(1)?,
                    action: row.get::<_, Json<_>>(2)?.0,
                    expires: row.get(3)?,
                })
            },
        )
    }

    /// A rule with the default id is a new one, unless an equal one exists.
    pub(super) fn save_rule(&self, rule: &Rule) -> Result<RuleId> {
        if Query::parse(&rule.query).is_empty() {
            return Err(Error::Refused("A rule needs a query, or it would match every article.".to_owned()));
        }
        let equal =
            self.value("SELECT id FROM rules WHERE query = ? AND action = ?", (rule.query.trim(), Json(&rule.action)))?;
        let id = Some(rule.id).filter(|&id| id != RuleId::default()).or(equal);
        self.insert("REPLACE INTO rules VALUES (?, ?, ?, ?)", (id, rule.query.trim(), Json(&rule.action), rule.expires))
            .map(RuleId)
    }

    pub(super) fn remove_rule(&self, id: RuleId, now: Time) -> Result<Rule> {
        let rule = self
            .rules(now)?
            .into_iter()
            .find(|rule| rule.id == id)
            .ok_or_else(|| Error::Refused(format!("There is no rule {id}.")))?;
        self.run("DELETE FROM rules WHERE id = ?", [id]).map(|_| rule)
    }

    /// Runs every rule on entries that were just stored. Returns those that a rule wants announced.
    pub(super) fn run_rules(&self, fresh: &[EntryId], now: Time) -> Result<HashSet<EntryId>> {
        let mut notable = HashSet::new();
        let rules = self.rules(now)?;
        let Some((oldest, newest)) = fresh.iter().min().zip(fresh.iter().max()).filter(|_| !rules.is_empty()) else {
            return Ok(notable);
        };
        let (is_fresh, listed) = (HashSet::<&EntryId>::from_iter(fresh), serde_json::json!(fresh).to_string());
        for rule in rules {
            let mut selection = Selection::new(&Query::parse(&rule.query));
            // The index is quick to scan between two ids, and slow to ask about each.
            let among = match selection.is_driven_by_words() {
                true => format!("search.rowid BETWEEN {} AND {}", selection.bind(oldest.0), selection.bind(newest.0)),
                false => format!("s.id IN (SELECT value FROM json_each({}))", selection.bind(listed.clone())),
            };
            selection.require(among);
            let (sql, values) = selection.select("s.id", "");
            let mut matches: Vec<EntryId> = self.column(&sql, values)?;
            matches.retain(|id| is_fresh.contains(id));
            if !matches.is_empty() {
                self.act(&rule, &matches)?;
                notable.extend(matches.iter().filter(|_| rule.action == RuleAction::Notify));
            }
        }
        Ok(notable)
    }

    /// Runs a rule on what is stored. Returns how many entries it matched, and the undo.
    pub(super) fn apply_rule(&self, rule: &Rule, now: Time) -> Result<(usize, Edit)> {
        let matches = self.list(&View { query: Query::parse(&rule.query), ..View::of(Scope::All) }, None, now)?.ids;
        Ok((matches.len(), self.act(rule, &matches)?))
    }

    fn act(&self, rule: &Rule, ids: &[EntryId]) -> Result<Edit> {
        let unmark = |mark: Mark| Ok::<_, Error>(Edit::Mark { ids: self.mark(ids, mark)?, mark: mark.opposite() });
        let undo = match &rule.action {
            RuleAction::Read => unmark(Mark::Read)?,
            RuleAction::Star => unmark(Mark::Starred)?,
            RuleAction::Tag(name) => Edit::Tag { ids: self.tag(ids, name, true)?, name: name.clone(), on: false },
            RuleAction::Download => {
                let before = self.value("SELECT max(id) FROM downloads", [])?;
                let queued = ids.iter().map(|&id| self.queue_enclosures(id, false)).collect::<Result<Vec<_>>>()?;
                Edit::Unqueue(queued.into_iter().flatten().filter(|&id| Some(id) > before).collect())
            }
            RuleAction::Notify => Edit::All(Vec::new()),
        };
        let sql = "INSERT OR IGNORE INTO rule_hits SELECT value, ? FROM json_each(?) RETURNING entry";
        let copies = if rule.action == RuleAction::Read { self.copies_of(ids)? } else { Vec::new() };
        let touched = self.column(sql, (rule.in_words(), Json([ids, &copies].concat())))?;
        Ok(Edit::All(vec![undo, Edit::ForgetRuleHits { ids: touched, rule: rule.in_words() }]))
    }

    pub(super) fn forget_rule_hits(&self, ids: &[EntryId], rule: &str) -> Result<()> {
        self.run(
            "DELETE FROM rule_hits WHERE rule = ? AND entry IN (SELECT value FROM json_each(?))",
            (rule, Json(ids)),
        )
        .map(drop)
    }
}
