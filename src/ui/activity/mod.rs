//! The Activity panel: what was fetched, what is next and why, and what needs the user.

mod feeds;
mod table;

use super::kit::scroller::Scroller;
use super::kit::text::Look;
use super::kit::theme::{self, Face, colors};
use super::kit::{icons, widgets};
use super::shell::intent::Intent;
use super::shell::loader::Reloading;
use super::shell::{After, Shell};
use crate::engine::{Command, Refresh};
use crate::http::{HostLoad, USER_AGENT};
use crate::model::{DAY, FeedStatus, LogLine, Seconds, Time, Totals, human};
use crate::store::Store;
use egui::{Align, Id, Sense, Ui, vec2};
use std::time::{Duration, Instant};
use table::{Columns, cell};

const PERIODS: [(Seconds, &str); 4] =
    [(DAY, "Last 24 hours"), (7 * DAY, "Last 7 days"), (30 * DAY, "Last 30 days"), (Seconds::MAX, "All time")];
const HOST_COLUMNS: Columns<6> =
    Columns([("Host", 26.0), ("Admitted", 11.0), ("Interval", 10.0), ("Queue", 9.0), ("Hold", 26.0), ("", 17.0)]);
const LOG_COLUMNS: Columns<5> =
    Columns([("When", 17.0), ("Feed", 26.0), ("Result", 35.0), ("Took", 11.0), ("Size", 11.0)]);
const HOSTS_FRESH_FOR: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Feeds,
    Hosts,
    Log,
    Attention,
}

pub struct Activity {
    pub tab: Tab,
    period: usize,
    totals: Totals,
    log: Vec<LogLine>,
    load: Reloading<(Totals, Vec<LogLine>)>,
    loaded_for: (u64, usize, bool),
    hosts: Vec<HostLoad>,
    hosts_read_at: Option<Instant>,
    feeds: feeds::FeedTable,
    /// For the hosts, the log and the concerns.
    scrollers: [Scroller; 3],
}

impl Default for Activity {
    fn default() -> Self {
        let (totals, log, load, loaded_for, hosts, feeds, scrollers) = Default::default();
        Self { tab: Tab::Feeds, period: 1, hosts_read_at: None, totals, log, load, loaded_for, hosts, feeds, scrollers }
    }
}

impl Activity {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let concerns = feeds::concerns(shell);
        self.header(ui, concerns.len());
        self.keep_fresh(shell);
        // Its times are relative to now.
        ui.ctx().request_repaint_after(Duration::from_secs(30));
        if self.tab == Tab::Feeds && ui.available_height() > 170.0 {
            self.figures(ui);
        }
        match self.tab {
            Tab::Feeds => self.feeds.show(ui, shell),
            Tab::Hosts => self.host_table(ui, shell),
            Tab::Log => self.log_table(ui, shell),
            Tab::Attention => feeds::attention(ui, shell, &mut self.scrollers[2], &concerns),
        }
    }

    fn keep_fresh(&mut self, shell: &mut Shell) {
        let wanted = (shell.overview_version, self.period, self.tab == Tab::Log);
        self.load.stale |= std::mem::replace(&mut self.loaded_for, wanted) != wanted;
        if let Some(loaded) = self.load.take(Duration::ZERO).and_then(|loaded| shell.accept(loaded)) {
            (self.totals, self.log) = loaded;
        }
        let since = (shell.now - PERIODS[self.period].0).max(Time(0));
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
                &widgets::text_button(&mut right, Some(icons::DOWN), PERIODS[self.period].1, theme::TEXT, color),
                |ui| {
                    let chosen = (0..PERIODS.len())
                        .filter(|&index| widgets::menu_item(ui, PERIODS[index].1, "", index == self.period))
                        .last();
                    self.period = chosen.unwrap_or(self.period);
                },
            );
        } else if self.tab == Tab::Log
            && widgets::text_button(&mut right, Some(icons::COPY), "Copy log", theme::TEXT, color).clicked()
        {
            let lines: Vec<String> = self.log.iter().map(ToString::to_string).collect();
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

    fn host_table(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let now = shell.now;
        let hold = |host: &HostLoad| host.record.held_until.filter(|&until| until > now);
        if self.hosts_read_at.is_none_or(|then| then.elapsed() >= HOSTS_FRESH_FOR) {
            (self.hosts, self.hosts_read_at) = (shell.engine.hosts(), Some(Instant::now()));
            self.hosts.sort_by(|a, b| {
                (hold(b), b.waiting, b.record.admitted, &a.record.name).cmp(&(
                    hold(a),
                    a.waiting,
                    a.record.admitted,
                    &b.record.name,
                ))
            });
        } else {
            ui.ctx().request_repaint_after(HOSTS_FRESH_FOR);
        }
        HOST_COLUMNS.header(ui, None);
        self.scrollers[0].rows(ui, "hosts", self.hosts.len(), theme::TABLE_ROW_HEIGHT, |ui, index, rect| {
            let (host, colors) = (&self.hosts[index], colors(ui));
            let [name, admitted, interval, queue, held, remedy] = HOST_COLUMNS.cells(ui, rect);
            cell(ui, name, &host.record.name, colors.text, None);
            cell(
                ui,
                admitted,
                &human::count(host.record.admitted),
                colors.text,
                Some("Attempts that the gate has admitted"),
            );
            cell(ui, interval, &format!("{} s", host.interval.as_secs_f32()), colors.text, None);
            cell(ui, queue, &host.waiting.to_string(), colors.secondary, None);
            let Some(until) = hold(host) else { return };
            cell(
                ui,
                held,
                &format!("until {}, {}", human::time_of_day(until), human::until(until, now)),
                colors.waiting,
                None,
            );
            if widgets::text_button(
                &mut widgets::strip(ui, remedy, Align::Max, index),
                None,
                "Try once now",
                theme::TEXT,
                colors.accent,
            )
            .clicked()
            {
                let names_host = |text: &str| text.contains(&host.record.name);
                let feeds = shell.overview.feeds.iter().filter(|feed| {
                    feed.is_polled() && (names_host(&feed.url) || feed.state.error.as_deref().is_some_and(names_host))
                });
                match feeds
                    .max_by_key(|feed| (feed.state.status == FeedStatus::Held, feed.state.drew_hold_at))
                    .map(|feed| feed.id)
                {
                    Some(feed) => shell.send(Command::Refresh(Refresh::DespiteHold(feed)), After::Nothing),
                    None => shell.tell("None of your feeds is on this host, so there is nothing to try.", None),
                }
            }
        });
    }

    fn log_table(&mut self, ui: &mut Ui, shell: &mut Shell) {
        LOG_COLUMNS.header(ui, None);
        self.scrollers[1].rows(ui, "log", self.log.len(), theme::TABLE_ROW_HEIGHT, |ui, index, rect| {
            let (line, colors) = (&self.log[index], colors(ui));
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
            let [when, feed, result, took, size] = LOG_COLUMNS.cells(ui, rect);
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
