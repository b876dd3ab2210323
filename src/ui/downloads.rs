//! The Downloads panel, and how one download looks there and on an article's card.

use super::action::Action;
use super::download_item::{Place, file_menu, item};
use super::kit::scroller::Scroller;
use super::kit::text::Look;
use super::kit::theme::{self, Face, colors};
use super::kit::{icons, widgets};
use super::shell::Shell;
use super::shell::intent::{Intent, PathRequest};
use crate::model::{Download, DownloadId, DownloadState};
use egui::{Align, Id, Rect, Sense, Ui, pos2, vec2};
use std::collections::BTreeSet;

const ROW_HEIGHT: f32 = 63.0;

#[derive(Default)]
pub struct Downloads {
    pub scroller: Scroller,
    selected: BTreeSet<DownloadId>,
}

impl Downloads {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let bar = widgets::band(ui, theme::TOOLBAR_HEIGHT).shrink2(vec2(theme::PADDING, 0.0));
        widgets::title(&mut widgets::strip(ui, bar, Align::Min, "downloads"), t!("downloads-downloads"));
        let mut right = widgets::strip(ui, bar.translate(vec2(6.0, 0.0)), Align::Max, "downloads");
        self.selected.retain(|id| shell.overview.downloads.iter().any(|download| download.id == *id));
        let label = if self.selected.is_empty() {
            t!("downloads-export").to_owned()
        } else {
            t!("downloads-export-some", count = self.selected.len())
        };
        if widgets::text_button(&mut right, None, &label, theme::TEXT, colors(ui).text).clicked() {
            let chosen = (!self.selected.is_empty()).then(|| self.selected.iter().copied().collect());
            shell.intents.push(Intent::Pick(PathRequest::ExportDownloads(chosen)));
        }
        shell.action_button(&mut right, icons::VERIFY, Action::VerifyDownloads);
        if shell.overview.downloads.iter().any(Download::is_unfinished)
            && widgets::text_button(&mut right, None, t!("downloads-cancel-all"), theme::TEXT, colors(ui).text)
                .clicked()
        {
            shell.act(Action::CancelDownloads);
        }
        if shell.overview.downloads.is_empty() {
            return widgets::empty_state(
                ui,
                icons::DOWNLOAD,
                t!("downloads-no-downloads"),
                t!("downloads-press-download-on-episode"),
                |_| {},
            );
        }
        // What is under way comes first, in its order; then the rest, newest first.
        let mut order: Vec<usize> = (0..shell.overview.downloads.len()).collect();
        order.sort_by_key(|&index| match shell.overview.downloads[index].state {
            DownloadState::Done | DownloadState::Failed => usize::MAX - index,
            _ => index,
        });
        self.scroller.rows(ui, "downloads", order.len(), ROW_HEIGHT, |ui, index, rect| {
            let download = shell.overview.downloads[order[index]].clone();
            let fill = self.selected.contains(&download.id).then_some(colors(ui).selection);
            let row = widgets::row(
                ui,
                rect.shrink2(vec2(4.0, 2.0)),
                Id::unique(("download", download.id)),
                Sense::click(),
                fill,
                || t!("downloads-row", title = &download.title),
            );
            if download.state == DownloadState::Done {
                if row.clicked() && !self.selected.remove(&download.id) {
                    self.selected.insert(download.id);
                }
                widgets::context_menu(&row, |ui| file_menu(ui, shell, &download));
            }
            ui.painter().hline(rect.x_range(), rect.top() + 0.5, colors(ui).line());
            let inner = Rect::from_min_max(pos2(rect.left() + theme::PADDING, rect.top()), rect.max - vec2(12.0, 0.0));
            item(
                ui,
                shell,
                inner,
                &download,
                &download.title,
                &Look::line(Face::Regular, theme::TEXT, colors(ui).text),
                Place::Panel,
            );
        });
    }
}
