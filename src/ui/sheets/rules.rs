//! The rules, and the editor that previews what one would match.

use super::{Flow, Sheet, complain, explain, focus_once, footer, text_field};
use crate::engine::{Command, Ticket};
use crate::model::{EntryId, Rule, RuleAction, RuleId, Scope, human};
use crate::query::Query;
use crate::store::{Edit, View};
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::{icons, input, widgets};
use crate::ui::shell::Shell;
use crate::ui::shell::loader::{self, Loading};
use egui::{Align, Ui};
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
    error: Option<String>,
}

fn verb(action: &RuleAction) -> String {
    match action {
        RuleAction::Read => "Mark it read".to_owned(),
        RuleAction::Star => "Star it".to_owned(),
        RuleAction::Download => "Download its files".to_owned(),
        RuleAction::Notify => "Notify me".to_owned(),
        RuleAction::Tag(name) => format!("Tag it {name}").trim_end().to_owned(),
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

    fn rule(&self) -> Result<Rule, String> {
        let action = if let RuleAction::Tag(_) = self.draft.action {
            format!("tag:{}", self.tag).parse().map_err(|_| "A tag needs a name.")?
        } else {
            self.draft.action.clone()
        };
        Ok(Rule { action, ..self.draft.clone() })
    }

    fn list(&mut self, ui: &mut Ui, shell: &mut Shell) {
        for rule in shell.overview.rules.clone() {
            let row = ui.allocate_space(egui::vec2(ui.available_width(), 24.0)).1;
            let mut right = widgets::strip(ui, row, Align::Max, rule.id);
            let until = rule.expires.map(|at| format!(", until {}", human::day(at, shell.now))).unwrap_or_default();
            let text = format!("{}  →  {}{until}", rule.query, verb(&rule.action));
            if widgets::icon_button(&mut right, icons::DELETE, &format!("Remove the rule {}", rule.query)).clicked() {
                shell.edit(Edit::RemoveRule(rule.id));
            }
            if widgets::icon_button(&mut right, icons::EDIT, &format!("Edit the rule {}", rule.query)).clicked() {
                *self = Self::editing(rule.clone());
            }
            let look = Look::line(
                Face::Regular,
                theme::TEXT,
                if rule.id == self.draft.id { colors(ui).accent } else { colors(ui).text },
            );
            widgets::words(
                &mut widgets::strip(ui, row.with_max_x(right.min_rect().left()), Align::Min, rule.id),
                &text,
                &look,
            );
        }
        if !shell.overview.rules.is_empty() {
            ui.separator();
        }
    }

    fn preview(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (query, now) = (Query::parse(&self.draft.query), shell.now);
        if query.is_empty() {
            return explain(ui, "Rules use the search language, like: feed:weekly \"release notes\" -beta");
        }
        if self.previewed_query != self.draft.query {
            self.previewed_query.clone_from(&self.draft.query);
            self.loading = Some(
                shell
                    .loader
                    .start(move |store| Ok(store.list(&View { query, ..View::of(Scope::All) }, None, now)?.ids)),
            );
        }
        if let Some(matches) = loader::take(&mut self.loading, Duration::ZERO).and_then(|matches| shell.accept(matches))
        {
            self.matches = matches;
        }
        explain(ui, &format!("It matches {}.", human::plural(self.matches.len(), "stored article")));
        for entry in self.matches.iter().take(TITLES_PREVIEWED).filter_map(|&id| shell.entry(id)) {
            widgets::words(ui, &entry.headline(), &Look::line(Face::Regular, theme::TEXT, colors(ui).text));
        }
    }
}

impl Sheet for Rules {
    fn title(&self) -> String {
        "Rules".to_owned()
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
        let query = text_field(ui, "If an article matches", &mut self.draft.query, "A search");
        focus_once(ui, &query, &mut self.focus_query);
        let actions = [
            RuleAction::Read,
            RuleAction::Star,
            RuleAction::Tag(String::new()),
            RuleAction::Download,
            RuleAction::Notify,
        ];
        widgets::choice(ui, "Then", &mut self.draft.action, &actions.map(|action| (action.clone(), verb(&action))));
        let tag = matches!(self.draft.action, RuleAction::Tag(_)).then(|| text_field(ui, "Tag", &mut self.tag, ""));
        let entered = tag.iter().chain([&query]).any(|field| input::submitted(ui, field));
        self.preview(ui, shell);
        complain(ui, self.error.as_ref());
        let can_apply =
            !self.draft.query.trim().is_empty() && !self.matches.is_empty() && self.draft.action != RuleAction::Notify;
        let (save, apply) = footer(ui, |ui| {
            (
                widgets::primary_button(ui, "Save rule").clicked(),
                ui.add_enabled(can_apply, egui::Button::new("Apply to stored articles")).clicked(),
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
