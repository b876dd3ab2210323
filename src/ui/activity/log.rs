//! The table of recent fetches.

use super::table::{Columns, cell};
use crate::model::LogLine;
use crate::ui::kit::scroller::Scroller;
use crate::ui::kit::theme::{self, colors};
use crate::ui::kit::widgets;
use crate::ui::shell::Shell;
use crate::ui::shell::intent::Intent;
use crate::wording::{Describe, human, states};
use egui::{Id, Sense, Ui, vec2};

fn columns() -> Columns<5> {
    Columns([
        (t!("activity-when"), 17.0, 0.0),
        (t!("activity-feed"), 26.0, 1.0),
        (t!("activity-result"), 35.0, 1.0),
        (t!("activity-took"), 11.0, 0.0),
        (t!("activity-size"), 11.0, 0.0),
    ])
}

#[derive(Default)]
pub struct LogTable {
    pub lines: Vec<LogLine>,
    pub scroller: Scroller,
}

impl LogTable {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        columns().header(ui, None);
        self.scroller.rows(ui, "log", self.lines.len(), theme::TABLE_ROW_HEIGHT, |ui, index, rect| {
            let line = &self.lines[index];
            let colors = colors(ui);
            if widgets::row(ui, rect.shrink2(vec2(4.0, 2.0)), Id::unique(("log", index)), Sense::click(), None, || {
                t!("activity-log-row", url = &line.url)
            })
            .clicked()
            {
                shell.intents.push(Intent::ShowReport {
                    title: t!("activity-one-fetch").to_owned(),
                    lines: line.describe().lines().map(str::to_owned).collect(),
                });
            }
            let [when, feed, result, took, size] = columns().cells(ui, rect);
            cell(ui, when, &human::date(line.at, t!("activity-log-pattern")), colors.secondary, None);
            cell(
                ui,
                feed,
                &shell.overview.feed(line.feed).map_or(&line.url, |feed| &feed.title).clone(),
                colors.text,
                Some(&line.url),
            );
            let text = match line.redirects.len() {
                0 => states::log_result(line),
                redirects => t!("activity-after-redirects", result = states::log_result(line), redirects),
            };
            cell(
                ui,
                result,
                &text,
                if line.error.is_some() { colors.failed } else { colors.text },
                Some(&line.describe()),
            );
            cell(ui, took, &t!("activity-milliseconds", millis = line.millis), colors.secondary, None);
            cell(ui, size, &human::bytes(line.bytes), colors.secondary, None);
        });
    }
}
