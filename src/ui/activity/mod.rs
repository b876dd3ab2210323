//! The Activity panel: what was fetched, what is next and why, and what needs the user.

mod attention;
mod feeds;
mod hosts;
mod log;

mod syncs;
mod table;

use super::kit::icons;
use super::kit::scroller::Scroller;
use super::kit::text::Look;
use super::kit::theme::{self, Face, colors};
use super::kit::widgets::{self, Trailing};
use super::shell::Shell;
use super::shell::loader::Reloading;
use crate::http::USER_AGENT;
use crate::model::{DAY, LogLine, Seconds, SyncRecord, Time, Totals};
use crate::store::Reader;
use crate::wording::{Describe, human};
use egui::{Align, Id, Ui, vec2};
use std::time::Duration;

fn periods() -> [(Seconds, &'static str); 4] {
    [
        (DAY, t!("activity-last-24-hours")),
        (7 * DAY, t!("activity-last-7-days")),
        (30 * DAY, t!("activity-last-30-days")),
        (Seconds::MAX, t!("activity-all-time")),
    ]
}

const USUAL_PERIOD: usize = 1;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Feeds,
    Hosts,
    Log,
    Syncs,
    Attention,
}

#[derive(Default)]
pub struct Activity {
    pub tab: Tab,
    /// An index into [`periods`], once the user has chosen one.
    chosen_period: Option<usize>,
    totals: Totals,
    load: Reloading<(Totals, Vec<LogLine>, Vec<SyncRecord>)>,
    loaded_for: (u64, usize, Tab),
    syncs: syncs::SyncTable,
    feeds: feeds::FeedTable,
    hosts: hosts::HostTable,
    log: log::LogTable,
    attention_scroller: Scroller,
}

impl Activity {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let concerns = attention::concerns(shell);
        let has_accounts = !shell.overview.accounts.is_empty();
        if self.tab == Tab::Syncs && !has_accounts {
            self.tab = Tab::Feeds;
        }
        self.header(ui, concerns.len(), has_accounts);
        self.keep_fresh(shell);
        // Its times are relative to now.
        ui.ctx().request_repaint_after(Duration::from_secs(30));
        if self.tab == Tab::Feeds && ui.available_height() > 170.0 {
            self.figures(ui);
        }
        match self.tab {
            Tab::Feeds => self.feeds.show(ui, shell),
            Tab::Hosts => self.hosts.show(ui, shell),
            Tab::Log => self.log.show(ui, shell),
            Tab::Syncs => self.syncs.show(ui, shell),
            Tab::Attention => attention::show(ui, shell, &mut self.attention_scroller, &concerns),
        }
    }

    pub fn scroller(&mut self) -> &mut Scroller {
        match self.tab {
            Tab::Feeds => &mut self.feeds.scroller,
            Tab::Hosts => &mut self.hosts.scroller,
            Tab::Log => &mut self.log.scroller,
            Tab::Syncs => &mut self.syncs.scroller,
            Tab::Attention => &mut self.attention_scroller,
        }
    }

    fn period(&self) -> usize {
        self.chosen_period.unwrap_or(USUAL_PERIOD)
    }

    fn keep_fresh(&mut self, shell: &mut Shell) {
        let wanted = (shell.overview_version, self.period(), self.tab);
        self.load.stale |= self.loaded_for != wanted;
        self.loaded_for = wanted;
        if let Some(loaded) = self.load.take(Duration::ZERO).and_then(|loaded| shell.accept(loaded)) {
            (self.totals, self.log.lines, self.syncs.records) = loaded;
        }
        let since = (shell.now - periods()[self.period()].0).max(Time(0));
        self.load.keep_fresh(&shell.loader, &shell.loader.reloads, || {
            let tab = self.tab;
            move |reader: &Reader| {
                let lines = if tab == Tab::Log { reader.log()? } else { Vec::new() };
                let syncs = if tab == Tab::Syncs { reader.syncs()? } else { Vec::new() };
                Ok((reader.totals_since(since)?, lines, syncs))
            }
        });
    }

    fn header(&mut self, ui: &mut Ui, concerns: usize, has_accounts: bool) {
        let bar = widgets::band(ui, theme::TOOLBAR_HEIGHT).shrink2(vec2(theme::PADDING, 0.0));
        let mut left = widgets::strip(ui, bar, Align::Min, "activity");
        if bar.width() > 480.0 {
            widgets::title(&mut left, t!("activity-activity"));
            left.add_space(6.0);
        }
        let attention = if concerns > 0 {
            t!("activity-attention-with-count", concerns)
        } else {
            t!("activity-needs-attention").to_owned()
        };
        let mut tabs = vec![
            (Tab::Feeds, t!("activity-feeds")),
            (Tab::Hosts, t!("activity-hosts")),
            (Tab::Log, t!("activity-log")),
        ];
        tabs.extend(has_accounts.then_some((Tab::Syncs, t!("activity-sync"))));
        tabs.push((Tab::Attention, &attention));
        widgets::tabs(&mut left, &mut self.tab, &tabs);
        let mut right = widgets::strip(
            ui,
            bar.with_min_x(left.min_rect().right()).translate(vec2(5.0, 0.0)),
            Align::Max,
            "activity",
        );
        let color = colors(ui).secondary;
        if right.available_width() < 90.0 {
            return;
        }
        if self.tab == Tab::Feeds {
            widgets::menu(
                &widgets::text_button(&mut right, Some(icons::DOWN), periods()[self.period()].1, theme::TEXT, color),
                |ui| {
                    for (index, (_, name)) in periods().into_iter().enumerate() {
                        let trailing = if index == self.period() { Trailing::Tick } else { Trailing::Keys("") };
                        if widgets::menu_item_with(ui, name, trailing) {
                            self.chosen_period = Some(index);
                        }
                    }
                },
            );
        } else if self.tab == Tab::Log
            && widgets::text_button(&mut right, Some(icons::COPY), t!("activity-copy-log"), theme::TEXT, color)
                .clicked()
        {
            let lines: Vec<String> = self.log.lines.iter().map(LogLine::describe).collect();
            ui.ctx().copy_text(format!("{USER_AGENT} ({})\n{}\n", std::env::consts::OS, lines.join("\n")));
        }
    }

    fn figures(&self, ui: &mut Ui) {
        let row = widgets::band(ui, 53.0);
        let totals = &self.totals;
        let colors = colors(ui);
        let figures = [
            (human::count(totals.requests), t!("activity-requests")),
            (human::percent(totals.not_modified, totals.requests), t!("activity-unchanged-304")),
            (human::bytes(totals.bytes_fetched), t!("activity-fetched")),
            (human::bytes(totals.bytes_saved), t!("activity-not-downloaded-again")),
            (human::count(totals.new_entries), t!("activity-new-articles")),
        ];
        let mut at = row.min + vec2(theme::PADDING, 12.0);
        for (value, meaning) in figures.into_iter().take(if row.width() < table::NARROW { 3 } else { usize::MAX }) {
            let top = widgets::line(
                ui,
                at,
                Align::Min,
                &value,
                &Look::line(Face::Semibold, theme::FIGURE_TEXT, colors.text),
                200.0,
            );
            let bottom = widgets::line(
                ui,
                at + vec2(0.0, 21.0),
                Align::Min,
                meaning,
                &Look::line(Face::Regular, theme::SMALL_TEXT, colors.secondary),
                200.0,
            );
            widgets::announce(ui, top.union(bottom), Id::unique(meaning), || format!("{value} {meaning}"));
            at.x = top.union(bottom).right() + (row.width() / 20.0).min(34.0);
        }
    }
}
