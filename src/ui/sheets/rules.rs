//! The rules, and the editor that previews what one would match.

use super::form::{explain, focus_once, footer, show_error, text_field};
use super::{Flow, Sheet};
use crate::engine::{Command, Ticket};
use crate::model::{Edit, EntryId, Error, Result, Rule, RuleAction, RuleId, Scope};
use crate::query::Query;
use crate::store::View;
use crate::ui::kit::editable_row::{self, RowButton};
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::{controls, input, widgets};
use crate::ui::shell::Shell;
use crate::ui::shell::loader::{self, Loading};
use crate::wording::human;
use egui::Ui;
use std::time::Duration;

const TITLES_PREVIEWED: usize = 5;

pub struct Rules {
    draft: Rule,
    tag: String,
    focus_query: bool,
    previewed_query: String,
    loading: Option<Loading<Vec<EntryId>>>,
    matches: Vec<EntryId>,
    saving: Option<Ticket>,
    error: Option<Error>,
}

fn verb(action: &RuleAction) -> String {
    match action {
        RuleAction::Read => t!("rules-mark-it-read").to_owned(),
        RuleAction::Star => t!("rules-star-it").to_owned(),
        RuleAction::Download => t!("rules-download-its-files").to_owned(),
        RuleAction::Notify => t!("rules-notify-me").to_owned(),
        RuleAction::Send(name) => t!("rules-send-it", name),
        RuleAction::Tag(name) if name.is_empty() => t!("rules-give-a-tag").to_owned(),
        RuleAction::Tag(name) => t!("rules-tag-it", name),
    }
}

impl Rules {
    pub fn new(query: String) -> Self {
        Self::editing(Rule { id: RuleId::default(), query, action: RuleAction::Read, expires: None })
    }

    fn editing(mut draft: Rule) -> Self {
        let tag = if let RuleAction::Tag(name) = &mut draft.action { std::mem::take(name) } else { String::new() };
        Self {
            draft,
            tag,
            focus_query: true,
            previewed_query: String::new(),
            loading: None,
            matches: Vec::new(),
            saving: None,
            error: None,
        }
    }

    fn rule(&self) -> Result<Rule> {
        let action = if let RuleAction::Tag(_) = self.draft.action {
            RuleAction::parse(&format!("tag:{}", self.tag)).ok_or(Error::EmptyTag)?
        } else {
            self.draft.action.clone()
        };
        Ok(Rule { action, ..self.draft.clone() })
    }

    fn list(&mut self, ui: &mut Ui, shell: &mut Shell) {
        for rule in shell.overview.rules.clone() {
            let rule_text = format!("{}  →  {}", rule.query, verb(&rule.action));
            // Format 1 stored such rules. They no longer run.
            let is_broken = Query::for_rule(&rule.query).is_err();
            let text = match rule.expires {
                _ if is_broken => t!("rules-broken", rule = rule_text),
                Some(at) => t!("rules-until", rule = rule_text, day = human::day(at, shell.now)),
                None => rule_text,
            };
            let edit = t!("rules-edit", query = &rule.query);
            let remove = t!("rules-remove", query = &rule.query);
            match editable_row::show(ui, &text, rule.id == self.draft.id, [&edit, &remove]) {
                Some(RowButton::Edit) => *self = Self::editing(rule),
                Some(RowButton::Remove) => shell.edit(Edit::RemoveRule(rule.id)),
                None => {}
            }
        }
        if !shell.overview.rules.is_empty() {
            ui.separator();
        }
    }

    fn preview(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let query = Query::parse(&self.draft.query);
        let now = shell.now;
        if query.is_empty() {
            return explain(ui, t!("rules-rules-use-search-language"));
        }
        if self.previewed_query != self.draft.query {
            self.previewed_query.clone_from(&self.draft.query);
            self.loading = Some(
                shell
                    .loader
                    .start(move |reader| Ok(reader.list(&View { query, ..View::of(Scope::All) }, None, now)?.ids)),
            );
        }
        if let Some(matches) = loader::take(&mut self.loading, Duration::ZERO).and_then(|matches| shell.accept(matches))
        {
            self.matches = matches;
        }
        explain(ui, &t!("rules-matches", count = self.matches.len()));
        explain(ui, t!("rules-for-new-articles"));
        for entry in self.matches.iter().take(TITLES_PREVIEWED).filter_map(|&id| shell.entry(id)) {
            widgets::words(ui, &entry.headline(), &Look::line(Face::Regular, theme::TEXT, colors(ui).text));
        }
    }
}

impl Sheet for Rules {
    fn title(&self) -> String {
        t!("rules-rules").to_owned()
    }

    fn width(&self) -> f32 {
        560.0
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        match shell.reply_to(&mut self.saving) {
            Some(Ok(_)) => *self = Self::new(String::new()),
            Some(Err(why)) => self.error = Some(why),
            None => {}
        }
        self.list(ui, shell);
        let query = text_field(ui, t!("rules-if-an-article-matches"), &mut self.draft.query, t!("rules-a-search"));
        focus_once(ui, &query, &mut self.focus_query);
        let actions = [
            RuleAction::Read,
            RuleAction::Star,
            RuleAction::Tag(String::new()),
            RuleAction::Download,
            RuleAction::Notify,
        ];
        let sends = shell.send_targets.iter().map(|target| RuleAction::Send(target.name.clone()));
        let actions = Vec::from_iter(actions.into_iter().chain(sends).map(|action| (action.clone(), verb(&action))));
        controls::choice(ui, t!("rules-then"), &mut self.draft.action, &actions);
        let tag =
            matches!(self.draft.action, RuleAction::Tag(_)).then(|| text_field(ui, t!("rules-tag"), &mut self.tag, ""));
        let entered = tag.iter().chain([&query]).any(|field| input::submitted(ui, field));
        self.preview(ui, shell);
        show_error(ui, self.error.as_ref());
        let can_apply = !self.draft.query.trim().is_empty()
            && !self.matches.is_empty()
            && self.draft.action.suits_stored_articles();
        let (save, apply) = footer(ui, |ui| {
            (
                widgets::primary_button(ui, t!("rules-save-rule")).clicked(),
                ui.add_enabled(can_apply, egui::Button::new(t!("rules-apply-to-stored-articles"))).clicked(),
            )
        });
        match self.rule() {
            Ok(rule) if apply => shell.edit(Edit::ApplyRule(rule)),
            Ok(rule) if save || entered => self.saving = Some(shell.ask(Command::Edit(Edit::SaveRule(rule)))),
            Err(why) if save || apply || entered => self.error = Some(why),
            _ => {}
        }
        Flow::Stay
    }
}
