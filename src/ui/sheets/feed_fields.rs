//! What the dialogs about feeds share.

use super::form::explain;
use crate::model::tree::{self, Node};
use crate::model::{AccountId, DAY, FolderId, HOUR, MINUTE, Seconds};
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::widgets;
use crate::ui::shell::Shell;
use egui::Ui;

pub fn show_preview(ui: &mut Ui, preview: &crate::engine::Preview) {
    widgets::card(ui, |ui| {
        widgets::title(ui, &preview.title);
        explain(ui, &t!("add-feed-article-count", count = preview.entries));
        for (index, title) in preview.latest.iter().enumerate() {
            widgets::words(ui, title, &Look::line(Face::Regular, theme::TEXT, colors(ui).text));
            if let Some((date, url)) = preview.sources.get(index) {
                let date = date.map_or_else(
                    || t!("page-no-date").to_owned(),
                    |date| crate::wording::human::date(date, t!("unit-day-and-year-pattern")),
                );
                let source = format!("{date} · {}", crate::article::links::without_scheme(url));
                widgets::words(ui, &source, &Look::line(Face::Regular, theme::SMALL_TEXT, colors(ui).secondary));
            }
        }
    });
}

/// An account's folders by their paths, or else the local ones after the choice of none.
pub fn folder_options(shell: &Shell, account: Option<AccountId>) -> Vec<(Option<FolderId>, String)> {
    let overview = &shell.overview;
    let paths = tree::paths(&overview.folders);
    let option = |(_, node): &(usize, Node)| {
        let Node::Folder(index) = node else { return None };
        let id = overview.folders[*index].id;
        let is_within = overview.account_at(Some(id)).map(|account| account.id) == account;
        paths.get(&id).filter(|_| is_within).map(|path| (Some(id), path.join(" / ")))
    };
    let none = account.is_none().then(|| (None, t!("dialog-no-folder").to_owned()));
    none.into_iter().chain(overview.tree.iter().filter_map(option)).collect()
}

pub fn interval_options(automatic: &'static str) -> [(Option<Seconds>, &'static str); 8] {
    [
        (None, automatic),
        (Some(15 * MINUTE), t!("dialog-every-15-minutes")),
        (Some(30 * MINUTE), t!("dialog-every-30-minutes")),
        (Some(HOUR), t!("dialog-every-hour")),
        (Some(3 * HOUR), t!("dialog-every-3-hours")),
        (Some(12 * HOUR), t!("dialog-every-12-hours")),
        (Some(DAY), t!("dialog-every-day")),
        (Some(7 * DAY), t!("dialog-every-week")),
    ]
}
