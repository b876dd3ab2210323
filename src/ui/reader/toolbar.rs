//! The buttons above an article, and its title once that has scrolled away.

use crate::model::Entry;
use crate::ui::action::Action;
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::{icons, widgets};
use crate::ui::shell::Shell;
use crate::ui::shell::intent::{Intent, Pane};
use egui::{Align, Id, Rect, Ui, vec2};

pub fn show(ui: &mut Ui, shell: &mut Shell, entry: Option<&Entry>, shows_title: bool) {
    let bar = widgets::band(ui, theme::TOOLBAR_HEIGHT).shrink2(vec2(11.0, 0.0));
    let mut left = widgets::strip(ui, bar, Align::Min, "reader");
    ways_out(&mut left, shell);
    let Some(entry) = entry else { return };
    let mut right = widgets::strip(ui, bar, Align::Max, "reader");
    article_buttons(&mut right, shell, entry);
    let room =
        Rect::from_x_y_ranges(left.min_rect().right()..=right.min_rect().left(), bar.y_range()).shrink(theme::GAP);
    if shows_title && room.width() > 60.0 {
        let look = Look::line(Face::Semibold, theme::TEXT, colors(ui).text);
        let shown = widgets::line(ui, room.center(), Align::Center, &entry.headline(), &look, room.width());
        widgets::announce(ui, shown, Id::unique("toolbar title"), || {
            t!("reader-toolbar-title", title = entry.headline())
        });
    }
}

fn ways_out(ui: &mut Ui, shell: &mut Shell) {
    if shell.shown.list {
        if shell.shown.sidebar {
            shell.action_button(ui, icons::SIDEBAR, Action::ToggleSidebar);
        }
        shell.action_button(ui, icons::LEFT, Action::Back);
        return shell.action_button(ui, icons::RIGHT, Action::Forward);
    }
    if widgets::icon_button(ui, icons::LEFT, t!("reader-back-to-list")).clicked() {
        shell.intents.push(Intent::Focus(Pane::List));
    }
    shell.action_button(ui, icons::UP, Action::Previous);
    shell.action_button(ui, icons::DOWN, Action::Next);
}

/// From the right.
fn article_buttons(ui: &mut Ui, shell: &mut Shell, entry: &Entry) {
    use Action::*;
    widgets::menu(&widgets::icon_button(ui, icons::MORE, t!("reader-more")), |ui| {
        shell.menu_groups(
            ui,
            &[
                &[CopyLink, OpenComments, Download, SendTo, ExportArticles],
                &[Notes, Find, Links, ShowChanges],
                &[FocusMode, RemoveSaved],
            ],
        );
    });
    for (glyph, action) in [
        (icons::BROWSER, OpenInBrowser),
        (icons::TEXT_SIZE, Typography),
        (icons::FULL_TEXT, FullText),
        (icons::TAG, Tag),
    ] {
        shell.action_button(ui, glyph, action);
    }
    let colors = colors(ui);
    let (glyph, tint) = if entry.starred { (icons::STAR_FILLED, colors.waiting) } else { (icons::STAR, colors.icon) };
    let star = widgets::tinted_button(ui, glyph, shell.label_of(ToggleStar), tint);
    let read = widgets::icon_button(ui, icons::CIRCLE, shell.label_of(ToggleRead));
    if !entry.read {
        ui.painter().circle_filled(read.rect.center(), 4.5, colors.accent);
    }
    let pressed = [(star, ToggleStar), (read, ToggleRead)].into_iter().filter(|(button, _)| button.clicked());
    pressed.for_each(|(_, action)| shell.act(action));
}
