//! The table of recent fetches.

use super::table::{Columns, cell};
use crate::model::{LogLine, human};
use crate::ui::kit::scroller::Scroller;
use crate::ui::kit::theme::{self, colors};
use crate::ui::kit::widgets;
use crate::ui::shell::Shell;
use crate::ui::shell::intent::Intent;
use egui::{Id, Sense, Ui, vec2};

const COLUMNS: Columns<5> = Columns([("When", 17.0), ("Feed", 26.0), ("Result", 35.0), ("Took", 11.0), ("Size", 11.0)]);

#[derive(Default)]
pub struct LogTable {
    pub lines: Vec<LogLine>,
    pub scroller: Scroller,
}

impl LogTable {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        COLUMNS.header(ui, None);
        self.scroller.rows(ui, "log", self.lines.len(), theme::TABLE_ROW_HEIGHT, |ui, index, rect| {
            let (line, colors) = (&self.lines[index], colors(ui));
            if widgets::row(ui, rect.shrink2(vec2(4.0, 2.0)), Id::unique(("log", index)), Sense::CLICK, None, || {
                format!("Fetch of {}", line.url)
            })
            .clicked()
            {
                shell.intents.push(Intent::ShowReport {
                    title: "One fetch".to_owned(),
                    lines: line.to_string().lines().map(str::to_owned).collect(),
                });
            }
            let [when, feed, result, took, size] = COLUMNS.cells(ui, rect);
            cell(ui, when, &line.at.local().strftime("%-d %b %H:%M:%S").to_string(), colors.secondary, None);
            cell(
                ui,
                feed,
                &shell.overview.feed(line.feed).map_or(&line.url, |feed| &feed.title).clone(),
                colors.text,
                Some(&line.url),
            );
            let hops = if line.redirects.is_empty() {
                String::new()
            } else {
                format!(", after {}", human::plural(line.redirects.len(), "redirect"))
            };
            cell(
                ui,
                result,
                &format!("{}{hops}", line.result),
                if line.failed { colors.failed } else { colors.text },
                Some(&line.to_string()),
            );
            cell(ui, took, &format!("{} ms", human::count(line.millis)), colors.secondary, None);
            cell(ui, size, &human::bytes(line.bytes), colors.secondary, None);
        });
    }
}
