//! The table with a row for each host at the gate.

use super::table::{Columns, cell};
use crate::engine::Refresh;
use crate::http::{HostLoad, service_of};
use crate::model::{Error, Feed, FeedStatus};
use crate::ui::kit::scroller::Scroller;
use crate::ui::kit::theme::{self, colors};
use crate::ui::kit::widgets;
use crate::ui::shell::Shell;
use crate::wording::human;
use egui::{Align, Ui};
use std::cmp::Reverse;
use std::time::{Duration, Instant};

fn columns() -> Columns<6> {
    Columns([
        (t!("activity-host"), 26.0, 4.0),
        (t!("activity-admitted"), 11.0, 2.5),
        (t!("activity-interval"), 10.0, 0.0),
        (t!("activity-queue"), 9.0, 0.0),
        (t!("activity-hold"), 26.0, 3.0),
        ("", 17.0, 3.0),
    ])
}

const HOSTS_FRESH_FOR: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct HostTable {
    hosts: Vec<HostLoad>,
    read_at: Option<Instant>,
    pub scroller: Scroller,
}

impl HostTable {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let now = shell.now;
        let hold = |host: &HostLoad| host.record.held_until.filter(|&until| until > now);
        if self.read_at.is_none_or(|then| then.elapsed() >= HOSTS_FRESH_FOR) {
            self.hosts = shell.engine.hosts();
            self.read_at = Some(Instant::now());
            self.hosts.sort_by_cached_key(|host| {
                (Reverse((hold(host), host.waiting, host.record.admitted)), host.record.name.clone())
            });
        } else {
            ui.ctx().request_repaint_after(HOSTS_FRESH_FOR);
        }
        columns().header(ui, None);
        self.scroller.rows(ui, "hosts", self.hosts.len(), theme::TABLE_ROW_HEIGHT, |ui, index, rect| {
            let host = &self.hosts[index];
            let colors = colors(ui);
            let [name, admitted, interval, queue, held, remedy] = columns().cells(ui, rect);
            cell(ui, name, &host.record.name, colors.text, None);
            cell(
                ui,
                admitted,
                &human::count(host.record.admitted),
                colors.text,
                Some(t!("activity-attempts-gate-admitted")),
            );
            cell(
                ui,
                interval,
                &t!("activity-interval-seconds", seconds = host.interval.as_secs_f32()),
                colors.text,
                None,
            );
            cell(ui, queue, &human::count(host.waiting as u64), colors.secondary, None);
            let Some(until) = hold(host) else { return };
            cell(
                ui,
                held,
                &t!("activity-held-until", time = human::time_of_day(until), wait = human::until(until, now)),
                colors.waiting,
                None,
            );
            if widgets::text_button(
                &mut widgets::strip(ui, remedy, Align::Max, index),
                None,
                t!("activity-try-once-now"),
                theme::TEXT,
                colors.accent,
            )
            .clicked()
            {
                try_once(shell, &host.record.name);
            }
        });
    }
}

/// Asks for the feed that drew the hold, or else for another of the host's.
fn try_once(shell: &mut Shell, host: &str) {
    let is_held_host = |name: &str| host.strip_prefix('*').map_or(name == host, |group| name.ends_with(group));
    let is_there = |feed: &Feed| url::Url::parse(&feed.url).is_ok_and(|url| is_held_host(&service_of(&url)));
    let name = host.split(':').next();
    let is_led_there =
        |feed: &Feed| matches!(&feed.state.error, Some(Error::Fetch(error)) if name == Some(&error.host));
    let feeds = shell.overview.feeds.iter().filter(|feed| feed.is_polled() && (is_there(feed) || is_led_there(feed)));
    match feeds.max_by_key(|feed| (feed.state.status == FeedStatus::Held, feed.state.drew_hold_at)).map(|feed| feed.id)
    {
        Some(feed) => shell.refresh(Refresh::DespiteHold(feed)),
        None => shell.show_message(t!("activity-none-your-feeds-on")),
    }
}
