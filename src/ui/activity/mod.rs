//! The Activity panel: what was fetched, what is next and why, and what needs the user.

mod attention;
mod feeds;
mod hosts;
mod log;
mod remedy;
mod table;

use super::kit::scroller::Scroller;
use super::kit::text::Look;
use super::kit::theme::{self, Face, colors};
use super::kit::{icons, widgets};
use super::shell::Shell;
use super::shell::loader::Reloading;
use crate::http::USER_AGENT;
use crate::model::{DAY, LogLine, Seconds, Time, Totals, human};
use crate::store::Store;
use egui::{Align, Id, Ui, vec2};
use std::time::Duration;

const PERIODS: [(Seconds, &str); 4] =
    [(DAY, "Last 24 hours"), (7 * DAY, "Last 7 days"), (30 * DAY, "Last 30 days"), (Seconds::MAX, "All time")];
const USUAL_PERIOD: usize = 1;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Feeds,
    Hosts,
    Log,
    Attention,
}

#[derive(Default)]
pub struct Activity {
    pub tab: Tab,
    /// An index into [`PERIODS`], once the user has chosen one.
    chosen_period: Option<usize>,
    totals: Totals,
    load: Reloading<(Totals, Vec<LogLine>)>,
    loaded_for: (u64, usize, bool),
    feeds: feeds::FeedTable,
    hosts: hosts::HostTable,
    log: log::LogTable,
    attention_scroller: Scroller,
}

impl Activity {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let concerns = attention::concerns(shell);
        self.header(ui, concerns.len());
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
            Tab::Attention => attention::show(ui, shell, &mut self.attention_scroller, &concerns),
        }
    }

    pub fn scroller(&mut self) -> &mut Scroller {
        match self.tab {
            Tab::Feeds => &mut self.feeds.scroller,
            Tab::Hosts => &mut self.hosts.scroller,
            Tab::Log => &mut self.log.scroller,
            Tab::Attention => &mut self.attention_scroller,
        }
    }

    fn period(&self) -> usize {
        self.chosen_period.unwrap_or(USUAL_PERIOD)
    }

    fn keep_fresh(&mut self, shell: &mut Shell) {
        let wanted = (shell.overview_version, self.period(), self.tab == Tab::Log);
        self.load.stale |= std::mem::replace(&mut self.loaded_for, wanted) != wanted;
        if let Some(loaded) = self.load.take(Duration::ZERO).and_then(|loaded| shell.accept(loaded)) {
            (self.totals, self.log.lines) = loaded;
        }
        let since = (shell.now - PERIODS[self.period()].0).max(Time(0));
        self.load.keep_fresh(&shell.loader, || {
            move |store: &Store| Ok((store.totals_since(since)?, if wanted.2 { store.log()? } else { Vec::new() }))
        });
    }

    fn header(&mut self, ui: &mut Ui, concerns: usize) {
        let bar = widgets::band(ui, theme::TOOLBAR_HEIGHT).shrink2(vec2(theme::PADDING, 0.0));
        let mut left = widgets::strip(ui, bar, Align::Min, "activity");
        widgets::title(&mut left, "Activity");
        left.add_space(6.0);
        let attention =
            if concerns > 0 { format!("Needs attention ({concerns})") } else { "Needs attention".to_owned() };
        widgets::tabs(
            &mut left,
            &mut self.tab,
            &[(Tab::Feeds, "Feeds"), (Tab::Hosts, "Hosts"), (Tab::Log, "Log"), (Tab::Attention, &attention)],
        );
        let mut right = widgets::strip(
            ui,
            bar.with_min_x(left.min_rect().right()).translate(vec2(5.0, 0.0)),
            Align::Max,
            "activity",
        );
        let color = colors(ui).secondary;
        if self.tab == Tab::Feeds {
            widgets::menu(
                &widgets::text_button(&mut right, Some(icons::DOWN), PERIODS[self.period()].1, theme::TEXT, color),
                |ui| {
                    let chosen = (0..PERIODS.len())
                        .filter(|&index| widgets::menu_item(ui, PERIODS[index].1, "", index == self.period()))
                        .last();
                    self.chosen_period = chosen.or(self.chosen_period);
                },
            );
        } else if self.tab == Tab::Log
            && widgets::text_button(&mut right, Some(icons::COPY), "Copy log", theme::TEXT, color).clicked()
        {
            let lines: Vec<String> = self.log.lines.iter().map(ToString::to_string).collect();
            ui.ctx().copy_text(format!("{USER_AGENT} on {}\n{}\n", std::env::consts::OS, lines.join("\n")));
        }
    }

    fn figures(&self, ui: &mut Ui) {
        let (row, totals, colors) = (widgets::band(ui, 53.0), &self.totals, colors(ui));
        let figures = [
            (human::count(totals.requests), "requests"),
            (human::percent(totals.not_modified, totals.requests), "unchanged (304)"),
            (human::bytes(totals.bytes_fetched), "fetched"),
            (human::bytes(totals.bytes_saved), "not downloaded again"),
            (human::count(totals.new_entries), "new articles"),
        ];
        let mut at = row.min + vec2(theme::PADDING, 12.0);
        for (value, meaning) in figures {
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
