//! The command palette.

use super::{Flow, Sheet, explain, focus_once};
use crate::model::Scope;
use crate::query::words::fold;
use crate::ui::action::Action;
use crate::ui::kit::scroller::{Scroller, clipped};
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::widgets;
use crate::ui::shell::Shell;
use crate::ui::shell::intent::Intent;
use egui::{Align, Id, Key, Modifiers, Rect, Sense, Ui, vec2};

const ROWS_SHOWN: usize = 10;
const ROW_HEIGHT: f32 = 30.0;

/// A row with a name at the left and keys at the right. Says whether it was clicked.
pub(super) fn key_row(ui: &Ui, id: Id, rect: Rect, label: &str, keys: &str, selected: bool, sense: Sense) -> bool {
    let colors = colors(ui);
    let row = widgets::row(ui, rect, id, sense, selected.then_some(colors.selection), || label.to_owned());
    if row.has_focus() {
        ui.painter().rect_filled(rect, theme::RADIUS, colors.hover());
        row.scroll_to_me(None);
    }
    let inner = rect.shrink2(vec2(theme::GAP, 0.0));
    let shown = widgets::line(
        ui,
        inner.right_center(),
        Align::Max,
        keys,
        &Look::line(Face::Regular, 12.0, colors.accent),
        inner.width() / 2.0,
    );
    widgets::line(
        ui,
        inner.left_center(),
        Align::Min,
        label,
        &Look::line(Face::Regular, theme::TEXT, colors.text),
        shown.left() - inner.left() - 4.0,
    );
    row.clicked()
}

#[derive(Default)]
pub struct Palette {
    typed: String,
    selected: usize,
    scroller: Scroller,
}

impl Palette {
    /// Actions, then folders and feeds, whose names hold every typed word.
    fn matches(&self, shell: &Shell) -> Vec<(String, String, Intent)> {
        let typed = fold(&self.typed);
        let fits = |name: &str| {
            let name = fold(name);
            typed.split(' ').all(|word| name.contains(word))
        };
        let mut actions: Vec<Action> =
            Action::all().filter(|action| *action != Action::Palette && fits(action.label())).collect();
        // With nothing typed, moving about is the least likely wish.
        actions.sort_by_key(|action| {
            if typed.is_empty() {
                Action::GROUPS[0].1.contains(action)
            } else {
                !fold(action.label()).starts_with(&typed)
            }
        });
        let actions = actions
            .into_iter()
            .map(|action| (action.label().to_owned(), action.keys_text(&shell.preferences.keys), Intent::Act(action)));
        let folders = shell.overview.folders.iter().map(|folder| (&folder.name, "Folder", Scope::Folder(folder.id)));
        let feeds = shell
            .overview
            .feeds
            .iter()
            .filter(|feed| !feed.removed)
            .map(|feed| (&feed.title, "Feed", Scope::Feed(feed.id)));
        let places = folders.chain(feeds).filter(|(name, ..)| !typed.is_empty() && fits(name)).take(50);
        actions.chain(places.map(|(name, kind, scope)| (name.clone(), kind.to_owned(), Intent::Show(scope)))).collect()
    }
}

impl Sheet for Palette {
    fn title(&self) -> String {
        "Commands".to_owned()
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)));
        let field =
            ui.add(widgets::input(&mut self.typed, "Type a command or a feed's name")).accessible_name("Command");
        focus_once(ui, &field, &mut !field.has_focus());
        let mut matches = self.matches(shell);
        self.selected = if field.changed() {
            0
        } else {
            (self.selected + down).saturating_sub(up).min(matches.len().saturating_sub(1))
        };
        let mut chosen = (enter > 0 && !matches.is_empty()).then_some(self.selected);
        if field.changed() || up + down > 0 {
            let top = self.selected as f64 * f64::from(ROW_HEIGHT);
            self.scroller.reveal(top, top + f64::from(ROW_HEIGHT));
        }
        let list = widgets::band(ui, matches.len().min(ROWS_SHOWN) as f32 * ROW_HEIGHT);
        self.scroller.rows(&mut clipped(ui, list, "commands"), "rows", matches.len(), ROW_HEIGHT, |ui, index, rect| {
            let (label, keys, _) = &matches[index];
            if key_row(ui, Id::unique(("command", index)), rect, label, keys, index == self.selected, Sense::CLICK) {
                chosen = Some(index);
            }
        });
        if matches.is_empty() {
            explain(ui, "No command or feed has that name.");
        }
        shell.intents.extend(chosen.map(|index| matches.swap_remove(index).2));
        Flow::close_if(chosen.is_some())
    }
}
